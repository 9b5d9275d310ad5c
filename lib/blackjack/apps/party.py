"""Party: one to five players against each other."""

from micropython import const

from ..core.games.party import PartyRound, endless_deck
from ..ui.canvas import CENTRE, WIDTH, Canvas
from ..ui.table.felt import Felt
from ..ui.widgets.cursor import pick
from ..ui.widgets.menu import choose
from .session import Session
from .table.asking import ask_next, play_out
from .table.menu import TableMenu
from .table.seats import ask_players, sitters

_DIGITS = const(4)


async def run(session: Session) -> None:
    while (deal := await choose("PARTY", ("Random deal", "Deal from a number"))) is not None:
        number = await _ask_number() if deal else None
        if not deal or number is not None:
            await _play(session, number)
            return


async def _play(session: Session, number: "int | None") -> None:
    draw = endless_deck(session.random, number)
    players = 2
    menu = TableMenu(session).open
    while players := await ask_players("PARTY", players):
        played = PartyRound(draw, players)
        felt = Felt(played, sitters(players))
        felt.caption = "Closest to 21 wins.\nAces count 1."
        await play_out(felt, menu)
        await ask_next(felt, menu, "AGAIN")


async def _ask_number() -> "int | None":
    def draw(canvas: Canvas, cursor: int) -> None:
        canvas.heading("NUMBER")
        for place, digit in enumerate((digits + [cursor, 0, 0, 0])[:_DIGITS]):
            canvas.key(str(digit), 25 + place * 20, 19, 18, place == len(digits))
        canvas.text("Same number, same cards", WIDTH // 2, 46, CENTRE)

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
