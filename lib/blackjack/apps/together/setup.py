"""What is settled before the first deal: the game, how long it is, and Party's number."""

from micropython import const

from ...options import OPTIONS, Settings
from ...ui.canvas import CENTRE, MIDDLE, Canvas, line_y
from ...ui.widgets.cursor import pick
from ...ui.widgets.menu import choose

PARTY_CAPTION = "Closest to 21 wins.\nAces count 1."
_DIGITS = const(4)
_DIGIT_STEP = const(20)
_DIGITS_Y = const(19)


class Setup:
    """With no `game`, that is asked too. All but the number is remembered in the settings."""

    def __init__(self, settings: Settings, game: str) -> None:
        self._settings = settings
        self._game = game
        self.number: int | None = None

    def game(self) -> str:
        return self._game or str(self._settings.match_game)

    def goal(self) -> int:
        return int(getattr(self._settings, self._goal_key()))

    async def ask(self, players: int) -> bool:
        """False for back."""
        settings = self._settings
        cursor: int | None = 0
        while True:
            keys = ["match_game"] * (not self._game) + [self._goal_key()] * (players > 1)
            items = [("Start", "")] + [(OPTIONS[key].label, settings.word(key)) for key in keys]
            if self.game() == "party":
                items.append(("Deal", "Random" if self.number is None else f"{self.number:04}"))
            title = self._game.upper() or "MATCH"
            cursor = await choose(title, items, cursor or 0, f"{players} players" * (players > 1))
            if not cursor:
                return cursor == 0
            if cursor <= len(keys):
                settings.step(keys[cursor - 1])
            else:
                self.number = await _ask_number() if self.number is None else None

    def _goal_key(self) -> str:
        return "match_rounds" if self.game() == "casino" else "match_wins"


async def _ask_number() -> "int | None":
    """None for back from the first digit."""

    def draw(canvas: Canvas, cursor: int) -> None:
        canvas.heading("DEAL NUMBER")
        x = MIDDLE - _DIGITS * _DIGIT_STEP // 2 + 1
        for place, digit in enumerate((digits + [cursor, 0, 0, 0])[:_DIGITS]):
            canvas.key(
                str(digit),
                x + place * _DIGIT_STEP,
                _DIGITS_Y,
                _DIGIT_STEP - 2,
                place == len(digits),
            )
        canvas.text("Same number, same cards", MIDDLE, line_y(3), CENTRE)

    digits: list[int] = []
    cursor = 0
    while len(digits) < _DIGITS:
        digit = await pick(draw, 10, cursor)
        if digit is not None:
            digits.append(digit)
            cursor = 0
        elif digits:
            cursor = digits.pop()
        else:
            return None
    return int("".join(map(str, digits)))
