"""Party's screens."""

from micropython import const

from ..core.games.party import PartyRound, endless_deck
from ..core.player import Tally
from ..core.round import MAX_PLAYERS
from .canvas import CENTRE, RIGHT, WIDTH, Canvas
from .menu import Chooser, Menu
from .seats import Seats
from .session import Session
from .table import TableScreen

_DIGITS = const(4)


def start(session: Session) -> None:
    session.open(
        Menu(
            session,
            "PARTY",
            lambda: [
                ("RANDOM DEAL", "", lambda: Party(session, None).ask_players(2)),
                ("DEAL FROM A NUMBER", "", lambda: session.open(NumberEntry(session))),
            ],
        )
    )


class Party:
    """What runs on from round to round: the stream of cards, and the tallies."""

    def __init__(self, session: Session, number: "int | None") -> None:
        self.session = session
        self.number = number
        self.draw = endless_deck(session.random, number)
        self.tallies = [Tally() for _ in range(MAX_PLAYERS)]

    def ask_players(self, players: int) -> None:
        self.session.home()
        self.session.open(Seats(self.session, "PARTY", players, self._deal))

    def _deal(self, players: int) -> None:
        self.session.replace(PartyScreen(self, PartyRound(self.draw, players)))


class NumberEntry(Chooser):
    """The cursor is the digit being set."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._digits: list[int] = []

    def count(self) -> int:
        return 10

    def choose(self) -> None:
        self._digits.append(self.cursor)
        self.cursor = 0
        if len(self._digits) == _DIGITS:
            Party(self.session, int("".join(map(str, self._digits)))).ask_players(2)

    def cancel(self) -> None:
        if self._digits:
            self.cursor = self._digits.pop()
        else:
            super().cancel()

    def draw(self, canvas: Canvas) -> None:
        canvas.heading("NUMBER")
        for place, digit in enumerate((self._digits + [self.cursor, 0, 0, 0])[:_DIGITS]):
            canvas.key(str(digit), 25 + place * 20, 19, 18, place == len(self._digits))
        canvas.text("SAME NUMBER, SAME CARDS", WIDTH // 2, 46, CENTRE)


class PartyScreen(TableScreen):
    round: PartyRound

    def __init__(self, party: Party, played: PartyRound) -> None:
        super().__init__(party.session, played)
        self._party = party

    def settle(self) -> None:
        for tally, seat in zip(self._party.tallies, self.round.seats):
            tally.count(seat)

    def next_round(self) -> None:
        self._party.ask_players(len(self.round.hands()))

    def result_labels(self) -> "tuple[str, ...]":
        return (super().result_labels()[0], "AGAIN", "", "", "MENU")

    def headline(self) -> str:
        winners = self.round.winners()
        if not winners:
            return "ALL BUST: NOBODY WINS"
        return f"{super().headline()} WITH {self.round.hands()[winners[0]].total}"

    def verdict(self, seat: int) -> str:
        hand = self.round.hands()[seat]
        if hand.is_bust():
            return "OVER 21: BUST"
        return f"YOU WIN WITH {hand.total}" if self.name(seat) == "YOU" else self.headline()

    def draw_details(self, canvas: Canvas) -> None:
        seat = self.felt.seat
        tally = self._party.tallies[seat]
        canvas.big(f"PLAYER {seat + 1}", 0, 3)
        canvas.text("ACES COUNT 1", 0, 16)
        canvas.text(f"WON {tally.wins}", WIDTH, 0, RIGHT)
        canvas.text(f"LOST {tally.losses}", WIDTH, 8, RIGHT)
        if self._party.number is not None:
            canvas.text(f"DEAL {self._party.number:04}", WIDTH, 16, RIGHT)
