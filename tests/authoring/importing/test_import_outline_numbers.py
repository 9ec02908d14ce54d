"""Numbers that Word puts before headings and entries do not hide what they are."""

import pytest
from import_support import MILL, docx, imported, mill, part
from word_support import definition, in_list, level, p, style, tag


@pytest.mark.parametrize(
    ("heading", "entry"),
    [
        (("upperRoman", "%1."), ("lowerLetter", "%2)")),
        (("decimal", "%1"), ("decimal", "%1.%2")),
        (("decimal", "Part %1:"), ("upperLetter", "%2.")),
        (("upperLetter", "%1)"), ("lowerRoman", "(%2)")),
    ],
)
def test_a_numbered_document_is_read_like_a_plain_one(project, heading, entry):
    blocks = []
    for line in filter(None, MILL.split("\n")):
        label, _, text = line.partition(":")
        if line.startswith("•"):
            blocks.append(p(line[2:], props=in_list(1, 1)))
        else:
            blocks += [p(label, props=tag("pStyle", val="heading 1")), p(text)]
    parts = {
        "word/styles.xml": part("styles", style("heading 1", tag("pPr", in_list()))),
        "word/numbering.xml": part("numbering", definition(1, level(0, *heading), level(1, *entry))),
    }
    assert imported(project, docx("".join(blocks), parts), "draft.docx").text == mill(project).text


def test_an_initial_is_part_of_a_name(project):
    result = mill(project, ("• Ida Crane", "I. Crane"), ("• Tom Reed", "T. Reed"))
    assert [pc["name"] for pc in result.view()["primary_characters"]] == ["I. Crane", "T. Reed"]


def test_an_amount_is_not_taken_for_an_entrys_number(project):
    assert "0.5 for each" in mill(project, ("• -½ for each", "0.5 for each")).text
