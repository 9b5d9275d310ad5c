"""The title menu's entries. An app is a line here, and a module with `async def run(session)`."""

import gc
import sys
from micropython import const

from ..runtime.loading import Scope

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

# The module, its label, and whether it is a game: the menu opens on the game played last.
APPS = (
    ("classic", "Classic", True),
    ("casino", "Casino", True),
    ("party", "Party", True),
    ("how_to_play", "How to play", False),
    ("friends", "Friends", True),
    ("training", "Training", False),
    ("players", "Players", False),
    ("settings", "Settings", False),
)


class Shelf:
    """Keeps one app loaded at a time."""

    def __init__(self) -> None:
        self._scope: Scope | None = None

    def load(self, module: str) -> "Any":
        path = "blackjack.apps." + module
        if path not in sys.modules:
            if self._scope:
                self._scope.free()
            else:
                # Nearly every app needs the table, so it stays.
                from .table import asking, menu  # noqa: F401

                self._scope = Scope()
            # The new app then takes the old one's place, and doesn't scatter over the heap.
            gc.collect()
            __import__(path)
        return sys.modules[path]
