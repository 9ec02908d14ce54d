"""What the shared templates and the typesetter do for a map."""

import re

from maps import with_map
from pdfs import pages_of, picture_of
from support import FERRY_OUT, edited, visible_text


def test_a_sections_heading_shows_its_number(project):
    file = with_map(project)
    file.write_text(edited(file.read_text(encoding="utf-8"), ("## Act Two", "## Act Two: Saloon")), encoding="utf-8")
    project.build(only="html")
    headings = re.findall(r"<h2.*?</h2>", project.read(f"{FERRY_OUT}/keeper.html"), re.DOTALL)
    assert "Act Two 2 Saloon" in map(visible_text, headings)


def test_in_print_a_plan_has_the_themes_colours(project):
    with_map(project)
    project.write("gravepress.yaml", "theme: mine\n")
    project.write("mine/theme.css", ".map-ground { --map-fill: var(--mine); } :root { --mine: #00ff00; }")
    project.print_ferry()
    pdf = project.root / FERRY_OUT / "the-last-ferry-keeper-letter.pdf"
    (number,) = [page.number for page in pages_of(pdf) if "hatchway" in page.text]
    assert any(colour == (0, 255, 0) for _, colour in picture_of(pdf, number, scale=2).getcolors(1 << 24))
