"""An installment: what it holds, and who may see which part."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from gravepress.system import (
    About,
    Audience,
    Fields,
    Handout,
    Names,
    OddsRow,
    Players,
    Prose,
    Reading,
    Roll,
    Section,
    SectionKind,
    Source,
    Text,
    Thing,
    Value,
    fold,
    glossary,
    message,
    misspelt,
    quoted,
)
from gravepress.systems.cast import ContentWithCast
from gravepress.systems.records import from_keys
from gravepress.systems.stories_from_the_grave.characters import PrimaryCharacter, SupportingCharacter
from gravepress.systems.stories_from_the_grave.contests import contests, rival_game_endings
from gravepress.systems.stories_from_the_grave.frame import SpecialRule, StoryFrame
from gravepress.systems.stories_from_the_grave.intentions import Intention, StoryCast
from gravepress.systems.stories_from_the_grave.odds_rows import odds_rows
from gravepress.systems.stories_from_the_grave.rulebook import RULEBOOK
from gravepress.systems.stories_from_the_grave.skulls import SkullModifier
from gravepress.systems.stories_from_the_grave.working import Table

SECTIONS = (
    SectionKind("summary", "Quick Summary", r"quick[\s_-]*summary", required=True, order=0),
    SectionKind("intro", "Intro", r"intro(?:duction)?(?:\s+(?:from|by)\s+(?P<who>[^:]+))?", required=True, order=1),
    SectionKind("notes", "General Notes", r"general[\s_-]*notes?", order=1),
    SectionKind("one", "Act One", r"act[\s_-]*(?:one|1|i|ⅰ)", required=True, order=2, branches=True),
    SectionKind("two", "Act Two", r"act[\s_-]*(?:two|2|ii|ⅱ)", required=True, order=3, branches=True),
    SectionKind("three", "Act Three", r"act[\s_-]*(?:three|3|iii|ⅲ)", required=True, order=4, branches=True),
)

# A link may give a word as it is translated. Those that no page prints alone are marked here.
_GLOSSARY = {
    "rules-intentions": (
        "Intention",
        "Intentions",
        "Success",
        "Failure",
        "Conditional Success",
        "Controlled Failure",
        message("Obstacle", context="read:rule"),
        "Obstacles",
        message("Benefit", context="read:rule"),
        "Benefits",
        "Trait",
        "Traits",
        "Flesh",
        "Brains",
        "Tongue",
        "Guts",
    ),
    "rules-grave": ("Grave Intention", "Grave Intentions", "Grave Failure", "Game Ending", "Non-Game Ending"),
    "rules-tokens": (
        message("Grave Token", context="read:rule"),
        "Grave Tokens",
        "Flaw",
        "Flaws",
        "Descriptor",
        "Descriptors",
        "Rewrite",
        message("Purge", context="read:rule"),
    ),
    "run-skulls": (message("Skull", context="read:rule"), "Skulls", "Skull Modifier", "Skull Modifiers"),
}


@dataclass(frozen=True)
class Clue:
    name: Text
    text: Prose
    means: Prose


@dataclass(frozen=True)
class Killer:
    """One `motive` for whoever it is, or `motives` by PC."""

    trigger: Prose
    motive: Prose
    motives: Mapping[str, Prose]

    def slips(self) -> dict[str, Prose]:
        """What goes in the envelope, by title."""
        own = {message("The motive, if it is %(name)s", name=name): motive for name, motive in self.motives.items()}
        slips = {message("What made you the killer"): self.trigger, message("The motive"): self.motive, **own}
        return {title: body for title, body in slips.items() if body}


@dataclass(frozen=True, eq=False)
class Installment(ContentWithCast[PrimaryCharacter, SupportingCharacter]):
    """`own_skulls` are as the writer listed them, with None where the frame's are spliced in."""

    front: Value
    sections: tuple[Section, ...]
    players: Players | None
    frame: StoryFrame | None
    cast: StoryCast
    own_skulls: tuple[SkullModifier | None, ...]
    gratuitous: SkullModifier | None
    own_rules: tuple[SpecialRule, ...]
    clues: tuple[Clue, ...]
    killer: Killer | None
    intentions: Mapping[Roll, Intention]
    table: Table

    @classmethod
    def read(cls, reading: Reading) -> Installment:
        front = reading.front
        cast = StoryCast(
            tuple(PrimaryCharacter.read(each, reading.log, reading.language) for each in front["primary_characters"]),
            tuple(
                SupportingCharacter.read(each, reading.log, reading.language) for each in front["supporting_characters"]
            ),
        )
        needed = max(sum(not pc.optional for pc in cast.pcs), 1)
        players = reading.about.players or (Players(needed, len(cast.pcs)) if cast.pcs else None)
        frame, own_rules = _find_frame(reading), SpecialRule.read_all(reading)
        listed = [
            None if fold(each) == "frame" else SkullModifier.read(each, reading)
            for each in front["skull_modifiers"].texts
        ]
        return cls(
            front=front,
            sections=reading.sections,
            players=players,
            frame=frame,
            cast=cast,
            own_skulls=tuple(listed) if front["skull_modifiers"].given else (None,),
            gratuitous=None if front["gratuitous_content"].data is False else _gratuitous(reading),
            own_rules=own_rules,
            clues=tuple(from_keys(Clue, each) for each in front["clues"]),
            killer=_read_killer(front["killer"], cast, reading) if front["killer"].given else None,
            intentions={roll: Intention.read(roll, cast, reading) for roll in reading.rolls},
            table=Table(
                RULEBOOK.with_house_rules(reading.settings),
                (*(frame.special_rules if frame else ()), *own_rules),
                single_pc=players is not None and players.most == 1,
            ),
        )

    @cached_property
    def skull_modifiers(self) -> list[SkullModifier]:
        suggested = self.frame.suggested_skulls(self.players) if self.frame else ()
        listed = dict.fromkeys(self.own_skulls)
        modifiers = [modifier for own in listed for modifier in (suggested if own is None else (own,))]
        if self.gratuitous and not any(modifier.is_for_gratuitous_content for modifier in modifiers):
            modifiers.append(self.gratuitous)
        return modifiers

    def about(self, about: About) -> About:
        return replace(about, players=self.players, frame=self.frame.title if self.frame else "")

    def things(self) -> Iterable[Thing]:
        changed: dict[SupportingCharacter, dict[str, tuple[int, ...]]] = {sc: {} for sc in self.cast.npcs}
        for each in self.intentions.values():
            for sc in each.opposing:
                if each.using and each.using_rating is not None:
                    changed[sc][each.using] = (*changed[sc].get(each.using, ()), each.using_rating)
        yield from (pc.thing() for pc in self.cast.pcs)
        yield from (sc.thing(changed[sc]) for sc in self.cast.npcs)
        yield from (Thing(clue.name, "clue") for clue in self.clues)
        yield from (Thing(rule.name, "special rule") for rule in self.own_rules)

    def terms(self) -> Iterable[Thing]:
        if self.frame:
            yield Thing(self.frame.title, "frame", own_anchor="run-frame")
            yield from self.frame.things()
        yield from glossary(_GLOSSARY)

    def handouts(self) -> Iterable[Handout]:
        yield from super().handouts()
        # Without the rule of the envelope, no player is ever handed these, so they stay the keeper's.
        has_envelope = any(rule.effects.get("secret_killer") for rule in self.table.special_rules)
        for title, body in self.killer.slips().items() if self.killer and has_envelope else ():
            yield Handout(Text(title, self.front["killer"].place), "slip", body, linkable=False, print_only=True)

    def view(self, audience: Audience) -> Fields:
        if audience != "keeper":
            return {"primary_characters": self.cast.pcs}
        return {
            "story_frame": self.frame,
            "primary_characters": self.cast.pcs,
            "supporting_characters": self.cast.npcs,
            "skull_modifiers": self.skull_modifiers,
            "special_rules": self.own_rules,
            "clues": self.clues,
            "killer": self.killer,
        }

    def aids(self, audience: Audience) -> Fields:
        rulebook = self.table.rulebook
        fewest = self.players.fewest if self.players else 1
        most = (self.players.most if self.players else None) or max(len(self.cast.pcs), fewest)
        pools = [{"players": count, "tokens": count + rulebook.pool_beyond_players} for count in sorted({fewest, most})]
        return {"rules": rulebook, "pools": pools, **(self._keepers_aids() if audience == "keeper" else {})}

    def _keepers_aids(self) -> Fields:
        """A saved game knows a built-in modifier by its English, in `skull_names`. `translations` lead back."""
        skulls = [_built_in_wording(modifier) for modifier in self.skull_modifiers]
        rules = self.frame.built_in_rule_words() if self.frame else []
        return {
            "skull_limits": list(map(self.most_times, self.skull_modifiers)),
            "skull_names": ["".join(words) for words in skulls],
            "translations": {"".join(words): words for words in (*skulls, *rules) if words},
        }

    def most_times(self, modifier: SkullModifier) -> int | None:
        pcs = len(self.cast.pcs)
        return modifier.most_times(min(pcs, (self.players and self.players.most) or pcs), len(self.clues))

    def roll_view(self, roll: Roll) -> Intention:
        return self.intentions[roll]

    def roll_odds(self, roll: Roll) -> list[OddsRow]:
        return list(odds_rows(self.intentions[roll], self.table))

    def roll_aids(self, roll: Roll) -> Fields:
        intention = self.intentions[roll]
        return {
            "workings": self.table.work_out(intention),
            "between_pcs": bool(intention.against) and not intention.opposing,
            "contests": contests(intention, self.table),
            "opponent_game_ending": self.table.opponent_game_ending(intention),
            "rival_game_endings": rival_game_endings(intention, self.table),
            "rules": self.table.rulebook,
        }


def _gratuitous(reading: Reading) -> SkullModifier:
    words = message("for gratuitous content.")
    modifier = SkullModifier.read(Text(f"+1 {words}", reading.front["gratuitous_content"].place), reading)
    for line in modifier.text.blocks:
        if line.typed:
            line.typed.message = words
    return modifier


def _built_in_wording(modifier: SkullModifier) -> str:
    """Empty for the writer's own."""
    return next((line.typed.message for line in modifier.text.blocks if line.typed and line.typed.message), "")


def _find_frame(reading: Reading) -> StoryFrame | None:
    typed = reading.front["frame"].text
    source = reading.companion("frame", typed) or _frame_printed_as(typed, reading)
    if source and isinstance(source.content, StoryFrame):
        return source.content
    if typed and not reading.unreadable.exact(typed):
        titles = list(dict.fromkeys(each.about.title for each in reading.companions("frame")))
        reading.log.add("unknown-frame", misspelt(typed, titles, f"there is no Story Frame {quoted(typed)}"))
    return None


def _frame_printed_as(typed: str, reading: Reading) -> Source | None:
    """A built-in one, by its translated title."""
    frames = reading.companions("frame") if typed and reading.language.layers else ()
    keys = ((each.about.title.message.key, each) for each in frames if each.about.title.message)
    titles = Names((title, frame) for key, frame in keys if key for title in reading.language.wordings(key))
    fits = titles.fitting(typed) or titles.fitting_plainly(typed)
    return fits[0][1] if len(fits) == 1 else None


def _read_killer(value: Value, cast: StoryCast, reading: Reading) -> Killer:
    motives = {}
    for motive in value["motive"]:
        if pc := reading.resolve(motive.key, cast.pc_names, "a PC of this story"):
            motives[str(pc.name)] = motive.prose
        else:
            motive.broken = True
    return Killer(value["trigger"].prose, value["motive"].prose, motives)
