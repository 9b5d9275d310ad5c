"""The one place where a play is marked: for the coach, the drills, the exam and the Challenge."""

from micropython import const

from ...core.coach.grading import Choice, Verdict
from ...core.coach.situation import situation_in
from ...runtime.flow import Pause

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from ...core.shoe import Shoe
    from ...runtime.flow import Draw


class Marker:
    """For the choice that is open in a round. Run `work` while the player thinks, to save time."""

    def __init__(self, played: "Any", shoe: "Shoe | None" = None, counts: bool = False) -> None:
        self._choice: Choice | None = None
        self.work = self._work(played, shoe, counts)

    async def mark(self, action: str, draw: "Draw") -> Verdict:
        """Before the play is made. If it needs the odds, `draw` is shown until they are ready."""
        while self._choice is None:
            next(self.work)
        if action not in self._choice.fair and not self._choice.has_odds:
            await Pause(draw, 0, self.work)
        return Verdict(self._choice, action)

    def _work(self, played: "Any", shoe: "Shoe | None", counts: bool) -> "Iterator[None]":
        self._choice = Choice(situation_in(played, shoe), counts)
        yield
        yield from self._choice.work
