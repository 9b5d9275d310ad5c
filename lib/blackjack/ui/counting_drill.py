"""The counting drill: cards go by, and the player gives the Hi-Lo count."""

from micropython import const

from ..core.counting import running_count
from ..core.shoe import Shoe
from . import sounds
from .canvas import WIDTH, Canvas, signed
from .cards import CARD_WIDTH, draw_card
from .gestures import BOTH
from .menu import Chooser, Menu, Notice, setting_item
from .session import Screen, Session

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .menu import Item

_PACES_MS = {"slow": 1500, "steady": 1000, "fast": 500}
_SIGNS = (("ZERO", 0), ("PLUS", 1), ("MINUS", -1))
# One deck has 20 low cards and 20 high ones.
_LARGEST_COUNT = const(20)
_HOW_TO = "START AT 0, THEN ADD\n+1 FOR 2 TO 6\n0 FOR 7, 8 AND 9\n-1 FOR 10 TO ACE"


def start(session: Session) -> None:
    def deal() -> None:
        session.open(PassingCards(session))

    def items() -> "list[Item]":
        return [
            ("START", "", lambda: session.open(Notice(session, "HI-LO", _HOW_TO, deal, "GO"))),
            setting_item(session, "PACE", "count_pace"),
            setting_item(session, "CARDS", "count_length"),
        ]

    session.open(Menu(session, "COUNTING", items))


class PassingCards(Screen):
    # After any gesture the script runs at once, so either tap brings the next card.
    labels = ("NEXT", "NEXT", "", "", "STOP")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._shoe = Shoe(1, session.random)
        self._length = session.settings.count_length
        self.script = self._deal()

    def draw(self, canvas: Canvas) -> None:
        dealt = self._shoe.dealt
        canvas.heading("COUNT", f"CARD {dealt} OF {self._length}")
        # Left and right by turns, so that two of a rank can't be taken for one.
        x = WIDTH // 2 + (-CARD_WIDTH - 2 if dealt % 2 else 2)
        draw_card(canvas, self._shoe.cards[dealt - 1], x, 23)

    def on(self, gesture: int) -> None:
        if gesture == BOTH:
            self.session.back()

    def _deal(self) -> "Iterator[int]":
        for _ in range(self._length):
            self._shoe.draw()
            self.session.needs_redraw = True
            self.session.play(sounds.CARD)
            yield _PACES_MS[self.session.settings.count_pace]
        count = running_count(self._shoe.cards[: self._length])
        self.session.replace(Answer(self.session, count))


class Answer(Chooser):
    """First the sign, then the size: counting down by holds would be slow."""

    def __init__(self, session: Session, count: int) -> None:
        super().__init__(session)
        self._count = count
        self._sign = 0

    def count(self) -> int:
        return _LARGEST_COUNT if self._sign else len(_SIGNS)

    def choose(self) -> None:
        if self._sign or not self.cursor:
            self._mark(self._sign * (self.cursor + 1))
        else:
            self._sign, self.cursor = _SIGNS[self.cursor][1], 0

    def cancel(self) -> None:
        if self._sign:
            self._sign = self.cursor = 0
        else:
            super().cancel()

    def draw(self, canvas: Canvas) -> None:
        canvas.heading("THE COUNT?")
        if self._sign:
            canvas.key(signed(self._sign * (self.cursor + 1)), 46, 24, 36, True)
            return
        for index, (word, _) in enumerate(_SIGNS):
            canvas.key(word, index * 43, 24, 42, index == self.cursor)

    def _mark(self, given: int) -> None:
        player, right = self.session.progress(), given == self._count
        player.score("count", right)
        text = f"THE COUNT WAS {signed(self._count)}.\nYOU SAID {signed(given)}.\n"
        text += f"ACCURACY: {player.percent('count')}%"
        self.session.replace(Notice(self.session, "RIGHT!" if right else "NOT QUITE", text))
        self.session.play(sounds.WIN if right else sounds.LOSS)
