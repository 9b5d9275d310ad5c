"""Classic: one to five players against the dealer."""

from ..core.games.classic import ClassicRound
from ..core.shoe import Shoe
from ..ui.table.felt import Felt
from .session import Session
from .table.asking import ask_next, play_out
from .table.menu import TableMenu
from .table.seats import ask_players, sitters


async def run(session: Session) -> None:
    players = await ask_players("Classic", 1)
    menu = TableMenu(session).open
    while players:
        played = ClassicRound(Shoe(1, session.random).draw, players)
        felt = Felt(played, sitters(players))
        player = session.profile.player() if players == 1 else None
        await play_out(felt, menu, player)
        if players == 1:
            session.profile.player().count_classic(played.seat)
        await ask_next(felt, menu, "DEAL", player=player)
