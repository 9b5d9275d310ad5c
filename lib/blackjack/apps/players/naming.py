"""Spelling a name with two buttons: first a group of letters, then one of them."""

from micropython import const

from ...core.player import MAX_NAME_LENGTH
from ...ui.canvas import CENTRE, MIDDLE, WIDTH, Canvas
from ...ui.portraits import icon_of
from ...ui.widgets.cursor import pick

_DONE, _ERASE = "Done", "Erase"
_KEYS = (_DONE, "ABCDEF", "GHIJKL", "MNOPQR", "STUVWX", "YZ0123", "456789", _ERASE)
_COLUMNS = const(3)
_KEYS_Y = const(17)
_KEY_HEIGHT = const(12)
_LETTER_STEP = const(20)
_LETTERS_Y = const(24)


async def ask_name(emblem: str, old_name: str) -> "str | None":
    """None for back. Done with no letters keeps the old name, so a new one is never forced."""

    def draw_name(canvas: Canvas) -> None:
        room = "_" * (len(name) < MAX_NAME_LENGTH)
        canvas.heading(f"{icon_of(emblem)} {name}{room}", "" if name else "now " + old_name)

    def draw_groups(canvas: Canvas, cursor: int) -> None:
        draw_name(canvas)
        canvas.chosen = _KEYS[cursor]
        width = WIDTH // _COLUMNS
        for index, key in enumerate(_KEYS):
            x, y = 1 + index % _COLUMNS * width, _KEYS_Y + index // _COLUMNS * _KEY_HEIGHT
            if index == cursor:
                canvas.box(x, y, width, _KEY_HEIGHT - 1)
            canvas.text(key, x + width // 2, y + 2, CENTRE, index != cursor)

    def draw_letters(canvas: Canvas, cursor: int) -> None:
        draw_name(canvas)
        x = MIDDLE - len(group) * _LETTER_STEP // 2 + 1
        for index, letter in enumerate(group):
            canvas.key(
                letter, x + index * _LETTER_STEP, _LETTERS_Y, _LETTER_STEP - 2, index == cursor
            )

    name = ""
    cursor: int | None = 0
    while (cursor := await pick(draw_groups, len(_KEYS), cursor or 0)) is not None:
        group = _KEYS[cursor]
        if group == _DONE:
            return name or old_name
        if group == _ERASE:
            name = name[:-1]
        elif (chosen := await pick(draw_letters, len(group))) is not None:
            letter = group[chosen].lower() if name else group[chosen]
            name, cursor = (name + letter)[:MAX_NAME_LENGTH], 0
    return None
