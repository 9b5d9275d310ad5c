"""What the table says from the odds: a hint and its reason, and the odds screen."""

from micropython import const

from ...core.coach.grading import index_reason, reason
from ...core.coach.indices import advice
from ...core.coach.odds import Odds
from ...core.coach.outcomes import BUST, NATURAL, ONE, percent
from ...core.coach.situation import name_of_hand, name_of_play, situation_in
from ...core.round import DOUBLE, INSURE, SPLIT, SURRENDER
from ...core.rules import signed
from ...runtime.flow import Pause
from ...runtime.gestures import HOLD_HIT, Keys
from ...ui.canvas import CENTRE, FIRST_LINE, LINE_HEIGHT, RIGHT, WIDTH, Canvas
from ...ui.icons import POINTER
from ...ui.widgets.pages import read, turn_pages

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

# What stays on the table after a hint, where the play's name isn't enough.
_REMINDERS = {DOUBLE: "hold HIT to double", SPLIT: "hold STAY to split"}
_NAME_X = const(6)
# A play's bar grows left or right from here, by this much for a whole bet.
_AXIS_X = const(76)
_BAR_LENGTH = const(22)
_FIVE_LINE_HEIGHT = const(8)
_COLUMN_WIDTH = const(21)
_COLUMNS_BASE = const(47)
_TALLEST_COLUMN = const(24)


async def show_hint(felt: "Any", counts: bool) -> bool:
    """True to surrender, which a hint to do so offers."""
    odds = Odds(situation_in(felt.round, felt.shoe))
    play, index = advice(odds.situation, counts)
    title = "Hint: " + name_of_play(play)
    await Pause(lambda canvas: canvas.heading(title), 0, odds.work())
    if play != SURRENDER:
        felt.banner = "Hint: " + _REMINDERS.get(play, name_of_play(play))
    keys = Keys("", "OK", "SURRENDER" if play == SURRENDER else "", both="BACK")
    return await read([(title, "", _why(odds, play, index))], keys) == HOLD_HIT


async def show_odds(felt: "Any", counts: bool) -> bool:
    """The answer is False, as it makes no play."""
    situation = situation_in(felt.round, felt.shoe)
    odds = Odds(situation)
    await Pause(lambda canvas: canvas.heading("ODDS"), 0, odds.work())

    def draw_advice(canvas: Canvas, odds: Odds) -> None:
        play, index = advice(situation, counts)
        title = f"{'Chart' if index is None else 'Count'}: {name_of_play(play)}"
        canvas.heading(title, "TC " + signed(situation.true_count()) if counts else "")
        canvas.paragraph(_why(odds, play, index))

    pages = [_draw_values, draw_advice]
    if INSURE not in situation.open:
        pages += [_draw_chances, _draw_dealer]
    await turn_pages(lambda canvas, page: pages[page](canvas, odds), len(pages))
    return False


def _why(odds: Odds, play: str, index: "int | None") -> str:
    if odds.values[odds.best()] > odds.values[play]:
        best = name_of_play(odds.best())
        return f"That is the usual play. With these cards it is better to {best}. Both are right."
    return reason(odds, play) if index is None else index_reason(odds.situation.true_count(), index)


def _capital(words: str) -> str:
    return words[0].upper() + words[1:]


def _draw_values(canvas: Canvas, odds: Odds) -> None:
    canvas.heading("ODDS", "Average, per 100 bet")
    plays = sorted(odds.situation.open, key=lambda play: -odds.values[play])
    height = _FIVE_LINE_HEIGHT if len(plays) > 4 else LINE_HEIGHT
    y = FIRST_LINE - 1
    canvas.text(POINTER, 0, y)
    canvas.fill_rect(_AXIS_X, y, 1, height * (len(plays) - 1) + 7, 1)
    for play in plays:
        value = odds.values[play]
        canvas.text(_capital(name_of_play(play)), _NAME_X, y)
        length = min(_BAR_LENGTH, (abs(value) * _BAR_LENGTH + ONE // 2) // ONE)
        canvas.fill_rect(_AXIS_X - length if value < 0 else _AXIS_X + 1, y + 1, length, 5, 1)
        tenths = (125 * abs(value) + ONE // 16) // (ONE // 8)
        sign = "" if not tenths else "-" if value < 0 else "+"
        figure = f"{tenths // 10}.{tenths % 10}" if tenths < 1000 else str(tenths // 10)
        canvas.text(sign + figure, WIDTH, y, RIGHT)
        y += height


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
