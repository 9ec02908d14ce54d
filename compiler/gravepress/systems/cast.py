"""The characters of a scenario, as most games have them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from gravepress.system import About, Content, Handout, Names, Prose, Reading, Text, Thing, Value, hidden


@dataclass(frozen=True, eq=False)
class CastMember:
    name: Text

    def thing(self) -> Thing:
        raise NotImplementedError


@dataclass(frozen=True, eq=False, kw_only=True)
class PlayerCharacter(CastMember):
    # It reaches its one player as a handout, and must not be on a sheet that the others see.
    private: Prose = hidden()
    origin: Value = hidden()


@dataclass(frozen=True, eq=False)
class StatlessCharacter(CastMember):
    """One of the keeper's. `kind` is the game's word for them."""

    description: Prose
    secret: bool
    kind: str = hidden()

    def thing(self) -> Thing:
        return Thing(self.name, self.kind, secret=self.secret, must_appear=True)


P = TypeVar("P", bound=PlayerCharacter)
N = TypeVar("N", bound=CastMember)


@dataclass(frozen=True)
class Cast(Generic[P, N]):
    pcs: tuple[P, ...]
    npcs: tuple[N, ...]

    @cached_property
    def pc_names(self) -> Names[P]:
        return Names((pc.name, pc) for pc in self.pcs)

    @cached_property
    def npc_names(self) -> Names[N]:
        return Names((npc.name, npc) for npc in self.npcs)

    def named(self, names: Value, reading: Reading) -> tuple[P, ...]:
        found = (reading.resolve(typed, self.pc_names, "a player's character") for typed in names.texts)
        return tuple(dict.fromkeys(filter(None, found)))

    def rollers(self, roll: Value, reading: Reading) -> tuple[P, ...]:
        """Those whom its `who` names; without it, all."""
        return self.pcs if roll["who"].absent else self.named(roll["who"], reading)


@dataclass(frozen=True, eq=False)
class ContentWithCast(Content, Generic[P, N]):
    """It has a player for each PC, a link to each character, and a handout for each private note."""

    cast: Cast[P, N]

    def about(self, about: About) -> About:
        return about.for_cast(len(self.cast.pcs))

    def things(self) -> Iterable[Thing]:
        return [each.thing() for each in (*self.cast.pcs, *self.cast.npcs)]

    def handouts(self) -> Iterable[Handout]:
        return [Handout.for_player(pc.name, pc.private) for pc in self.cast.pcs if pc.private and pc.name]
