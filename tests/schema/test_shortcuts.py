"""What is done without the slow libraries gives what they would have given."""

import itertools

import pytest

from gravepress.core.places import SourceFile, Text
from gravepress.core.problems import Log
from gravepress.parse.document import parse_document
from gravepress.parse.markdown.parser import parse_field
from gravepress.schema.validation import read_and_validate


@pytest.mark.parametrize(
    ("schema", "sound", "wrong"),
    [
        ({"type": "integer"}, "1", "one"),
        ({"type": "integer", "minimum": 1}, "1", "0"),
        ({"type": "integer", "maximum": 1}, "1", "2"),
        ({"type": "string", "enum": ["a"]}, "a", "b"),
        ({"type": "string", "pattern": "^a"}, "ab", "ba"),
        ({"type": "array", "items": {"type": "integer"}}, "[1]", "[1, one]"),
        ({"type": "array", "items": {"type": "integer"}, "minItems": 1}, "[1]", "[]"),
        ({"type": "object", "properties": {"a": {"type": "integer"}}, "required": ["a"]}, "{a: 1}", "{}"),
        ({"type": "object", "properties": {}, "additionalProperties": False}, "{}", "{a: 1}"),
        # A game may use any keyword of JSON Schema.
        ({"type": "integer", "multipleOf": 2}, "2", "3"),
        ({"type": "string", "maxLength": 1}, "a", "ab"),
        ({"type": "string", "not": {"const": "b"}}, "a", "b"),
    ],
)
def test_each_keyword_of_a_schema_is_obeyed(schema, sound, wrong):
    def complaints(typed):
        file, log = SourceFile("a.yaml", f"key: {typed}\n"), Log()
        whole = {"type": "object", "properties": {"key": schema}}
        read_and_validate(parse_document(file, is_markdown=False).front, whole, Text("a", file.place()), log)
        return len(log.entries)

    assert (complaints(sound), complaints(wrong)) == (0, 1)


def test_bare_words_are_read_as_markdown_would_read_them():
    def read(text):
        return [(each.tag, each.text) for each in parse_field(SourceFile("a", text), Log()).walk()]

    for marks in itertools.product("a1 ,;:?!().-", repeat=3):
        text = "A" + "".join(marks)
        # The space before it sends it through markdown-it.
        assert read(text) == read(f" {text}"), text
