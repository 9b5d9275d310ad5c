"""How an exam went: the score, the marks by kind, and every mistake."""

from micropython import const

from ...core.coach.luck import skill_and_luck
from ...ui.canvas import LINES, RIGHT, WIDTH, Canvas, line_y, signed
from ...ui.icons import CHIP
from ...ui.widgets.pages import leaf_through
from .drills import show_score

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .exam import Exam

_BAR_X = const(38)
_BAR_WIDTH = const(48)
_ROUND_WIDTH = const(14)


async def show_report(exam: "Exam") -> None:
    asked, right = [sum(column) for column in zip(*exam.marks.values())]
    await show_score(exam.step, right, asked)
    pages = 1 + (len(exam.mistakes) + LINES - 1) // LINES

    def draw(canvas: Canvas, page: int) -> None:
        if not page:
            _draw_marks(canvas, exam)
            return
        canvas.heading("To mend", f"by round  {page}/{pages - 1}")
        for line, (number, what, answer) in enumerate(exam.mistakes[(page - 1) * LINES :][:LINES]):
            canvas.small(str(number), 0, line_y(line) + 1)
            canvas.text(what, _ROUND_WIDTH, line_y(line))
            canvas.text(answer, WIDTH, line_y(line), RIGHT)

    await leaf_through(draw, pages)


def _draw_marks(canvas: Canvas, exam: "Exam") -> None:
    canvas.heading("REPORT", f"Result {CHIP}{signed(exam.net)}")
    for line, kind in enumerate(("Plays", "Bets", "Counts")):
        asked, right = exam.marks[kind]
        canvas.row(line, kind, f"{right} of {asked}")
        canvas.bar(_BAR_X, line_y(line), _BAR_WIDTH, right, asked)
    skill, luck = skill_and_luck(exam.net, exam.cents_lost)
    canvas.row(3, f"Mistakes {CHIP}{signed(skill)}", f"Luck {signed(luck)}")
