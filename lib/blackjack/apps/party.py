"""Party: one to five players against each other."""

from micropython import const

from ..core.games.party import PartyRound, endless_deck
from ..core.player import Tally
from ..core.round import MAX_PLAYERS
from ..ui.canvas import CENTRE, RIGHT, WIDTH, Canvas
from ..ui.table.felt import Felt
from ..ui.table.results import Results
from ..ui.widgets.cursor import pick
from ..ui.widgets.menu import choose
from .session import Session
from .table.asking import ask_next, play_out
from .table.seats import ask_players

_DIGITS = const(4)


async def run(session: Session) -> None:
    while (deal := await choose("PARTY", ("RANDOM DEAL", "DEAL FROM A NUMBER"))) is not None:
        number = await _ask_number() if deal else None
        if not deal or number is not None:
            await _play(session, number)
            return


async def _play(session: Session, number: "int | None") -> None:
    def draw_tally(canvas: Canvas, felt: Felt) -> None:
        tally = tallies[felt.in_view]
        canvas.big(f"PLAYER {felt.in_view + 1}", 0, 3)
        canvas.text("ACES COUNT 1", 0, 16)
        canvas.text(f"WON {tally.wins}", WIDTH, 0, RIGHT)
        canvas.text(f"LOST {tally.losses}", WIDTH, 8, RIGHT)
        if number is not None:
            canvas.text(f"DEAL {number:04}", WIDTH, 16, RIGHT)

    draw = endless_deck(session.random, number)
    tallies = [Tally() for _ in range(MAX_PLAYERS)]
    players = 2
    while players := await ask_players("PARTY", players):
        played = PartyRound(draw, players)
        felt = Felt(played, draw_tally)
        await play_out(felt)
        for tally, seat in zip(tallies, played.seats):
            tally.count(seat)
        await ask_next(felt, _results(felt, played), "AGAIN")


def _results(felt: Felt, played: PartyRound) -> Results:
    results, hands = Results(felt), played.hands()
    best = [hand.total for hand in hands if hand.net == 1]
    results.headline = f"{results.headline} WITH {best[0]}" if best else "ALL BUST: NOBODY WINS"
    verdict = results.headline if len(hands) > 1 else f"YOU WIN WITH {hands[0].total}"
    results.verdicts = ["OVER 21: BUST" if hand.is_bust() else verdict for hand in hands]
    return results


async def _ask_number() -> "int | None":
    def draw(canvas: Canvas, cursor: int) -> None:
        canvas.heading("NUMBER")
        for place, digit in enumerate((digits + [cursor, 0, 0, 0])[:_DIGITS]):
            canvas.key(str(digit), 25 + place * 20, 19, 18, place == len(digits))
        canvas.text("SAME NUMBER, SAME CARDS", WIDTH // 2, 46, CENTRE)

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
