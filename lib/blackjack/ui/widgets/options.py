"""A menu of options that step through their values, among entries that open something."""

from micropython import const

from ...options import OPTIONS, Settings
from .menu import choose

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable, Sequence

    # An option's key, or a label, a value to show, and the flow that it opens.
    Entry = str | tuple[str, str, Callable[[], Awaitable[object]]]


async def browse(
    title: str, settings: Settings, entries: "Sequence[Entry]", aside: "Callable[[], str]" = str
) -> None:
    """Until the player goes back. `aside` gives the words beside the title."""
    cursor: int | None = 0
    while True:
        items = [
            (OPTIONS[entry].label, settings.word(entry)) if isinstance(entry, str) else entry[:2]
            for entry in entries
        ]
        cursor = await choose(title, items, cursor or 0, aside())
        if cursor is None:
            return
        entry = entries[cursor]
        if isinstance(entry, str):
            settings.step(entry)
        else:
            await entry[2]()
