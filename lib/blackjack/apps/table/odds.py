"""The odds of the open choice: what each play is worth, and the chances behind that."""

from micropython import const

from ...core.coach.odds import Odds
from ...core.coach.outcomes import BUST, NATURAL, ONE, percent
from ...core.coach.situation import name_of_hand, name_of_play, situation_in
from ...core.round import INSURE
from ...core.rules import CLASSIC
from ...runtime.flow import Pause
from ...ui.canvas import CENTRE, FIRST_LINE, LINE_HEIGHT, RIGHT, WIDTH, Canvas
from ...ui.icons import POINTER
from ...ui.widgets.pages import turn_pages

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_NAME_X = const(6)
# A play's bar grows left or right from here, by this much for a whole bet.
_AXIS_X = const(76)
_BAR_LENGTH = const(22)
_FIVE_LINE_HEIGHT = const(8)
_COLUMN_WIDTH = const(21)
_COLUMNS_BASE = const(47)
_TALLEST_COLUMN = const(24)


async def show(felt: "Any") -> None:
    odds = Odds(situation_in(felt.round, felt.shoe))
    await Pause(lambda canvas: canvas.heading("ODDS"), 0, odds.work())
    pages = [_draw_values]
    if INSURE not in felt.round.open:
        pages += [_draw_chances, _draw_dealer]
    await turn_pages(lambda canvas, page: pages[page](canvas, odds), len(pages))


def _draw_values(canvas: Canvas, odds: Odds) -> None:
    has_bets = odds.situation.rules is not CLASSIC
    canvas.heading("ODDS", "Average, per 100 bet" if has_bets else "Net wins in 100 hands")
    plays = sorted(odds.situation.open, key=lambda play: -odds.values[play])
    height = _FIVE_LINE_HEIGHT if len(plays) > 4 else LINE_HEIGHT
    y = FIRST_LINE - 1
    canvas.text(POINTER, 0, y)
    canvas.fill_rect(_AXIS_X, y, 1, height * (len(plays) - 1) + 7, 1)
    for play in plays:
        value = odds.values[play]
        name = name_of_play(play)
        canvas.text(name[0].upper() + name[1:], _NAME_X, y)
        length = min(_BAR_LENGTH, (abs(value) * _BAR_LENGTH + ONE // 2) // ONE)
        canvas.fill_rect(_AXIS_X - length if value < 0 else _AXIS_X + 1, y + 1, length, 5, 1)
        canvas.text(_in_a_hundred(value), WIDTH, y, RIGHT)
        y += height


def _in_a_hundred(value: int) -> str:
    """A quarter of ONE is "+25.0"."""
    # This is 1000 * value / ONE, with an eighth of each so that the product stays under 2**30.
    tenths = (125 * abs(value) + ONE // 16) // (ONE // 8)
    if not tenths:
        return "0.0"
    sign = "-" if value < 0 else "+"
    return sign + (f"{tenths // 10}.{tenths % 10}" if tenths < 1000 else str(tenths // 10))


def _draw_chances(canvas: Canvas, odds: Odds) -> None:
    canvas.heading("CHANCES", name_of_hand(odds.situation))
    canvas.row(0, "A hit busts you", f"{percent(odds.bust)}%")
    for line, (result, word) in enumerate(((1, "wins"), (0, "pushes"), (-1, "loses"))):
        canvas.row(1 + line, "Staying " + word, f"{percent(odds.staying(result))}%")


def _draw_dealer(canvas: Canvas, odds: Odds) -> None:
    canvas.heading("DEALER", "ends on, in %")
    ends = range(17, BUST + 1)
    chances = [odds.dealer[end] + (odds.dealer[NATURAL] if end == 21 else 0) for end in ends]
    x = _COLUMN_WIDTH // 2
    for end, chance in zip(ends, chances):
        height = max(1, _TALLEST_COLUMN * chance // max(chances))
        canvas.fill_rect(x - 6, _COLUMNS_BASE - height, 13, height, 1)
        canvas.small(str(percent(chance)), x + 1, _COLUMNS_BASE - height - 7, CENTRE)
        canvas.small("BUST" if end == BUST else str(end), x + 1, _COLUMNS_BASE + 2, CENTRE)
        x += _COLUMN_WIDTH
