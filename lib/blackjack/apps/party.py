"""Party: no dealer, and the closest to 21 wins. With company, it is a match."""

from ..core.games.party import PartyRound, endless_deck
from ..ui.table.felt import Felt
from .session import Session
from .table.asking import ask_next, play_out
from .table.menu import TableMenu
from .together import gather
from .together.setup import PARTY_CAPTION, Setup


async def run(session: Session) -> None:
    setup = Setup(session.settings, "party")
    if not (await gather(session, "party") and await setup.ask(players=1)):
        return
    draw, menu = endless_deck(session.random, setup.number), TableMenu(session).open
    while True:
        felt = Felt(PartyRound(draw))
        felt.caption = PARTY_CAPTION
        await play_out(felt, menu)
        await ask_next(felt, menu, "AGAIN")
