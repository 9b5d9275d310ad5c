"""What must be known before the first pixel: the wiring, and which way is up."""

from blackjack.runtime.loading import Scope
from blackjack.wiring import Board

# An empty file in the saves' folder, there while FLIP SCREEN is on. The setting itself would
# take longer to read than the title takes to appear.
FLIP_NOTE = "flipped"


def read_board() -> Board:
    with Scope():
        from blackjack.board_file import parse

        try:
            with open("board.py", "rb") as file:
                return parse(file.read())
        except OSError:
            board = Board({})
            board.problems = ["the file is missing: install the game again"]
            return board


def is_flipped() -> bool:
    try:
        with open("saves/" + FLIP_NOTE, "rb"):
            return True
    except OSError:
        return False
