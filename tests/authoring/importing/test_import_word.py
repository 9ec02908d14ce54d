"""Word files."""

import io

import PIL.Image
from import_support import docx, imported, mill, mill_docx, paragraph, part, picture, run, table

NOTES = "General Notes: Keep it turning."
LODGER = "• Tom Reed: Her lodger."


def notes(project, *blocks, **more):
    return imported(project, mill_docx(NOTES, paragraph("General Notes") + "".join(blocks), **more), "draft.docx")


def png():
    saved = io.BytesIO()
    PIL.Image.new("L", (4, 4)).save(saved, "PNG")
    return saved.getvalue()


def test_word_and_text_agree(project):
    line = paragraph(run("General No", "b"), run("tes:", "b"), run("Keep it turning."))
    assert imported(project, mill_docx(NOTES, line), "draft.docx").text == mill(project).text


def test_styles_lists_tables_links_and_footnotes(project):
    footnote = f'<w:footnote w:id="7">{paragraph("Oats, too.")}</w:footnote>'
    result = notes(
        project,
        paragraph("A ", run("bold ", "b"), "and ", run("slanted", "i"), " 2*3 un", run("(even)", "b"), "ly"),
        paragraph("Flour", '<w:r><w:footnoteReference w:id="7"/></w:r>', "<w:r><w:br/></w:r>", "# and dust"),
        paragraph("Weather", style="heading 1"),
        paragraph("Rain", level=0),
        paragraph("Cold", level=1, ordered=True),
        paragraph("Warm", level=1, ordered=True),
        table(["d6", "Sound"], ["1-3", "a|b"], ["4-6", "Hum"]),
        paragraph(f'<w:hyperlink r:id="site">{run("a map")}</w:hyperlink>'),
        parts={"word/footnotes.xml": part("footnotes", footnote)},
        links={"site": "https://example.org/a b"},
    )
    for written in (
        "A **bold** and *slanted* 2\\*3 un<b>(even)</b>ly",
        "Flour[^1]<br>\n\\# and dust",
        "### Weather\n\n- Rain\n    1. Cold\n    2. Warm",
        "| d6 | Sound |\n| --- | --- |\n| 1-3 | a\\|b |",
        "[a map](https://example.org/a%20b)",
        "[^1]: Oats, too.",
    ):
        assert written in result.text
    assert project.problems() == []


def test_a_title_style_a_byline_and_bold_names(project):
    body = [
        paragraph("The Mill", style="Title"),
        paragraph("by Ann Lee and Bo Park"),
        paragraph(run("Story Frame: Mystery", "b")),
        paragraph("Primary Character Backgrounds", style="heading 1"),
        paragraph(run("Ida Crane", "b"), " is a widow.", level=0),
        paragraph("Supporting Characters", style="heading 1"),
        paragraph(run("Carter (SC rating: 0):", "b"), " Never ", run("stays", "i"), ".", level=0),
    ]
    story = imported(project, docx("".join(body)), "draft.docx").view()
    assert (story["title"], story["authors"], story["frame"]) == ("The Mill", ["Ann Lee", "Bo Park"], "Mystery")
    assert story["primary_characters"][0]["name"] == "Ida Crane"
    assert story["supporting_characters"][0]["description"] == "Never *stays*."


def test_a_form_made_of_a_table(project):
    form = table(["Title", "The Mill"], ["Story Frame:", "Revenge"], ["Quick Summary", "It grinds."])
    result = imported(project, docx(form), "draft.docx")
    assert (result.view()["title"], result.sections["summary"]) == ("The Mill", "It grinds.")


def test_hidden_text_comments_and_headers_go_to_the_keeper(project):
    parts = {
        "word/comments.xml": part("comments", f'<w:comment w:id="1">{paragraph("Make him a ghoul")}</w:comment>'),
        "word/header1.xml": part("hdr", paragraph("Ghoul draft")),
    }
    content = mill_docx(LODGER, paragraph(LODGER, run(" He is a ghoul.", "vanish")), parts=parts)
    result = imported(project, content, "draft.docx")
    assert "ghoul" not in str(result.view("players")).lower()
    assert result.sections["notes"].lower().count("ghoul") == 3


def test_pictures_are_saved_beside_the_source_but_linked_files_are_not_read(project):
    outside = project.write("private.png", png())
    project.write("installments/out-pictures/picture-1.png", b"mine")
    result = notes(
        project,
        paragraph(picture('r:embed="inside"', "The mill")),
        paragraph(picture('r:link="outside"', "The race")),
        parts={"word/media/a.png": png()},
        links={"inside": "media/a.png", "outside": outside.as_uri()},
    )
    assert "![The mill](out-pictures-2/picture-1.png)" in result.text
    assert "(TODO a picture was here: The race)" in result.text and "1 picture could not be copied" in result.said
    assert project.read("installments/out-pictures/picture-1.png") == "mine"
    assert project.rules() == ["placeholder"]


def test_a_picture_keeps_its_link_and_one_that_the_file_lacks_is_marked(project):
    linked = picture('r:embed="inside"', "Map").replace('"Map"/>', '"Map"><a:hlinkClick r:id="site"/></wp:docPr>')
    result = notes(
        project,
        paragraph(linked),
        paragraph("Then ", picture('r:embed="gone"', "")),
        parts={"word/media/a.png": png()},
        links={"inside": "media/a.png", "site": "https://example.org/"},
    )
    assert "[![Map](out-pictures/picture-1.png)](https://example.org/)" in result.text
    assert "Then (TODO a picture was here)" in result.text and "Not placed" not in result.text
