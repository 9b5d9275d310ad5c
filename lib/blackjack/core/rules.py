"""Casino's table settings and limits."""

from .round import RuleError

DECK_CHOICES = (1, 2, 6, 8)
MIN_BET = 10
MAX_BET = 500
MAX_HANDS = 4


class Rules:
    """One table's settings. Never changed once made, so a round can keep hold of it."""

    def __init__(
        self,
        decks: int = 6,
        hits_soft_17: bool = False,
        double_after_split: bool = True,
        surrender: bool = True,
        pays_6_to_5: bool = False,
    ) -> None:
        if decks not in DECK_CHOICES:
            raise RuleError("a shoe has 1, 2, 6 or 8 decks")
        self.decks = decks
        self.hits_soft_17 = hits_soft_17
        self.double_after_split = double_after_split
        self.surrender = surrender
        self.pays_6_to_5 = pays_6_to_5

    def fields(self) -> "list[int]":
        """The settings as numbers, in the order that `rules_from` takes."""
        switches = (self.hits_soft_17, self.double_after_split, self.surrender, self.pays_6_to_5)
        return [self.decks] + [int(switch) for switch in switches]

    def natural_payout(self, bet: int) -> int:
        return bet * 6 // 5 if self.pays_6_to_5 else bet * 3 // 2


def rules_from(fields: "list[int]") -> Rules:
    decks, hits_soft_17, double_after_split, surrender, pays_6_to_5 = fields
    return Rules(
        decks, bool(hits_soft_17), bool(double_after_split), bool(surrender), bool(pays_6_to_5)
    )


def largest_bet(chips: int) -> int:
    """0 if the chips don't cover the smallest bet."""
    return min(MAX_BET, chips - chips % MIN_BET)
