"""The result of a split or a duel: the dealer above, and the hands side by side below."""

from micropython import const

from ..canvas import CENTRE, MIDDLE, RIGHT, WIDTH, Canvas
from ..font import SMALL, TEXT
from ..icons import CHIP
from .cards import TIGHTEST_STEP, WIDEST_STEP, Fan
from .felt import Felt
from .outcomes import Outcome, in_a_word, outcomes_of
from .view import NEWS_Y, PLAYER_Y, draw_stamp

_INSURANCE = "INSURANCE"
_GAP = const(3)
_HEADLINE_WIDTH = const(48)


class Showdown:
    """One player's corner has their chips and their result. With two, it has the `headline`."""

    def __init__(self, felt: Felt, headline: str) -> None:
        self._felt = felt
        self._headline = headline
        outcomes = [each for seat in felt.round.people() for each in outcomes_of(felt, seat)]
        self._font = TEXT if len(outcomes) <= 2 else SMALL
        self._pages: list[list[Outcome]] = [[]]
        for outcome in outcomes:
            if self._pages[-1] and self._spare_room(self._pages[-1] + [outcome]) < 0:
                self._pages.append([])
            self._pages[-1].append(outcome)
        self.pages = len(self._pages)

    def stakes(self) -> "list[tuple[int, int]]":
        """For a `Payout` on the first page."""
        return [(x + width // 2 - 5, each.net) for each, x, width in self._places(0)]

    def draw(self, canvas: Canvas, page: int) -> None:
        self._felt.draw_dealer(canvas, self._draw_corner(canvas))
        for outcome, x, width in self._places(page):
            middle = x + width // 2
            ink = 1
            if outcome.net > 0:
                canvas.box(x, NEWS_Y - 1, width, 9)
                ink = 0
            y = NEWS_Y if self._font is TEXT else NEWS_Y + 1
            canvas.text(self._label(outcome), middle, y, CENTRE, ink, self._font)
            count = len(outcome.cards)
            if count:
                room = min(width, count * WIDEST_STEP - 1)
                Fan(middle - room // 2, PLAYER_Y, room, count).draw(canvas, outcome.cards)
            else:
                canvas.small(_INSURANCE, middle, PLAYER_Y + 8, CENTRE)

    def _draw_corner(self, canvas: Canvas) -> int:
        people = self._felt.round.people()
        if len(people) > 1:
            lines = enumerate(TEXT.wrap(self._headline, _HEADLINE_WIDTH))
            return max(canvas.text(line, WIDTH, at * TEXT.height, RIGHT) for at, line in lines)
        net = people[0].net()
        has_stakes = self._felt.has_stakes
        above = f"{CHIP}{people[0].chips + net}" if has_stakes else self._felt.aside
        taken = (canvas.text if has_stakes else canvas.small)(above, WIDTH, 0, RIGHT)
        words = in_a_word(net, has_stakes) if net else "EVEN"
        return max(taken, draw_stamp(canvas, words, 7, net > 0))

    def _places(self, page: int) -> "list[tuple[Outcome, int, int]]":
        """Each with its x and its width. They share out the room that is spare."""
        outcomes = self._pages[page]
        share = self._spare_room(outcomes) // len(outcomes)
        places = []
        x = 0
        for outcome in outcomes:
            width = self._least_width(outcome) + share
            places.append((outcome, x, width))
            x += width + _GAP
        return places

    def _label(self, outcome: Outcome) -> str:
        """A name that would take over half the line gives way to its icon."""
        if not outcome.cards:
            return outcome.note
        figures = f"{outcome.total}: {outcome.note}"
        if len(self._felt.round.people()) == 1:
            return figures
        named = f"{outcome.name} {figures}"
        is_too_long = self._font is TEXT and TEXT.width(named) >= MIDDLE - _GAP
        return f"{outcome.icon} {figures}" if is_too_long else named

    def _least_width(self, outcome: Outcome) -> int:
        below = TIGHTEST_STEP * len(outcome.cards) if outcome.cards else SMALL.width(_INSURANCE)
        return max(self._font.width(self._label(outcome)) + 2, below)

    def _spare_room(self, outcomes: "list[Outcome]") -> int:
        return WIDTH + _GAP - sum(self._least_width(outcome) + _GAP for outcome in outcomes)
