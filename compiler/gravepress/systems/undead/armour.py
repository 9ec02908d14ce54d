"""The armour table, and what a set of pieces comes to."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from gravepress.system import (
    RATING_LIMIT,
    Log,
    Names,
    Problem,
    Text,
    Value,
    fold,
    hidden,
    listed,
    misspelt,
    quoted,
    whole_number,
)
from gravepress.systems.records import split


@dataclass(frozen=True)
class Piece:
    """Of several in one `slot`, only the best counts. One of the writer's own is worn `like` one of the table's, or
    else has a slot to itself."""

    name: str
    points: int
    slot: str
    front_only: bool = False
    like: Piece | None = hidden(default=None)


HIDE, LEATHER, ARCANE = Piece("hide", 1, "body"), Piece("leather", 1, "body"), Piece("arcane", 1, "body")
CHAINMAIL, SCALE, PLATE = Piece("chainmail", 2, "body"), Piece("scale", 3, "body"), Piece("plate", 4, "body")
BREASTPLATE = Piece("breastplate", 2, "body", front_only=True)
SHIELD, TOWER_SHIELD = Piece("shield", 1, "shield"), Piece("tower shield", 2, "shield")
HELMET, BRACERS, GREAVES = Piece("helmet", 0, "odd"), Piece("bracers", 0, "odd"), Piece("greaves", 0, "odd")
BRACERS_WITH_GREAVES = Piece("bracers with greaves", 1, "limbs")
PIECES = (HIDE, LEATHER, ARCANE, CHAINMAIL, BREASTPLATE, SCALE, PLATE, SHIELD, TOWER_SHIELD, HELMET, BRACERS, GREAVES)

_OTHER_NAMES = {
    "mail": CHAINMAIL, "chain": CHAINMAIL, "scale mail": SCALE, "plate mail": PLATE, "full plate": PLATE,
    "helm": HELMET, "big tower shield": TOWER_SHIELD, "large tower shield": TOWER_SHIELD,
}  # fmt: skip
_PIECE_NAMES = Names([*((piece.name, piece) for piece in PIECES), *_OTHER_NAMES.items()])
_BETWEEN_PIECES = re.compile(r"[,;&]|\b(?:and|with)\b", re.IGNORECASE)
_BONUS = re.compile(r"\(?([-+−–] ?\d{1,3})\)?")
_PADDING = re.compile(r"^(?:(?:an?|the|lone|(?:pair|suit) of)\b ?)+|\barmou?r$", re.IGNORECASE)


@dataclass(frozen=True)
class Allowance:
    """What a playbook wears without penalty."""

    words: str
    pieces: frozenset[Piece] = hidden()


ANY = Allowance("any", frozenset({*PIECES, BRACERS_WITH_GREAVES}))
UP_TO_LEATHER = Allowance("up to leather", frozenset({HIDE, LEATHER, ARCANE}))
CHAINMAIL_AND_SHIELD = Allowance("up to chainmail and a shield", ANY.pieces - {SCALE, PLATE, TOWER_SHIELD})


@dataclass(frozen=True)
class OwnPiece:
    """`counts_as` is the table's piece whose place and weight it has, or empty for one that adds to all the rest."""

    name: str
    armour: int
    counts_as: str


@dataclass(frozen=True)
class Armour:
    """`worn` has each piece with the writer's words for it. Natural armour that does not `stack` is an alternative."""

    pieces: tuple[str, ...]
    natural: int
    stacks: bool
    total: int
    from_behind: int
    own_pieces: tuple[OwnPiece, ...]
    worn: Mapping[Piece, Text] = hidden()

    @classmethod
    def of(cls, worn: Mapping[Piece, Text], natural: int, stacks: bool) -> Armour:
        front, back = _points(worn), _points(piece for piece in worn if not piece.front_only)
        adds = stacks or not natural
        total, from_behind = (points + natural if adds else max(points, natural) for points in (front, back))
        own = (piece for piece in worn if piece not in ANY.pieces)
        described = tuple(OwnPiece(piece.name, piece.points, piece.like.name if piece.like else "") for piece in own)
        return cls(tuple(piece.name for piece in worn), natural, stacks, total, from_behind, described, worn)

    def beyond(self, allowance: Allowance) -> list[Piece]:
        """A piece that is worth nothing is no burden either, and magic makes none heavier."""
        burdens = {piece for piece in ANY.pieces - allowance.pieces if piece.points}
        return [piece for piece in self.worn if (piece.like or piece) in burdens]


def _points(pieces: Iterable[Piece]) -> int:
    """A head has one helmet, and the plain bracers with greaves give way to better ones of either."""
    best = {_place(piece): piece.points for piece in sorted(pieces, key=lambda piece: piece.points)}
    limbs = best.pop(BRACERS.name, 0) + best.pop(GREAVES.name, 0)
    limbs = max(limbs, best.pop(BRACERS_WITH_GREAVES.slot, limbs))
    return sum(best.values()) + limbs


def _place(piece: Piece) -> str:
    plain = piece.like or piece
    return plain.name if plain in (HELMET, BRACERS, GREAVES) else piece.slot


def read_armour(value: Value, log: Log, takes_number: bool = False) -> tuple[dict[Piece, Text], int]:
    """The pieces that a list names, and any number in it."""
    worn: dict[Piece, Text] = {}
    natural = 0
    for typed in (part for text in value.texts for part in _parts(text)):
        if piece := _PIECE_NAMES.exact(_PADDING.sub("", typed)):
            worn.setdefault(piece, typed)
        elif (number := whole_number(typed)) is None:
            log.add("invalid-value", _unknown_piece(typed))
        elif not takes_number:
            help = "name the pieces, as in [leather, shield]; the body's own armour is “natural_armour”"
            log.report("invalid-value", typed.place, "a player's armour is worked out from what they wear", help)
        elif not 0 <= number <= RATING_LIMIT:
            rule = "limit" if abs(number) > RATING_LIMIT else "invalid-value"
            log.report(rule, typed.place, f"armour runs from 0 to {RATING_LIMIT}", "plate, the best there is, gives 4")
        else:
            natural = max(natural, number)
    for entry in (entry for entry in value if entry["name"].given and entry["armour"].given):
        worn.setdefault(_own_piece(entry["name"].text, entry["armour"].number or 0), entry["name"].text)
    if BRACERS in worn and GREAVES in worn:
        del worn[BRACERS]
        worn[BRACERS_WITH_GREAVES] = worn.pop(GREAVES)
    return worn, natural


def _unknown_piece(typed: Text) -> Problem:
    message, names = f"{quoted(typed)} is not in the armour table", [piece.name for piece in PIECES]
    bonus, name = _BONUS.search(typed), " ".join(_BONUS.sub(" ", typed).split())
    if bonus and name:
        amount, like = whole_number(bonus[1].replace(" ", "")) or 0, _own_piece(name, 0).like
        plain = like.points if like else 0
        name = f"Magical {like.name}" if like and _PIECE_NAMES.exact(_PADDING.sub("", name)) else name
        help = f"give a magical piece its whole worth, as in {{name: {name}, armour: {plain + amount}}}"
        return Problem(
            typed.place, message, f"{help}; a plain one is just “{like.name}”, for {plain}" if like else help
        )
    magical = f"for a magical piece, {{name: {typed}, armour: 1}}"
    problem = misspelt(typed, names, message, f"write {listed(names, most=len(names))}; or, {magical}")
    return problem if magical in problem.help else replace(problem, help=f"{problem.help} Or, {magical}")


def _own_piece(name: str, points: int) -> Piece:
    """Blessed chainmail and the Shield of Dawn are worn as what they are. A chain of office is no mail."""
    words = _PADDING.sub("", name.partition(" of ")[0]).split()
    ends = (" ".join(words[-count:]) for count in (2, 1))
    like = next(filter(None, (_PIECE_NAMES.exact(end) for end in ends if fold(end) != "chain")), None)
    slot = like.slot if like and like.points else f"own {fold(name)}"
    return Piece(name, points, slot, bool(like and like.front_only), like)


def _parts(text: Text) -> Iterator[Text]:
    """`chainmail and a shield` is two pieces, and `none` is none."""
    for part in split(text, _BETWEEN_PIECES):
        if fold(part) not in ("", "none"):
            yield part.part(len(part) - len(part.lstrip()), len(part.rstrip()))
