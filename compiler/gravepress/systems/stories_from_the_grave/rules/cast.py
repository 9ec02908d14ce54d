"""Rules about characters."""

from collections.abc import Iterator, Mapping

from gravepress.system import Problem, Prose, Text, counted, listed, rule
from gravepress.systems.stories_from_the_grave.characters import PrimaryCharacter
from gravepress.systems.stories_from_the_grave.installment import Installment
from gravepress.systems.stories_from_the_grave.rulebook import CASTING_WORDS, PC_RATINGS, TRAIT_OPTIONS, TRAITS


def word_count(prose: Prose) -> int:
    return sum(any(character.isalnum() for character in word) for word in prose.plain_text.split())


def _numbers(ratings: tuple[int, ...] | list[int]) -> str:
    return ", ".join(map(str, ratings))


def _is_legal(pc: PrimaryCharacter) -> bool:
    return tuple(sorted(pc.traits.values(), reverse=True)) in TRAIT_OPTIONS.values()


@rule(on=Installment)
def trait_range(story: Installment) -> Iterator[Problem]:
    """A PC's Traits run from -1 to 2. To go beyond, add an Enhancement or a Special Ability.

    Bad, in the PC:
        traits: {flesh: 0, brains: 3, tongue: -1, guts: 1}
    Good, in the PC:
        traits: {flesh: 0, brains: 2, tongue: -1, guts: 1}
        enhancements: {brains: 1}
    """
    for pc in story.cast.pcs:
        for trait, rating in pc.traits.items():
            if rating not in PC_RATINGS:
                nearest = min(PC_RATINGS, key=lambda legal: abs(legal - rating))
                help = f"write {nearest}; for the rest, add “enhancements: {{{trait.lower()}: {rating - nearest}}}”"
                yield Problem(pc.places[trait], f"{pc.name}'s {trait} is {rating}, but Traits run from -1 to 2", help)


@rule(on=Installment)
def trait_options(story: Installment) -> Iterator[Problem]:
    """A PC's four ratings, in any order, are Option A (2, 1, 0, -1), B (1, 1, 1, -1) or C (1, 1, 0, 0). A total of 2 is
    not enough.

    Bad, in the PC:
        traits: {flesh: 0, brains: 2, tongue: 0, guts: 0}
    Good, in the PC:
        traits: {flesh: 0, brains: 2, tongue: -1, guts: 1}
    """
    for pc in story.cast.pcs:
        if pc.traits and set(pc.traits.values()) <= set(PC_RATINGS) and not _is_legal(pc):
            ratings = _numbers(sorted(pc.traits.values(), reverse=True))
            message = f"{pc.name}'s Traits are {ratings}, which is not one of the three options"
            yield Problem(pc.origin["traits"].place, message, _nearest_option(pc))


def _nearest_option(pc: PrimaryCharacter) -> str:
    # Among equal ratings, Descriptors and Flaws show which way the writer meant each to go.
    traits = sorted(
        TRAITS, key=lambda name: (-pc.traits[name], len(pc.flaws.get(name, ())) - len(pc.descriptors.get(name, ())))
    )
    changes = {
        option: [(name, wanted) for name, wanted in zip(traits, ratings, strict=True) if pc.traits[name] != wanted]
        for option, ratings in TRAIT_OPTIONS.items()
    }
    best = min(changes, key=lambda option: sum(abs(pc.traits[name] - wanted) for name, wanted in changes[option]))
    steps = [f"{'raise' if wanted > pc.traits[name] else 'lower'} {name} to {wanted}" for name, wanted in changes[best]]
    return f"the nearest is Option {best} ({_numbers(TRAIT_OPTIONS[best])}): {listed(steps, 'and')}"


@rule(on=Installment)
def descriptor_count(story: Installment) -> Iterator[Problem]:
    """A Trait rated 1 or 2 has that many Descriptors, and any other has none. Enhancements add none. To leave them
    to the player, give neither `descriptors` nor `flaws`.

    Bad, in the PC:
        descriptors: {brains: [Surveyor], guts: [Stubborn]}
    Good, in the PC:
        descriptors: {brains: [Surveyor, Reads Latin], guts: [Stubborn]}
    """
    for pc in story.cast.pcs:
        wanted = {trait: max(rating, 0) for trait, rating in pc.traits.items()}
        yield from _miscounted(pc, "descriptors", "Descriptor", pc.descriptors, wanted)


@rule(on=Installment)
def flaw_count(story: Installment) -> Iterator[Problem]:
    """A Trait rated -1 has one Flaw, and any other has none.

    Bad, in the PC:
        flaws: {}
    Good, in the PC:
        flaws: {tongue: Blurts it out}
    """
    for pc in story.cast.pcs:
        wanted = {trait: int(rating < 0) for trait, rating in pc.traits.items()}
        yield from _miscounted(pc, "flaws", "Flaw", pc.flaws, wanted)


def _miscounted(
    pc: PrimaryCharacter, key: str, noun: str, given: Mapping[str, tuple[Text, ...]], wanted: Mapping[str, int]
) -> Iterator[Problem]:
    value = pc.origin[key]
    if given and pc.origin["traits"].absent and pc.origin.sound:
        yield Problem(value.key.place, f"{pc.name} has {noun}s but no Traits", f"add “traits”, or remove “{key}”")
    # With neither, both are left to the player.
    if pc.origin["descriptors"].absent and pc.origin["flaws"].absent:
        return
    # Counts that follow from illegal ratings, or from a key that was not understood, would be no help.
    if not _is_legal(pc) or not value.sound or any(child.broken and not child.schema for child in pc.origin.children):
        return
    wrong = [trait for trait in TRAITS if len(given.get(trait, ())) != wanted[trait]]
    if len(wrong) > 1 and not given:
        needs = listed([f"{wanted[trait]} for {trait}" for trait in wrong], "and")
        yield Problem(pc.origin["traits"].place, f"{pc.name} has no {noun}s", f"add “{key}”, with {needs}")
        return
    extra = [trait for trait in wrong if len(given.get(trait, ())) > wanted[trait]]
    short = [trait for trait in wrong if trait not in extra]
    if len(extra) == len(short) == 1 and sum(map(len, given.values())) == sum(wanted.values()):
        message = f"{pc.name} has a {noun} too many for {extra[0]}, and one too few for {short[0]}"
        yield Problem(value[extra[0].lower()].place, message, f"move it to {short[0].lower()}")
        return
    for trait in wrong:
        own, has = value[trait.lower()], len(given.get(trait, ()))
        message = f"{pc.name}'s {trait} is {pc.traits[trait]}, so it takes {counted(wanted[trait], noun)}, not {has}"
        example = ", ".join(("One", "Another")[: wanted[trait]])
        help = f"under “{key}”, write {trait.lower()}: [{example}]" if wanted[trait] else "remove this"
        yield Problem(own.place if own.given else pc.places[trait], message, help)


@rule("warning", on=Installment)
def casting_length(story: Installment) -> Iterator[Problem]:
    """Casting is a PC's look and manner in 25 words at most, since each detail can be exploited for a boost.

    Bad, in the PC:
        casting: Tall, thin and stooped, with a brown hat, a grey coat, odd gloves, muddy boots, a loud voice, a louder
          laugh, and a pencil behind each ear.
    Good, in the PC:
        casting: Tall and stooped, with a pencil behind each ear.
    """
    for pc in story.cast.pcs:
        if (length := word_count(pc.casting)) > CASTING_WORDS:
            message = f"{pc.name}'s Casting has {length} words, and the most is {CASTING_WORDS}"
            help = f"cut {length - CASTING_WORDS}, or move some to the Background"
            yield Problem(pc.origin["casting"].place, message, help)


@rule(on=Installment)
def sc_rating(story: Installment) -> Iterator[Problem]:
    """A Mundane SC has one `rating`, and a Principal has `traits`. Their scale starts at 0 (Normal), and has no top.

    Bad, in the front matter:
        supporting_characters:
          - {name: The Sexton, rating: -1}
    Good, in the front matter:
        supporting_characters:
          - {name: The Sexton, rating: 0}
    """
    scale = "write 0 (Normal), 1 (Good), 2 (Great), 3 (Enhanced), or 4 and up (Supernatural)"
    for sc in story.cast.npcs:
        rating, traits = sc.origin["rating"], sc.origin["traits"]
        choice = "keep “rating” for a Mundane SC, or “traits” for a Principal"
        if rating.given and traits.given:
            yield Problem(rating.place, f"{sc.name} has both a rating and Traits", choice)
        elif rating.absent and traits.absent and sc.origin.sound:
            yield Problem(sc.name.place, f"{sc.name} has neither a rating nor Traits", choice.replace("keep", "add"))
        if (sc.rating or 0) < 0:
            yield Problem(rating.place, f"{sc.name}'s rating is {sc.rating}, but no SC is below 0", scale)
        for name, number in {**sc.traits, **sc.special_abilities}.items():
            if number < 0:
                yield Problem(sc.places[name], f"{sc.name}'s {name} is {number}, but no SC is below 0", scale)
    for intention in story.intentions.values():
        if intention.opposing and (intention.using_rating or 0) < 0:
            message = f"this makes {intention.using} {intention.using_rating}, but no SC is below 0"
            yield Problem(intention.origin["using"].children[0].place, message, scale)


@rule("info", on=Installment)
def missing_trait(story: Installment) -> Iterator[Problem]:
    """A Principal needs only the Traits that matter. Any other is 0 (Normal), which may be weaker than you meant.

    Bad, in the front matter:
        supporting_characters:
          - {name: The Sexton, traits: F3}
    Good, in the front matter:
        supporting_characters:
          - {name: The Sexton, traits: "F3, B0, T0, G2"}
    """
    for sc in story.cast.npcs:
        if missing := [trait for trait in sc.traits if trait not in sc.places]:
            message = f"{sc.name}'s {listed(missing, 'and')} {'are' if missing[1:] else 'is'} not given, and so 0"
            yield Problem(sc.origin["traits"].place, message, "if that is too low, give all four Traits")


@rule("info", on=Installment)
def mundane_ability(story: Installment) -> Iterator[Problem]:
    """In the game, a Mundane SC has one rating and nothing more. Special Abilities are for Principals.

    Bad, in the front matter:
        supporting_characters:
          - {name: The Sexton, rating: 1, special_abilities: {Whistle: 2}}
    Good, in the front matter:
        supporting_characters:
          - {name: The Sexton, traits: "F1, B1, T1, G1", special_abilities: {Whistle: 2}}
    """
    for sc in story.cast.npcs:
        if sc.rating is not None and sc.special_abilities and sc.origin["traits"].absent:
            message = f"{sc.name} is a Mundane SC, and those have no Special Abilities"
            help = "give “traits” in place of “rating”, to make a Principal; or remove this"
            yield Problem(sc.origin["special_abilities"].key.place, message, help)
