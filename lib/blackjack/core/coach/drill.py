"""The hands that the drills deal. Up to half are from cells that this player has got wrong."""

from ...options import Rules
from ..cards import RANKS
from ..games.casino import CasinoRound
from ..round import DECLINE, HIT, Seat
from ..rules import MAX_BET, MIN_BET
from .chart import HARD, PAIR, SOFT, UPCARDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..chance import Random
    from .chart import Cell
    from .progress import Progress

# For each topic: the kind of hand, and the totals and upcards that it is dealt from.
_CELLS = {
    "hard": (HARD, range(8, 18), UPCARDS),
    "soft": (SOFT, range(13, 21), UPCARDS),
    "pair": (PAIR, UPCARDS, UPCARDS),
    "surrender": (HARD, (14, 15, 15, 16, 16, 16, 17), (8, 9, 10, 10, 1)),
}
# The rows of the chart. The first and the last hard rows stand for all the totals beyond them.
ROWS = ((HARD, range(7, 19)), (SOFT, range(12, 21)), (PAIR, UPCARDS))
CELL_COUNT = 310
# It shares no factor with CELL_COUNT, so steps of this size visit every cell once.
_STRIDE = 127
# A lone weak cell comes up once in this many hands, so that it isn't learnt by rote.
_RAREST = 6
# A five, which makes no natural, so the player is always asked.
_HIDDEN_CARD = 4


def nth_cell(number: int) -> "Cell":
    """The whole chart in a scattered order, which comes round again after CELL_COUNT."""
    row, column = divmod(number * _STRIDE % CELL_COUNT, len(UPCARDS))
    rows = [(kind, total) for kind, totals in ROWS for total in totals]
    return rows[row] + (UPCARDS[column],)


def weak_cells_of(topic: str, progress: "Progress") -> "list[Cell]":
    kind, totals, upcards = _CELLS[topic]
    weak = progress.weak_cells((kind,))
    if topic == kind:
        return weak
    return [cell for cell in weak if cell[1] in totals and cell[2] in upcards]


def choose_cell(topic: str, weak: "list[Cell]", random: "Random") -> "Cell":
    kind, totals, upcards = _CELLS[topic]
    pick = random(len(weak) + max(_RAREST - 1, len(weak)))
    if pick < len(weak):
        return weak[pick]
    return kind, totals[random(len(totals))], upcards[random(len(upcards))]


def deal_cell(
    cell: "Cell", rules: Rules, random: "Random", hits: int = 0, offer_insurance: bool = False
) -> "CasinoRound":
    """A round with that hand and upcard, reached in as many as `hits` if the total allows."""
    kind, total, upcard = cell
    if kind == PAIR:
        values = [total, total]
    elif kind == SOFT:
        values = [1, total - 11]
    else:
        # The lower card comes first, and equals the other only where nothing else makes the total.
        lowest = max(2, total - 10)
        first = lowest + random(max(1, (total + 1) // 2 - lowest))
        values = [first, total - first]
    for _ in range(hits if kind != PAIR else 0):
        values.sort()
        if values[-1] >= 4:
            part = 2 + random(values[-1] - 3)
            values[-1:] = [part, values[-1] - part]
    start = random(len(values))
    suit = random(4)
    cards = [
        value - 1 + (random(4) if value == 10 else 0) + RANKS * ((suit + at) % 4)
        for at, value in enumerate(values[start:] + values[:start] + [upcard])
    ]
    # These two totals are always a pair, and have their own cells only if that can't be split.
    chips = MIN_BET if cell[:2] in ((HARD, 4), (SOFT, 12)) else MAX_BET
    return staged_round(rules, Seat(MIN_BET, chips), cards[:-1], cards[-1], offer_insurance)


def staged_round(
    rules: Rules, seat: "Seat", cards: "list[int]", upcard: int, offer_insurance: bool = False
) -> CasinoRound:
    """A round in which the seat has been dealt two of these cards, and has hit for the rest."""
    hidden = [_HIDDEN_CARD] if rules.hole_card else []
    stack = [cards[0], upcard, cards[1]] + hidden + cards[2:]
    played = CasinoRound(lambda: stack.pop(0) if stack else _HIDDEN_CARD, rules, [seat])
    if DECLINE in played.open and not offer_insurance:
        played.act(DECLINE)
    for _ in cards[2:]:
        played.act(HIT)
    return played
