"""A game's dataclass, filled from the keys of the same names."""

from dataclasses import dataclass

import pytest

from gravepress.core.places import SourceFile
from gravepress.system import Text, Value
from gravepress.systems.records import from_keys

PLACE = SourceFile("story.md", "").place()


@dataclass(frozen=True)
class Ghoul:
    name: Text
    hits: int
    age: int | None
    secret: bool
    origin: Value


def written(**keys):
    return Value(Text("", PLACE), PLACE, {key: Value(Text(key, PLACE), PLACE, data) for key, data in keys.items()})


def test_each_field_is_its_key_unless_it_is_worked_out():
    value = written(name=Text("Ketil", PLACE), hits=3, age=90, secret=True)
    assert from_keys(Ghoul, value, hits=8) == Ghoul("Ketil", 8, 90, True, value)


def test_keys_that_are_left_out_read_as_empty():
    value = written()
    assert from_keys(Ghoul, value) == Ghoul("", 0, None, False, value)


def test_working_out_a_field_that_there_is_not_is_a_bug():
    with pytest.raises(TypeError, match="hist"):
        from_keys(Ghoul, written(), hist=8)
