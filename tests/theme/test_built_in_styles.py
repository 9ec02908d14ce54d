"""Our own style sheets are held to what a project's are."""

from gravepress.core.resources import THEMES


def test_a_copy_of_the_play_pages_styles_names_no_missing_file(project):
    project.ferry()
    project.write("gravepress.yaml", "theme: mine\n")
    sheets = [path for path in (THEMES / "base").rglob("*.css") if path.parent.name == "play"]
    for path in sheets:
        project.write(f"mine/{path.relative_to(THEMES / 'base')}", path.read_bytes())
    assert sheets
    assert project.problems() == []
