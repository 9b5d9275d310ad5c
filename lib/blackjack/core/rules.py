"""Casino's limits. The rules that can be chosen are in `options`."""

from ..options import Rules

STARTING_CHIPS = 1000
# The largest number that a Pico holds without the heap: 2**30 - 1.
MOST_CHIPS = 0x3FFFFFFF
MIN_BET = 10
MAX_BET = 500
MAX_HANDS = 4
# A Challenge's score, before its mistakes are taken off.
PERFECT_SCORE = 1000
# Each table's stakes, which multiply its bets, and the chips that open it for good.
TABLES = ((1, 0), (5, 5000), (25, 25000))
TABLE_NAMES = ("Main", "High", "Royal")
# The hard totals that may be doubled, where there is a limit.
DOUBLE_TOTALS = {"9-11": (9, 10, 11), "10-11": (10, 11)}
# Stands for Classic, which has no rules to choose. There a dealer's two-card 21 is only 21.
CLASSIC = Rules(decks=1, surrender=False)


def largest_bet(chips: int, stakes: int = 1) -> int:
    """0 if the chips don't cover the smallest bet."""
    return min(MAX_BET * stakes, chips - chips % (MIN_BET * stakes))


def place_of_table(stakes: int) -> int:
    """In TABLES."""
    return [each for each, _ in TABLES].index(stakes)


def signed(number: int) -> str:
    """Chips won or lost, or a count: "+3", "0" or "-2"."""
    return f"+{number}" if number > 0 else str(number)
