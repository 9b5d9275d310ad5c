"""Says why the game isn't running: on serial, on the panel, and on the LED."""

import gc
import io
import sys
from machine import Timer
from micropython import const
from time import sleep_ms

from . import led
from .display import Display
from .startup import is_flipped, read_board

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from blackjack.wiring import Board

# The message is turned off in the end, or it would burn into the panel.
_SHOWN_FOR_MS = const(120_000)
_LOW_CONTRAST = const(0x10)
# There is no key row, so the lines run to the bottom.
_LINES = const(6)
_TOP = const(16)
# Kept here, since a timer that nothing refers to can be collected before it fires.
_timer: "Timer | None" = None


def report_board(board: "Board") -> None:
    for problem in board.problems:
        print("board.py:", problem)
    text = board.problems[0] + ".\nFor the fix, run blackjack doctor."
    _signal(board, "FIX BOARD FILE", text, led.BAD_BOARD_FILE)


def report_error(error: Exception) -> None:
    """Starts the panel afresh, so it works however far the game had got."""
    gc.collect()
    text = io.StringIO()
    sys.print_exception(error, text)
    print(text.getvalue())
    places = [line for line in text.getvalue().split("\n") if line.startswith("  File ")]
    place = places[-1].split("/")[-1].replace('"', "") if places else ""
    # The installed game has no line numbers, so MicroPython calls every line 1.
    place = place.replace(", line 1,", "") if ", line 1," in place else place.split(", in ")[0]
    message = f"{place}\n{type(error).__name__}: {error}\nSwitch off and on."
    _signal(read_board(), "GAME ERROR", message, led.ERROR)


def report_skipped(display: Display) -> None:
    global _timer
    message = "Both buttons were down at power-on. If you weren't holding them, check their wiring."
    print("Game skipped.", message)
    _show(display, "GAME SKIPPED", message)
    # By a timer, so that the REPL is free at once.
    _timer = Timer(-1)
    _timer.init(mode=Timer.ONE_SHOT, period=_SHOWN_FOR_MS, callback=lambda _: display.turn_off())


def fault_picture(title: str, text: str) -> bytearray:
    """A whole frame, with as much of the text as fits."""
    # Imported only now, so that serial has the report even if the fault is in these.
    from blackjack.ui.canvas import WIDTH, Canvas
    from blackjack.ui.font import TEXT

    canvas = Canvas()
    canvas.heading(title)
    lines = TEXT.wrap(text, WIDTH)[:_LINES]
    pitch = 8 if len(lines) == _LINES else 10
    for row, line in enumerate(lines):
        canvas.text(line, 0, _TOP + pitch * row)
    return canvas.pixels


def _show(display: Display, title: str, text: str) -> None:
    display.show(fault_picture(title, text), _LOW_CONTRAST, is_flipped())


def _signal(board: "Board", title: str, text: str, flashes: int) -> None:
    display = Display(board) if board.panel_usable else None
    if display:
        _show(display, title, text)
    for _ in range(_SHOWN_FOR_MS // led.BLINK_MS):
        if display:
            display.tend()
        led.blink(board, flashes)
        sleep_ms(led.BLINK_MS)
    led.blink(board, 0)
    if display:
        display.turn_off()
