"""The bottom row, which says what each button does right now."""

from framebuf import MONO_VLSB, FrameBuffer
from micropython import const

from ..runtime.gestures import HOLD_MS, Gestures, Keys
from .canvas import CENTRE, INVERT, WIDTH, Canvas
from .font import SMALL

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from _mpy_shed.time_mp import _TicksMs as Ticks

_TOP = const(56)
_PADDING = const(3)
# A press shorter than this is taken to be a tap, so the bar doesn't flicker on every one.
_BAR_STARTS_MS = const(200)


class KeyRow:
    """The row is drawn once for each set of keys, so lighting one is a single blit.

    `keys_at` is where the buttons are: "below" the panel, or stacked on its "left" or "right".
    """

    def __init__(self, keys_at: str) -> None:
        self._keys_at = keys_at
        self._row = Canvas(8)
        self._drawn_for: object = None
        self._spans = [(0, 0), (0, 0)]

    def draw(
        self,
        canvas: Canvas,
        keys: Keys,
        lit: int,
        gestures: Gestures,
        now: "Ticks",
        unsaved: bool,
    ) -> None:
        wanted = (keys, unsaved, gestures.stuck)
        if wanted != self._drawn_for:
            self._drawn_for = wanted
            self._lay_out(keys, "UNSAVED" if unsaved else "", gestures.stuck)
        canvas.pixels[_TOP // 8 * WIDTH :] = self._row.pixels
        for side in (0, 1):
            x, width = self._spans[side]
            if width and lit >> side & 1:
                hold = keys.hold_label(gestures.active & 1 << side)
                held = gestures.held_ms(now) - _BAR_STARTS_MS if hold else 0
                if held > 0:
                    _draw_hold(canvas, hold, x, width, width * held // (HOLD_MS - _BAR_STARTS_MS))
                else:
                    _invert(canvas, x + 1, width - 2)

    def _lay_out(self, keys: Keys, warning: str, stuck: int) -> None:
        row = self._row
        row.clear()
        crowded = warning or (keys.hold_hit and keys.hold_stay)
        for side, text, hold in ((0, keys.hit, keys.hold_hit), (1, keys.stay, keys.hold_stay)):
            if stuck >> side & 1:
                text = "STUCK"
            elif hold:
                text = (text + (" b" if crowded else " HOLD:") + hold).strip()
            width = SMALL.width(text) + 2 * _PADDING if text else 0
            x = (WIDTH - width) * side
            self._spans[side] = x, width
            if text:
                _draw_key(row, text, x, 0, width)
        start, end = self._spans[0][1], self._spans[1][0]
        middle = warning or (keys.both and "BOTH:" + keys.both)
        if middle and SMALL.width(middle) + (2 if warning else 6) <= end - start:
            row.text(middle, (start + end) // 2, 1, CENTRE)


def _draw_key(canvas: Canvas, text: str, x: int, y: int, width: int) -> None:
    for edge, corner in ((x, x + 1), (x + width - 1, x + width - 2)):
        canvas.fill_rect(edge, y + 1, 1, 6, 1)
        canvas.fill_rect(corner, y, 1, 1, 1)
        canvas.fill_rect(corner, y + 7, 1, 1, 1)
    canvas.text(text, x + width // 2, y + 1, CENTRE)


def _draw_hold(canvas: Canvas, text: str, x: int, width: int, filled: int) -> None:
    canvas.fill_rect(x, _TOP, width, 8, 0)
    _draw_key(canvas, text, x, _TOP, width)
    canvas.drawn.pop()
    _invert(canvas, x + 1, max(1, min(filled, width - 2)))


def _invert(canvas: Canvas, x: int, width: int) -> None:
    start = _TOP // 8 * WIDTH + x
    part = FrameBuffer(memoryview(canvas.pixels)[start:], width, 8, MONO_VLSB)
    part.blit(part, 0, 0, -1, INVERT)
