"""`gravepress balance`: every roll for every character, then how long each fight lasts."""

from collections.abc import Iterator

from gravepress.system import Cell, Source, Topic, counted, listed, odds_topic
from gravepress.systems.undead.attempts import Attempt, Blow
from gravepress.systems.undead.characters import Character, Npc
from gravepress.systems.undead.odds import plus
from gravepress.systems.undead.rulebook import RULEBOOK
from gravepress.systems.undead.scenario import Scenario


def balance(source: Source) -> list[Topic]:
    story = source.content
    assert isinstance(story, Scenario)
    rolls = [odds_topic(roll, attempt.odds_rows(), _terms(attempt)) for roll, attempt in story.attempts.items()]
    fights = [topic for npc in story.cast.npcs if (topic := _fight(story, npc)).rows]
    return [Topic(source.about.title, list(_overview(story))), *rolls, *fights]


def _overview(story: Scenario) -> Iterator[str]:
    yield f"{counted(len(story.attempts), 'roll')}. The odds leave out any bonus carried from an earlier roll."
    characters, attempts = story.cast.pcs, story.attempts.values()
    if burdened := [str(each.name) for each in characters if each.penalty]:
        yield f"They count {plus(RULEBOOK.armour_penalty)} for the armour of {listed(burdened, 'and')}."
    served = {
        each for attempt in attempts for each in attempt.rollers if attempt.anyones_need or each.name in attempt.need
    }
    if unserved := [str(each.name) for each in characters if each not in served]:
        yield f"No roll pursues the Need of {listed(unserved)}."


def _terms(attempt: Attempt) -> str:
    terms = [" or ".join(attempt.stat), *([f"modifier {plus(attempt.modifier)}"] if attempt.modifier else [])]
    if attempt.need or attempt.anyones_need:
        terms.append(f"{plus(RULEBOOK.need_bonus)} for the Need of {listed(attempt.need or ['whoever rolls'], 'and')}")
    doubts = "".join(
        f" {npc.name} is not {'' if npc.not_prey else 'said to be '}prey." for npc in attempt.doubtful_prey
    )
    return f"{', '.join(terms)}.{doubts}"


def _fight(story: Scenario, npc: Npc) -> Topic:
    """The innocent may strike, but are not struck."""
    rows = []
    for each in story.cast.pcs:
        if npc.hit_points and not npc.innocent and (damage := each.damage(by_magic=bool(each.magic))):
            rows += [_row(Blow.between(each, npc, damage, behind), behind) for behind in _sides(story, each, npc)]
    rows += [_row(Blow.between(npc, each, npc.damage)) for each in story.cast.pcs if npc.damage]
    notes = ["“Hits” is how many it takes, on average, to bring the target to 0."]
    if npc.harm:
        notes.append(f"Nobody rises again from this one’s last blow: it is {listed(npc.harm, 'and')}.")
    return Topic(f"Blows: {npc.name}", notes, ["Dice", "Armour", "Deals", "Hits", "Who"], rows)


def _sides(story: Scenario, attacker: Character, npc: Npc) -> list[bool]:
    """Whether from behind, where that matters: as the story's attacks come, or both ways if it has none."""
    if attacker.incorporeal or npc.armour.from_behind == npc.armour.total:
        return [False]
    attacks = (each for each in story.attempts.values() if each.attack and npc in each.targets)
    return sorted({each.from_behind for each in attacks if attacker in each.rollers}) or [False, True]


def _row(blow: Blow, behind: bool = False) -> list[Cell]:
    hits = blow.damage.hits_to_fell(blow.hit_points or 0, blow.armour)
    average = "never" if hits is None else f"{float(hits):.1f}" if hits < 100 else "100+"
    who = f"{blow.attacker} on {blow.target}{', from behind' if behind else ''}"
    return [str(blow.damage), str(blow.armour), blow.dealt, average, who]
