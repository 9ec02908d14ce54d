"""When a roll is kept in one piece."""

import pytest

STATS = "{forceful: 1, agile: 1, insightful: 0, charming: 0}"


@pytest.mark.parametrize(("characters", "classes"), [(4, ["whole"]), (14, [])])
def test_a_roll_with_many_rows_of_odds_may_break(project, characters, classes):
    cast = "".join(
        f"  - {{name: Shade {number}, playbook: ghoul, need: Rest, stats: {STATS}}}\n" for number in range(characters)
    )
    roll = "```roll\ngoal: Rise\nstat: agile\n```"
    project.write("installments/crowd.md", f"---\ntitle: Crowd\nsystem: undead\ncharacters:\n{cast}---\n\n{roll}\n")
    project.build(only="html")
    page = project.read("build/library/crowd/keeper.html")
    assert page.partition('class="panel roll')[2].partition('"')[0].split() == classes
