"""The mistakes of an exam or a Challenge, each with both answers and the reason."""

from micropython import const

from ...core.coach.grading import Verdict
from ...core.coach.situation import name_of_hand, name_of_play
from ...core.round import DealerRound
from ...ui.canvas import RIGHT, WIDTH, Canvas, line_y
from ...ui.icons import CROSS, TICK
from ...ui.table.cards import CARD_WIDTH, Fan, draw_card
from ...ui.widgets.pages import in_pages, turn_pages

_CARDS_Y = const(16)
_HAND_WIDTH = const(78)
_ANSWERS_Y = const(40)
_ANSWERS_PITCH = const(8)


class _Mistake:
    """`cards` is the dealer's and then the player's, if it was a play."""

    def __init__(self, question: str, when: str, answers: str, why: str, cards: bytes) -> None:
        self.question = question
        self.when = when
        self.answers = answers
        self.why = why
        self.cards = cards

    def pages(self) -> "list[list[str]]":
        if self.cards:
            return in_pages(self.answers) + in_pages(self.why)
        return in_pages(self.answers + "\n" + self.why)

    def draw(self, canvas: Canvas, page: int) -> None:
        canvas.heading(self.question, self.when)
        has_cards = self.cards and page == 0
        if has_cards:
            hand = list(self.cards[1:])
            Fan(1, _CARDS_Y, _HAND_WIDTH, len(hand)).draw(canvas, hand)
            canvas.small("DEALER", WIDTH - CARD_WIDTH - 3, _CARDS_Y + 9, RIGHT)
            draw_card(canvas, self.cards[0], WIDTH - CARD_WIDTH, _CARDS_Y)
        for at, line in enumerate(self.pages()[page]):
            canvas.text(line, 0, _ANSWERS_Y + at * _ANSWERS_PITCH if has_cards else line_y(at))


class Report:
    def __init__(self) -> None:
        self.mistakes: list[_Mistake] = []

    def add(
        self, question: str, when: str, given: str, right: str, why: str, cards: bytes = b""
    ) -> None:
        """`when` says when it was asked, as "Round 3" does."""
        answers = f"{CROSS} Your answer: {given}\n{TICK} Right answer: {right}"
        self.mistakes.append(_Mistake(question, when, answers, why, cards))

    def add_play(self, verdict: Verdict, played: DealerRound, when: str, note: str) -> None:
        """A wrong play that is about to be made. The `note` is a line to follow the reason."""
        self.add(
            name_of_hand(verdict.choice.situation),
            when,
            name_of_play(verdict.action),
            name_of_play(verdict.choice.advised),
            verdict.reason() + "\n" + note,
            bytes(played.dealer.cards[:1] + played.hand.cards),
        )

    async def show(self) -> None:
        pages = [(each, page) for each in self.mistakes for page in range(len(each.pages()))]

        def draw(canvas: Canvas, at: int) -> None:
            mistake, page = pages[at]
            mistake.draw(canvas, page)

        if pages:
            await turn_pages(draw, len(pages), is_guarded=True)
