"""What a split is worth: all its hands together, each played as if it were the only one."""

from .estimate import is_better
from .outcomes import CARD_VALUES, best_total

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from .estimate import Estimate
    from .view import View

# The ways that the second cards can fall, by the most hands allowed. Each is: in how many orders,
# how many more of the pair, how many other cards, and the hands left over once the limit is met.
_WAYS = {
    2: ((1, 0, 0, 2),),
    3: ((1, 0, 2, 0), (1, 1, 0, 3), (1, 1, 1, 2)),
    4: ((1, 0, 2, 0), (2, 1, 3, 0), (1, 2, 0, 4), (2, 2, 1, 3), (2, 2, 2, 2)),
}


def split_values(view: "View", estimate: "Estimate") -> "Generator[None, None, tuple[int, int]]":
    """The value of splitting just once, and of splitting again at every chance."""
    unseen, left, pair = estimate.unseen, estimate.left, view.pair()
    pairs, others = unseen[pair], max(1, left - unseen[pair])
    # One hand's value, and the change in it for each further card of the pair that is gone.
    matched, unmatched = [0, 0], [0, 0]
    for second in CARD_VALUES:
        if unseen[second]:
            row = _one_hand(view, estimate, second)
            sums, count = (matched, 1) if second == pair else (unmatched, unseen[second])
            sums[0] += count * (row[0] + row[second])
            sums[1] += count * row[pair]
            yield
    unmatched = [unmatched[0] // others, unmatched[1] // others]

    def worth(hand: "list[int]", pairs_gone: int, others_gone: int) -> int:
        """A hand's value with these second cards gone, its own among them."""
        # Any other card gone is, on average, like putting back a part of one of the pair.
        shift = 64 * (pairs_gone * others - others_gone * pairs) // others
        shift = shift * (left - 1) // max(1, left - pairs_gone - others_gone)
        own = 64 if hand is matched else -64 * pairs // others
        return hand[0] + ((hand[1] >> 3) * (shift - own) >> 3)

    def all_hands(most: int) -> int:
        total = 0
        for orders, more, other, last_hands in _WAYS[most]:
            chance = orders << 20
            for dealt in range(more + other):
                suitable = pairs - dealt if dealt < more else left - pairs - dealt + more
                chance = chance * max(0, suitable) // max(1, left - dealt)
            if chance:
                last = (pairs - more) * worth(matched, more + 1, other)
                last += (left - pairs - other) * worth(unmatched, more, other + 1)
                value = other * worth(unmatched, more, other)
                value += last_hands * (last // max(1, left - more - other))
                total += (chance + 32 >> 6) * (value >> 7) >> 7
        return total

    return all_hands(2), all_hands(view.most_hands)


def _one_hand(view: "View", estimate: "Estimate", second: int) -> "list[int]":
    pair = view.pair()
    hard, has_ace = pair + second, second == 1
    if pair == 1:
        return estimate.staying[best_total(hard, True)]
    row = estimate.play_on(hard, has_ace, second, -pair)
    # A double on more than 12 is as good as never the best play.
    if hard <= 12 and view.may_double_after_split(best_total(hard, has_ace)):
        doubled = [2 * part for part in estimate.draw(hard, has_ace, False, {second, pair})]
        if is_better(doubled, row, second, -pair):
            return doubled
    return row
