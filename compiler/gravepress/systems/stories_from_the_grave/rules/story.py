"""Rules about the story, its frame and its Intentions."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cache, partial

from gravepress.system import Players, Problem, counted, fold, found_while_reading, listed, rule
from gravepress.systems.stories_from_the_grave.characters import PrimaryCharacter
from gravepress.systems.stories_from_the_grave.installment import Installment
from gravepress.systems.stories_from_the_grave.intentions import rating_of
from gravepress.systems.stories_from_the_grave.odds import odds
from gravepress.systems.stories_from_the_grave.rulebook import PC_RATINGS, SUMMARY_WORDS, TRAITS
from gravepress.systems.stories_from_the_grave.rules.cast import word_count

_HOPELESS = Fraction(95, 100)
_HOW_TO_SUPPLY = {
    "clues": "add “clues”, each with a name, its text and what it means",
    "killer": "add “killer”, with the trigger that picks them and a motive",
}


@found_while_reading()
def unknown_frame() -> None:
    """An installment's frame is one of the seven built-in ones, or a `kind: frame` source of the project that is not a
    draft.

    Bad, in the front matter:
        frame: hapeless
    Good, in the front matter:
        frame: hapless
    """


@rule("warning", on=Installment)
def summary_length(story: Installment) -> Iterator[Problem]:
    """The Quick Summary is for a Grave Keeper in a hurry, and goes on the run sheet. It should stay within 100 words.

    Bad, as the Quick Summary:
        The well is old, and the village is older, and nobody now recalls which came first or why it should matter.
        Each spring the villagers dress it with flowers, and each spring an outsider is invited to admire them.
        This year it is a surveyor, who has come about the drains and who does not care for flowers at all.
        She measures the shaft, finds it deeper than the hill, and measures it again with a longer line to be sure.
        Something takes the line, quite gently, and begins to measure her in return, as it did all the others,
        one for each spring since the church was built.
    Good, as the Quick Summary:
        Each spring the village gives its well a stranger. This year's has come to measure it, and it measures back.
    """
    for section in story.sections:
        if section.key == "summary" and (length := word_count(section.body)) > SUMMARY_WORDS:
            message = f"the Quick Summary has {length} words, and should stay within {SUMMARY_WORDS}"
            yield Problem(section.heading.place, message, "move the detail to General Notes")


@rule(on=Installment)
def grave_in_act_one(story: Installment) -> Iterator[Problem]:
    """Nobody's life or sanity is at stake before Act Two.

    Bad, in Act One:
        ```intention
        goal: Climb down the well
        trait: flesh
        grave: true
        ```
    Good, in Act Two:
        ```intention
        goal: Climb down the well
        trait: flesh
        grave: true
        ```
    """
    has_act_two = any(section.key == "two" for section in story.sections)
    for intention in story.intentions.values():
        # Without its heading, Act Two's text runs on in Act One, and that has been reported.
        if intention.grave and intention.act == "one" and has_act_two:
            message = "Act One cannot have a Grave Intention"
            yield Problem(intention.origin["grave"].place, message, "remove “grave”, or move the roll to a later Act")


@rule("warning", on=Installment)
def player_count(story: Installment) -> Iterator[Problem]:
    """Each player has one PC. Mark those that the story can do without as `optional: true`.

    Bad, in the front matter:
        players: 3
    Good, in the front matter:
        players: 1
    """
    players, pcs = story.players, story.cast.pcs
    if players is None or not story.front["players"].given or not story.front["primary_characters"].sound:
        return
    most, needed = players.most or max(players.fewest, len(pcs)), sum(not pc.optional for pc in pcs)
    place = story.front["players"].place
    if most > len(pcs):
        message = f"this allows {counted(most, 'player')}, but the story has {counted(len(pcs), 'PC')}"
        yield Problem(place, message, f"add a PC for each player, or write players: {len(pcs)}")
    elif most < needed:
        message = f"this allows {counted(most, 'player')}, but the story needs {counted(needed, 'PC')}"
        yield Problem(place, message, f"write players: {needed}, or mark some PCs as “optional: true”")


@rule("info", on=Installment)
def frame_fit(story: Installment) -> Iterator[Problem]:
    """Some frames work best with a certain number of players. Yours may be the exception.

    Bad, in the front matter:
        frame: revenge
        players: 2
        ignore: player-count
    Good, in the front matter:
        frame: revenge
        players: 1
    """
    frame = story.frame
    if frame and frame.best_for and story.players and not frame.best_for.overlaps(story.players):
        noun = "player" if frame.best_for == Players(1, 1) else "players"
        message = f"{frame.title} is best for {frame.best_for} {noun}, and this story is for {story.players}"
        yield Problem(story.front["frame"].place, message, "if that is what you want, add “ignore: frame-fit”")


@rule("warning", on=Installment)
def frame_requirement(story: Installment) -> Iterator[Problem]:
    """A frame's special rules need something to work on: clues for Mystery and One of Us, a killer for One of Us, and
    the tag `desire` on a later Guts Intention for Careful What You Wish For.

    Bad, in the front matter:
        frame: mystery
    Good, in the front matter:
        frame: mystery
        clues:
          - {name: The Dry Rope, text: The rope is dry., means: Nobody has drawn water for years.}
    """
    if story.frame is None:
        return
    place, title = story.front["frame"].place, story.frame.title
    lacking = [need for need in story.frame.needs if not story.front[need].children and not story.front[need].broken]
    if lacking:
        message = f"a story on the frame {title} needs {listed([f'“{need}”' for need in lacking], 'and')}"
        yield Problem(place, message, "; ".join(_HOW_TO_SUPPLY[need] for need in lacking))
    motives = story.front["killer"]["motive"]
    by_pc = story.killer.motives if story.killer and motives.sound and story.front["primary_characters"].sound else {}
    if by_pc and (without := [str(pc.name) for pc in story.cast.pcs if pc.name not in by_pc]):
        message = f"any PC may be the killer, but there is no motive for {listed(without, 'and')}"
        yield Problem(motives.key.place, message, "add one under each name, or write one motive for all")
    yield from _missing_tags(story)


def _missing_tags(story: Installment) -> Iterator[Problem]:
    for special in story.table.special_rules:
        tag = special.effects.get("rating_modifier", {}).get("tag")
        touched = [
            intention
            for intention in story.intentions.values()
            if tag and any(special.rating_change(trait, [tag], intention.act) for trait in intention.trait)
        ]
        if touched and not any(fold(tag) in map(fold, each.tags) or not each.origin.sound for each in touched):
            message = f"{special.name} applies to Intentions like this one if they are tagged “{tag}”, and none is"
            yield Problem(touched[0].origin["trait"].place, message, f"add “tags: {tag}” to those that it should touch")


def _best_rating(pcs: tuple[PrimaryCharacter, ...], trait: str) -> int | None:
    if trait in TRAITS:
        return max((max(PC_RATINGS) + pc.enhancements.get(trait, 0) for pc in pcs), default=None)
    ratings = (rating_of(pc.special_abilities, trait) for pc in pcs)
    return max((rating for rating in ratings if rating is not None), default=None)


@rule("info", on=Installment)
def hopeless_intention(story: Installment) -> Iterator[Problem]:
    """If even the best PC there could be fails more than 95 times in 100, the roll is hardly a roll.

    Bad, in the story:
        ```intention
        goal: Lift the capstone
        trait: flesh
        obstacles: 9
        ```
    Good, in the story:
        ```intention
        goal: Lift the capstone
        trait: flesh
        obstacles: 2
        ```
    """
    best_of_all = cache(partial(_best_rating, story.cast.pcs))
    for intention in story.intentions.values():
        failures = []
        best_of = best_of_all if intention.rollers is story.cast.pcs else partial(_best_rating, intention.rollers)
        # Without rollers, since only the sum is wanted, and not the chances of every PC.
        for working in story.table.work_out(replace(intention, rollers=())) if intention.origin.sound else ():
            if ratings := [rating for rating in map(best_of, working.traits) if rating is not None]:
                failures.append(odds(max(ratings) + working.change, reroll_highest=bool(working.rerolled_by)).failure)
        if failures and min(failures) > _HOPELESS:
            message = f"even the best PC fails this {min(int(min(failures) * 100), 99)} times in 100"
            help = "ease the opposition, or give them a Benefit to earn"
            yield Problem(intention.origin["goal"].place, message, help)
