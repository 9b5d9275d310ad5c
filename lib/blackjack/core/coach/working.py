"""Works out the odds: by estimate, or near the end of a shoe by following every card."""

from ..round import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAY, SURRENDER
from .dealer import dealer_ends
from .estimate import Estimate
from .outcomes import BEATS_ALL, BUST, CARD_VALUES, DEALER_ENDS, NATURAL, ONE, VERY_FEW_CARDS
from .split import split_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from .outcomes import Results
    from .view import View

    Values = dict[str, int]

# With this many cards unseen it is worth trying to follow every one, for so many steps.
_FEW_CARDS = 12
_PATIENCE = 60


def work_out(view: "View") -> "Generator[None, None, tuple[Values, dict[int, int], int, int]]":
    """The `values`, `dealer` and `bust` of `Odds`, and the doubt about a split."""
    pile = view.unseen if any(view.unseen) else view.discards
    left = sum(pile)
    if INSURE in view.open:
        return {INSURE: ONE * (3 * pile[10] - left) // (2 * left), DECLINE: 0}, {}, 0, 0
    # Following every card leaves out splitting again, and so does worse where that can happen.
    few = VERY_FEW_CARDS if SPLIT in view.open and view.unseen[view.pair()] else _FEW_CARDS
    results = (yield from _follow_last_cards(view)) if sum(view.unseen) <= few else None
    values, ends, split_doubt = (results + (0,)) if results else (yield from _estimate(view))
    # Deals that the peek ruled out have counted for nothing so far.
    possible = left - pile[view.ruled_out]
    dealer = {end: chance * left // possible for end, chance in zip(DEALER_ENDS, ends)}
    if view.ruled_out:
        dealer[NATURAL] = 0
    values = {
        play: -ONE // 2 if play == SURRENDER else (values[play] >> 2) * left // possible << 2
        for play in view.open
    }
    return values, dealer, _chance_of_bust(view), split_doubt


def _estimate(view: "View") -> "Generator[None, None, tuple[Values, list[int], int]]":
    """As `Results`, and how much more a split may be worth if it is made only once."""
    hard, soft = view.hand.hard_total(), view.hand.soft
    ends = yield from dealer_ends(view.unseen, view.upcard, view.rules.hits_soft_17)
    estimate = Estimate(view.unseen)
    splits = SPLIT in view.open
    lowest = view.pair() if splits and not soft else hard
    yield from estimate.work(ends, view.natural, lowest, soft)
    values = {
        STAY: estimate.staying[view.hand.total][0],
        HIT: (yield from estimate.hit(hard, soft)),
        DOUBLE: 2 * estimate.draw(hard, soft, False, ())[0],
    }
    split_doubt = 0
    if splits:
        once, values[SPLIT] = yield from split_values(view, estimate)
        split_doubt = max(0, once - values[SPLIT]) * 3 // 2
    return values, [ends[end][0] for end in DEALER_ENDS], split_doubt


def _follow_last_cards(view: "View") -> "Generator[None, None, Results | None]":
    """None if it would take too long."""
    # Only the very end of a deeply dealt shoe needs this.
    from .last_cards import follow_every_card

    work, steps = follow_every_card(view), 0
    try:
        while steps < _PATIENCE or sum(view.unseen) <= VERY_FEW_CARDS:
            yield next(work)
            steps += 1
    except StopIteration as finished:
        results: Results = finished.value
        return results
    return None


def _chance_of_bust(view: "View") -> int:
    left, hidden = sum(view.unseen), view.natural != BEATS_ALL
    weights = view.discards
    if left > hidden:
        # A value that the hidden card can't be is a little more likely to be drawn.
        may_hide = left - view.unseen[view.ruled_out]
        weights = [
            count * (may_hide - (hidden and value != view.ruled_out))
            for value, count in enumerate(view.unseen)
        ]
    busts = sum(weights[value] for value in CARD_VALUES if view.hand.hard_total() + value >= BUST)
    # In two steps, since ONE times the weights would pass 2**30.
    coarse, rest = divmod(busts << 9, sum(weights))
    return (coarse << 9) + (rest << 9) // sum(weights)
