"""What a player can see when they have to choose. The coach is told nothing else."""

from ...options import Rules
from ..cards import VALUES, Hand
from ..round import DECLINE, INSURE, SPLIT, DealerRound, Seat
from ..rules import CLASSIC, DOUBLE_TOTALS, MAX_HANDS
from .counting import HI_LO, true_count
from .outcomes import BEATS_ALL, PLAIN_21, RULED_OUT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ..shoe import Shoe

_DECK = (0, 4, 4, 4, 4, 4, 4, 4, 4, 4, 16)


def by_value(cards: "Iterable[int]") -> "list[int]":
    counts = [0] * len(_DECK)
    for card in cards:
        counts[VALUES[card]] += 1
    return counts


class Situation:
    """One choice, copied, so that it stays as it was while the round goes on.

    `upcard` is a value. `unseen` and `discards` are counts by value, and `unseen` includes the
    hidden card. `table` is every card face up, and `seat` is whose choice it is.
    """

    def __init__(
        self,
        rules: Rules,
        seat: Seat,
        hand: Hand,
        upcard: int,
        open_actions: "tuple[str, ...]",
        table: "Iterable[int]",
        discards: "Iterable[int]" = (),
    ) -> None:
        self.rules = rules
        self.hand = Hand()
        for card in hand.cards:
            self.hand.add(card)
        self.upcard = upcard
        self.open = open_actions
        self.bet = seat.bet
        gone = by_value(discards)
        self.unseen = [
            max(0, rules.decks * whole - face_up - discarded)
            for whole, face_up, discarded in zip(_DECK, by_value(table), gone)
        ]
        # With no discards to go back in, a dry shoe gets a fresh deck.
        self.discards = gone if any(gone) else list(_DECK)
        self.natural = PLAIN_21 if rules is CLASSIC else RULED_OUT if rules.hole_card else BEATS_ALL
        # The value that a peek has shown the hidden card not to be, or 0.
        self.ruled_out = 11 - upcard if self.natural == RULED_OUT and upcard in (1, 10) else 0
        self._spare_bets = seat.spare // seat.bet
        # How many hands this one could be split into.
        self.most_hands = max(2, 1 + min(MAX_HANDS - len(seat.hands), self._spare_bets))
        if self.pair() == 1 and not rules.resplit_aces:
            self.most_hands = 2

    def pair(self) -> int:
        """The value of each card, or 0 if the hand is no pair."""
        return VALUES[self.hand.cards[0]] if self.hand.is_pair() else 0

    def may_double_after_split(self, total: int) -> bool:
        allowed = DOUBLE_TOTALS.get(self.rules.double_on, range(21))
        return self.rules.double_after_split and self._spare_bets > 1 and total in allowed

    def running_count(self) -> int:
        """A whole shoe counts 0, so what was seen counts the opposite of what wasn't."""
        return -sum(tag * count for tag, count in zip(HI_LO, self.unseen))

    def true_count(self) -> int:
        return true_count(self.running_count(), sum(self.unseen))


def situation_in(played: DealerRound, shoe: "Shoe | None" = None) -> Situation:
    """The choice that is open in a round. Classic has no shoe to give: its deck is always whole."""
    upcard = played.dealer.cards[0]
    return Situation(
        played.rules,
        played.seat,
        played.hand,
        VALUES[upcard],
        played.open,
        [upcard] + [card for hand in played.hands() for card in hand.cards],
        shoe.cards[: shoe.round_start] if shoe else (),
    )


def name_of_hand(situation: Situation) -> str:
    """Such as "Soft 18 v 9". A pair that can't be split goes by its total."""
    if INSURE in situation.open:
        return "Insurance"
    hand = situation.hand
    name = f"Soft {hand.total}" if hand.soft else str(hand.total)
    if SPLIT in situation.open:
        card = name_of_value(situation.pair())
        name = f"{card},{card}"
    return f"{name} v {name_of_value(situation.upcard)}"


def name_of_value(value: int) -> str:
    return "A" if value == 1 else str(value)


def name_of_play(play: str) -> str:
    return "say no" if play == DECLINE else play
