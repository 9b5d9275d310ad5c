"""Party for one, round after round."""

from ..core.games.party import PartyRound, endless_deck
from ..core.player import GUEST, Player
from ..saves.progress import open_progress
from ..ui.table.felt import Felt
from .session import Session
from .table.asking import ask_next
from .table.badges import Badges
from .table.host import Host
from .table.menu import TableMenu


async def play(session: Session, slot: int, number: "int | None") -> None:
    host = _Alone(session, TableMenu(session, has_dealer=False).open)
    badges = None
    # A number's cards may be known already, so they earn nothing.
    if slot != GUEST and number is None:
        host.earner = session.profile.player(slot)
        with open_progress(session.profile, slot) as progress:
            badges = Badges(host.earner, progress)
    draw = endless_deck(session.random, number)
    while True:
        felt = Felt(PartyRound(draw))
        felt.aside = "" if number is None else f"{number:04}"
        await host.play_round(felt)
        if badges:
            await badges.show_new()
        await ask_next(felt, host.open_menu, "DEAL")


class _Alone(Host):
    earner: "Player | None" = None

    def act(self, felt: Felt, action: str) -> None:
        felt.round.act(action)
        if self.earner:
            self.earner.note_feats(felt.round.seat)
