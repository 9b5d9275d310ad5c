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
    """

    def __init__(self, decks: int, random: "Random") -> None:
        self.decks = decks
        self.cards = bytearray(bytes(range(DECK_SIZE)) * decks)
        self._random = random
        self.shuffle()

    def shuffle(self) -> None:
        self.round_start = self.dealt = self.fixed = 0

    def is_low(self) -> bool:
        """Whether three quarters have been dealt."""
        return self.dealt * 4 >= len(self.cards) * 3

    def discard(self) -> None:
        """Clear the table for a new round."""
        self.round_start = self.dealt

    def draw(self) -> int:
        if self.dealt == self.fixed:
            if self.dealt == len(self.cards):
                self._take_back_discards()
            self._fix_one()
        self.dealt += 1
        return self.cards[self.dealt - 1]

    def look_ahead(self, count: int) -> None:
        """Decide the next `count` cards now, or as many as are left."""
        for _ in range(min(self.dealt + count, len(self.cards)) - self.fixed):
            self._fix_one()

    def arrange(self, discards: "Sequence[int]", upcoming: "Sequence[int]") -> None:
        """Start again with `discards[card]` of each card gone, and `upcoming` on top."""
        on_top = bytearray(DECK_SIZE)
        for card in upcoming:
            on_top[card] += 1
        cards = self.cards
        gone, rest = 0, len(cards)
        for card in range(DECK_SIZE):
            spare = self.decks - discards[card] - on_top[card]
            if spare < 0:
                raise ValueError("more of one card than the shoe holds")
            for _ in range(discards[card]):
                cards[gone] = card
                gone += 1
            for _ in range(spare):
                rest -= 1
                cards[rest] = card
        cards[gone:rest] = bytes(upcoming)
        self.round_start = self.dealt = gone
        self.fixed = rest

    def _fix_one(self) -> None:
        cards, at = self.cards, self.fixed
        pick = at + self._random(len(cards) - at)
        cards[at], cards[pick] = cards[pick], cards[at]
        self.fixed = at + 1

    def _take_back_discards(self) -> None:
        start = self.round_start
        self.cards = self.cards[start:] + self.cards[:start]
        self.dealt = self.fixed = len(self.cards) - start
        self.round_start = 0
