"""One step of the course, as its drills see it, and what it takes to pass."""

from micropython import const

from ...options import RULES, Rules
from ..session import Leave

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...core.coach.progress import Progress
    from ..session import Session

PASS_PERCENT = 90
PASS_SECONDS = 45


class Step:
    def __init__(self, session: "Session", progress: "Progress", topic: str, title: str) -> None:
        self.settings = session.settings
        self.random = session.random
        self.progress = progress
        self.topic = topic
        self.title = title

    def rules(self, **changes: object) -> Rules:
        """The player's own table, with these changes."""
        chosen = {rule.key: getattr(self.settings, rule.key) for rule in RULES}
        chosen.update(changes)
        return Rules(**chosen)

    def counting_rules(self, **changes: object) -> Rules:
        """The nearest table to which every index play applies."""
        decks = self.settings.decks if self.settings.decks >= 4 else 6
        return self.rules(decks=decks, hole_card=True, double_on="any", **changes)

    def best(self) -> str:
        """The personal best, or else the pass mark."""
        if self.topic == "count":
            tenths = self.progress.deck_time
            return "Best " + in_seconds(tenths) if tenths else f"Pass {PASS_SECONDS} s"
        best = self.progress.bests[self.topic]
        return f"Best {best}%" if best else f"Pass {PASS_PERCENT}%"


def has_passed(progress: "Progress", topic: str) -> bool:
    if topic == "count":
        return 0 < progress.deck_time <= 10 * PASS_SECONDS
    return progress.bests[topic] >= PASS_PERCENT


def in_seconds(tenths: int) -> str:
    return f"{tenths // 10}.{tenths % 10} s"


def answered(answer: "int | None") -> int:
    """No answer means that the player has quit the drill."""
    if answer is None:
        raise Leave
    return answer
