"""The odds of the hand being played, in words and bars."""

from micropython import const

from ...core.cards import VALUES
from ...core.counting import in_open_round
from ...core.odds import BUST, ONE, Odds
from ...core.round import DOUBLE, HIT, STAY
from ...core.strategy import best_action
from ...core.table import Table
from ...runtime.flow import Question
from ...runtime.gestures import Keys
from ...ui.canvas import RIGHT, WIDTH, Canvas
from ...ui.widgets.pages import leaf_through

_TITLES = ("BUST ODDS", "THIS SHOE", "THE CHART")
_ZERO_X = const(68)
_PIXELS_A_BET = const(26)


async def show(table: Table) -> None:
    played = table.round
    assert played
    unseen, discards = in_open_round(table)
    upcard = VALUES[played.dealer.cards[0]]
    odds = Odds(played.hand, upcard, unseen, discards, played.rules.hits_soft_17)
    if await Question(_draw_waiting, Keys(stay="BACK"), odds.work(), timeout_ms=0):
        return
    plays = ((odds.stay, STAY), (odds.hit, HIT), (odds.double, DOUBLE))
    values = [play for play in plays if play[1] in played.open]
    chart, best = best_action(played), max(values)[1]

    def draw(canvas: Canvas, page: int) -> None:
        differs = page == 1 and best != chart
        canvas.heading(_TITLES[page], "CHART DIFFERS" if differs else f"{page + 1}/{len(_TITLES)}")
        if page == 0:
            _draw_chance(canvas, "YOU BUST IF YOU HIT", odds.bust, 18)
            _draw_chance(canvas, "THE DEALER BUSTS", odds.dealer[BUST], 37)
        elif page == 1:
            _draw_values(canvas, values)
        else:
            canvas.paragraph(_against_the_chart(chart.upper(), best.upper()), 18)

    await leaf_through(draw, len(_TITLES))


def _draw_waiting(canvas: Canvas) -> None:
    canvas.heading(_TITLES[0], f"1/{len(_TITLES)}")
    canvas.paragraph("WORKING IT OUT FROM THE\nCARDS NOT YET SEEN...", 26)


def _draw_values(canvas: Canvas, values: "list[tuple[int, str]]") -> None:
    canvas.small("AVERAGE GAIN ON A 100 BET", 0, 17)
    canvas.fill_rect(_ZERO_X, 26, 1, 9 * len(values), 1)
    y = 27
    for value, action in values:
        if (value, action) == max(values):
            canvas.small("+", 0, y)
        canvas.small(action.upper(), 5, y)
        length = min(abs(value), ONE) * _PIXELS_A_BET // ONE
        canvas.fill_rect(_ZERO_X - length if value < 0 else _ZERO_X + 1, y + 1, length, 4, 1)
        tenths = (abs(value) * 1000 + ONE // 2) // ONE
        sign = "-" if value < 0 else "+"
        canvas.small(f"{sign}{tenths // 10}.{tenths % 10}", WIDTH, y, RIGHT)
        y += 9


def _against_the_chart(chart: str, best: str) -> str:
    if chart.lower() not in (STAY, HIT, DOUBLE):
        return f"THE CHART SAYS {chart}.\nTHE ODDS DON'T COVER THAT,\nSO FOLLOW THE CHART."
    if chart == best:
        return f"THE CHART AND THE ODDS\nFOR THIS SHOE AGREE:\n{best}."
    return (
        f"THE CHART IS THE GENERAL\nRULE, AND SAYS {chart}.\n"
        f"THE ODDS ARE FOR THIS\nSHOE, AND SAY {best}."
    )


def _draw_chance(canvas: Canvas, words: str, chance: int, y: int) -> None:
    canvas.small(words, 0, y)
    canvas.small(f"{(chance * 100 + ONE // 2) // ONE}%", WIDTH, y, RIGHT)
    canvas.outline(0, y + 8, WIDTH, 7)
    canvas.fill_rect(2, y + 10, (WIDTH - 4) * chance // ONE, 3, 1)
