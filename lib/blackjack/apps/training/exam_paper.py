"""An exam's marks, and its report."""

from micropython import const

from ...core.coach.grading import Verdict
from ...core.coach.progress import PASS_PERCENT, Progress, skill_and_luck
from ...core.round import DealerRound
from ...core.rules import signed
from ...runtime.gestures import TAP_STAY, Keys
from ...ui.canvas import CENTRE, MIDDLE, Canvas, line_y
from ...ui.icons import CROSS, TICK
from ...ui.widgets.pages import turn_pages
from ..table.report import Report

_PLAYS, BETS, COUNTS = range(3)
_PARTS = ("Plays", "Bets", "Counts")
# The report has room for this many mistakes of each part.
_MOST_NOTED = const(5)
_BAR_X = const(34)
_BAR_WIDTH = const(38)


class Paper:
    """`net` is the chips won, and `cents_lost` is what the wrong plays cost on average."""

    def __init__(self, progress: Progress) -> None:
        self.round = self.net = self.cents_lost = 0
        self._progress = progress
        self._asked = [0] * len(_PARTS)
        self._right = [0] * len(_PARTS)
        self._report = Report()

    def mark(self, part: int, is_right: bool) -> bool:
        self._asked[part] += 1
        if is_right:
            self._right[part] += 1
        self._progress.score("exam", is_right)
        return is_right

    def note(self, part: int, question: str, given: str, right: str, why: str) -> None:
        """A mistake that has just been marked."""
        if self._has_room(part):
            self._report.add(question, f"Round {self.round}", given, right, why)

    def mark_play(self, verdict: Verdict, played: DealerRound) -> None:
        if self.mark(_PLAYS, verdict.is_right):
            return
        self.cents_lost += verdict.cents
        if self._has_room(_PLAYS):
            situation = verdict.choice.situation
            running = signed(situation.running_count())
            counts = f"Running count {running}, true {signed(situation.true_count())}"
            self._report.add_play(verdict, played, f"Round {self.round}", counts)

    def _has_room(self, part: int) -> bool:
        return self._asked[part] - self._right[part] <= _MOST_NOTED

    def percent(self, part: int) -> int:
        return 100 * self._right[part] // max(1, self._asked[part])

    def score(self) -> int:
        """That of the weakest part."""
        return min(self.percent(part) for part in range(len(_PARTS)))

    async def show(self) -> None:
        pages = self._draw_parts, self._draw_chips
        keys = Keys(stay="NEXT" if self._report.mistakes else "OK", both="BACK")
        gesture = await turn_pages(lambda canvas, page: pages[page](canvas), 2, keys, True)
        if gesture == TAP_STAY:
            await self._report.show()

    def _draw_parts(self, canvas: Canvas) -> None:
        canvas.heading("PASSED" if self.score() >= PASS_PERCENT else "NOT PASSED")
        for part, name in enumerate(_PARTS):
            sign = TICK if self.percent(part) >= PASS_PERCENT else CROSS
            canvas.row(part, name, f"{self._right[part]} of {self._asked[part]} {sign}")
            canvas.bar(_BAR_X, line_y(part), _BAR_WIDTH, self.percent(part), 100)
        canvas.text(f"Each part needs {PASS_PERCENT}%", MIDDLE, line_y(3), CENTRE)

    def _draw_chips(self, canvas: Canvas) -> None:
        skill, luck = skill_and_luck(self.net, self.cents_lost)
        canvas.heading("CHIPS")
        canvas.row(0, "What the cards did", signed(luck))
        canvas.row(1, "What wrong plays cost", signed(skill))
        canvas.row(2, "Your result", signed(self.net))
        noted = len(self._report.mistakes)
        wrong = sum(self._asked) - sum(self._right)
        if wrong > noted:
            canvas.text(f"Next: {noted} of {wrong} mistakes", MIDDLE, line_y(3), CENTRE)
