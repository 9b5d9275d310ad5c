"""Classic: one to five players against the dealer."""

from ..core.games.classic import ClassicRound
from ..core.player import Tally
from ..core.shoe import Shoe
from ..ui.canvas import RIGHT, WIDTH, Canvas
from ..ui.table.felt import Felt
from ..ui.table.results import Results
from .session import Session
from .table.asking import ask_next, play_out
from .table.seats import ask_players


async def run(session: Session) -> None:
    def draw_tally(canvas: Canvas, felt: Felt) -> None:
        tally = tallies[felt.in_view]
        canvas.text(f"WON {tally.wins}", WIDTH, 0, RIGHT)
        canvas.text(f"LOST {tally.losses}", WIDTH, 8, RIGHT)
        canvas.text(f"PUSH {tally.pushes}", WIDTH, 16, RIGHT)

    tallies = [Tally() for _ in range(await ask_players("CLASSIC", 1))]
    while tallies:
        played = ClassicRound(Shoe(1, session.random).draw, len(tallies))
        felt = Felt(played, draw_tally)
        await play_out(felt)
        for tally, seat in zip(tallies, played.seats):
            tally.count(seat)
        if len(tallies) == 1:
            session.profile.player().count_classic(played.seat)
        await ask_next(felt, Results(felt), "DEAL")
