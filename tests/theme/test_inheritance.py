"""A theme's copy of a built-in file keeps working when the built-in one gains something."""

import re

from gravepress.core.resources import THEMES
from gravepress.theme.inheritance import inheriting_scripts
from gravepress.theme.layers import ThemeFile
from support import FERRY_OUT, visible_text


def test_a_template_gets_what_it_lacks_from_the_one_that_it_replaces(project):
    project.ferry()
    project.write("gravepress.yaml", "theme: mine\n")
    project.write("mine/parts.html", "{% macro warnings(about) %}Beware{% endmacro %}")
    project.write("mine/stories-from-the-grave/names.html", "")
    project.write("mine/play/words.js", "export const colon = (label) => `${label}!`; // No line end")
    project.build(only="html")
    assert "Beware" in project.read("build/index.html")
    assert "Run Sheet" in visible_text(project.read(f"{FERRY_OUT}/keeper.html"))
    assert '"assets/play/words.built-in.js":' in project.read(f"{FERRY_OUT}/play.html")


def test_only_a_script_that_lacks_an_export_passes_on_the_built_in_ones():
    built_in = ThemeFile(b"export const [A, B] = [1, 2];\nexport async function c() {}\nexport { d as e };")
    whole = ThemeFile(b"export { A, B, c, e };", "mine/a.js", built_in)
    assert inheriting_scripts({"play/a.js": whole}) == {}
    scripts = inheriting_scripts({"play/a.js": ThemeFile(b"export { A, B, c, d };", "mine/a.js", built_in)})
    assert scripts["play/a.js"].content.endswith(b'\nexport * from "./a.built-in.js";\n')
    assert scripts["play/a.built-in.js"] is built_in


def test_no_style_prints_only_an_attribute_that_an_earlier_template_lacks():
    """Such a rule selects by the attribute, so that the words of the rule before it stand."""
    for name in ("game.screen.css", "slips.print.css"):
        sheet = (THEMES / "base/stories-from-the-grave" / name).read_text()
        for selector, attribute in re.findall(r"([^{}]*)\{\s*content: attr\(([\w-]+)\);", sheet):
            assert f"[{attribute}]" in selector
