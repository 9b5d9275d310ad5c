"""The one loop that plays a round, in every game."""

from micropython import const

from ...core.player import Player
from ...core.round import DECLINE, INSURE
from ...runtime.flow import Save
from ...ui.table.felt import Felt
from ..session import Session
from .asking import ask_action

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .asking import OpenMenu


class Host:
    """Takes a round to its end. A game overrides who decides, who watches, and what a play does."""

    # Each play is saved before its cards show, so that cutting the power can't take it back.
    saves_each_play = True

    def __init__(self, session: Session, open_menu: "OpenMenu") -> None:
        self.session = session
        self.open_menu = open_menu
        # Whom to give tips to, and whether insurance is declined without asking.
        self.learner: Player | None = None
        self.declines_insurance = False

    async def play_round(self, felt: Felt, is_resumed: bool = False) -> None:
        """From wherever it stands. What happened before it was resumed is shown at once."""
        if is_resumed:
            felt.catch_up()
        self.begin_round(felt)
        save = Save() if self.saves_each_play else None
        await felt.show(None if is_resumed else save, self.begin_turn)
        while True:
            await self.watch(felt)
            if felt.round.is_over():
                return
            if self.declines_insurance and INSURE in felt.round.open:
                self.act(felt, DECLINE)
            else:
                self.act(felt, await self.decide(felt))
            await felt.show(save, self.begin_turn)

    def begin_round(self, felt: Felt) -> None:
        """Comes once, before anything new is shown."""

    async def begin_turn(self, felt: Felt, seat: int) -> None:
        """Comes before each hand's turn, even one that has no choice to make."""

    async def watch(self, felt: Felt) -> None:
        """Comes each time that the cards have stopped."""

    async def decide(self, felt: Felt) -> str:
        """One of the round's open actions."""
        return await ask_action(felt, self.open_menu, self.learner)

    def act(self, felt: Felt, action: str) -> None:
        felt.round.act(action)
