"""Keeps only the code in use in memory. On a Pico, code lives on the heap."""

import sys
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

# The modules that were there when a scope began, oldest first. Scopes nest, so each need only
# remember how long this was.
_kept: "list[str]" = []


class Scope:
    """Frees the game's modules that were first imported inside it.

    async def show(table):
        with Scope():
            from . import odds

            await odds.show(table)

    Whatever still refers to a module keeps it alive, so import into a function that soon returns.
    """

    def __init__(self) -> None:
        _kept.extend(_newcomers())
        self._count = len(_kept)

    def __enter__(self) -> None:
        pass

    def __exit__(self, *error: object) -> None:
        self.free()

    def free(self) -> None:
        del _kept[self._count :]
        for path in _newcomers():
            if path.startswith("blackjack."):
                del sys.modules[path]
                package, _, name = path.rpartition(".")
                if package in sys.modules:
                    delattr(sys.modules[package], name)


def _newcomers() -> "list[str]":
    if len(sys.modules) == len(_kept):
        return []
    return [path for path in sys.modules if path not in _kept]


def load_ahead(*paths: str) -> "Iterator[object]":
    """Work for a `meanwhile`, after which importing these modules takes no time."""
    for path in paths:
        yield __import__(path)
