"""The one place where a play is marked: for the coach, the drills, the exam and the Challenge."""

from micropython import const

from ...core.coach.grading import Choice, Verdict
from ...runtime.flow import Pause

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...runtime.flow import Draw


async def mark_play(choice: Choice, action: str, draw: "Draw") -> Verdict:
    """If the odds are needed and aren't worked out yet, `draw` is shown until they are."""
    if action not in choice.fair and not choice.has_odds:
        await Pause(draw, 0, choice.work)
    return Verdict(choice, action)
