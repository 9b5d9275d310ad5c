"""Cards and hands. A card is a number from 0 to 51: 13 * suit + rank."""

RANKS = 13
DECK_SIZE = 52
JACK = 10
RANK_NAMES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUIT_LETTERS = "SHDC"

# What each card counts, with an ace as 1.
VALUES = bytes((1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10)) * 4

WIN, LOSS, PUSH = 1, -1, 0


def rank(card: int) -> int:
    """0 for an ace, up to 12 for a king."""
    return card % RANKS


def suit(card: int) -> int:
    """An index into SUIT_LETTERS."""
    return card // RANKS


class Hand:
    """Cards in the order dealt, and what they add up to.

    `total` is the best total: one ace counts 11, and `soft` is set, if that doesn't bust it.
    `net` is None until the hand is settled, then what it won, or minus what it lost.
    """

    def __init__(self, stake: int = 1, aces_high: bool = True) -> None:
        self.cards: list[int] = []
        self.total = 0
        self.soft = False
        self.stake = stake
        self.net: int | None = None
        self.from_split = False
        self.surrendered = False
        self._aces_high = aces_high

    def add(self, card: int) -> None:
        self.cards.append(card)
        value = VALUES[card]
        total = self.total + value
        if value == 1 and total <= 11 and self._aces_high:
            total += 10
            self.soft = True
        elif total > 21 and self.soft:
            total -= 10
            self.soft = False
        self.total = total

    def split(self) -> "Hand":
        """Move the second card to a new hand with the same stake, and return that hand."""
        first, second = self.cards
        other = Hand(self.stake)
        other.add(second)
        self.cards = []
        self.total = 0
        self.soft = False
        self.add(first)
        self.from_split = other.from_split = True
        return other

    def hard_total(self) -> int:
        """The total with every ace as 1."""
        return self.total - 10 if self.soft else self.total

    def is_bust(self) -> bool:
        return self.total > 21

    def is_natural(self) -> bool:
        return self.total == 21 and len(self.cards) == 2 and not self.from_split

    def is_pair(self) -> bool:
        cards = self.cards
        return len(cards) == 2 and VALUES[cards[0]] == VALUES[cards[1]]
