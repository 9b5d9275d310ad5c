"""Before a deal: the shuffle, and choosing a bet."""

from micropython import const

from ...core.rules import MIN_BET, largest_bet, place_of_table
from ...core.shoe import Shoe
from ...runtime.flow import DONE, Scene, Sound
from ...runtime.gestures import EITHER_BUTTON, HOLD_HIT, HOLD_STAY, STAY_BUTTON, TAP_HIT, Keys
from ...ui import sounds
from ...ui.art import faces
from ...ui.canvas import CENTRE, MIDDLE, RIGHT, WIDTH, Canvas
from ...ui.icons import CHIP
from ...ui.sprites import sprite_of
from ...ui.table.cards import CARD_WIDTH, FACE_DOWN, GAUGE_WIDTH, draw_gauge, draw_rail, paint_card
from ...ui.widgets.menu import Cursor

# The round figures, in the table's smallest bets.
RUNGS = (1, 2, 5, 10, 20, 50)
_BET_TOP = const(20)
_BET_WIDTH = const(48)
_STACK_X = const(10)
_STACK_BOTTOM = const(39)
_RAIL_Y = const(48)
_CHIP_HEIGHT = const(4)
_CHIP_FACE, _CHIP_EDGE = map(sprite_of, faces.CHIP)
_RIFFLES = const(8)
_RIFFLE_MS = const(120)
_CARDS_Y = const(24)
_PILE_DISTANCE = const(42)


class BetDial(Cursor):
    """It is `at` a bet: at first the last one, or the nearest that the table and the chips allow.

    HIT goes up the `rungs`, holding it goes down them, and holding STAY adds the smallest bet.
    `note` is a few small capitals to show under the shoe.
    """

    def __init__(
        self,
        title: str,
        chips: int,
        last_bet: int,
        shoe: Shoe,
        stakes: int = 1,
        rungs: "tuple[int, ...]" = RUNGS,
    ) -> None:
        least = self._least = MIN_BET * stakes
        most = largest_bet(chips, stakes)
        super().__init__(1, max(least, min(most, last_bet - last_bet % least)))
        self._title = title
        self._table = place_of_table(stakes)
        self._chips = chips
        self._shoe = shoe
        self._rungs = [rung * least for rung in rungs if rung * least < most] + [most]
        self.labels = Keys("MORE", "DEAL", "LESS", f"+{least}", "BACK", EITHER_BUTTON, STAY_BUTTON)
        self.note = ""

    def keys(self) -> Keys:
        return self.labels

    def move(self, gesture: str) -> bool:
        rungs = self._rungs
        if gesture == TAP_HIT:
            self.at = ([rung for rung in rungs if rung > self.at] or rungs)[0]
        elif gesture == HOLD_HIT:
            # It never goes round to the largest bet.
            self.at = ([rung for rung in rungs if rung < self.at] or rungs[:1])[-1]
        elif gesture == HOLD_STAY:
            self.at = min(rungs[-1], self.at + self._least)
        else:
            return False
        return True

    def draw(self, canvas: Canvas) -> None:
        shoe = self._shoe
        canvas.heading(self._title, f"{CHIP}{self._chips}")
        y = _STACK_BOTTOM
        for rung in RUNGS:
            if rung * self._least <= self.at:
                y -= _CHIP_HEIGHT - 1
                canvas.blit(_CHIP_EDGE, _STACK_X, y + _CHIP_HEIGHT - 1, 0)
        canvas.blit(_CHIP_FACE, _STACK_X, y - 1, 0)
        canvas.key(str(self.at), MIDDLE - _BET_WIDTH // 2, _BET_TOP, _BET_WIDTH, True)
        if self.at == self._chips:
            canvas.small("ALL IN", MIDDLE, _BET_TOP + 22, CENTRE)
        canvas.small("CARDS", WIDTH, _BET_TOP - 2, RIGHT)
        canvas.small("LEFT", WIDTH, _BET_TOP + 4, RIGHT)
        cards_left = len(shoe.cards) - shoe.dealt
        draw_gauge(canvas, WIDTH - GAUGE_WIDTH, _BET_TOP + 11, shoe.decks, cards_left)
        canvas.small(self.note, WIDTH, _BET_TOP + 22, RIGHT)
        if self._table:
            draw_rail(canvas, self._table, _RAIL_Y)


async def show_shuffle(decks: int) -> None:
    middle = (WIDTH - CARD_WIDTH) // 2

    def draw(canvas: Canvas) -> None:
        canvas.heading("SHUFFLING", "1 deck" if decks == 1 else f"{decks} decks")
        for pile in (middle - _PILE_DISTANCE, middle + _PILE_DISTANCE):
            for offset in (-2, 0, 2):
                paint_card(canvas, FACE_DOWN, pile + offset, _CARDS_Y)

    def riffle(canvas: Canvas, progress: int) -> None:
        to_go = DONE - progress
        distance = side * _PILE_DISTANCE * to_go * to_go // (DONE * DONE)
        paint_card(canvas, FACE_DOWN, middle + distance, _CARDS_Y)

    for card in range(_RIFFLES):
        side = 1 if card % 2 else -1
        await Scene(draw, _RIFFLE_MS, riffle)
        await Sound(sounds.CARD)
