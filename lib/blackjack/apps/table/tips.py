"""Explains each idea to each player once, when the table first shows it."""

from micropython import const

from ...core.cards import DECK_SIZE
from ...core.player import Player
from ...core.round import DEALER, DOUBLE, INSURE, PEEKED, SPLIT
from ...runtime.gestures import BOTH, Keys
from ...ui import icons
from ...ui.canvas import WIDTH, Canvas
from ...ui.table.felt import MENU, Felt
from ...ui.widgets.pages import in_pages, turn_pages

# Each idea in a few words, and whether they may cover the dealer's cards.
_TIPS = {
    "push": ("A tie with the dealer is a push. Nobody wins, and any bet comes back.", True),
    "soft": ("An ace counts 1 or 11, so this hand has two totals. One card can't bust it.", True),
    "double": (f"{icons.HOLD} Hold HIT to double: twice the bet, but only one more card.", True),
    "split": (
        f"{icons.HOLD} Hold STAY to split a pair into two hands, each with its own bet.",
        True,
    ),
    "natural": (
        "21 in two cards is blackjack. At most tables it wins 3 chips for every 2 bet.",
        True,
    ),
    "peek": ("The dealer has blackjack, 21 in two cards. That ends the round at once.", False),
    "insurance": ("Insurance is a side bet that the dealer has blackjack. It pays 2 to 1.", False),
    "shoe": (
        "The blocks at top right show the cards left in the shoe, a block for each deck.",
        False,
    ),
}
_BUBBLE_HEIGHT = const(32)
_LINES = const(3)
_PITCH = const(9)
_PADDING = const(3)
_LOWER_TOP = const(23)


async def give_tip(felt: Felt, learner: "Player | None") -> str:
    """One new idea about the hand in view, if there is one. Returns the gesture that ended it."""
    if learner is None:
        return ""
    for idea in _ideas_on_show(felt):
        if idea not in learner.explained:
            gesture = await say_over(felt, *_TIPS[idea], hold=idea)
            if gesture != BOTH:
                learner.learn(idea)
            return gesture
    return ""


async def say_over(felt: Felt, text: str, covers_dealer: bool = True, hold: str = "") -> str:
    """A few words over half of the table. Returns TAP_STAY, or BOTH for the table menu.

    Words that say to `hold` for DOUBLE or SPLIT take that hold too.
    """
    keys = Keys(stay="OK", both=MENU)
    if hold == DOUBLE:
        keys.hold_hit = "DOUBLE"
    elif hold == SPLIT:
        keys.hold_stay = "SPLIT"
    pages = in_pages(text, WIDTH - 2 * _PADDING, _LINES)
    top = 0 if covers_dealer else _LOWER_TOP

    def draw(canvas: Canvas, page: int) -> None:
        (felt.draw_hand if covers_dealer else felt.draw_top)(canvas)
        canvas.box(0, top, WIDTH, _BUBBLE_HEIGHT)
        y = top + (_BUBBLE_HEIGHT - _PITCH * len(pages[page])) // 2 + 1
        for line in pages[page]:
            canvas.text(line, _PADDING, y, ink=0)
            y += _PITCH

    return await turn_pages(draw, len(pages), keys)


def _ideas_on_show(felt: Felt) -> "list[str]":
    played = felt.round
    hand = felt.hand()
    if INSURE in played.open:
        # Even money is no side bet.
        return [] if played.is_even_money() else ["insurance"]
    if played.open:
        # Naming a play reads as advice, so each waits for a hand that it might suit.
        ideas = [
            ("soft", hand.soft and SPLIT not in played.open),
            ("split", SPLIT in played.open and hand.total not in (10, 20)),
            ("double", DOUBLE in played.open and not hand.soft and hand.total in (10, 11)),
        ]
    else:
        net = played.seats[felt.seat].hands[felt.hand_index].net
        was_peeked = (PEEKED, DEALER, 0, 0) in played.events
        ideas = [
            ("push", not net and not played.seats[felt.seat].took_even_money),
            ("natural", played.has_chips and hand.is_natural() and bool(net)),
            ("peek", was_peeked and bool(played.dealer and played.dealer.is_natural())),
            ("shoe", bool(felt.shoe and felt.shoe.dealt >= DECK_SIZE // 2)),
        ]
    return [idea for idea, is_on_show in ideas if is_on_show]
