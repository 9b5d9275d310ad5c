"""What comes between Casino rounds: the shuffle and the bet."""

from micropython import const

from ...core.rules import largest_bet
from ...core.table import Table
from ...runtime.flow import DONE, Question, Scene, Sound
from ...runtime.gestures import BOTH, TAP_HIT, TAP_STAY, Keys
from ...runtime.loading import Scope
from ...ui import art, icons, sounds
from ...ui.canvas import CENTRE, RIGHT, WIDTH, Canvas
from ...ui.table.cards import CARD_WIDTH, FACE_DOWN, draw_card
from ...ui.table.gauge import GAUGE_WIDTH, draw_gauge
from ...ui.widgets.notice import offer
from ..session import Session
from .count import count_words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from framebuf import FrameBuffer

_USUAL_BETS = (10, 20, 30, 40, 50, 100, 150, 200, 250, 300, 400, 500)
_CHIPS_A_STACK = const(7)
_RIFFLES = const(8)


def _load_chip() -> "list[FrameBuffer]":
    with Scope():
        from ...ui.art import chips

        return art.sprites(chips.CHIP)


_CHIP_FACE, _CHIP_EDGE = _load_chip()


async def ask_bet(session: Session, table: Table) -> int:
    """0 to leave. It opens on the last bet, or the most that can be paid."""
    player = session.profile.player()
    if player.is_broke():
        text = "The house will stake you a fresh 1000 chips. It keeps count, though."
        if not await offer("OUT OF CHIPS", text, "TAKE THEM"):
            return 0
        player.start_afresh()
    if table.prepare(session.settings.rules):
        await _shuffle(table.shoe.decks)
    most = largest_bet(player.chips)
    last = min(player.last_bet, most)
    bets = sorted({min(bet, most) for bet in _USUAL_BETS + (last,)})
    cursor = bets.index(last)

    def draw(canvas: Canvas) -> None:
        canvas.heading("Your bet", icons.CHIP + str(player.chips))
        _draw_stack(canvas, 0, min(cursor + 1, _CHIPS_A_STACK))
        _draw_stack(canvas, 20, cursor + 1 - _CHIPS_A_STACK)
        canvas.key(str(bets[cursor]), 44, 22, 40, True)
        canvas.text("All in" * (bets[cursor] == player.chips), 64, 45, CENTRE)
        shoe = table.shoe
        canvas.small("SHOE", WIDTH, 24, RIGHT)
        draw_gauge(canvas, WIDTH - GAUGE_WIDTH, 31, shoe.decks, len(shoe.cards) - shoe.dealt)
        if session.settings.show_count == "shown":
            seen = list(shoe.cards[shoe.round_start : shoe.dealt])
            canvas.small(count_words(shoe, seen), WIDTH, 39, RIGHT)

    question = Question(draw, Keys("MORE", "DEAL", "LESS", both="BACK"))
    while (gesture := await question) not in (TAP_STAY, BOTH):
        await Sound(sounds.CLICK)
        # LESS must never wrap round to the largest bet.
        cursor = (cursor + 1) % len(bets) if gesture == TAP_HIT else max(0, cursor - 1)
    return bets[cursor] if gesture == TAP_STAY else 0


def _draw_stack(canvas: Canvas, x: int, chips: int) -> None:
    for chip in range(chips):
        canvas.blit(_CHIP_EDGE, x, 48 - 4 * chip, 0)
    if chips > 0:
        canvas.blit(_CHIP_FACE, x, 48 - 4 * chips, 0)


async def _shuffle(decks: int) -> None:
    """Two piles riffle into one."""

    def draw(canvas: Canvas) -> None:
        canvas.heading("SHUFFLING", "1 deck" if decks == 1 else f"{decks} decks")
        for x in (10, 12, 14, 96, 98, 100):
            draw_card(canvas, FACE_DOWN, x, 24)

    def riffle(canvas: Canvas, progress: int) -> None:
        distance = side * 40 * (DONE - progress) ** 2 // DONE**2
        draw_card(canvas, FACE_DOWN, (WIDTH - CARD_WIDTH) // 2 + distance, 24)

    for card in range(_RIFFLES):
        side = 1 if card % 2 else -1
        await Scene(draw, 126, riffle)
        await Sound(sounds.CARD)
