"""Classic's screens."""

from ..core.games.classic import ClassicRound
from ..core.player import Tally
from ..core.shoe import Shoe
from .canvas import RIGHT, WIDTH, Canvas
from .seats import Seats
from .session import Session
from .table import TableScreen


def start(session: Session) -> None:
    def deal(players: int) -> None:
        session.replace(ClassicScreen(session, [Tally() for _ in range(players)]))

    session.open(Seats(session, "CLASSIC", 1, deal))


class ClassicScreen(TableScreen):
    """`tallies` has one entry for each player, and runs on from round to round."""

    def __init__(self, session: Session, tallies: "list[Tally]") -> None:
        super().__init__(session, ClassicRound(Shoe(1, session.random).draw, len(tallies)))
        self._tallies = tallies

    def settle(self) -> None:
        seats = self.round.seats
        for tally, seat in zip(self._tallies, seats):
            tally.count(seat)
        if len(seats) == 1:
            self.session.player().count_classic(seats[0])

    def next_round(self) -> None:
        self.session.replace(ClassicScreen(self.session, self._tallies))

    def draw_details(self, canvas: Canvas) -> None:
        tally = self._tallies[self.felt.seat]
        canvas.text(f"WON {tally.wins}", WIDTH, 0, RIGHT)
        canvas.text(f"LOST {tally.losses}", WIDTH, 8, RIGHT)
        canvas.text(f"PUSH {tally.pushes}", WIDTH, 16, RIGHT)
