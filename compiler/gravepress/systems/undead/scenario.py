"""A scenario: what it holds, and who may see which part."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from gravepress.system import SCENE, Audience, Fields, Prose, Reading, Roll, SectionKind, Thing, fold, glossary, message
from gravepress.systems.cast import Cast, ContentWithCast
from gravepress.systems.undead.armour import BRACERS_WITH_GREAVES, PIECES
from gravepress.systems.undead.attempts import Attempt
from gravepress.systems.undead.characters import Character, Npc
from gravepress.systems.undead.odds import odds
from gravepress.systems.undead.rulebook import PLAYBOOK_NAMES, PLAYBOOKS, RULEBOOK, STAT_USES, Playbook

SECTIONS = (SectionKind("summary", "Summary", r"(?:quick[\s_-]*)?summary|synopsis"), SCENE)

# A link may give a word as it is translated. Those that no page prints alone are marked here.
_GLOSSARY = {
    "rules-rolls": (
        *STAT_USES,
        "Charming",
        message("Intimidating", context="read:rule"),
        "Partial Success",
        "Narration",
    ),
    "rules-needs": ("Need", "Needs", "Temptation", "Minor Temptation"),
    "rules-harm": ("Hit Points", "Damage", message("Incorporeal", context="read:rule"), "Bane", "Banes"),
    "rules-innocence": (
        message("Innocence", context="read:rule"),
        "Innocent",
        "Prey",
        message("Consent", context="read:rule"),
    ),
    "rules-magic": ("Magic", message("Cold Magic", context="read:rule")),
    "rules-levels": ("Level", "Levelling", "Mentor"),
    "rules-armour": ("Armour",),
}
_TABLED_MODIFIERS = range(-4, 7)


@dataclass(frozen=True, eq=False)
class Scenario(ContentWithCast[Character, Npc]):
    team_goal: Prose
    attempts: Mapping[Roll, Attempt]

    @classmethod
    def read(cls, reading: Reading) -> Scenario:
        front = reading.front
        for playbook in (each["playbook"] for key in ("characters", "npcs") for each in front[key]):
            if playbook.text:
                playbook.data = reading.in_english(playbook.text, PLAYBOOK_NAMES)
        cast = Cast(
            tuple(Character.read(each, reading.log) for each in front["characters"]),
            tuple(Npc.read(each, reading.log) for each in front["npcs"]),
        )
        return cls(cast, front["team_goal"].prose, {roll: Attempt.read(roll, cast, reading) for roll in reading.rolls})

    @property
    def playbooks(self) -> list[Playbook]:
        """The game's that this scenario names, which are printed with it."""
        named = {each.playbook for each in self.cast.pcs} | {each.playbook for each in self.cast.npcs}
        return [playbook for playbook in PLAYBOOKS if playbook in named]

    def terms(self) -> Iterable[Thing]:
        # Terms rather than things, since two characters may have the same power.
        for each in self.cast.pcs:
            names = [*(power.name for power in each.powers), *(level.power for level in each.levels)]
            anchor = each.thing().anchor
            yield from (Thing(name, "power", own_anchor=anchor) for name in names)
        printed = self.playbooks
        for playbook in PLAYBOOKS:
            anchor = f"playbook-{fold(playbook.name)}" if playbook in printed else "rules-playbooks"
            yield Thing(playbook.name, "playbook", own_anchor=anchor)
        yield from glossary(_GLOSSARY)

    def view(self, audience: Audience) -> Fields:
        keepers = {"npcs": self.cast.npcs, "team_goal": self.team_goal, "playbooks": self.playbooks}
        return {"characters": self.cast.pcs, **(keepers if audience == "keeper" else {})}

    def aids(self, audience: Audience) -> Fields:
        """Only the game's own tables, since the public blank sheets are given these too."""
        return {
            "rules": RULEBOOK,
            "stats": STAT_USES,
            "playbooks": PLAYBOOKS,
            "armour": (*PIECES, BRACERS_WITH_GREAVES),
            "odds": [{"modifier": modifier, "odds": odds(modifier)} for modifier in _TABLED_MODIFIERS],
        }

    def roll_view(self, roll: Roll) -> Attempt:
        return self.attempts[roll]

    def roll_aids(self, roll: Roll) -> Fields:
        attempt = self.attempts[roll]
        return {
            "rows": attempt.odds_rows(),
            "burdened": [each.name for each in attempt.rollers if each.penalty],
            "innocents": [npc.name for npc in attempt.targets if npc.innocent],
            "not_prey": [npc.name for npc in attempt.doubtful_prey if npc.not_prey],
            "exchanges": list(attempt.exchanges()),
            "rules": RULEBOOK,
        }
