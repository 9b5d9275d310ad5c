"""Asks how many will play."""

from micropython import const

from ...core.player import EMBLEMS
from ...core.round import MAX_PLAYERS
from ...ui import icons
from ...ui.canvas import CENTRE, WIDTH, Canvas
from ...ui.widgets.cursor import pick

_SEAT_WIDTH = const(24)


async def ask_players(game: str, players: int) -> int:
    """0 for back."""

    def draw(canvas: Canvas, cursor: int) -> None:
        canvas.heading(game)
        canvas.text("How many players?", WIDTH // 2, 16, CENTRE)
        canvas.chosen = str(cursor + 1)
        for seat in range(MAX_PLAYERS):
            x = 16 + seat * _SEAT_WIDTH
            taken = seat <= cursor
            canvas.frame.ellipse(x, 30, 3, 3, 1, taken)
            (canvas.box if taken else canvas.outline)(x - 6, 35, 13, 5)
            ink = 0 if seat == cursor else 1
            if not ink:
                canvas.box(x - 8, 42, 17, 13)
            canvas.big(str(seat + 1), x + 1, 43, CENTRE, ink)

    chosen = await pick(draw, MAX_PLAYERS, players - 1)
    return 0 if chosen is None else chosen + 1


def sitters(players: int) -> "list[tuple[str, str]] | None":
    return list(zip(icons.EMBLEMS, EMBLEMS[:players])) if players > 1 else None
