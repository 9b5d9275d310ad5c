"""Party: no dealer, and the closest to 21 wins. With company, it is a match."""

from ..core.games.party import PartyRound, endless_deck
from ..ui.table.felt import Felt
from . import match
from .session import Session
from .table.asking import ask_next
from .table.host import Host
from .table.menu import TableMenu


async def run(session: Session) -> None:
    alone = await match.run(session, "party")
    if alone:
        draw = endless_deck(session.random, alone.number)
        host = Host(session, TableMenu(session, has_dealer=False).open)
        while True:
            felt = Felt(PartyRound(draw))
            felt.aside = "" if alone.number is None else f"{alone.number:04}"
            await host.play_round(felt)
            await ask_next(felt, host.open_menu, "DEAL")
