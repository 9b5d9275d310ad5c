"""A list to choose from."""

from micropython import const

from ..canvas import LEFT, RIGHT, WIDTH, Canvas
from .cursor import pick

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    # A name, or a name and the value shown beside it.
    Item = str | tuple[str, str]

_ROWS = const(4)
_ROW_HEIGHT = const(9)
_TOP = const(16)


async def choose(title: str, items: "Sequence[Item]", cursor: int = 0) -> "int | None":
    """The place of the item chosen, or None for back."""

    def draw(canvas: Canvas, cursor: int) -> None:
        canvas.heading(title)
        draw_list(canvas, items, cursor, 0)

    return await pick(draw, len(items), min(cursor, len(items) - 1))


def draw_list(canvas: Canvas, items: "Sequence[Item]", cursor: int, left: int) -> None:
    first = max(0, min(cursor - _ROWS + 2, len(items) - _ROWS))
    right = WIDTH
    if len(items) > _ROWS:
        right -= 5
        track = _ROWS * _ROW_HEIGHT - 1
        canvas.fill_rect(WIDTH - 2, _TOP + 1, 1, track, 1)
        thumb_top = _TOP + 1 + track * first // len(items)
        canvas.fill_rect(WIDTH - 3, thumb_top, 3, track * _ROWS // len(items) + 1, 1)
    for index in range(first, min(first + _ROWS, len(items))):
        item = items[index]
        name, value = (item, "") if isinstance(item, str) else item
        y = _TOP + (index - first) * _ROW_HEIGHT
        ink = 0 if index == cursor else 1
        if not ink:
            canvas.chosen = name
            canvas.box(left, y + 1, right - left, 8)
        canvas.text(name, left + 3, y + 2, LEFT, ink)
        if value:
            canvas.text(value, right - 3, y + 2, RIGHT, ink)
