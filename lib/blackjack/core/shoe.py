"""One or more decks, dealt without replacement."""

from .cards import DECK_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .chance import Random


class Shoe:
    """A Fisher-Yates shuffle done one card at a time, so shuffling costs nothing.

    `cards` holds the discards up to `round_start`, then this round's cards up to `dealt`,
    then cards whose order is already decided up to `fixed`, then the rest in no order.

    If it ran dry in this round, that was after `dry_at` cards, and `returned` went back in.
    """

    def __init__(self, decks: int, random: "Random") -> None:
        self.decks = decks
        self.cards = bytearray(bytes(range(DECK_SIZE)) * decks)
        self._random = random
        self.shuffle()

    def shuffle(self) -> None:
        self.round_start = self.dealt = self.fixed = self.dry_at = 0
        self.returned = b""

    def is_low(self, percent: int) -> bool:
        """Whether that much of the shoe has been dealt, or it has run dry."""
        return self.dry_at > 0 or self.dealt * 100 >= len(self.cards) * percent

    def discard(self) -> None:
        """Clear the table for a new round."""
        self.round_start = self.dealt

    def draw(self) -> int:
        if self.dealt == self.fixed:
            if self.dealt == len(self.cards):
                self._refill()
            self._fix_one()
        self.dealt += 1
        return self.cards[self.dealt - 1]

    def look_ahead(self, count: int) -> None:
        """Decide the next `count` cards now, or as many as are left."""
        for _ in range(min(self.dealt + count, len(self.cards)) - self.fixed):
            self._fix_one()

    def arrange(self, discards: "Sequence[int]", upcoming: "Sequence[int]") -> None:
        """Start again with the cards `discards` gone, and `upcoming` on top."""
        cards = bytearray(discards) + bytearray(upcoming)
        spare = [self.decks] * DECK_SIZE
        for card in cards:
            spare[card] -= 1
        if min(spare) < 0:
            raise ValueError("more of one card than the shoe holds")
        self.round_start = self.dealt = len(discards)
        self.fixed = len(cards)
        for card in range(DECK_SIZE):
            cards.extend(bytes((card,)) * spare[card])
        self.cards = cards

    def _fix_one(self) -> None:
        cards = self.cards
        at = self.fixed
        pick = at + self._random(len(cards) - at)
        cards[at], cards[pick] = cards[pick], cards[at]
        self.fixed = at + 1

    def _refill(self) -> None:
        """The discards go back in. If every card is on the table, a fresh deck is added."""
        start = self.round_start
        self.dealt = self.fixed = self.dry_at = len(self.cards) - start
        self.returned = bytes(self.cards[:start])
        self.round_start = 0
        if start:
            self.cards = self.cards[start:] + self.cards[:start]
        else:
            self.cards = self.cards + bytes(range(DECK_SIZE))
            self.decks += 1
