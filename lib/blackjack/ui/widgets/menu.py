"""A cursor that HIT moves and STAY chooses with, and the menus that are made with it."""

from micropython import const

from ...options import OPTIONS, Settings
from ...runtime.flow import Question, Run, Sound
from ...runtime.gestures import HIT_BUTTON, HOLD_HIT, TAP_HIT, TAP_STAY, Keys
from .. import sounds
from ..canvas import LEFT, LINE_HEIGHT, LINES, RIGHT, WIDTH, Canvas

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

_KEYS = Keys("NEXT", "CHOOSE", "PREV", both="BACK", repeats=HIT_BUTTON)
_NO_CHOICE_KEYS = Keys("NEXT", "", "PREV", both="BACK", repeats=HIT_BUTTON)
# A hold repeats only in a list this long. In a shorter one it would overshoot.
_LONG_LIST = const(7)
_SHORT_LIST_KEYS = Keys("NEXT", "CHOOSE", "PREV", both="BACK")
_TOP = const(16)
_TRACK = const(39)


class Cursor:
    """Is `at` one of `count` places, and goes round. Each kind of screen gives its `draw`."""

    def __init__(self, count: int = 1, at: int = 0) -> None:
        self.count = count
        self.at = at

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def keys(self) -> Keys:
        return _KEYS if self.count >= _LONG_LIST else _SHORT_LIST_KEYS

    def move(self, gesture: str) -> bool:
        """False for a gesture that doesn't move it."""
        if gesture not in (TAP_HIT, HOLD_HIT):
            return False
        self.at = (self.at + (1 if gesture == TAP_HIT else -1)) % self.count
        return True

    async def ask(self, meanwhile: "Iterator[object] | None" = None) -> str:
        """The first gesture that doesn't move it: TAP_STAY to choose, or BOTH for back."""
        question = Question(self.draw, self.keys(), meanwhile)
        while True:
            gesture: str = await question
            await Sound(sounds.CLICK)
            if not self.move(gesture):
                return gesture
            question.keys = self.keys()


class Row:
    """A line of a menu. `does` is what choosing it gives: None for one that can't be chosen now."""

    def __init__(self, label: str, does: "Any", value: str = "") -> None:
        self.label = label
        self.does = does
        self.value = value


class Menu(Cursor):
    """It keeps its place from one `choose` to the next."""

    def __init__(self, title: str, aside: str = "", at: int = 0) -> None:
        super().__init__(1, at)
        self.title = title
        self.aside = aside
        self.rows: list[Row] = []

    async def choose(self, rows: "list[Row]", meanwhile: "Iterator[object] | None" = None) -> "Any":
        """What the chosen row `does`, or None for back."""
        self.rows = rows
        self.count = len(rows)
        self.at = min(self.at, len(rows) - 1)
        gesture = await self.ask(meanwhile)
        self.rows = []
        return rows[self.at].does if gesture == TAP_STAY else None

    async def browse(self, make_rows: "Callable[[], list[Row]]") -> None:
        """Run the flow of each row that is chosen, until one answers True or they go back."""
        while True:
            rows = make_rows()
            flow = await self.choose(rows)
            # Or they would stay on the heap for as long as whatever was chosen.
            rows.clear()
            if not flow or await Run(flow):
                return

    def keys(self) -> Keys:
        return _NO_CHOICE_KEYS if self.rows[self.at].does is None else super().keys()

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(self.title, self.aside)
        self.draw_rows(canvas, 0)

    def draw_rows(self, canvas: Canvas, left: int) -> range:
        """Four rows from `left` to the right edge, and a scroll bar. Returns which it drew."""
        count = self.count
        first = max(0, min(self.at - LINES + 2, count - LINES))
        right = WIDTH
        if count > LINES:
            right -= 5
            canvas.fill_rect(WIDTH - 2, _TOP, 1, _TRACK, 1)
            thumb = _TRACK * LINES // count
            top = _TOP + (_TRACK - thumb) * first // (count - LINES)
            canvas.fill_rect(WIDTH - 3, top, 3, thumb, 1)
        y = _TOP
        shown = range(first, min(first + LINES, count))
        for index in shown:
            row = self.rows[index]
            ink = index != self.at
            if not ink:
                canvas.chosen = row.label
                canvas.box(left, y, right - left, LINE_HEIGHT - 1)
            canvas.text(row.label, left + 3, y + 1, LEFT, ink)
            canvas.text(row.value, right - 3, y + 1, RIGHT, ink)
            y += LINE_HEIGHT
        return shown


def option_row(settings: Settings, key: str) -> Row:
    """Choosing it steps the option to its next value."""
    option = OPTIONS[key]
    value = getattr(settings, key)
    if option.needs and not getattr(settings, option.needs):
        return Row(option.label, None, "Needs " + OPTIONS[option.needs].label.lower())

    async def step() -> None:
        setattr(settings, key, option.after(value))

    return Row(option.label, step, option.word(value))
