"""Lists to choose from, and notices to read."""

from micropython import const

from . import sounds
from .canvas import LEFT, RIGHT, WIDTH, Canvas
from .gestures import BOTH, HOLD_HIT, TAP_HIT, TAP_STAY
from .session import Screen, Session

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    # A name, the value shown beside it, and what choosing it does.
    Item = tuple[str, str, Callable[[], object]]

_ROWS = const(4)
_ROW_HEIGHT = const(9)
_TOP = const(16)


class Chooser(Screen):
    """A cursor that HIT moves round `count()` things, and STAY chooses with."""

    labels: "tuple[str, ...]" = ("NEXT", "CHOOSE", "PREV", "", "")
    cursor = 0

    def count(self) -> int:
        raise NotImplementedError

    def choose(self) -> None:
        raise NotImplementedError

    def cancel(self) -> None:
        self.session.back()

    def on(self, gesture: int) -> None:
        self.session.play(sounds.CLICK)
        if gesture == TAP_STAY:
            self.choose()
        elif gesture == BOTH:
            self.cancel()
        elif gesture in (TAP_HIT, HOLD_HIT):
            self.cursor = (self.cursor + (1 if gesture == TAP_HIT else -1)) % self.count()


class Menu(Chooser):
    """`items` is asked again at every use, so the list is never out of date."""

    def __init__(self, session: Session, title: str, items: "Callable[[], list[Item]]") -> None:
        super().__init__(session)
        self.title = title
        self.items = items

    def count(self) -> int:
        return len(self.items())

    def choose(self) -> None:
        self.items()[self.cursor][2]()

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(self.title)
        self.draw_list(canvas, 0)

    def draw_list(self, canvas: Canvas, left: int) -> None:
        items = self.items()
        self.cursor = min(self.cursor, len(items) - 1)
        first = max(0, min(self.cursor - _ROWS + 2, len(items) - _ROWS))
        right = WIDTH
        if len(items) > _ROWS:
            right -= 5
            track = _ROWS * _ROW_HEIGHT - 1
            canvas.fill_rect(WIDTH - 2, _TOP + 1, 1, track, 1)
            thumb_top = _TOP + 1 + track * first // len(items)
            canvas.fill_rect(WIDTH - 3, thumb_top, 3, track * _ROWS // len(items) + 1, 1)
        for index in range(first, min(first + _ROWS, len(items))):
            name, value, _ = items[index]
            y = _TOP + (index - first) * _ROW_HEIGHT
            ink = 0 if index == self.cursor else 1
            if not ink:
                canvas.box(left, y + 1, right - left, 8)
            canvas.text(name, left + 3, y + 2, LEFT, ink)
            if value:
                canvas.text(value, right - 3, y + 2, RIGHT, ink)


def setting_item(session: Session, name: str, key: str) -> "Item":
    """A menu item that steps a setting through its values."""
    return name, session.settings.word(key).upper(), lambda: session.settings.step(key)


class Notice(Screen):
    """A few lines to read. STAY closes it and calls `then`; both buttons only close it."""

    def __init__(
        self,
        session: Session,
        title: str,
        text: str,
        then: "Callable[[], object] | None" = None,
        answer: str = "OK",
    ) -> None:
        super().__init__(session)
        self._title = title
        self._text = text
        self._then = then
        self.labels = ("", answer, "", "", "BACK" if then else "")

    def draw(self, canvas: Canvas) -> None:
        canvas.title_bar(self._title)
        canvas.paragraph(self._text, 19)

    def on(self, gesture: int) -> None:
        if gesture != TAP_HIT:
            self.session.back()
        if gesture == TAP_STAY and self._then:
            self._then()
