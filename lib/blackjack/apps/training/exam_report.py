"""An exam's result: its parts, its chips and its mistakes."""

from micropython import const

from ...core.coach.counting import HALF_DECK, bet_reason, bet_units, true_count, working
from ...core.coach.progress import PASS_PERCENT, skill_and_luck
from ...core.rules import MIN_BET, signed
from ...runtime.flow import Sound
from ...runtime.gestures import TAP_STAY, Keys
from ...ui import sounds
from ...ui.canvas import CENTRE, MIDDLE, Canvas, line_y
from ...ui.icons import CROSS, TICK
from ...ui.widgets.pages import turn_pages
from ..table.mistakes import Mistake
from ..table.report import show_mistakes
from .exam_paper import PARTS, RUNNING, TRUE, Paper, Slip

_BAR_X = const(34)
_BAR_WIDTH = const(38)


async def show(paper: Paper) -> None:
    await Sound(sounds.NATURAL if paper.score() >= PASS_PERCENT else sounds.PUSH)
    pages = _draw_parts, _draw_chips
    keys = Keys(stay="NEXT" if paper.mistakes else "OK", both="BACK")
    if await turn_pages(lambda canvas, page: pages[page](canvas, paper), 2, keys, True) == TAP_STAY:
        await show_mistakes([_in_words(each) for each in paper.mistakes])


def _in_words(slip: "Mistake | Slip") -> Mistake:
    if not isinstance(slip, Slip):
        return slip
    when = f"Round {slip.round}"
    running = signed(slip.running)
    true = true_count(slip.running, slip.halves * HALF_DECK)
    if slip.question == RUNNING:
        why = f"At the last check or shuffle, it was {signed(slip.last)}."
        return Mistake("Running count", when, signed(slip.given), running, why, b"")
    if slip.question == TRUE:
        why = working(slip.running, slip.halves)
        return Mistake("True count", when, signed(slip.given), signed(true), why, b"")
    why = f"Running count {running}.\n{bet_reason(true)}"
    return Mistake("Bet", when, str(slip.given), str(MIN_BET * bet_units(true)), why, b"")


def _draw_parts(canvas: Canvas, paper: Paper) -> None:
    canvas.heading("PASSED" if paper.score() >= PASS_PERCENT else "NOT PASSED")
    for part, name in enumerate(PARTS):
        sign = TICK if paper.percent(part) >= PASS_PERCENT else CROSS
        canvas.row(part, name, f"{paper.right[part]} of {paper.asked[part]} {sign}")
        canvas.bar(_BAR_X, line_y(part), _BAR_WIDTH, paper.percent(part), 100)
    canvas.text(f"Each part needs {PASS_PERCENT}%", MIDDLE, line_y(3), CENTRE)


def _draw_chips(canvas: Canvas, paper: Paper) -> None:
    skill, luck = skill_and_luck(paper.net, paper.cents_lost)
    canvas.heading("CHIPS")
    canvas.row(0, "What the cards did", signed(luck))
    canvas.row(1, "What wrong plays cost", signed(skill))
    canvas.row(2, "Your result", signed(paper.net))
    noted = len(paper.mistakes)
    wrong = sum(paper.asked) - sum(paper.right)
    if wrong > noted:
        canvas.text(f"Next: {noted} of {wrong} mistakes", MIDDLE, line_y(3), CENTRE)
