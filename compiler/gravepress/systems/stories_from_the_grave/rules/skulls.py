"""Rules about Skull Modifiers, in an installment or a frame."""

from collections.abc import Iterator

from gravepress.system import Problem, fold, quoted, rule
from gravepress.systems.stories_from_the_grave.frame import StoryFrame
from gravepress.systems.stories_from_the_grave.installment import Installment
from gravepress.systems.stories_from_the_grave.rulebook import RULEBOOK
from gravepress.systems.stories_from_the_grave.skulls import SkullModifier

_Owner = Installment | StoryFrame
_OWNERS = (Installment, StoryFrame)


def _lists(owner: _Owner) -> list[list[SkullModifier]]:
    if isinstance(owner, StoryFrame):
        return [list(owner.skull_modifiers), list(owner.skull_modifiers_one_player)]
    return [[modifier for modifier in owner.own_skulls if modifier]]


def _written(owner: _Owner) -> Iterator[SkullModifier]:
    return (modifier for modifiers in _lists(owner) for modifier in modifiers)


@rule(on=_OWNERS)
def skull_syntax(owner: _Owner) -> Iterator[Problem]:
    """A Skull Modifier is a signed amount, then when it applies. The dash of a YAML list is not a minus sign.

    Bad, in the front matter:
        skull_modifiers:
          - 1 if the lamp goes out.
    Good, in the front matter:
        skull_modifiers:
          - -1 if the lamp goes out.
    """
    for modifier in _written(owner):
        typed = modifier.typed
        if not modifier.amounts and typed[0].isnumeric():
            amount = typed.split()[0]
            help = f"the dash only makes it a list item: write “- -{amount}” or “- +{amount}”"
            yield Problem(typed.place, "this amount has no + or - before it", help)
        elif not modifier.amounts:
            help = "start with one such as +1, -½ or -1/+1; the word frame, alone, adds the frame's own"
            yield Problem(typed.place, f"{quoted(typed)} does not start with an amount", help)
        elif not modifier.text:
            yield Problem(typed.place, "this Skull Modifier does not say when it applies", "add “if…” or “for each…”")


@rule(on=_OWNERS)
def skull_amount(owner: _Owner) -> Iterator[Problem]:
    """Skulls come in halves and wholes, and the whole score is at most 5.

    Bad, in the front matter:
        skull_modifiers:
          - +1/3 for each wish.
    Good, in the front matter:
        skull_modifiers:
          - +½ for each wish.
    """
    most = RULEBOOK.most_skulls
    for modifier in _written(owner):
        is_wrong = any(amount == 0 or abs(amount) > most or amount.denominator > 2 for amount in modifier.amounts)
        if is_wrong and not modifier.is_for_gratuitous_content:
            message = f"{modifier.typed_amount} is not an amount of Skulls"
            yield Problem(modifier.typed_amount.place, message, f"write halves or wholes, from ½ to {most}")


@rule("warning", on=_OWNERS)
def skull_duplicate(owner: _Owner) -> Iterator[Problem]:
    """A Skull Modifier that is listed twice would be scored twice.

    Bad, in the front matter:
        skull_modifiers:
          - +1 if someone drinks the water.
          - +1 if someone drinks the water.
    Good, in the front matter:
        skull_modifiers:
          - +1 for each PC who drinks the water.
    """
    spliced: tuple[SkullModifier, ...] = ()
    if isinstance(owner, Installment):
        splices = [typed for typed in owner.front["skull_modifiers"].texts if fold(typed) == "frame"]
        spliced = owner.frame.suggested_skulls(owner.players) if owner.frame and splices else ()
        for again in splices[1:]:
            yield Problem(again.place, "the frame's Skull Modifiers are already in this list", "remove this line")
    for modifiers in _lists(owner):
        frames = (each for own in modifiers[:1] for modifier in spliced for each in modifier.wordings(own.language))
        seen = dict.fromkeys(frames, "the frame already has this")
        for modifier in (modifier for modifier in modifiers if modifier.amounts and modifier.text):
            if modifier.wording in seen:
                yield Problem(modifier.typed.place, seen[modifier.wording], "remove this line")
            seen.setdefault(modifier.wording, f"this Skull Modifier is already on line {modifier.typed.place.line}")


@rule(on=_OWNERS)
def gratuitous_skull(owner: _Owner) -> Iterator[Problem]:
    """Gratuitous content is always worth +1, once. It is added for you, unless you set `gratuitous_content: false`.

    Bad, in the front matter:
        skull_modifiers:
          - +2 for gratuitous content.
    Good, in the front matter:
        skull_modifiers:
          - +1 for gratuitous content.
    """
    for modifier in _written(owner):
        is_plus_one_once = set(modifier.amounts) == {1} and not modifier.repeatable
        if modifier.amounts and modifier.is_for_gratuitous_content and not is_plus_one_once:
            help = "write “+1 for gratuitous content”, or remove the line, since it is added for you"
            yield Problem(modifier.typed_amount.place, "gratuitous content is always worth +1, once", help)
