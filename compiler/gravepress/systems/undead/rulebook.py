"""The game's own numbers: its stats, its bonuses and its thirteen playbooks."""

from __future__ import annotations

from dataclasses import dataclass

from gravepress.system import Log, Names, Value, message, misspelt, quoted
from gravepress.systems.undead.armour import ANY, CHAINMAIL_AND_SHIELD, UP_TO_LEATHER, Allowance

FORCEFUL, AGILE, INSIGHTFUL, CHARMING = "Forceful", "Agile", "Insightful", "Charming/Intimidating"
STAT_USES = {
    FORCEFUL: message("attack, break"),
    AGILE: message("sneak, dodge, chase"),
    INSIGHTFUL: message("recall, search, resist, keep your nerve, find prey or temptation"),
    CHARMING: message("sway, frighten"),
}
# By the keys of a character's `stats`.
STATS = {"forceful": FORCEFUL, "agile": AGILE, "insightful": INSIGHTFUL, "charming": CHARMING}
# By every word that a roll or a level may use.
STAT_NAMES = STATS | {"intimidating": CHARMING, "charming/intimidating": CHARMING}
MAGIC = "Magic"


@dataclass(frozen=True)
class Rulebook:
    hit_points: int = 8
    armour_penalty: int = -1
    need_bonus: int = 1
    need_reward: int = 3
    need_reward_rolls: int = 2
    narration_sentences: int = 3
    narration_bonus: int = 1
    triumph_above: int = 12
    triumph_bonus: int = 1
    solo_triumph_bonus: int = 2
    sense_feet: int = 15


RULEBOOK = Rulebook()


@dataclass(frozen=True)
class Playbook:
    """What is known of one. Its stats, Banes and powers are not, so a writer supplies them.

    `magic` is the stat that its magic is rolled with, and `magic_damage` is set only where it is not `damage`.
    """

    name: str
    damage: str
    bears: Allowance = UP_TO_LEATHER
    magic: str = ""
    magic_is_optional: bool = False
    magic_damage: str = ""
    incorporeal: bool = False
    starts_armoured: bool = False
    has_natural_armour: bool = False

    @classmethod
    def read(cls, value: Value, log: Log) -> Playbook:
        """Of one that is not the game's, nothing is assumed: it has no damage, and bears any armour."""
        playbook = PLAYBOOK_NAMES.find(value.text)
        if playbook is None and value.given:
            problem = f"there is no playbook {quoted(value.text)}"
            log.add("unknown-playbook", misspelt(value.text, PLAYBOOK_NAMES.names, problem))
        return playbook or cls(value.text, "", ANY)


PLAYBOOKS = (
    Playbook("Banshee", "1", incorporeal=True),
    Playbook("Death Knight", "2d3", ANY, starts_armoured=True),
    Playbook("Draugr", "2d2", ANY, magic=CHARMING),
    Playbook("Drowned Ghost", "1", incorporeal=True),
    Playbook("Ghost", "1", incorporeal=True),
    Playbook("Ghoul", "1d2"),
    Playbook("Lich", "1", magic=INSIGHTFUL, magic_damage="1d3"),
    Playbook("Mummy", "1d3", magic=INSIGHTFUL, magic_is_optional=True),
    Playbook("Revenant", "2d2", CHAINMAIL_AND_SHIELD, has_natural_armour=True),
    Playbook("Skeleton", "1d2", ANY),
    Playbook("Snow Woman", "1d2", magic=CHARMING),
    Playbook("Vampire", "1d3"),
    Playbook("Zombie", "1d3"),
)
PLAYBOOK_NAMES = Names((playbook.name, playbook) for playbook in PLAYBOOKS)
