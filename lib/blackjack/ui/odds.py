"""The odds of the hand being played, in words and bars."""

from micropython import const

from ..core.cards import VALUES
from ..core.counting import in_open_round
from ..core.odds import BUST, ONE, Odds
from ..core.round import DOUBLE, HIT, STAY
from ..core.strategy import best_action
from .canvas import RIGHT, WIDTH, Canvas
from .gestures import TAP_HIT
from .session import Screen, Session

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..core.table import Table

_TITLES = ("BUST ODDS", "THIS SHOE", "THE CHART")
_ZERO_X = const(68)
_PIXELS_A_BET = const(26)


class OddsScreen(Screen):
    labels = ("MORE", "BACK", "", "", "")

    def __init__(self, session: Session, table: "Table") -> None:
        super().__init__(session)
        self._page = 0
        # The value of each open play, once it is known.
        self._values: list[tuple[int, str]] = []
        self.script = self._compute(table)

    def on(self, gesture: int) -> None:
        if gesture == TAP_HIT:
            self._page = (self._page + 1) % len(_TITLES)
        else:
            self.session.back()

    def draw(self, canvas: Canvas) -> None:
        differs = self._page == 1 and self._values and max(self._values)[1] != self._chart
        aside = "CHART DIFFERS" if differs else f"{self._page + 1}/{len(_TITLES)}"
        canvas.heading(_TITLES[self._page], aside)
        if not self._values:
            canvas.paragraph("WORKING IT OUT FROM THE\nCARDS NOT YET SEEN...", 26)
        elif self._page == 0:
            _draw_chance(canvas, "YOU BUST IF YOU HIT", self._odds.bust, 18)
            _draw_chance(canvas, "THE DEALER BUSTS", self._odds.dealer[BUST], 37)
        elif self._page == 1:
            self._draw_values(canvas)
        else:
            canvas.paragraph(self._against_the_chart(), 18)

    def _compute(self, table: "Table") -> "Iterator[int]":
        yield 0
        played = table.round
        assert played
        unseen, discards = in_open_round(table)
        self._chart = best_action(played)
        upcard = VALUES[played.dealer.cards[0]]
        hand = played.hand
        odds = self._odds = Odds(hand, upcard, unseen, discards, played.rules.hits_soft_17)
        yield from odds.work()
        plays = ((odds.stay, STAY), (odds.hit, HIT), (odds.double, DOUBLE))
        self._values = [play for play in plays if play[1] in played.open]

    def _draw_values(self, canvas: Canvas) -> None:
        canvas.text("AVERAGE GAIN ON A 100 BET", 0, 17)
        canvas.fill_rect(_ZERO_X, 26, 1, 9 * len(self._values), 1)
        y = 27
        for value, action in self._values:
            if (value, action) == max(self._values):
                canvas.text(">", 0, y)
            canvas.text(action.upper(), 5, y)
            length = min(abs(value), ONE) * _PIXELS_A_BET // ONE
            canvas.fill_rect(_ZERO_X - length if value < 0 else _ZERO_X + 1, y + 1, length, 4, 1)
            tenths = (abs(value) * 1000 + ONE // 2) // ONE
            sign = "-" if value < 0 else "+"
            canvas.text(f"{sign}{tenths // 10}.{tenths % 10}", WIDTH, y, RIGHT)
            y += 9

    def _against_the_chart(self) -> str:
        chart, best = self._chart.upper(), max(self._values)[1].upper()
        if self._chart not in (STAY, HIT, DOUBLE):
            return f"THE CHART SAYS {chart}.\nTHE ODDS DON'T COVER THAT,\nSO FOLLOW THE CHART."
        if chart == best:
            return f"THE CHART AND THE ODDS\nFOR THIS SHOE AGREE:\n{best}."
        return (
            f"THE CHART IS THE GENERAL\nRULE, AND SAYS {chart}.\n"
            f"THE ODDS ARE FOR THIS\nSHOE, AND SAY {best}."
        )


def _draw_chance(canvas: Canvas, words: str, chance: int, y: int) -> None:
    canvas.text(words, 0, y)
    canvas.text(f"{(chance * 100 + ONE // 2) // ONE}%", WIDTH, y, RIGHT)
    canvas.outline(0, y + 8, WIDTH, 7)
    canvas.fill_rect(2, y + 10, (WIDTH - 4) * chance // ONE, 3, 1)
