"""Names for content, by which a build knows that it has done something before."""

import hashlib
from collections.abc import Callable, Iterable
from typing import Protocol, TypeVar

T = TypeVar("T")


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def key_of(ingredients: Iterable[object]) -> str:
    """The ingredients must be things whose `repr` is their whole value."""
    return digest(repr(list(ingredients)).encode(errors="surrogatepass"))


class Memory(Protocol):
    def __call__(self, ingredients: Iterable[object], make: Callable[[], T]) -> T:
        """What `make` gives, which depends on nothing but the ingredients, and so may have been kept from before."""


def forgetful(ingredients: Iterable[object], make: Callable[[], T]) -> T:
    return make()
