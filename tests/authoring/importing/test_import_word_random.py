"""Random Word files lose no word, double none, and show none that is hidden."""

import random
import re
from collections import Counter

import pytest
from import_support import docx, imported, mill_docx, part, run
from word_support import (
    HIDE,
    SHOW,
    cell,
    chart,
    chart_part,
    definition,
    drop_cap,
    field,
    grid,
    in_list,
    level,
    math,
    p,
    row,
    ruby,
    smart_art,
    smart_art_part,
    style,
    styled,
    tag,
    text_box,
)

from gravepress.authoring.importing.word.reading import read_word

STYLES = [
    *(style(f"Hidden {kind}", HIDE, kind=kind) for kind in ("character", "paragraph", "table")),
    *(style(f"Heir {kind}", kind=kind, based_on=f"Hidden {kind}") for kind in ("character", "paragraph", "table")),
    style("Shown paragraph", SHOW, based_on="Hidden paragraph"),
    style("heading 1", tag("pPr", in_list(2))),
]
NUMBERING = [
    definition(1, level(0), level(1, start=3), level(2, "bullet", "o")),
    definition(2, level(0, "upperRoman", "Room %1:"), level(1, "lowerLetter", "%1%2)"), level(2, "decimalZero")),
]
AROUND = [
    "({})",
    ": {} ",
    "^{} ",
    "{} ",
    " {} ",
    "{}, ",
    "*{}* ",
    "[{}]",
    "{} • ",
    " <{}> ",
    "{}|",
    "%%{}%% ",
    "1. {} ",
    "# {}_",
    "!{}!",
    "~{}~",
]
WORD = re.compile(r"(?:Open|Shut)\d+x")


class RandomDocument:
    """Each word says whether Word shows it. `hidden` is whether a style hides it, and `gone` if its holder does."""

    def __init__(self, seed, has_unknown=False):
        self.random, self.has_unknown = random.Random(seed), has_unknown
        self.words, self.notes, self.links, self.parts = [], [], {"site": "https://example.org/"}, {}
        self.body = self.blocks(3, False, False, most=8)
        self.parts |= {
            "word/comments.xml": part(
                "comments", tag("comment", p(self.text(False), run(self.text(True), "vanish")), id=1)
            ),
            "word/footnotes.xml": part("footnotes", "".join(self.notes)),
            "word/styles.xml": part("styles", "".join(STYLES)),
            "word/numbering.xml": part("numbering", "".join(NUMBERING)),
        }

    def word(self, hidden):
        self.words.append(f"{'Shut' if hidden else 'Open'}{len(self.words)}x")
        return self.words[-1]

    def text(self, hidden):
        return self.random.choice(AROUND).format(self.word(hidden))

    def several(self, make, most=3):
        return "".join(make() for _ in range(self.random.randint(1, most)))

    def blocks(self, depth, hidden, gone, most=2):
        makers = [self.paragraph] * 4 + [self.table] * bool(depth)
        return self.several(lambda: self.random.choice(makers)(depth, hidden, gone), most)

    def paragraph(self, depth, hidden, gone):
        name = self.random.choice(["", "", "", "heading 1", "Heir paragraph", "Shown paragraph"])
        hidden = hidden or name == "Heir paragraph"
        props = tag("pStyle", val=name)
        if self.random.random() < 0.4:
            props += in_list(self.random.randint(1, 2), self.random.randint(0, 2))
        content = self.several(lambda: self.inline(depth, hidden, gone))
        if not hidden and self.random.random() < 0.1:
            word = self.word(gone)
            return drop_cap(word[0]) + p(f"{word[1:]} ", content, props=props)
        return p(content, props=props)

    def table(self, depth, _, gone):
        hidden = self.random.random() < 0.2

        def one_row():
            is_gone = self.random.random() < 0.1
            props = tag("gridBefore", val=self.random.randint(0, 2)) + tag("hidden") * is_gone
            return row(self.several(lambda: cell(self.blocks(depth - 1, hidden, gone or is_gone))), props=props)

        return grid(self.several(one_row), props=tag("tblStyle", val="Heir table" * hidden))

    def part(self, folder, content):
        key = f"part{len(self.links)}"
        self.links[key] = f"{folder}{len(self.links)}.xml"
        self.parts[f"word/{self.links[key]}"] = content
        return key

    def note(self):
        # A note is not in its paragraph, and takes no style from it.
        self.notes.append(tag("footnote", p(self.text(False)), id=len(self.notes)))
        return tag("r", tag("footnoteReference", id=len(self.notes) - 1))

    def inline(self, depth, hidden, gone):
        unseen = hidden or gone

        def inner():
            return self.several(lambda: self.inline(depth - 1, hidden, gone), 2)

        def cut():
            text = self.text(unseen)
            return run(text[:4], self.random.choice("bi")) + tag("proofErr") + run(text[4:], "strike")

        leaves = [
            lambda: run(self.text(unseen), *self.random.sample(["b", "i", "strike"], self.random.randint(0, 2))),
            cut,
            lambda: run(self.text(True), "vanish"),
            lambda: styled(self.text(True), "Heir character"),
            lambda: run(self.text(gone), 'vanish w:val="0"'),
            lambda: tag("r", tag("br"), tag("sym", font="Wingdings", char="F04E"), tag("tab")),
            lambda: math("oMath", math("f", math("num", self.word(unseen)), math("den", self.word(unseen))), " "),
            lambda: ruby(run(self.text(unseen)), run(self.text(unseen))),
            lambda: field("FORMDROPDOWN", form=tag("ddList", tag("listEntry", val=self.text(unseen)))),
            lambda: smart_art(self.part("diagrams/data", smart_art_part(self.text(unseen), self.text(unseen)))),
            lambda: chart(self.part("charts/chart", chart_part(self.text(unseen), self.word(unseen), {"a": 1}))),
            lambda: tag("del", tag("r", tag("delText", "Open0x"))),
            self.note,
        ]
        holders = [
            lambda: tag("fldSimple", inner(), instr="REF a"),
            lambda: field(r'HYPERLINK "https://example.org/" \l "a"', inner()),
            lambda: f'<w:hyperlink r:id="site">{inner()}</w:hyperlink>',
            lambda: tag("sdt", tag("sdtContent", inner())),
            lambda: tag("ins", inner()),
            lambda: text_box(self.blocks(depth - 1, False, unseen)),
            *[lambda: tag("novelty", inner())] * self.has_unknown,
        ]
        return self.random.choice(leaves + holders * (depth > 0))()


@pytest.mark.parametrize("seeds", [range(start, start + 40) for start in (0, 40, 80)], ids=str)
def test_each_word_is_written_once_with_no_false_alarm(seeds):
    for seed in seeds:
        made = RandomDocument(seed)
        manuscript = read_word(docx(made.body, made.parts, made.links), "draft.docx")
        shown, aside = (
            re.sub(r"</?[bi]>|\*|~~", "", "\n".join(each)) for each in (manuscript.paragraphs, manuscript.asides)
        )
        assert Counter(WORD.findall(f"{shown}\n{aside}")) == Counter(made.words), seed
        assert "Shut" not in shown and "Not read" not in aside, seed
        assert not re.search("^Hidden text: .*Open", aside, re.MULTILINE), seed
        assert not [guess for guess in manuscript.guesses if "cannot be read" in guess], seed


@pytest.mark.parametrize("line", ["Title: The Mill", "• Tom Reed: Her lodger.", "Act Three: It stops."])
def test_the_keeper_has_every_word_and_the_players_no_hidden_one(project, line):
    for seed in range(200, 208):
        made = RandomDocument(seed, has_unknown=True)
        content = mill_docx(line, p(line) + made.body, parts=made.parts, links=made.links)
        result = imported(project, content, "draft.docx")
        assert result.errors == [], seed
        assert set(made.words) <= set(WORD.findall(re.sub(r"</?[bi]>|\*|~~", "", result.text))), seed
        assert "Shut" not in str([result.view("players"), result.view("handout")]), seed
