"""One step of the course, as its drills see it, and what it takes to pass."""

from micropython import const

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
