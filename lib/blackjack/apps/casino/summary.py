"""What a sitting came to, shown on leaving the table."""

from micropython import const

from ...core.coach.progress import skill_and_luck
from ...core.rules import signed
from ...ui.canvas import RIGHT, WIDTH, Canvas, line_y
from ...ui.widgets.pages import turn_pages
from .sitting import Sitting

_TOP = const(18)
_HEIGHT = const(35)
_GRAPH_WIDTH = const(92)
_LABEL_HEIGHT = const(5)


async def sum_up(sitting: Sitting) -> None:
    pages = [_draw_graph, _draw_marks] if sitting.marked else [_draw_graph]
    await turn_pages(lambda canvas, page: pages[page](canvas, sitting), len(pages))


def _draw_marks(canvas: Canvas, sitting: Sitting) -> None:
    skill, luck = skill_and_luck(sitting.net, sitting.cents_lost)
    canvas.heading("THE COACH", f"{sitting.right} of {sitting.marked} right")
    canvas.row(0, "What the cards did", signed(luck))
    canvas.row(1, "What mistakes cost", signed(skill))
    canvas.fill_rect(0, line_y(2), WIDTH, 1, 1)
    canvas.text("Your result", 0, line_y(2) + 4)
    canvas.big(signed(sitting.net), WIDTH, line_y(2) + 4, RIGHT)


def _draw_graph(canvas: Canvas, sitting: Sitting) -> None:
    net = sitting.net
    rounds = sitting.rounds
    title = f"UP {net}" if net > 0 else f"DOWN {-net}" if net else "EVEN"
    canvas.heading(title, "1 round" if rounds == 1 else f"{rounds} rounds")
    points = sitting.points + [net] if rounds % sitting.step else sitting.points
    high = max(points)
    low = min(points)
    span = high - low

    def height_of(chips: int) -> int:
        return _TOP + ((high - chips) * _HEIGHT // span if span else _HEIGHT // 2)

    # A dotted line marks the chips that they sat down with.
    for x in range(0, _GRAPH_WIDTH, 3):
        canvas.frame.pixel(x, height_of(0), 1)
    x, y = 0, height_of(0)
    for index, chips in enumerate(points):
        before = x, y
        x, y = (_GRAPH_WIDTH - 3) * index // (len(points) - 1), height_of(chips)
        canvas.frame.line(before[0], before[1], x, y, 1)
    canvas.box(x - 2, y - 2, 5, 5)
    for word, chips, top in (("HIGHEST", high, _TOP), ("LOWEST", low, _TOP + _HEIGHT - 12)):
        canvas.small(word, WIDTH, top, RIGHT)
        canvas.small(signed(chips), WIDTH, top + _LABEL_HEIGHT + 2, RIGHT)
