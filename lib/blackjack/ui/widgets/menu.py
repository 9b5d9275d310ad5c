"""A list to choose from."""

from micropython import const

from ...runtime.gestures import Keys
from ..canvas import LEFT, LINE_HEIGHT, LINES, RIGHT, WIDTH, Canvas
from .cursor import MENU_KEYS, pick

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    # A name, or a name and the value shown beside it.
    Item = str | tuple[str, str]

_TOP = const(16)
_TRACK = const(39)
_LONG_LIST = const(7)
_LONG_LIST_KEYS = Keys("NEXT", "CHOOSE", "PREV", both="BACK", repeats=True)


async def choose(
    title: str,
    items: "Sequence[Item]",
    cursor: int = 0,
    aside: str = "",
    get_ready: "Callable[[int], Iterator[object]] | None" = None,
) -> "int | None":
    """The place of the item chosen, or None for back. `get_ready` is as for `pick`."""

    def draw(canvas: Canvas, cursor: int) -> None:
        canvas.heading(title, aside)
        draw_list(canvas, items, cursor, 0)

    keys = _LONG_LIST_KEYS if len(items) >= _LONG_LIST else MENU_KEYS
    return await pick(draw, len(items), min(cursor, len(items) - 1), keys, get_ready)


def draw_list(canvas: Canvas, items: "Sequence[Item]", cursor: int, left: int) -> range:
    """Four items from `left` to the right edge, and a scroll bar. Returns which it drew."""
    count = len(items)
    first = max(0, min(cursor - LINES + 2, count - LINES))
    right = WIDTH
    if count > LINES:
        right -= 5
        canvas.fill_rect(WIDTH - 2, _TOP, 1, _TRACK, 1)
        thumb = _TRACK * LINES // count
        canvas.fill_rect(WIDTH - 3, _TOP + (_TRACK - thumb) * first // (count - LINES), 3, thumb, 1)
    y = _TOP
    shown = range(first, min(first + LINES, count))
    for index in shown:
        item = items[index]
        name, value = (item, "") if isinstance(item, str) else item
        ink = index != cursor
        if not ink:
            canvas.chosen = name
            canvas.box(left, y, right - left, LINE_HEIGHT - 1)
        canvas.text(name, left + 3, y + 1, LEFT, ink)
        canvas.text(value, right - 3, y + 1, RIGHT, ink)
        y += LINE_HEIGHT
    return shown
