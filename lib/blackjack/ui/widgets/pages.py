"""Pages to leaf through."""

from micropython import const

from ...runtime.flow import Question
from ...runtime.gestures import TAP_HIT, Keys

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..canvas import Canvas


async def leaf_through(draw: "Callable[[Canvas, int], None]", count: int = 1) -> None:
    """`draw` is given the page. HIT turns it, and STAY goes back."""
    page = 0
    question = Question(lambda canvas: draw(canvas, page), Keys("MORE" * (count > 1), "BACK"))
    while await question == TAP_HIT:
        page = (page + 1) % count
