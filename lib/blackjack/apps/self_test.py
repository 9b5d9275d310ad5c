"""A screen for checking the panel, the buttons and the buzzer."""

from micropython import const

from ..runtime.flow import Question, Scene, Sound
from ..runtime.gestures import BOTH, TAP_HIT, TAP_STAY, Keys
from ..ui import sounds
from ..ui.canvas import CENTRE, WIDTH, Canvas

_PATTERNS = (b"\xff\xff", b"\x55\xaa", b"\xaa\x55")
_PATTERN_MS = const(1000)


async def run() -> None:
    """It counts each button's taps, which shows up a bouncing or crossed one."""
    taps = {TAP_HIT: 0, TAP_STAY: 0}

    def draw(canvas: Canvas) -> None:
        canvas.frame.rect(0, 0, WIDTH, 55, 1)
        canvas.big("SELF-TEST", WIDTH // 2, 5, CENTRE)
        canvas.text("ALL 4 EDGES SHOULD SHOW", WIDTH // 2, 18, CENTRE)
        for gesture, x in ((TAP_HIT, 33), (TAP_STAY, 95)):
            canvas.text(gesture.upper() + " TAPS", x, 31, CENTRE)
            canvas.big(str(taps[gesture]), x, 41, CENTRE)

    def draw_pattern(canvas: Canvas) -> None:
        canvas.pixels[:] = pattern * (len(canvas.pixels) // 2)

    question = Question(draw, Keys("PIXELS", "BEEP", both="BACK"))
    while (gesture := await question) != BOTH:
        taps[gesture] += 1
        if gesture == TAP_STAY:
            await Sound(sounds.SCALE, even_if_muted=True)
        else:
            for pattern in _PATTERNS:  # noqa: B007 (draw_pattern reads it)
                await Scene(draw_pattern, _PATTERN_MS, keys=None)
