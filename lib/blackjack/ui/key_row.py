"""The bottom row, which says what each button does right now.

Each button is a key at its own end of the row. What holding it does stands beside it, after the
hold sign. The sign for both buttons is in the middle.
"""

from framebuf import MONO_VLSB, FrameBuffer
from micropython import const

from ..runtime.gestures import HOLD_MS, Gestures, Keys
from .canvas import INVERT, RIGHT, WIDTH, Canvas
from .font import SMALL

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from _mpy_shed.time_mp import _TicksMs as Ticks

_TOP = const(56)
_FIRST_BYTE = const(_TOP // 8 * 128)
_TEXT_Y = const(2)
_GAP = const(2)
_SIGN_X = const(60)
# The least room that the middle word needs on each side.
_CLEARANCE = const(4)
# A press shorter than this is taken to be a tap, so the bar doesn't flicker on every one.
_BAR_STARTS_MS = const(200)
# As in icons.py, which the way from power-on to the title does without.
_HOLD = "⤓"
_BOTH = "⚭"
_UNSAVED = "⚠"
# Arrows leave too little room for two holds in full.
_SHORT = {"DOUBLE": "DBL"}
# For each place that the buttons can be, what points to HIT and to STAY.
_ARROWS = {"below": ("", ""), "left": ("↖", "↙"), "right": ("↗", "↘")}


class KeyRow:
    """The row is drawn once for each set of keys, so lighting one is a single blit.

    `keys_at` is where the buttons are: "below" the panel, or stacked on its "left" or "right".
    """

    def __init__(self, keys_at: str) -> None:
        self._arrows = _ARROWS[keys_at]
        self._padding = 3 if keys_at == "below" else 2
        self._row = Canvas(8)
        # What the row was last drawn for.
        self._keys: Keys | None = None
        self._unsaved = False
        self._stuck = 0
        # For each side, the width of its key and of the hold beside it.
        self._widths = [(0, 0), (0, 0)]

    def draw(
        self,
        canvas: Canvas,
        keys: Keys,
        lit: int,
        gestures: Gestures,
        now: "Ticks",
        unsaved: bool,
    ) -> None:
        if keys is not self._keys or unsaved != self._unsaved or gestures.stuck != self._stuck:
            self._lay_out(keys, unsaved, gestures.stuck)
        canvas.pixels[_FIRST_BYTE:] = self._row.pixels
        for side in (0, 1):
            key, hold = self._widths[side]
            if key and lit >> side & 1:
                _light(canvas, side, 1, key - 2)
                held = gestures.held_ms(now) - _BAR_STARTS_MS
                if hold and held > 0 and gestures.active == 1 << side:
                    filled = 1 + hold * held // (HOLD_MS - _BAR_STARTS_MS)
                    _light(canvas, side, key, min(hold, filled))

    def _lay_out(self, keys: Keys, unsaved: bool, stuck: int) -> None:
        self._keys = keys
        self._unsaved = unsaved
        self._stuck = stuck
        self._row.clear()
        for side, tap, hold in ((0, keys.hit, keys.hold_hit), (1, keys.stay, keys.hold_stay)):
            if self._arrows[side] and keys.hold_stay:
                hold = _SHORT.get(hold, hold)
            if stuck >> side & 1:
                self._widths[side] = self._draw_key(side, "STUCK", "")
            else:
                self._widths[side] = self._draw_key(side, tap, hold) if tap or hold else (0, 0)
        start = sum(self._widths[0])
        room = WIDTH - sum(self._widths[1]) - start
        sign = _BOTH if keys.both else ""
        middle = sign + (" UNSAVED" if unsaved else " " + keys.both)
        # The sign stands alone where its word would be a fifth label, or would crowd the others.
        if (keys.hold_hit and keys.hold_stay) or SMALL.width(middle) + 2 * _CLEARANCE > room:
            middle = sign + _UNSAVED if unsaved else sign
        # It keeps its place unless a long label is in the way.
        spare = room - SMALL.width(middle)
        gap = min(_CLEARANCE, spare // 2)
        self._row.small(
            middle.strip(), start + min(max(gap, _SIGN_X - start), spare - gap), _TEXT_Y
        )

    def _draw_key(self, side: int, tap: str, hold: str) -> "tuple[int, int]":
        """Returns the width of the key, and of the hold beside it."""
        row = self._row
        # A key that only does something when held has the sign on its face.
        face = self._arrows[side] + (tap or _HOLD)
        width = SMALL.render(face)[1] + 2 * self._padding
        x = (WIDTH - width) * side
        # It runs off the bottom of the screen, towards its button.
        row.outline(x, 0, width, 10)
        row.small(face, x + self._padding, _TEXT_Y)
        if not hold:
            return width, 0
        beside = _HOLD + hold if tap else hold
        if side:
            return width, row.small(beside, x - _GAP, _TEXT_Y, RIGHT) + _GAP + 1
        return width, row.small(beside, width + _GAP, _TEXT_Y) + _GAP + 1


def _light(canvas: Canvas, side: int, inset: int, width: int) -> None:
    """Light a part of the row that starts `inset` from that side's end."""
    x = WIDTH - inset - width if side else inset
    part = FrameBuffer(memoryview(canvas.pixels)[_FIRST_BYTE + x :], width, 8, MONO_VLSB)
    part.blit(part, 0, 0, -1, INVERT)
    canvas.fill_rect(x, _TOP, width, 1, 1)
