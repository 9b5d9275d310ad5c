"""Hi-Lo: the running count, the true count, and the bet that it calls for."""

from ..cards import DECK_SIZE, VALUES
from ..rules import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

# By value: 2 to 6 count +1, 7 to 9 count 0, tens and aces count -1.
HI_LO = (0, -1, 1, 1, 1, 1, 1, 0, 0, 0, -1)
# The largest bet, in units of the smallest.
SPREAD = 8
HALF_DECK = DECK_SIZE // 2


def running_count(cards: "Iterable[int]") -> int:
    count = 0
    for card in cards:
        count += HI_LO[VALUES[card]]
    return count


def half_decks(cards: int) -> int:
    """So many cards, judged by eye to the nearest half deck. It is never 0."""
    return max(1, (cards + HALF_DECK // 2) // HALF_DECK)


def true_count(running: int, cards_unseen: int) -> int:
    """As the course teaches it: the running count divided by the decks left, rounded down."""
    return 2 * running // half_decks(cards_unseen)


def bet_units(true: int, spread: int = SPREAD) -> int:
    return min(spread, max(1, 2 * (true - 1)))


def fair_true_counts(running: int, cards_unseen: int) -> range:
    """All that someone could reach by judging the decks left to either half, or exactly."""
    fewer = cards_unseen - cards_unseen % HALF_DECK
    more = fewer if fewer == cards_unseen else fewer + HALF_DECK
    exact = running * DECK_SIZE // max(1, cards_unseen)
    counts = exact, true_count(running, fewer), true_count(running, more)
    return range(min(counts), max(counts) + 1)


def in_decks(halves: int) -> str:
    return f"{halves // 2}.5" if halves % 2 else str(halves // 2)


def working(running: int, halves: int) -> str:
    """The course's own sum for the true count."""
    decks = "1 deck" if halves == 2 else in_decks(halves) + " decks"
    true = true_count(running, halves * HALF_DECK)
    return f"{signed(running)} divided by {decks} left, rounded down, is {signed(true)}."


def bet_reason(true: int) -> str:
    count = f"The true count is {signed(true)}.\n"
    if true < 2:
        return count + "Below +2, bet 1 unit."
    if 2 * (true - 1) > SPREAD:
        return count + f"Bet the most: {SPREAD} units."
    return count + f"Bet ({true} - 1) x 2 = {bet_units(true)} units."
