"""Story Frames, and special rules as data."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from gravepress.system import RATING_LIMIT, Audience, Content, Players, Prose, Reading, Text, Thing, Value, fold, hidden
from gravepress.systems.records import from_keys
from gravepress.systems.stories_from_the_grave.rulebook import ACTS
from gravepress.systems.stories_from_the_grave.skulls import SkullModifier

# Every rule is tried on every Intention.
_MOST_RULES = 100


@dataclass(frozen=True, eq=False)
class SpecialRule:
    """`effects` has the rule's other keys, as the schema describes them. They are data, and so stay in English."""

    name: Text
    text: Prose
    effects: Mapping[str, Any]

    @classmethod
    def read_all(cls, reading: Reading) -> tuple[SpecialRule, ...]:
        rules, log = reading.front["special_rules"], reading.log
        if len(rules.children) > _MOST_RULES:
            log.report("limit", rules.key.place, f"there are more than {_MOST_RULES} special rules", "keep a few")
            rules.reject()
        modifiers = [rule["rating_modifier"] for rule in rules if rule["rating_modifier"].given]
        if any(sum(abs(each[act].number or 0) for each in modifiers) > RATING_LIMIT for act in ACTS):
            message = f"together, these rules can change a rating by more than {RATING_LIMIT}"
            log.report("limit", modifiers[-1].place, message, "1 or 2 is usual")
            for modifier in modifiers:
                modifier.reject()
        return tuple(from_keys(cls, rule, effects=_effects(rule)) for rule in rules)

    def rating_change(self, trait: str, tags: Iterable[str], act: str | None) -> int:
        modifier = self.effects.get("rating_modifier", {})
        is_tagged = "tag" not in modifier or fold(modifier["tag"]) in map(fold, tags)
        return int(modifier.get(act, 0)) if is_tagged and modifier.get("trait", fold(trait)) == fold(trait) else 0

    def rerolls_highest(self, act: str | None, grave: bool) -> bool:
        reroll = self.effects.get("reroll_highest")
        return reroll is not None and reroll.get("act", act) == act and (grave or not reroll.get("grave_only"))


def _effects(rule: Value) -> dict[str, Any]:
    effects = {each.key: each.as_json() for each in rule if each.key not in ("name", "text") and each.sound}
    return {key: _untranslated(effect) for key, effect in effects.items()}


def _untranslated(effect: Any) -> Any:
    if isinstance(effect, dict):
        return {key: _untranslated(part) for key, part in effect.items()}
    return "".join(effect) if isinstance(effect, Text) else effect


@dataclass(frozen=True, eq=False)
class StoryFrame(Content):
    title: Text
    premise: Prose
    best_for: Players | None
    acts: Mapping[str, Prose]
    skull_modifiers: tuple[SkullModifier, ...]
    skull_modifiers_one_player: tuple[SkullModifier, ...]
    special_rules: tuple[SpecialRule, ...]
    needs: tuple[str, ...]
    origin: Value = hidden()

    @classmethod
    def read(cls, reading: Reading) -> StoryFrame:
        front = reading.front
        several, one = (
            tuple(SkullModifier.read(typed, reading) for typed in front[key].texts)
            for key in ("skull_modifiers", "skull_modifiers_one_player")
        )
        return cls(
            title=reading.about.title,
            premise=front["premise"].prose,
            best_for=Players.read(front["best_for"], reading.log),
            acts={act: front["acts"][act].prose for act in ACTS},
            skull_modifiers=several,
            skull_modifiers_one_player=one,
            special_rules=SpecialRule.read_all(reading),
            needs=front["needs"].texts,
            origin=front,
        )

    def suggested_skulls(self, players: Players | None) -> tuple[SkullModifier, ...]:
        is_solo = players is not None and players.most == 1
        return (self.skull_modifiers_one_player if is_solo else ()) or self.skull_modifiers

    def built_in_rule_words(self) -> list[Text]:
        """The names of its special rules, and the words in their effects, that have translations."""
        return [each.text for each in self.origin["special_rules"].walk() if each.text.message]

    def things(self) -> Iterable[Thing]:
        return (Thing(rule.name, "special rule") for rule in self.special_rules)

    def view(self, audience: Audience) -> object:
        return self if audience == "keeper" else {}
