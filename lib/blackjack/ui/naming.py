"""Spelling a name with two buttons: first a group of letters, then one of them."""

from micropython import const

from ..core.player import MAX_NAME_LENGTH
from .canvas import CENTRE, WIDTH, Canvas
from .menu import Chooser
from .session import Session

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

_DONE, _ERASE = "DONE", "ERASE"
_KEYS = (_DONE, "ABCDEF", "GHIJKL", "MNOPQR", "STUVWX", "YZ0123", "456789", _ERASE)


class Naming(Chooser):
    """It opens on DONE, so a name is never forced."""

    def __init__(self, session: Session, name: str, done: "Callable[[str], None]") -> None:
        super().__init__(session)
        self._done = done
        self._name = name
        self._group = ""

    def count(self) -> int:
        return len(self._group or _KEYS)

    def choose(self) -> None:
        if self._group:
            self._name = (self._name + self._group[self.cursor])[:MAX_NAME_LENGTH]
            self._group, self.cursor = "", 0
        elif _KEYS[self.cursor] == _DONE:
            self._done(self._name)
            self.session.back()
        elif _KEYS[self.cursor] == _ERASE:
            self._name = self._name[:-1]
        else:
            self._group, self.cursor = _KEYS[self.cursor], 0

    def cancel(self) -> None:
        if self._group:
            self._group, self.cursor = "", _KEYS.index(self._group)
        else:
            super().cancel()

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(self._name or "NAME?")
        if self._group:
            for index, letter in enumerate(self._group):
                canvas.key(letter, 5 + index * 20, 24, 18, index == self.cursor)
            return
        width = WIDTH // 3
        for index, key in enumerate(_KEYS):
            x, y = 1 + index % 3 * width, 18 + index // 3 * 12
            ink = 0 if index == self.cursor else 1
            if not ink:
                canvas.box(x, y, width, 10)
            canvas.text(key, x + width // 2, y + 2, CENTRE, ink)
