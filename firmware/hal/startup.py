"""What must be known before the first pixel: the wiring, and which way is up."""

from micropython import const

from blackjack.runtime import loading

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from blackjack.wiring import Board

# An empty file in the saves' folder, there while FLIP SCREEN is on. The setting itself would
# take longer to read than the title takes to appear.
FLIP_NOTE = "flipped"


class _Settings:
    """A `Board`'s attributes alone, so that the code that checked them can be freed."""

    def __init__(self, board: "Board") -> None:
        for name, value in board.__dict__.items():
            setattr(self, name, value)


def read_board() -> "Board":
    try:
        with open("board.py", "rb") as file:
            source = file.read()
    except OSError:
        source = None
    board = loading.call("blackjack.board_file.parse", source or b"")
    if source is None:
        board.problems = ["the file is missing: install the game again"]
    return _Settings(board)  # type: ignore[return-value]


def is_flipped() -> bool:
    try:
        with open("saves/" + FLIP_NOTE, "rb"):
            return True
    except OSError:
        return False
