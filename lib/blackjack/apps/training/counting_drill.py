"""The counting drill: cards go by, and the player gives the Hi-Lo count."""

from micropython import const

from ...core.coach.progress import Progress
from ...core.counting import running_count
from ...core.shoe import Shoe
from ...runtime.flow import Question, Sound
from ...runtime.gestures import BOTH, Keys
from ...ui import sounds
from ...ui.canvas import WIDTH, Canvas, signed
from ...ui.table.cards import CARD_WIDTH, draw_card
from ...ui.widgets.cursor import pick
from ...ui.widgets.notice import offer, tell
from ...ui.widgets.options import browse
from ..session import Session

_PACES_MS = {"slow": 1500, "steady": 1000, "fast": 500}
_SIGNS = (("ZERO", 0), ("PLUS", 1), ("MINUS", -1))
# One deck has 20 low cards and 20 high ones.
_LARGEST_COUNT = const(20)
_HOW_TO = "START AT 0, THEN ADD\n+1 FOR 2 TO 6\n0 FOR 7, 8 AND 9\n-1 FOR 10 TO ACE"


async def run(session: Session, progress: Progress) -> None:
    start = ("START", "", lambda: _drill(session, progress))
    await browse("COUNTING", session.settings, [start, "count_pace", "count_length"])


async def _drill(session: Session, progress: Progress) -> None:
    shoe, length = Shoe(1, session.random), session.settings.count_length

    def draw(canvas: Canvas) -> None:
        canvas.heading("COUNT", f"CARD {shoe.dealt} OF {length}")
        # Left and right by turns, so that two of a rank can't be taken for one.
        x = WIDTH // 2 + (-CARD_WIDTH - 2 if shoe.dealt % 2 else 2)
        draw_card(canvas, shoe.cards[shoe.dealt - 1], x, 23)

    if not await offer("HI-LO", _HOW_TO, "GO"):
        return
    pace = _PACES_MS[session.settings.count_pace]
    next_card = Question(draw, Keys("NEXT", "NEXT", both="STOP"), timeout_ms=pace)
    for _ in range(length):
        shoe.draw()
        await Sound(sounds.CARD)
        if await next_card == BOTH:
            return
    count, given = running_count(shoe.cards[:length]), await _ask_count()
    if given is not None:
        progress.score("count", given == count)
        text = f"THE COUNT WAS {signed(count)}.\nYOU SAID {signed(given)}.\n"
        text += f"ACCURACY: {progress.percent('count')}%"
        await Sound(sounds.WIN if given == count else sounds.LOSS)
        await tell("RIGHT!" if given == count else "NOT QUITE", text)


async def _ask_count() -> "int | None":
    """First the sign, then the size: counting down by holds would be slow."""

    def draw_signs(canvas: Canvas, cursor: int) -> None:
        canvas.heading("THE COUNT?")
        for index, (word, _) in enumerate(_SIGNS):
            canvas.key(word, index * 43, 24, 42, index == cursor)

    def draw_size(canvas: Canvas, cursor: int) -> None:
        canvas.heading("THE COUNT?")
        canvas.key(signed(sign * (cursor + 1)), 46, 24, 36, True)

    while chosen := await pick(draw_signs, len(_SIGNS)):
        sign = _SIGNS[chosen][1]
        if (size := await pick(draw_size, _LARGEST_COUNT)) is not None:
            return sign * (size + 1)
    return chosen
