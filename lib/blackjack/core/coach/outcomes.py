"""The terms that the odds are worked out in: fixed point, totals, and how a showdown ends."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    # The value of each play, and the chance of each of DEALER_ENDS.
    Results = tuple[dict[str, int], list[int]]

# Certainty, or one bet.
ONE = 1 << 18
# An ace is 1. A pile of cards is a list of how many there are of each value, with index 0 unused.
CARD_VALUES = range(1, 11)

# The dealer ends on a total from 17 to 21, or on one of these.
BUST, NATURAL = 22, 23
DEALER_ENDS = range(17, NATURAL + 1)

# What a dealer's two-card 21 means: after a peek, with no hole card, and in Classic.
RULED_OUT, BEATS_ALL, PLAIN_21 = range(3)

# With this many cards unseen, averages mean nothing, so every card is followed, however slowly.
VERY_FEW_CARDS = 6


def best_total(hard: int, has_ace: int) -> int:
    """`hard` counts every ace as 1."""
    return hard + 10 if has_ace and hard <= 11 else hard if hard < BUST else BUST


def dealer_end(hard: int, has_ace: int, hits_soft_17: bool) -> int:
    """Where a dealer with this hand ends, or 0 to draw again."""
    total = best_total(hard, has_ace)
    return 0 if total < 17 or (total == 17 and hard == 7 and hits_soft_17) else total


def showdown(total: int, end: int, natural: int) -> int:
    """1, 0 or -1. A deal that the peek ruled out counts 0, and is allowed for at the very end."""
    if end == NATURAL:
        return 0 if natural == RULED_OUT or (natural == PLAIN_21 and total == 21) else -1
    if total == BUST:
        return -1
    return 1 if end == BUST else (total > end) - (total < end)


def percent(fraction: int) -> int:
    return (100 * fraction + ONE // 2) // ONE
