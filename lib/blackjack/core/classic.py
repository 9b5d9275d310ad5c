"""Classic: one to five players against the dealer, with hit and stay."""

from .cards import WIN, Hand
from .round import DealerRound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .round import Draw


class ClassicRound(DealerRound):
    """Each hand's `net` ends as 1, 0 or -1. `draw` should deal from a whole deck."""

    def __init__(self, draw: "Draw", players: int = 1) -> None:
        super().__init__(draw, [Hand() for _ in range(players)], hits_soft_17=False)
        for hand in self.hands:
            if hand.is_natural():
                hand.net = WIN
        self._start_turn(0)

    def _finish(self) -> None:
        self._show_down()
