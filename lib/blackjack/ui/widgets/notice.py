"""A few lines to read."""

from ...runtime.flow import Question
from ...runtime.gestures import HOLD_HIT, TAP_STAY, Keys
from ..canvas import Canvas


async def tell(title: str, text: str) -> None:
    await _show(title, text, Keys(stay="OK"))


async def offer(title: str, text: str, answer: str) -> bool:
    """True for STAY, which is labelled `answer`, and False for back."""
    return await _show(title, text, Keys(stay=answer, both="BACK")) == TAP_STAY


async def confirm(verb: str, text: str) -> bool:
    """Going ahead takes a hold, so that no run of taps can do it."""
    return await _show(verb + "?", text, Keys(stay="KEEP", hold_hit=verb)) == HOLD_HIT


async def _show(title: str, text: str, keys: Keys) -> str:
    def draw(canvas: Canvas) -> None:
        canvas.title_bar(title)
        canvas.paragraph(text, 19)

    gesture: str = await Question(draw, keys)
    return gesture
