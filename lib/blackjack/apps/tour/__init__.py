"""The Tour: a ladder of duels. Each is a Casino match with one rival, under their room's rules."""

from ...core.match import Duel
from ...core.rivals import RIVALS
from ...core.table import Table
from ...options import Rules
from ...runtime.flow import Run, Save
from ...saves.match import open_duel
from ...ui.table.felt import Felt
from ..session import Session
from ..table.turns import Turns


async def run(session: Session) -> None:
    profile = session.profile
    player = profile.player()
    finished = None
    while True:
        with open_duel(profile) as duel:
            if not duel.names:
                stop = await Run("tour.ladder.choose_stop", player, finished)
                if stop is None:
                    return
                duel.begin(player, stop)
            turns = _DuelTurns(session, duel)
            finished = duel if await turns.play() else None
            # The win is in the player's record before the duel that proves it goes.
            turns.count_a_win()
            await Save()
            if finished:
                await Run("tour.story.tell_result", duel, player)
            profile.match_record(duel.game).clear()


class _DuelTurns(Turns):
    """The screen for a bet shows how the two stand, so there are no standings between rounds."""

    def __init__(self, session: Session, duel: Duel) -> None:
        super().__init__(session, duel, Rules(**RIVALS[duel.stop()].room))
        self._duel = duel

    async def take_bets(self, table: Table) -> None:
        await Run("tour.betting.take_bets", self._duel, table.shoe, self.stage, self.menu)

    async def watch(self, felt: Felt) -> None:
        self.count_a_win()

    def headline(self) -> str:
        return self._duel.lead_in_words()

    def count_a_win(self) -> None:
        player = self.session.profile.player()
        if self._duel.is_won():
            player.rivals_beaten = max(player.rivals_beaten, self._duel.stop() + 1)
