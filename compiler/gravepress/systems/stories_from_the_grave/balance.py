"""`gravepress balance`: how hard an installment is."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction

from gravepress.system import Cell, Prose, Source, Topic, counted, listed
from gravepress.systems.stories_from_the_grave.characters import PrimaryCharacter
from gravepress.systems.stories_from_the_grave.contests import Side, contests, rival_game_endings
from gravepress.systems.stories_from_the_grave.installment import Installment
from gravepress.systems.stories_from_the_grave.intentions import Intention
from gravepress.systems.stories_from_the_grave.odds import game_ending_on_table
from gravepress.systems.stories_from_the_grave.prospects import Attempt, Prospect, prospects_of, unconditional
from gravepress.systems.stories_from_the_grave.rulebook import ACTS, TRAITS, Rulebook
from gravepress.systems.stories_from_the_grave.skull_scores import skull_topic

_Prospects = Mapping[PrimaryCharacter, Sequence[Prospect]]
_Costs = Mapping[PrimaryCharacter, Sequence[Mapping[Intention, Fraction]]]


def balance(source: Source) -> list[Topic]:
    story = source.content
    assert isinstance(story, Installment)
    prospects = {pc: prospects_of(pc, story) for pc in story.cast.pcs}
    step = story.table.rulebook.tokens_per_grave_penalty
    costs = {pc: [each.later_costs(step) for each in prospects[pc]] for pc in prospects}
    return [
        Topic(source.about.title, _key(story)),
        *(
            topic
            for intention in story.intentions.values()
            for topic in (_roll(story, intention, prospects, costs), *_contest(story, intention))
        ),
        _price_of_tokens(story),
        _getting_through(story, prospects),
        _traits_tested(story),
        skull_topic(story),
    ]


def _boosts(rules: Rulebook) -> tuple[int, ...]:
    return rules.boost, rules.background_boost, rules.descriptor_boost


def _holdings(rules: Rulebook) -> range:
    return range(0, 4 * rules.tokens_per_grave_penalty, rules.tokens_per_grave_penalty)


def _key(story: Installment) -> list[str]:
    if not story.intentions:
        return ["This story has no Intentions to weigh."]
    rules = story.table.rulebook
    plain, background, descriptor = (f"“Fail{boost:+}”" for boost in _boosts(rules))
    return [
        f"{counted(len(story.intentions), 'Intention')}. Each PC rolls their best Trait for it, with every Obstacle "
        "and Benefit listed. A PC whose player chooses the Traits has a row for each rating that they could have.",
        f"What a token is worth: {plain} is the chance of Failure after a plain boost, {background} after exploiting "
        f"Background or Casting, and {descriptor} after exploiting a Descriptor.",
        f"What it costs: “Later” is what {counted(rules.tokens_per_grave_penalty, 'token')}, taken here and never "
        "purged, add to the PC’s chance of Game Ending if they roll every Grave Intention that follows.",
        "“End” is the chance of failing this roll and then getting Game Ending, with no tokens. “Spent” is the same "
        f"after taking {counted(rules.tokens_per_grave_penalty, 'token')} here for plain boosts, which count against "
        "the PC at once.",
    ]


def _roll(story: Installment, intention: Intention, prospects: _Prospects, costs: _Costs) -> Topic:
    rules = story.table.rulebook
    names: dict[tuple[bool, tuple[Cell, ...]], list[str]] = {}
    for pc in intention.rollers:
        alike: dict[tuple[int, int], list[tuple[Prospect, Fraction]]] = {}
        for prospect, cost in zip(prospects[pc], costs[pc], strict=True):
            if attempt := prospect.attempts.get(intention):
                alike.setdefault((attempt.effective, attempt.rating), []).append((prospect, cost[intention]))
        for _, group in sorted(alike.items()):
            attempt = group[0][0].attempts[intention]
            endings = _endings([prospect for prospect, _ in group], intention)
            cells = (*_figures(attempt, rules), *endings, _span(cost for _, cost in group))
            note = f" ({attempt.trait})" if pc.traits and len(intention.trait) > 1 else ""
            names.setdefault((len(alike) > 1, cells), []).append(pc.name + note)
    partial, success = f"{rules.partial_from}–{rules.success_from - 1}", f"{rules.success_from}+"
    boosted = (f"Fail{boost:+}" for boost in _boosts(rules))
    return Topic(
        f"{f'Act {intention.act.title()}' if intention.act else 'Any time'}: {_words(intention.goal)}",
        list(_circumstances(story, intention)),
        ("Trait", "Rating", "Fail", partial, success, *boosted, "End", *["Spent"] * intention.grave, "Later", "PC"),
        [(*cells, "if chosen: " * is_choice + ", ".join(who)) for (is_choice, cells), who in names.items()],
    )


def _contest(story: Installment, intention: Intention) -> Iterator[Topic]:
    if pairs := contests(intention, story.table):
        rows: list[list[Cell]] = [
            [*(each.chance for each in pair.odds), f"{_side(pair.roller)} against {_side(pair.rival)}"]
            for pair in pairs
        ]
        yield Topic("  Both rolls together", (), [*(each.label for each in pairs[0].odds), "Who"], rows)


def _side(side: Side) -> str:
    return f"{side.trait} {side.rating} ({', '.join(side.who) or 'if chosen'})"


def _figures(attempt: Attempt, rules: Rulebook) -> tuple[Cell, ...]:
    plain = attempt.odds()
    boosted = (attempt.odds(boost).failure for boost in _boosts(rules))
    return str(attempt.rating), str(attempt.effective), plain.failure, plain.partial, plain.success, *boosted


def _endings(alike: Sequence[Prospect], intention: Intention) -> tuple[Cell, ...]:
    if not intention.grave:
        return ("-",)
    rules = alike[0].table.rulebook
    tokens = rules.tokens_per_grave_penalty
    spendings = ((0, 0), (tokens, tokens * rules.boost))
    if not intention.rivals:
        return tuple(alike[0].game_ending(intention, *spent) for spent in spendings)
    return tuple(_span(each.game_ending(intention, *spent) for each in alike) for spent in spendings)


def _circumstances(story: Installment, intention: Intention) -> Iterator[str]:
    for working in story.table.work_out(intention):
        terms = ", ".join(f"{term.amount:+} {term.reason}" for term in working.terms) or "unmodified"
        reroll = f" {working.rerolled_by} rerolls the highest die." if working.rerolled_by else ""
        yield f"{' or '.join(working.traits)}, {terms}.{reroll}"
    if intention.when:
        yield f"Only if: {_words(intention.when)}"
    if intention.against and not intention.opposing:
        yield "PC against PC: these are the chances of one side’s own roll."
    if intention.grave:
        at_risk = {"pc": "the PC is", "opponent": "the opponent is", "both": "both sides are"}[intention.at_risk]
        yield f"Grave: {at_risk} at risk."
        if intention.rivals:
            yield "A PC at risk faces the table on losing, even partly, or when both fail. The figures count that."
            if endings := rival_game_endings(intention, story.table):
                figures = dict.fromkeys(f"{float(each):.0%}" for each in _span(endings))
                yield f"The other PC’s chance of Game Ending, with no tokens, is {' to '.join(figures)}."
        elif (ending := story.table.opponent_game_ending(intention)) is not None:
            yield f"If the PC succeeds, the opponent’s chance of Game Ending is {float(ending):.0%}."


def _price_of_tokens(story: Installment) -> Topic:
    rules = story.table.rulebook
    is_alone, holdings = story.table.single_pc, _holdings(rules)
    notes = ["The chance of Game Ending once a PC has failed, by the tokens that they hold."]
    if is_alone:
        notes.append("A lone PC always gets Non-Game Ending in Act Two.")
    rows: list[list[Cell]] = [
        [*(game_ending_on_table(act, tokens, rules) for tokens in holdings), f"Act {act.title()}"]
        for act in ACTS[2 if is_alone else 1 :]
    ]
    return Topic("The Grave Failure table", notes, (*(counted(tokens, "token") for tokens in holdings), "When"), rows)


def _getting_through(story: Installment, prospects: _Prospects) -> Topic:
    table = story.table
    risks = [each for each in story.intentions.values() if each.grave and (each.at_risk != "opponent" or each.rivals)]
    certain = [each for each in unconditional(story) if each in risks]
    left_out = len(risks) - len(certain)
    omitted = [f"Left out, for having “when” or being in a branch or outside the Acts: {left_out}."] * bool(left_out)
    if not certain:
        return Topic("Getting through", ["No unconditional Grave Intention puts a PC at risk.", *omitted])
    assumptions = (
        f"The chance of no Game Ending in {counted(len(certain), 'unconditional Grave Intention')}. It assumes that "
        "the PC rolls, once, each that they may; holds this many tokens throughout; and has no boost, Flaw, penalty "
        "or forced reroll. A range runs from the worst choice of Traits to the best."
    )
    if any(each.rivals for each in certain):
        assumptions += " A contest counts for each PC whom it puts at risk, and the range covers whom they may meet."
    shelter = ["The PC is alone, and so cannot end in Act Two."] if table.single_pc else []
    if table.needs_killer_die("two") and not table.single_pc:
        shelter = ["It takes the PC for one who can end in Act Two: the killer is known, or the PC used a Killer Die."]
    holdings = _holdings(table.rulebook)
    columns = [*(counted(tokens, "token") for tokens in holdings), "PC"]
    rows: list[list[Cell]] = [
        [*(_span(each.gets_through(certain, tokens) for each in own) for tokens in holdings), pc.name]
        for pc, own in prospects.items()
    ]
    return Topic("Getting through", [assumptions, *shelter, *omitted], columns, rows)


def _traits_tested(story: Installment) -> Topic:
    tested = Counter(trait for intention in story.intentions.values() for trait in intention.trait)
    contested = (each for each in story.intentions.values() if each.rivals)
    tested.update(each.using for each in contested if each.using and each.using not in each.trait)
    names = [*TRAITS, *(name for name in tested if name not in TRAITS)]
    never = [name for name in story.cast.rollable.names if not tested[story.cast.rollable.exact(name) or name]]
    verdict = f"Never tested: {listed(never, 'and')}." if never else "Every Trait is tested."
    counts = ", ".join(f"{name} in {tested[name]}" for name in names)
    return Topic("Traits", [f"How many Intentions each can be rolled in: {counts}.", verdict])


def _span(chances: Iterable[Fraction]) -> tuple[Fraction, Fraction]:
    ordered = sorted(chances)
    return ordered[0], ordered[-1]


def _words(prose: Prose) -> str:
    return " ".join(prose.plain_text.split())
