"""A screen for checking the panel, the buttons and the buzzer."""

from micropython import const

from . import sounds
from .canvas import CENTRE, WIDTH, Canvas
from .gestures import BOTH, TAP_HIT
from .session import NO_LABELS, Screen, Session

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

_LABELS = ("PIXELS", "BEEP", "", "", "BACK")
_PATTERNS = (b"\xff\xff", b"\x55\xaa", b"\xaa\x55")
_PATTERN_MS = const(1000)


class SelfTest(Screen):
    """It counts each button's taps, which shows up a bouncing or crossed one."""

    labels: "tuple[str, ...]" = _LABELS

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._taps = [0, 0]
        self._pattern = b""

    def on(self, gesture: int) -> None:
        if self._pattern:
            self.finish_script()
        elif gesture == BOTH:
            self.session.back()
        else:
            self._taps[gesture] += 1
            if gesture == TAP_HIT:
                self.script = self._show_patterns()
            else:
                # Not through play(): the test must sound even when the game is muted.
                self.session.tune = sounds.SCALE

    def draw(self, canvas: Canvas) -> None:
        if self._pattern:
            canvas.pixels[:] = self._pattern * (len(canvas.pixels) // 2)
            return
        canvas.frame.rect(0, 0, WIDTH, 55, 1)
        canvas.big("SELF-TEST", WIDTH // 2, 5, CENTRE)
        canvas.text("ALL 4 EDGES SHOULD SHOW", WIDTH // 2, 18, CENTRE)
        for side, name in enumerate(("HIT TAPS", "STAY TAPS")):
            canvas.text(name, 33 + 62 * side, 31, CENTRE)
            canvas.big(str(self._taps[side]), 33 + 62 * side, 41, CENTRE)

    def _show_patterns(self) -> "Iterator[int]":
        self.labels = NO_LABELS
        for pattern in _PATTERNS:
            self._pattern = pattern
            self.session.needs_redraw = True
            yield _PATTERN_MS
        self._pattern = b""
        self.labels = _LABELS
