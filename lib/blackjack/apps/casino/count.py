"""The running and true count, in the corner of the Casino table."""

from ...core.counting import running_count, true_count
from ...core.shoe import Shoe
from ...ui.canvas import RIGHT, WIDTH, Canvas, signed


def draw_count(canvas: Canvas, shoe: Shoe, seen: "list[int]", y: int) -> None:
    running = running_count(seen)
    true = true_count(running, len(shoe.cards) - len(seen))
    canvas.text("RUN " + signed(running), WIDTH, y, RIGHT)
    canvas.text("TRUE " + signed(true), WIDTH, y + 8, RIGHT)
