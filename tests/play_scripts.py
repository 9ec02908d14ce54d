"""A play page's rules, run under Node on the data that a build gave them."""

import json
import re
import subprocess

from support import REPOSITORY

_CHANCE = "const chance = ({ ways, of }) => Number(ways) / Number(of);"


def story_in(page):
    """As the page's script reads it."""
    story = json.loads(re.search(r'id="story-data">(.*?)</script', page, re.S)[1])
    rolls = [json.loads(each) for each in re.findall("data-roll='(.*?)'", page)]
    return story | {"rolls": [roll | {"name": roll["goal"]} for roll in rolls]}


def answers(game, modules, body, given):
    """What `body` returns for `given`. It has each of the game's `modules` under its name, and `chance(fraction)`."""
    folder = REPOSITORY / "themes" / "base" / game / "play"
    imports = "".join(f"import * as {name} from {json.dumps((folder / f'{name}.js').as_uri())};" for name in modules)
    read = 'JSON.parse((await import("node:fs")).readFileSync(0, "utf8"))'
    script = f"{imports}{_CHANCE}console.log(JSON.stringify(((given) => {{{body}}})({read})));"
    result = subprocess.run(
        ["node", "--input-type=module", "--eval", script],
        input=json.dumps(given),
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)
