"""From power-on to the game."""

import gc
from micropython import const

from .display import Display
from .startup import is_flipped, read_board

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .handheld import Handheld

_TITLE_CONTRAST = const(0x7F)
_BOTH_BUTTONS = const(3)


class _BadBoardError(Exception):
    """The board file has a mistake. It is raised with the board."""


class _SkippedError(Exception):
    """Both buttons were down at power-on. It is raised with the display."""


def run() -> None:
    """Returns only to hand over to the REPL. Ctrl-C is never caught."""
    try:
        handheld = power_on()
        try:
            while True:
                handheld.wait(handheld.turn())
        finally:
            handheld.close()
            # Reporting an error takes memory, which may be what ran out.
            del handheld
    except Exception as error:
        from .faults import report_board, report_error, report_skipped

        if isinstance(error, _BadBoardError):
            report_board(*error.args)
        elif isinstance(error, _SkippedError):
            report_skipped(*error.args)
        else:
            report_error(error)


def power_on(challenge: "int | None" = None) -> "Handheld":
    """With a `challenge` number, the game opens on that."""
    board = read_board()
    if board.problems:
        raise _BadBoardError(board)

    # The picture goes up first. The rest loads while the panel's pixels light.
    display = Display(board)
    from blackjack.ui.sprites import draw_title

    title = bytearray(1024)
    draw_title(title)
    display.show(title, _TITLE_CONTRAST, is_flipped())
    # Or what loads next would be scattered among the garbage.
    gc.collect()

    from .buttons import Buttons

    buttons = Buttons(board)
    try:
        if buttons.state & _BOTH_BUTTONS == _BOTH_BUTTONS:
            raise _SkippedError(display)

        from .handheld import Handheld

        return Handheld(board, display, buttons, challenge)
    except BaseException:
        buttons.close()
        raise
