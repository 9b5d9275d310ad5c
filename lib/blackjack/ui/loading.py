"""Keeps only the code in use in memory. On a Pico, code lives on the heap."""

import gc
import sys
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any


def borrow(path: str) -> "Any":
    """Import a module that is freed as soon as the caller lets go of it."""
    is_new = path not in sys.modules
    __import__(path)
    module = sys.modules[path]
    if is_new:
        _forget(path)
    return module


def _forget(path: str) -> None:
    package, _, name = path.rpartition(".")
    delattr(sys.modules[package], name)
    del sys.modules[path]


class Parts:
    """The parts of the game that the title menu opens. One is loaded at a time."""

    def __init__(self) -> None:
        self.loaded = ""
        self._resident: list[str] = []

    def load(self, name: str) -> "Any":
        if not self._resident:
            # Nearly every part needs the table, so it stays.
            __import__("blackjack.ui.table")
            self._resident = list(sys.modules)
        if name != self.loaded:
            for path in sorted(sys.modules, reverse=True):
                if path.startswith("blackjack.") and path not in self._resident:
                    _forget(path)
            # The new part then takes the old one's place, and doesn't scatter over the heap.
            gc.collect()
            __import__("blackjack.ui." + name)
            self.loaded = name
        return sys.modules["blackjack.ui." + name]
