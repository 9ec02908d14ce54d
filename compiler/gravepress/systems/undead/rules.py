"""The lint rules of Undead."""

from collections.abc import Iterator

from gravepress.system import Problem, found_while_reading, listed, rule
from gravepress.systems.undead.scenario import Scenario


@found_while_reading()
def unknown_playbook() -> None:
    """Damage, magic and the armour that can be borne all come from the playbook, so it must be one of the thirteen:
    Banshee, Death Knight, Draugr, Drowned Ghost, Ghost, Ghoul, Lich, Mummy, Revenant, Skeleton, Snow Woman, Vampire or
    Zombie.

    Bad, in one of the characters:
        playbook: werewolf
    Good, in one of the characters:
        playbook: ghoul
    """


@rule("warning", on=Scenario)
def armour_penalty(story: Scenario) -> Iterator[Problem]:
    """Armour beyond what a playbook bears gives -1 on every roll. That is allowed, and the sheet and the odds count it,
    but it is more often an oversight.

    Bad, in one of the characters:
        playbook: ghoul
        armour: [chainmail, shield]
    Good, in one of the characters:
        playbook: ghoul
        armour: [leather]
    """
    for each in story.cast.pcs:
        playbook = each.playbook
        if beyond := each.armour.beyond(playbook.bears):
            pieces = listed([piece.name for piece in beyond], "and")
            who = each.name or "this one"
            message = f"a {playbook.name} bears {playbook.bears.words}, so {who} takes {each.penalty} on every roll"
            help = f"remove the {pieces}; or, if you mean it, add “ignore: [armour-penalty]” to the front matter"
            yield Problem(each.armour.worn[beyond[0]].place, message, help)


@rule("warning", on=Scenario)
def innocent_prey(story: Scenario) -> Iterator[Problem]:
    """The undead cannot attack or feed on an innocent who has not freely agreed to it, so such a roll cannot be made.

    Bad, in the story:
        ```roll
        goal: Drink from Annis
        stat: charming
        against: Annis
        feed: true
        ```
    Good, in the story:
        ```roll
        goal: Take no more than Annis has offered
        stat: insightful
        against: Annis
        feed: true
        consent: true
        ```
    """
    for roll, attempt in story.attempts.items():
        if (attempt.attack or attempt.feed) and not (attempt.consent or roll.value["consent"].broken):
            deed = "attacked" if attempt.attack else "fed on"
            for npc, typed in attempt.targets.items():
                if npc.innocent:
                    message = f"{npc.name} is innocent, and cannot be {deed} without freely consenting"
                    yield Problem(typed.place, message, "aim it at someone else, or add “consent: true” if they agree")


@rule("info", on=Scenario)
def doubtful_prey(story: Scenario) -> Iterator[Problem]:
    """Prey have murdered, or preyed on the innocent. Someone who has done neither is no meal, even if not innocent.
    So whoever is fed on needs `prey: true`, or must consent. Here the Miller has `prey: false`.

    Bad, in the story:
        ```roll
        goal: Drink from the Miller
        stat: forceful
        against: The Miller
        feed: true
        ```
    Good, in the story:
        ```roll
        goal: Frighten the Miller off
        stat: charming
        against: The Miller
        ```
    """
    for attempt in story.attempts.values():
        for npc in attempt.doubtful_prey:
            if npc.not_prey:
                message = f"this feeds on {npc.name}, who is not prey"
                help = "give them “prey: true” and their sins, or add “consent: true” if they agree"
            else:
                message = f"this feeds on {npc.name}, and nothing says that they are prey"
                help = (
                    "if they have murdered or preyed on the innocent, give them “prey: true”; "
                    "or add “consent: true” if they agree"
                )
            yield Problem(attempt.targets[npc].place, message, help)
