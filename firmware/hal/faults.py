"""Says why the game isn't running: on serial, on the panel, and on the LED."""

import io
import sys
from machine import Timer
from micropython import const
from time import sleep_ms, ticks_ms

from . import power

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .display import Display

_BAD_BOARD_FLASHES = const(3)
_ERROR_FLASHES = const(4)
_BLINK_MS = const(100)
# The message is turned off in the end, or it would burn into the panel.
_SHOWN_FOR_MS = const(120_000)
_LOW_CONTRAST = const(0x10)


def report_board(display: "Display | None", problems: "list[str]") -> None:
    for problem in problems:
        print("board.py:", problem)
    _signal(display, "FIX BOARD FILE", problems[0], _BAD_BOARD_FLASHES)


def report_error(display: "Display", error: Exception) -> None:
    text = io.StringIO()
    sys.print_exception(error, text)
    print(text.getvalue())
    lines = text.getvalue().strip().split("\n")
    places = [line for line in lines if line.startswith("  File ")]
    place = places[-1].split("/")[-1].replace('"', "").split(", in ")[0] if places else ""
    message = f"Switch off and on.\n{place}\n{type(error).__name__}: {error}"
    _signal(display, "GAME ERROR", message, _ERROR_FLASHES)


def report_skipped(display: "Display") -> None:
    message = "Both buttons were down at power-on. If you weren't holding them, check their wiring."
    print("Game skipped.", message)
    _show(display, "GAME SKIPPED", message)
    # By a timer, so that the REPL is free at once.
    Timer(-1).init(mode=Timer.ONE_SHOT, period=_SHOWN_FOR_MS, callback=lambda _: display.turn_off())


def _show(display: "Display", title: str, text: str) -> bytearray:
    from blackjack.ui.fault import fault_picture

    picture = fault_picture(title, text)
    display.show(ticks_ms(), picture, _LOW_CONTRAST, display.flipped)
    return picture


def _signal(display: "Display | None", title: str, text: str, flashes: int) -> None:
    picture = _show(display, title, text) if display else None
    for _ in range(_SHOWN_FOR_MS // _BLINK_MS):
        if display and picture:
            display.show(ticks_ms(), picture, _LOW_CONTRAST, display.flipped)
        power.blink(flashes)
        sleep_ms(_BLINK_MS)
    power.blink(0)
    if display:
        display.turn_off()
