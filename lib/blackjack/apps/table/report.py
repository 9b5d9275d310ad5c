"""The mistakes of an exam or a Challenge, each with both answers and the reason."""

from micropython import const

from ...ui.canvas import RIGHT, WIDTH, Canvas, line_y
from ...ui.icons import CROSS, TICK
from ...ui.table.cards import CARD_WIDTH, Fan, draw_card
from ...ui.widgets.pages import in_pages, turn_pages

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .mistakes import Mistake

_CARDS_Y = const(16)
_HAND_WIDTH = const(78)
_ANSWERS_Y = const(40)
_ANSWERS_PITCH = const(8)


async def show_mistakes(mistakes: "list[Mistake]") -> None:
    pages = [(each, page) for each in mistakes for page in range(len(_pages_of(each)))]
    if pages:
        await turn_pages(lambda canvas, at: _draw(canvas, *pages[at]), len(pages), is_guarded=True)


def _pages_of(mistake: "Mistake") -> "list[list[str]]":
    answers = f"{CROSS} Your answer: {mistake.given}\n{TICK} Right answer: {mistake.right}"
    # Cards take the rest of the first page.
    return in_pages(answers + ("\f" if mistake.cards else "\n") + mistake.why)


def _draw(canvas: Canvas, mistake: "Mistake", page: int) -> None:
    canvas.heading(mistake.question, mistake.when)
    has_cards = mistake.cards and page == 0
    if has_cards:
        upcard, *hand = mistake.cards
        Fan(1, _CARDS_Y, _HAND_WIDTH, len(hand)).draw(canvas, hand)
        canvas.small("DEALER", WIDTH - CARD_WIDTH - 3, _CARDS_Y + 9, RIGHT)
        draw_card(canvas, upcard, WIDTH - CARD_WIDTH, _CARDS_Y)
    for at, line in enumerate(_pages_of(mistake)[page]):
        canvas.text(line, 0, _ANSWERS_Y + at * _ANSWERS_PITCH if has_cards else line_y(at))
