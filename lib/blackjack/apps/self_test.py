"""A screen for checking the panel, the buttons and the buzzer."""

from micropython import const

from ..runtime.flow import Question, Scene, Sound
from ..runtime.gestures import BOTH, TAP_HIT, TAP_STAY, Keys
from ..ui import sounds
from ..ui.canvas import CENTRE, MIDDLE, WIDTH, Canvas

_PATTERNS = (b"\xff\xff", b"\x55\xaa", b"\xaa\x55")
_PATTERN_MS = const(1000)


async def run() -> None:
    """It counts each button's taps, which shows up a bouncing or crossed one."""
    taps = {TAP_HIT: 0, TAP_STAY: 0}

    def draw(canvas: Canvas) -> None:
        canvas.frame.rect(0, 0, WIDTH, 55, 1)
        # Bold strokes can still be read on a panel that drops every other row.
        canvas.big("128x64 self-test", MIDDLE, 3, CENTRE)
        canvas.paragraph("Squashed, or cut in half?\nThen this panel is 128x32.", 17, 9)
        for gesture, x in ((TAP_HIT, 5), (TAP_STAY, 68)):
            width = canvas.small(gesture + " taps", x, 45)
            canvas.big(str(taps[gesture] % 100), x + width + 3, 40)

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
