"""The ladder of steps. A step is a line here, its pages in `lessons`, and a module of drills."""

import sys
from micropython import const

from ...runtime.loading import Scope
from ...ui.icons import TICK
from ...ui.widgets.menu import choose
from ..session import Leave
from .step import Step, has_passed

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...core.coach.progress import Progress
    from ..session import Session
    from .step import Activity

# The topic, its title, and the module with `def activities(step)`.
STEPS = (
    ("hard", "Hard totals", "hands"),
    ("soft", "Soft totals", "hands"),
    ("pair", "Pairs", "hands"),
    ("surrender", "Surrender, insure", "hands"),
    ("count", "Running count", "counting"),
    ("decks", "True count", "true_count"),
    ("bets", "Bets", "bets"),
    ("index", "Index plays", "indices"),
    ("exam", "The exam", "exam"),
)


async def run(session: "Session", progress: "Progress") -> None:
    """Any step can be opened. The cursor waits on the first that hasn't been passed."""
    while True:
        passed = [has_passed(progress, topic) for topic, _, _ in STEPS]
        suggested = passed.index(False) if False in passed else len(STEPS) - 1
        items = [
            (title, TICK if passed[at] else "Next" * (at == suggested))
            for at, (_, title, _) in enumerate(STEPS)
        ]
        chosen = await choose("COURSE", items, suggested, f"{sum(passed)} of {len(STEPS)} passed")
        if chosen is None:
            return
        topic, title, module = STEPS[chosen]
        with Scope():
            await _open(Step(session, progress, topic, title), chosen + 1, module)


async def _open(step: Step, number: int, module: str) -> None:
    """A step's own menu. It closes by itself when the step is first passed."""
    path = "blackjack.apps.training." + module
    __import__(path)
    was_passed = has_passed(step.progress, step.topic)
    cursor: int | None = 1 if step.progress.scores[step.topic][0] else 0
    while has_passed(step.progress, step.topic) == was_passed:
        activities: list[Activity] = [("Lesson", "", lambda: _teach(step))]
        activities += sys.modules[path].activities(step)
        items = [activity[:2] for activity in activities]
        cursor = await choose(f"{number}. {step.title}", items, cursor or 0)
        if cursor is None:
            return
        try:
            await activities[cursor][2]()
        except Leave:
            pass
        cursor = cursor or 1


async def _teach(step: Step) -> None:
    with Scope():
        from .teaching import teach

        await teach(step.title, step.topic)
