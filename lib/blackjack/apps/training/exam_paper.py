"""An exam's marks. The course keeps them, so that the report can be read again."""

from collections import namedtuple
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..table.mistakes import Mistake

PLAYS, BETS, COUNTS = range(3)
PARTS = ("Plays", "Bets", "Counts")
# The heap has room for this many mistakes of each part.
_MOST_NOTED = const(5)

RUNNING, TRUE, BET = range(3)
# A wrong answer to one of those, kept in figures since words take far more room. `halves` is the
# half decks left, and `last` is the running count at the check before.
Slip = namedtuple("Slip", ("question", "round", "given", "running", "halves", "last"))


class Paper:
    """`net` is the chips won, and `cents_lost` is what the wrong plays cost on average."""

    def __init__(self) -> None:
        self.net = 0
        self.cents_lost = 0
        self.asked = [0] * len(PARTS)
        self.right = [0] * len(PARTS)
        self.mistakes: list[Mistake | Slip] = []
        self.is_finished = False

    def mark(self, part: int, mistake: "Mistake | Slip | None") -> None:
        self.asked[part] += 1
        if not mistake:
            self.right[part] += 1
        elif self.asked[part] - self.right[part] <= _MOST_NOTED:
            self.mistakes.append(mistake)

    def percent(self, part: int) -> int:
        return 100 * self.right[part] // max(1, self.asked[part])

    def score(self) -> int:
        """That of the weakest part."""
        return min(self.percent(part) for part in range(len(PARTS)))
