"""A cursor that HIT moves and STAY chooses with: the heart of every menu and number."""

from micropython import const

from ...runtime.flow import Question, Sound
from ...runtime.gestures import BOTH, TAP_HIT, TAP_STAY, Keys
from .. import sounds

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ..canvas import Canvas

MENU_KEYS = Keys("NEXT", "CHOOSE", "PREV", both="BACK")


async def pick(
    draw: "Callable[[Canvas, int], None]",
    count: int,
    cursor: int = 0,
    keys: Keys = MENU_KEYS,
    get_ready: "Callable[[int], Iterator[object]] | None" = None,
) -> "int | None":
    """A number in range(count), or None for back. `draw` is given the cursor.

    `get_ready(cursor)` is slow work to do while the cursor rests, in case that one is chosen.
    """
    question = Question(lambda canvas: draw(canvas, cursor), keys)
    while True:
        if get_ready:
            question.meanwhile = get_ready(cursor)
        gesture = await question
        await Sound(sounds.CLICK)
        if gesture == TAP_STAY:
            return cursor
        if gesture == BOTH:
            return None
        cursor = (cursor + (1 if gesture == TAP_HIT else -1)) % count
