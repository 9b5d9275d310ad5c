"""The keyboard's keys that stand for the handheld's buttons."""

from blackjack.wiring import Board

from ..errors import UserError

LONGEST_SCRIPT = 100_000
EXTRA_BUTTONS = {"d": "double", "p": "split", "m": "menu"}
_ON_EVERY_BOARD = "hsHSb"
_WORDS = {"hit": "h", "stay": "s", "stand": "s", "both": "b", "left": "h", "right": "s"} | {
    button: key for key, button in EXTRA_BUTTONS.items()
}


def of_board(board: Board) -> str:
    extras = (key for key, button in EXTRA_BUTTONS.items() if getattr(board, button) is not None)
    return _ON_EVERY_BOARD + "".join(extras)


def fold_case(key: str) -> str:
    """Only H and S mean something else as capitals."""
    return key if key in "HS" else key.lower()


def read(script: str, board: Board) -> str:
    """One character for each key, up to the first q. Spaces and commas are optional."""
    if len(script) > LONGEST_SCRIPT:
        raise UserError(f"too many keys: the most is {LONGEST_SCRIPT:,} characters")
    keys = ""
    available = of_board(board)
    for word in script.lstrip("\ufeff").replace(",", " ").split():
        meant = [fold_case(key) for key in _WORDS.get(word.lower(), word)]
        for key in meant:
            if key == "q":
                return keys
            if key not in available:
                raise UserError(_why_not(word, key if len(meant) == 1 else ""))
            keys += key
    return keys


def _why_not(word: str, key: str) -> str:
    if key in EXTRA_BUTTONS:
        button = EXTRA_BUTTONS[key].upper()
        return f"key {word!r} needs a board with a {button} button: give --board, or use H, S or b"
    return f"unknown key {word[:20]!r}: use h or s to tap, H or S to hold, b for both"
