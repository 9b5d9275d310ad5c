"""From power-on to the game, and what happens when it can't run."""

import gc
from micropython import const
from time import ticks_ms

from blackjack.runtime.loading import Scope
from blackjack.ui.title_picture import title_picture
from blackjack.wiring import Board

from .display import Display

_BOTH_BUTTONS = const(3)


def read_board() -> Board:
    with Scope():
        from blackjack.board_file import parse
    try:
        with open("board.py", "rb") as file:
            board: Board = parse(file.read())
    except OSError:
        board = parse(b"")
        board.problems = ["the file is missing: install the game again"]
    return board


def run() -> None:
    """Returns only to hand over to the REPL. Ctrl-C is never caught."""
    board = read_board()
    display = Display(board) if board.panel_usable else None
    if board.problems or not display:
        from .faults import report_board

        report_board(display, board.problems)
        return
    try:
        _play(board, display)
    except Exception as error:
        from .faults import report_error

        report_error(display, error)


def _play(board: Board, display: Display) -> None:
    # The picture goes up first. The rest loads while the panel's pixels light.
    title = title_picture()
    display.show(ticks_ms(), title)
    gc.collect()

    from .buttons import Buttons

    buttons = Buttons(board)
    try:
        if buttons.read() == _BOTH_BUTTONS:
            from .faults import report_skipped

            report_skipped(display)
            return

        from .handheld import Handheld

        Handheld(board, display, buttons, title).run()
    finally:
        buttons.close()
