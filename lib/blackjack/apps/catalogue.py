"""The title menu's entries. An app is a line here, and a module with `async def run(session)`."""

import gc
import sys
from micropython import const

from ..runtime.loading import Scope, load_ahead

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_PACKAGE = "blackjack.apps."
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
# Nearly every app needs the table, so it stays loaded. These go from its leaves to its
# root, which keeps imports shallow: a button's interrupt shares their stack.
_TABLE = (
    "blackjack.core.round",
    "blackjack.ui.table.cards",
    "blackjack.ui.table.view",
    "blackjack.ui.table.felt",
    "blackjack.apps.table.asking",
)


class Shelf:
    """Keeps one app loaded at a time."""

    def __init__(self) -> None:
        self._scope: Scope | None = None

    def fetch(self, module: str) -> "Iterator[object]":
        """Load an app a piece at a time, so that presses are seen meanwhile."""
        if self._scope is None:
            yield from load_ahead(*_TABLE)
            self._scope = Scope()
        if _PACKAGE + module not in sys.modules:
            self._scope.free()
            # The new app then takes the old one's place, and doesn't scatter over the heap.
            yield gc.collect()
            __import__(_PACKAGE + module)

    def load(self, module: str) -> "Any":
        for _ in self.fetch(module):
            pass
        return sys.modules[_PACKAGE + module]
