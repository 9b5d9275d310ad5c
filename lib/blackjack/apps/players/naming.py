"""Spelling a name with two buttons: first a group of letters, then one of them."""

from ...core.player import MAX_NAME_LENGTH
from ...ui.canvas import CENTRE, WIDTH, Canvas
from ...ui.widgets.cursor import pick

_DONE, _ERASE = "DONE", "ERASE"
_KEYS = (_DONE, "ABCDEF", "GHIJKL", "MNOPQR", "STUVWX", "YZ0123", "456789", _ERASE)


async def ask_name(name: str) -> "str | None":
    """None for back. It opens on DONE, so a name is never forced."""

    def draw_groups(canvas: Canvas, cursor: int) -> None:
        canvas.heading(name or "NAME?")
        canvas.chosen = _KEYS[cursor]
        width = WIDTH // 3
        for index, key in enumerate(_KEYS):
            x, y = 1 + index % 3 * width, 18 + index // 3 * 12
            ink = 0 if index == cursor else 1
            if not ink:
                canvas.box(x, y, width, 10)
            canvas.text(key, x + width // 2, y + 2, CENTRE, ink)

    def draw_letters(canvas: Canvas, cursor: int) -> None:
        canvas.heading(name or "NAME?")
        for index, letter in enumerate(group):
            canvas.key(letter, 5 + index * 20, 24, 18, index == cursor)

    cursor: int | None = 0
    while (cursor := await pick(draw_groups, len(_KEYS), cursor or 0)) is not None:
        group = _KEYS[cursor]
        if group == _DONE:
            return name
        if group == _ERASE:
            name = name[:-1]
        elif (letter := await pick(draw_letters, len(group))) is not None:
            name, cursor = (name + group[letter])[:MAX_NAME_LENGTH], 0
    return None
