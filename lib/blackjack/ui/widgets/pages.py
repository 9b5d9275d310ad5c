"""Something to read. STAY turns to the next page, HIT to the one before, and both go back."""

from micropython import const

from ...runtime.flow import Pause, Question
from ...runtime.gestures import HOLD_HIT, STAY_BUTTON, TAP_HIT, TAP_STAY, Keys
from ..canvas import LINES, WIDTH, Canvas, line_y
from ..font import TEXT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...runtime.flow import Move


async def turn_pages(
    draw: "Callable[[Canvas, int], None]",
    count: int = 1,
    last: "Keys | None" = None,
    is_guarded: bool = False,
    moving: "Move | None" = None,
) -> str:
    """The gesture that ended it. `draw` is given the page, and `last` is the last page's keys.

    In a run that `is_guarded`, a spare press turns no new page, so habit can't skip one.
    `moving` is a flourish over the first page, as it appears.
    """

    def draw_page(canvas: Canvas) -> None:
        draw(canvas, page)

    last = last or Keys(stay="OK", both="BACK")
    page = 0
    pages_read = 0
    while True:
        is_last = page == count - 1
        keys = Keys("PREV" if page else last.hit, "MORE", both=last.both)
        if is_last:
            keys.stay = last.stay
            keys.hold_hit = last.hold_hit
            keys.hold_stay = last.hold_stay
            keys.guarded = last.guarded
        if is_guarded and page == pages_read:
            keys.guarded |= STAY_BUTTON
            pages_read += 1
        gesture: str = await Question(draw_page, keys, moving=moving)
        moving = None
        if gesture == TAP_HIT and page:
            page -= 1
        elif gesture == TAP_STAY and not is_last:
            page += 1
        else:
            return gesture


async def read(title: str, text: str, last: Keys, is_guarded: bool = False) -> str:
    """The text runs on over as many pages as it needs."""
    pages = in_pages(text)

    def draw(canvas: Canvas, page: int) -> None:
        canvas.heading(title, page_number(page, len(pages)))
        for number, line in enumerate(pages[page]):
            canvas.text(line, 0, line_y(number))

    return await turn_pages(draw, len(pages), last, is_guarded)


async def tell(title: str, text: str, answer: str = "OK", is_guarded: bool = False) -> bool:
    """True for STAY on the last page, which is labelled `answer`, and False for back.

    A form feed in the text starts a new page.
    """
    return await read(title, text, Keys(stay=answer, both="BACK"), is_guarded) == TAP_STAY


async def confirm(verb: str, text: str) -> bool:
    """Going ahead takes a hold, so that no run of taps can do it."""
    keys = Keys(stay="NO", hold_hit=verb, both="BACK")
    return await read(verb + "?", text, keys) == HOLD_HIT


async def wants_to_quit() -> bool:
    """For a drill or the exam."""
    return await confirm("QUIT", "It will end here, and you won't get a result.")


async def show_title(title: str) -> None:
    """Answers a press at once, where what it opens will take a moment to load."""
    await Pause(lambda canvas: canvas.heading(title))


def in_pages(text: str, width: int = WIDTH, most_lines: int = LINES) -> "list[list[str]]":
    """The lines of each page."""
    pages = []
    for piece in text.split("\f"):
        lines = TEXT.wrap(piece, width)
        pages += [lines[at : at + most_lines] for at in range(0, len(lines), most_lines)]
    return pages


def page_number(page: int, count: int) -> str:
    return f"{page + 1}/{count}" if count > 1 else ""
