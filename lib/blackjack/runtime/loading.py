"""Frees code that is no longer in use. Code lives on the heap."""

import gc
import sys
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

# The free bytes that a scope wants to leave. Only a Pico 2 has the first. The second is enough
# for all that a table may load, and a Pico has it, but a Pico W doesn't.
ROOM_FOR_ANYTHING, ROOM_AT_A_TABLE = 250_000, 40_000


def importing(module: str) -> "Iterator[object]":
    """Work for a `Pause`. The engine does it, and has more of the C stack left than a deep flow."""
    yield __import__(module)


class Scope:
    """Frees the game's modules that were first imported inside it, unless `room` bytes are free.

    async def show(felt):
        with Scope():
            from .odds import show_odds

            await show_odds(felt)

    Whatever still refers to a module keeps it alive, so import into a function that soon returns.
    """

    def __init__(self, room: int = ROOM_FOR_ANYTHING) -> None:
        self._room = room
        self._before = set(sys.modules)

    def __enter__(self) -> None:
        pass

    def __exit__(self, *error: object) -> None:
        self.free()

    def free(self) -> None:
        if len(sys.modules) == len(self._before) or gc.mem_free() > self._room:
            return
        for path in set(sys.modules) - self._before:
            if path.startswith("blackjack."):
                del sys.modules[path]
                package, _, name = path.rpartition(".")
                if package in sys.modules:
                    delattr(sys.modules[package], name)
