"""Hi-Lo counting, and what the cards seen say about the rest."""

from .cards import DECK_SIZE, VALUES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from .table import Table

# By value: 2 to 6 count +1, 7 to 9 count 0, tens and aces count -1.
_HI_LO = (0, -1, 1, 1, 1, 1, 1, 0, 0, 0, -1)


def running_count(cards: "Iterable[int]") -> int:
    count = 0
    for card in cards:
        count += _HI_LO[VALUES[card]]
    return count


def true_count(running: int, cards_unseen: int) -> int:
    """The running count for each deck left, rounded down."""
    return running * DECK_SIZE // max(1, cards_unseen)


def by_value(cards: "Iterable[int]") -> "list[int]":
    """How many cards there are of each value from 1 to 10. Index 0 is unused."""
    counts = [0] * 11
    for card in cards:
        counts[VALUES[card]] += 1
    return counts


def unseen(decks: int, seen: "list[int]") -> "list[int]":
    """What a shoe holds apart from `seen`. Both are counts by value."""
    return [decks * whole - gone for whole, gone in zip(by_value(range(DECK_SIZE)), seen)]


def in_open_round(table: "Table") -> "tuple[list[int], list[int]]":
    """The unseen cards and the discards, by value. Only cards that were shown are looked at."""
    assert table.round
    shoe = table.shoe
    discards = by_value(shoe.cards[: shoe.round_start])
    seen = list(discards)
    seen[VALUES[table.round.dealer.cards[0]]] += 1
    for hand in table.round.hands():
        for card in hand.cards:
            seen[VALUES[card]] += 1
    return unseen(shoe.decks, seen), discards
