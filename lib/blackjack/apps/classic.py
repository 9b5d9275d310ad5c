"""Classic, for a player alone: against the dealer, with hit and stay."""

from ..core.games.classic import ClassicRound
from ..core.player import Tally
from ..core.round import HIT
from ..core.shoe import Shoe
from ..saves.fields import require
from ..saves.progress import open_progress
from ..saves.rows import CLASSIC_CARDS
from ..ui.canvas import RIGHT, WIDTH, Canvas
from ..ui.table.felt import Felt
from ..ui.table.results import announce
from .session import Session
from .table.asking import ask_next
from .table.badges import Badges
from .table.host import Host
from .table.menu import TableMenu


async def run(session: Session) -> None:
    host = _Classic(session)
    sitting = Tally()
    with open_progress(session.profile) as progress:
        badges = Badges(session.profile.player(), progress)
    while True:
        resumed = host.resume()
        felt = _TalliedFelt(resumed or host.deal(), sitting)
        await host.play_round(felt, resumed is not None)
        sitting.count(felt.round.seat)
        await announce(felt)
        await badges.show_new()
        await ask_next(felt, host.open_menu, "DEAL", "", host.learner)


class _Classic(Host):
    """An open round is kept in the player's record, so that leaving can't escape it."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, TableMenu(session).open)
        self.learner = session.learner()
        self._player = session.profile.player()

    def deal(self) -> ClassicRound:
        self._deck = Shoe(1, self.session.random)
        self._round = ClassicRound(self._deck.draw)
        self._record()
        return self._round

    def resume(self) -> "ClassicRound | None":
        """Every play in an open round was a hit, so its cards are enough to play it again."""
        cards = self._player.classic_cards
        if not cards:
            return None
        self._deck = Shoe(1, self.session.random)
        try:
            self._deck.arrange(b"", cards)
            self._round = ClassicRound(self._deck.draw)
            while self._deck.dealt < len(cards):
                self._round.act(HIT)
            require(self._round.open and self._deck.dealt == len(cards))
        except (ValueError, IndexError):
            profile = self.session.profile
            profile.player_record(profile.settings.player).lose(CLASSIC_CARDS)
            return None
        return self._round

    def act(self, felt: Felt, action: str) -> None:
        self._round.act(action)
        self._record()

    def _record(self) -> None:
        player = self._player
        if self._round.open:
            player.classic_cards = bytes(self._deck.cards[: self._deck.dealt])
        else:
            player.classic_cards = b""
            player.count(self._round.seat, player.classic)


class _TalliedFelt(Felt):
    """Has this sitting's wins, losses and any pushes where Casino has the chips."""

    def __init__(self, played: ClassicRound, tally: Tally) -> None:
        super().__init__(played)
        self._tally = tally

    def draw_corner(self, canvas: Canvas) -> int:
        tally = self._tally
        lines = [f"WON {tally.wins}", f"LOST {tally.losses}"]
        if tally.pushes:
            lines.append(f"PUSHED {tally.pushes}")
        return max(canvas.small(line, WIDTH, 1 + 8 * at, RIGHT) for at, line in enumerate(lines))
