"""What comes between Casino rounds: the bet and the shuffle."""

from micropython import const

from ..core.rules import largest_bet
from ..core.table import Table
from . import art, sounds
from .canvas import CENTRE, RIGHT, WIDTH, Canvas
from .cards import CARD_WIDTH, FACE_DOWN, draw_card
from .gestures import HOLD_HIT
from .menu import Chooser
from .session import FRAME_MS, SKIP, Screen, Session

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from .count import Count

_USUAL_BETS = (10, 20, 30, 40, 50, 100, 150, 200, 250, 300, 400, 500)
_CHIPS_A_STACK = const(7)
_CHIP_FACE, _CHIP_EDGE = art.sprites(art.load("chips").CHIP)


def count_display(session: Session) -> "Count | None":
    if session.settings.show_count != "shown":
        return None
    from .count import Count

    return Count()


class Betting(Chooser):
    """Opens on the last bet, or the most that can be paid. Calls `deal` with the bet."""

    labels = ("MORE", "DEAL", "LESS", "", "")

    def __init__(self, session: Session, table: Table, deal: "Callable[[int], None]") -> None:
        super().__init__(session)
        self._table = table
        self._deal = deal
        self._count = count_display(session)
        most = largest_bet(self.session.player().chips)
        last = min(self.session.player().last_bet, most)
        self._bets = sorted({min(bet, most) for bet in _USUAL_BETS + (last,)})
        self.cursor = self._bets.index(last)

    def count(self) -> int:
        return len(self._bets)

    def on(self, gesture: int) -> None:
        # LESS must never wrap round to the largest bet.
        if gesture != HOLD_HIT or self.cursor:
            super().on(gesture)

    def choose(self) -> None:
        self._deal(self._bets[self.cursor])

    def draw(self, canvas: Canvas) -> None:
        table = self._table
        bet = self._bets[self.cursor]
        canvas.heading("YOUR BET")
        _draw_stack(canvas, 0, min(self.cursor + 1, _CHIPS_A_STACK))
        _draw_stack(canvas, 20, self.cursor + 1 - _CHIPS_A_STACK)
        canvas.outline(44, 27, 33, 16)
        canvas.big(str(bet), 61, 31, CENTRE)
        if bet == self.session.player().chips:
            canvas.text("ALL IN", 61, 46, CENTRE)
        canvas.text(self.session.player().name.upper(), WIDTH, 18, RIGHT)
        canvas.text(f"o{self.session.player().chips}", WIDTH, 26, RIGHT)
        shoe = table.shoe
        if self._count:
            self._count.draw(canvas, shoe, shoe.dealt, [], 36)
            return
        canvas.text("SHOE", WIDTH, 39, RIGHT)
        canvas.outline(86, 47, 42, 6)
        canvas.fill_rect(88, 49, 38 - 38 * shoe.dealt // len(shoe.cards), 2, 1)


def _draw_stack(canvas: Canvas, x: int, chips: int) -> None:
    for chip in range(chips):
        canvas.blit(_CHIP_EDGE, x, 48 - 4 * chip, 0)
    if chips > 0:
        canvas.blit(_CHIP_FACE, x, 48 - 4 * chips, 0)


class Shuffle(Screen):
    """Two piles riffle into one, and the screen closes by itself."""

    labels = SKIP

    def __init__(self, session: Session, decks: int) -> None:
        super().__init__(session)
        self._decks = decks
        self._offset = 0
        self.script = self._riffle()

    def draw(self, canvas: Canvas) -> None:
        canvas.heading("SHUFFLING", "1 DECK" if self._decks == 1 else f"{self._decks} DECKS")
        for x in (10, 12, 14, 96, 98, 100):
            draw_card(canvas, FACE_DOWN, x, 24)

    def draw_moving(self, canvas: Canvas) -> None:
        draw_card(canvas, FACE_DOWN, (WIDTH - CARD_WIDTH) // 2 + self._offset, 24)

    def _riffle(self) -> "Iterator[int]":
        for card in range(self.session.frames() * 2 // 3):
            for distance in (40, 30, 21, 13, 7, 3, 1, 0, 0):
                self._offset = distance if card % 2 else -distance
                yield FRAME_MS
            self.session.play(sounds.CARD)
        self.session.back()
