"""The rules of Horror Cards."""

import re
from collections.abc import Iterator
from itertools import takewhile

from gravepress.system import Problem, Text, Value, counted, fold, listed, misspelt, quoted, rule, within_edits
from gravepress.systems.horror_cards.characters import Character
from gravepress.systems.horror_cards.checks import Check
from gravepress.systems.horror_cards.deck import Deck, project_decks
from gravepress.systems.horror_cards.offers import offers_redraw, offers_success
from gravepress.systems.horror_cards.rulebook import (
    BURN_DEGREES,
    CHECK,
    DECKS,
    DECKS_WITH_LOCATIONS,
    DRAWS,
    POINTS,
    STAT_LEVELS,
)
from gravepress.systems.horror_cards.scenario import Scenario

_SHORTEST_STEM = 5
_BETWEEN_SKILLS = re.compile(r"[,;] *(?:and |or )?(?![^()]*\))")


def _has_sound_stats(pc: Character) -> bool:
    is_readable = pc.origin["stats"].sound and pc.origin["skills"].sound
    return is_readable and all(level in STAT_LEVELS for level in pc.stats.values())


@rule(on=Scenario)
def stat_range(scenario: Scenario) -> Iterator[Problem]:
    """A stat runs from 0 (frail) through 1 (ordinary) to 3 (the human peak).

    Bad, in one of the characters:
        stats: {physique: 4, dexterity: 1}
    Good, in one of the characters:
        stats: {physique: 3, dexterity: 1}
    """
    for pc in scenario.cast.pcs:
        for stat, level in pc.stats.items():
            if level not in STAT_LEVELS:
                message = f"{pc.name}'s {stat} is {level}, but stats run from 0 to {STAT_LEVELS[-1]}"
                help = "write 0, for someone frail" if level < 0 else f"write {STAT_LEVELS[-1]}, the human peak"
                yield Problem(pc.written[stat].place, message, help)


@rule(on=Scenario)
def point_budget(scenario: Scenario) -> Iterator[Problem]:
    """A character has 10 points. Each level of a stat costs one, and so does each skill.

    Bad, in one of the characters:
        stats: {physique: 3, dexterity: 3}
        skills: [Climbing, Latin, Law, Locks, Surveying]
    Good, in one of the characters:
        stats: {physique: 3, dexterity: 2}
        skills: [Climbing, Latin, Law, Locks, Surveying]
    """
    for pc in scenario.cast.pcs:
        if pc.points > POINTS and _has_sound_stats(pc):
            cost = f"{sum(pc.stats.values())} in stats and {counted(len(pc.skills), 'skill')}"
            message = f"{pc.name} costs {pc.points} points ({cost}), but the most is {POINTS}"
            help = f"save {counted(pc.points - POINTS, 'point')}: drop a skill or lower a stat for each"
            yield Problem(pc.origin["skills" if pc.skills else "stats"].place, message, help)


@rule("warning", on=Scenario)
def cancelled_check(scenario: Scenario) -> Iterator[Problem]:
    """A check of no cards, or of more than five, is cancelled. If that is so for everyone who may try it, no card is
    ever drawn.

    Bad, in the story:
        ```check
        goal: Lift the grating
        stat: physique
        modifier: -2
        ```
    Good, in the story:
        ```check
        goal: Lift the grating
        stat: physique
        modifier: -1
        ```
    """
    for roll, check in scenario.checks.items():
        # Whether the writer meant such a skill to count is in doubt, and `partial-skill` asks.
        if any(_partial_skills(check)):
            continue
        draws = check.draws()
        if check.sound and all(map(_has_sound_stats, check.characters)) and all(each.is_cancelled for each in draws):
            nearest = min(draws, key=lambda draw: abs(draw.cards - DRAWS[len(DRAWS) // 2]))
            change = min(max(nearest.cards, DRAWS[0]), DRAWS[-1]) - nearest.cards
            message = (
                f"this check is cancelled for everyone: {nearest.who} would draw {counted(nearest.cards, 'card')}, "
                f"and a check takes {DRAWS[0]} to {DRAWS[-1]}"
            )
            help = f"write “modifier: {check.modifier + change}”, or say what happens without a check"
            yield Problem(roll.value["modifier" if check.modifier else "goal"].place, message, help)


@rule("warning", on=Scenario)
def misspelt_skill(scenario: Scenario) -> Iterator[Problem]:
    """A check may name a skill that nobody has. But one that is a letter away from a character's skill is likely a
    slip, and costs that character a card.

    Bad, in the story:
        ```check
        goal: Map the yard
        skill: Survyeing
        ```
    Good, in the story:
        ```check
        goal: Map the yard
        skill: Surveying
        ```
    """
    skills = list({fold(skill): skill for pc in scenario.cast.pcs for skill in pc.skills}.values())[:200]
    for typed in (skill for check in scenario.checks.values() for skill in check.skills):
        near = [skill for skill in skills if _is_slip(fold(typed), fold(skill))]
        if near and not any(pc.skills_that_hold(typed) for pc in scenario.cast.pcs):
            yield misspelt(typed, near, f"nobody has the skill {quoted(typed)}", f"did you mean “{near[0]}”?")


@rule("info", on=Scenario)
def partial_skill(scenario: Scenario) -> Iterator[Problem]:
    """A skill covers only what it plainly names: French Literature is not French. So a check that gives only some words
    of a character's skill adds no card for it. Several skills between one pair of quotation marks are one skill; list
    them in square brackets. Here a character has First Aid.

    Bad, in the story:
        ```check
        goal: Bind the wound
        skill: Aid
        ```
    Good, in the story:
        ```check
        goal: Bind the wound
        skill: First Aid
        ```
    """
    lists = [*(pc.origin["skills"] for pc in scenario.cast.pcs), *(roll.value["skill"] for roll in scenario.checks)]
    run_together = [value.texts[0] for value in lists if _is_run_together(value)]
    for skills in run_together:
        names = ", ".join(filter(None, _BETWEEN_SKILLS.split(skills)))
        help = f"for several, use square brackets and no quotation marks: [{names}]"
        yield Problem(skills.place, f"{quoted(skills)} is read as the name of one skill", help)
    for typed, pc, skill in (each for check in scenario.checks.values() for each in _partial_skills(check)):
        if skill in run_together:
            continue
        message = f"{pc.name} has {quoted(skill)}, which is not {quoted(typed)}, and adds no card"
        yield Problem(typed.place, message, f"if it should count, add “{skill}” to this check's skills")


def _is_run_together(skills: Value) -> bool:
    """In a list, a name with a comma in it is meant."""
    is_alone = len(skills.texts) == 1 and not skills.place.raw.lstrip().startswith(("[", "-"))
    return is_alone and bool(_BETWEEN_SKILLS.search(skills.texts[0][:400]))


def _partial_skills(check: Check) -> Iterator[tuple[Text, Character, str]]:
    for pc in (pc for pc in check.characters if not any(map(pc.has_skill, check.skills))):
        yield from [(typed, pc, skill) for typed in check.skills for skill in pc.skills_that_hold(typed)][:1]


def _is_slip(typed: str, skill: str) -> bool:
    """A plural, two letters swapped, or one astray. But Diving is not Driving, nor Mining Miming, nor Law Lab."""
    if typed == skill or not within_edits(1, typed, skill):
        return False
    is_plural_or_swap = f"{typed}s" == skill or typed == f"{skill}s" or sorted(typed) == sorted(skill)
    return is_plural_or_swap or (typed[:1] == skill[:1] and len(skill.removesuffix("ing")) >= _SHORTEST_STEM)


@rule(on=Deck)
def hit_location(deck: Deck) -> Iterator[Problem]:
    """Every Ballistic, Blunt, Burn and Cut card says where it hits, since armour there can reject the card.

    Bad, as a YAML file:
        kind: deck
        title: Cut
        cards:
          - {title: Gash, text: It bleeds.}
    Good, as a YAML file:
        kind: deck
        title: Cut
        cards:
          - {title: Gash, location: arm, text: It bleeds.}
    """
    for card in deck.cards if deck.known_as in DECKS_WITH_LOCATIONS else ():
        if card.value["location"].absent and card.value.sound:
            message = f"{quoted(card.title)} has no hit location, which every {deck.known_as} card needs"
            yield Problem(card.title.place, message, "add one; for example, location: arm")


@rule(on=Deck)
def burn_degree(deck: Deck) -> Iterator[Problem]:
    """A burn is of the second, third or fourth degree. The fourth is only for extremities: anywhere but the head, face,
    neck, chest, back, abdomen or torso, or a part of one, such as a cheek or the stomach.

    Bad, as a YAML file:
        kind: deck
        title: Burn
        cards:
          - {title: Charred, location: chest, degree: 4}
    Good, as a YAML file:
        kind: deck
        title: Burn
        cards:
          - {title: Charred, location: foot, degree: 4}
    """
    for card in deck.cards:
        place = card.value["degree"].place
        if card.degree is not None and card.degree not in BURN_DEGREES:
            help = f"write {listed([str(degree) for degree in BURN_DEGREES])}"
            yield Problem(place, f"a burn is of the second, third or fourth degree, but this is {card.degree}", help)
        elif card.degree == BURN_DEGREES[-1] and not card.site.is_on_extremity:
            message = f"a fourth-degree burn is only for an extremity, and {quoted(card.location)} is not one"
            yield Problem(place, message, "write 3, or move the burn to a hand, an arm, a foot or a leg")


@rule(on=Deck)
def no_success_card(deck: Deck) -> Iterator[Problem]:
    """A check fails unless a card says that it succeeds, so the Check deck needs at least one that does.

    Bad, as a YAML file:
        kind: deck
        title: Check
        cards:
          - {title: Steady, text: You succeed.}
    Good, as a YAML file:
        kind: deck
        title: Check
        cards:
          - {title: Steady, success: true, text: You succeed.}
    """
    if deck.known_as == CHECK and deck.sound and not deck.makeup.can_succeed:
        message = "no card in the Check deck is a success, so every check would fail"
        yield Problem(deck.reading.front["cards"].key.place, message, "add “success: true” to each card that succeeds")


@rule("info", on=Deck)
def unmarked_offer(deck: Deck) -> Iterator[Problem]:
    """The odds go by a Check card's keys, not by its text. One that lets the player pay to succeed needs
    `conditional: true`, and one that lets them draw again needs `redraw: true`. If the text means neither, write
    `false`.

    Bad, as a YAML file:
        kind: deck
        title: Check
        cards:
          - {title: Steady, success: true}
          - {title: Bargain, text: You may take 2 Stress to succeed.}
    Good, as a YAML file:
        kind: deck
        title: Check
        cards:
          - {title: Steady, success: true}
          - {title: Bargain, conditional: true, text: You may take 2 Stress to succeed.}
    """
    for card in deck.cards if deck.known_as == CHECK else ():
        text, keys = " ".join(card.text.plain_text[:1000].split()), card.value
        is_failure = not (card.success or card.conditional)
        if keys["conditional"].absent and offers_success(text, deck.vocabulary):
            key, offer = "conditional", "success at a price"
        elif keys["redraw"].absent and is_failure and offers_redraw(text, deck.vocabulary):
            key, offer = "redraw", "another draw"
        else:
            continue
        counted_as = "a free success" if card.success else "another draw" if card.redraw else "a plain failure"
        message = f"{quoted(card.title)} seems to offer {offer}, but the odds count it as {counted_as}"
        if keys.sound:
            yield Problem(keys["text"].place, message, f"add “{key}: true”; or “{key}: false”, if it does not")


@rule("info", on=Deck)
def unclear_wound(deck: Deck) -> Iterator[Problem]:
    """A Wound card has a figure with its location marked, and boxes to tick while it heals. It goes without them if
    the location names no known part of the body, or the healing time has no number.

    Bad, as a YAML file:
        kind: deck
        title: Cut
        cards:
          - {title: Gash, location: arm, healing: a few weeks}
    Good, as a YAML file:
        kind: deck
        title: Cut
        cards:
          - {title: Gash, location: arm, healing: 3 weeks}
    """
    for card in deck.cards:
        if card.location and not card.site.body_part:
            message = f"{quoted(card.location)} is no part of the body that is known, so this card has no figure"
            yield Problem(card.location.place, message, "for a figure, add a plain word such as arm, chest or foot")
        if card.recovery.speaks_of_time and not card.recovery.boxes:
            message = f"{quoted(card.healing)} is not one length of time, so this card has no boxes to tick"
            yield Problem(card.healing.place, message, "for boxes, write a number and a unit, such as 3 weeks")


@rule(on=Deck)
def shared_keyword(deck: Deck) -> Iterator[Problem]:
    """A deck's title is its keyword, by which its cards are counted and put back. So no two decks have one title, and
    no card has the keyword of another deck, the game's or the project's, as a tag.

    Bad, as a YAML file:
        kind: deck
        title: Torso
        cards:
          - {title: Winded, tags: [Shock]}
    Good, as a YAML file:
        kind: deck
        title: Torso
        cards:
          - {title: Winded, tags: [Strain]}
    """
    decks = project_decks(deck.reading)
    earlier = takewhile(lambda pair: pair[1] is not deck, decks)
    own = fold(deck.known_as or deck.keyword)
    twin = next((source for source, other in earlier if fold(other.known_as or other.keyword) == own), None)
    if twin and deck.keyword:
        message = f"{quoted(deck.known_as or deck.keyword)} is already the title of the deck in {twin.file.name}"
        yield Problem(deck.keyword.place, message, "retitle one of them, or put all the cards in one file")
    in_language = (name for each in DECKS if each != deck.known_as for name in deck.vocabulary.printed_as(each))
    taken = {fold(name): name for name in (*DECKS, *in_language, *(other.keyword for _, other in decks))}
    for tag in (tag for card in deck.cards for tag in card.tags if deck.keyword and fold(tag) in taken.keys() - {own}):
        message = f"only cards of the {taken[fold(tag)]} deck may bear {quoted(tag)}"
        yield Problem(tag.place, message, "rename this tag; to have a player draw such a card, say so in the text")
