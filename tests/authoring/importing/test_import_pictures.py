"""A Markdown file's pictures come with it, from its own folders and nowhere else."""

import base64
import io
import random

import PIL.Image
import pytest
from import_support import MILL, imported

from gravepress.authoring.importing.markdown import pictures


def png(side=8):
    saved = io.BytesIO()
    PIL.Image.frombytes("RGB", (side, side), random.Random(side).randbytes(3 * side * side)).save(saved, "PNG")
    return saved.getvalue()


def data(content, kind="png"):
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def with_pictures(project, typed):
    project.write("vault/.obsidian/app.json", "{}")
    result = imported(project, MILL.replace("Keep it turning.", f"**Look.**\n\n{typed}"), "vault/notes/draft.md")
    return result, [path.read_bytes() for path in sorted(project.root.glob("installments/out-pictures/*"))]


@pytest.mark.parametrize(
    "typed",
    [
        "![A mill](../files/old%20mill.png)",
        '![A mill](<../files/old mill.png> "At dusk"){width=60%}',
        "![A mill](..\\files\\old mill.png) {position:absolute,top:0}",
        "![A mill](/files/old%20mill.png#only-light)",
        "![A mill][m]\n\n[m]: ../files/old%20mill.png",
        "![A mill]\n\n[a mill]: <../files/old mill.png>",
        "![[Old Mill.png|A mill|300x200]]",
        "![[files/old mill.png|A mill]]",
        "| a |\n|---|\n| ![[old mill.png\\|A mill]] |",
        '<img\n  alt="A mill" src="../files/old mill.png"\n  style="width:4px" />',
        "[![A mill](../files/old%20mill.png)](https://example.com)",
        f"![A mill]({data(png())})",
        f"<img alt='A mill' src='{data(png())}'>",
        f"![A mill][image1]\n\n[image1]: <{data(png())}>",
    ],
)
def test_a_picture_is_brought(project, typed):
    project.write("vault/files/old mill.png", png())
    result, brought = with_pictures(project, typed)
    assert brought == [png()] and "![A mill](out-pictures/" in result.text
    assert [rule for rule in project.rules() if rule != "low-resolution"] == []


def test_a_picture_is_saved_once_and_described_by_its_name(project):
    project.write("vault/notes/old_mill.png", png())
    result, brought = with_pictures(project, f"![[old_mill.png]] ![Again]({data(png())})")
    assert len(brought) == 1 and "![old mill](" in result.text


def test_a_pasted_picture_is_described_by_its_name_and_not_its_layout(project):
    project.write("vault/notes/Pasted image 20240101120000.png", png())
    result, _ = with_pictures(project, "![[Pasted image 20240101120000.png|cover hsmall|300]]")
    assert "![Pasted image](" in result.text and "cover hsmall" in result.said


def test_a_held_picture_does_not_count_as_text(project):
    assert with_pictures(project, f"![Noise]({data(png(900))})")[1] == [png(900)]


def test_a_picture_in_code_is_only_code(project):
    code = f"```\n![A mill]({data(png())})\n```"
    result, brought = with_pictures(project, code)
    assert code in result.text and not brought


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (
            "![A mill](https://example.com/a.png)",
            "not fetched (save a copy in the project): “https://example.com/a.png”",
        ),
        ("![A mill](gone.png)", "not found: “gone.png”"),
        ("![A mill](../../private.png)", "outside the document's folder"),
        ("![A mill](link.png)", "outside the document's folder"),
        ("![A mill](../.obsidian/hidden.png)", "outside the document's folder"),
        ("![A mill](C:\\Users\\a.png)", "outside the document's folder"),
        ("![A mill](words.png)", "damaged"),
        (f"![A mill]({data(b'words')})", "damaged"),
        (f"![A mill]({data(png(), 'tiff')})", "not PNG, JPEG"),
        ("![[twin.png|A mill]]", "several files have"),
    ],
)
def test_a_picture_that_cannot_be_brought_is_listed(project, typed, said):
    for name in ("vault/a/twin.png", "vault/b/twin.png", "vault/.obsidian/hidden.png"):
        project.write(name, png())
    project.write("vault/notes/words.png", "words").with_name("link.png").symlink_to(
        project.write("private.png", png())
    )
    result, brought = with_pictures(project, typed)
    assert said in result.said and "A mill" in result.text and not brought and not result.errors


@pytest.mark.parametrize(("limit", "value"), [("MOST_PICTURES", 2), ("MOST_BYTES", len(png(8)) + len(png(9)))])
def test_pictures_past_a_limit_are_listed(project, monkeypatch, limit, value):
    monkeypatch.setattr(pictures, limit, value)
    result, brought = with_pictures(project, "\n\n".join(f"![A mill]({data(png(side))})" for side in (8, 9, 10)))
    assert len(brought) == 2 and "past the limit" in result.said


def test_a_sources_own_braces_and_verse_are_kept(project):
    project.write("vault/files/mill.png", png())
    braces, verse = '{.wide credit="Gravepress"}', "> [!verse] Count\n> One for the air and\n> two for the line"
    result, _ = with_pictures(project, f"![A mill](../files/mill.png){braces}\n\n{verse}")
    assert f".png){braces}" in result.text
    assert verse in result.text


def test_a_width_alone_does_not_turn_a_title_into_a_caption(project):
    project.write("vault/files/mill.png", png())
    result, _ = with_pictures(project, '![A mill](../files/mill.png "A fake"){width=60%}')
    assert '"A fake")\n' in result.text
