"""How each of a seat's hands stands, in words. Settled, they add up to what it won or lost."""

from ...core.round import Seat
from ...core.rules import signed
from .felt import Felt


class Outcome:
    """That of a hand, or of insurance, which has no cards."""

    def __init__(self, icon: str, name: str, cards: "list[int]", total: str) -> None:
        self.icon = icon
        self.name = name
        self.cards = cards
        self.total = total
        self.net = 0
        self.note = ""


def outcomes_of(felt: Felt, seat: Seat) -> "list[Outcome]":
    icon, name = felt.name_tags[seat.index]
    outcomes = []
    for index, hand in enumerate(felt.hands[seat.index]):
        outcome = Outcome(icon, name, hand.cards, str(hand.total))
        if felt.is_settled:
            outcome.net = seat.net() if seat.took_even_money else seat.hands[index].net or 0
            outcome.note = in_a_word(outcome.net, felt.has_stakes, hand.is_bust())
        elif felt.round.open and hand is felt.hand():
            outcome.note = "TURN"
        elif hand.is_bust():
            outcome.note = "BUST"
        outcomes.append(outcome)
    if felt.is_settled and is_insured(seat):
        is_alone = len(felt.round.people()) == 1
        outcome = Outcome("", "Insurance" if is_alone else name + "'s insurance", [], "")
        outcome.net = seat.insurance_net
        outcome.note = in_a_word(outcome.net, felt.has_stakes)
        outcomes.append(outcome)
    return outcomes


def is_insured(seat: Seat) -> bool:
    return seat.insurance > 0 and not seat.took_even_money


def in_a_word(net: int, in_chips: bool, is_bust: bool = False) -> str:
    if not net:
        return "PUSH"
    if in_chips:
        return signed(net)
    if net > 0:
        return "WIN"
    return "BUST" if is_bust else "LOSE"
