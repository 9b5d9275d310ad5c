"""Spelling with two buttons: a cursor picks a group of letters, and then one of them."""

from micropython import const

from ...runtime.gestures import BOTH, HIT_BUTTON, STAY_BUTTON, Keys
from ..canvas import CENTRE, MIDDLE, WIDTH, Canvas
from .menu import Cursor
from .pages import confirm

# Their keys come after Done, and before Space and Erase.
_GROUPS = ("ABCDEF", "GHIJKL", "MNOPQR", "STUVWX", "YZ0123", "456789")
_DONE_KEYS = Keys("NEXT", "CHOOSE", "PREV", both="BACK", repeats=HIT_BUTTON, guarded=STAY_BUTTON)
_COLUMNS = const(3)
_KEYS_Y = const(17)
_KEY_HEIGHT = const(12)
_LETTER_STEP = const(20)
_LETTERS_Y = const(24)


class Keyboard(Cursor):
    """Each word gets a capital. The `aside` shows until the first letter."""

    def __init__(self, icon: str, aside: str, longest: int, has_space: bool = False) -> None:
        super().__init__()
        self._icon = icon + " " if icon else ""
        self._aside = aside
        self._longest = longest
        self._labels = ("Done",) + _GROUPS + (("Space", "Erase") if has_space else ("Erase",))
        self._text = self._group = ""

    async def answer(self, start: str = "") -> "str | None":
        """None for back. Done with no letters gives an empty string."""
        self._text = start or self._text
        while True:
            self.count = len(self._labels)
            self._group = ""
            if await self.ask() == BOTH:
                is_unchanged = self._text in ("", start)
                if is_unchanged or await confirm("DISCARD", f'You have spelt "{self._text}".'):
                    return None
            elif not self.at:
                return self._text.strip()
            elif self.at <= len(_GROUPS):
                await self._pick_letter()
            elif self.at == self.count - 1:
                self._text = self._text[:-1]
            else:
                self._add(" ")

    def keys(self) -> Keys:
        return super().keys() if self.at or self._group else _DONE_KEYS

    async def _pick_letter(self) -> None:
        key = self.at
        self._group = _GROUPS[key - 1]
        self.count = len(self._group)
        self.at = 0
        if await self.ask() == BOTH:
            self.at = key
        else:
            self._add(self._group[self.at])

    def _add(self, letter: str) -> None:
        starts_a_word = self._text[-1:] in ("", " ")
        self._text = (self._text + (letter if starts_a_word else letter.lower()))[: self._longest]
        self.at = 0

    def draw(self, canvas: Canvas) -> None:
        room = "_" if len(self._text) < self._longest else ""
        canvas.heading(self._icon + self._text + room, "" if self._text else self._aside)
        if self._group:
            x = MIDDLE - self.count * _LETTER_STEP // 2 + 1
            for at, letter in enumerate(self._group):
                canvas.key(
                    letter, x + at * _LETTER_STEP, _LETTERS_Y, _LETTER_STEP - 2, at == self.at
                )
            return
        canvas.chosen = self._labels[self.at]
        width = WIDTH // _COLUMNS
        for at, label in enumerate(self._labels):
            x, y = 1 + at % _COLUMNS * width, _KEYS_Y + at // _COLUMNS * _KEY_HEIGHT
            if at == self.at:
                canvas.box(x, y, width, _KEY_HEIGHT - 1)
            canvas.text(label, x + width // 2, y + 2, CENTRE, at != self.at)
