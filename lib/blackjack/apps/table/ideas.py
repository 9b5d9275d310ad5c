"""Each of the game's ideas in a few words, and whether they may cover the dealer's cards."""

from ...ui import icons

EXPLANATIONS = {
    "push": ("A tie with the dealer is a push. Nobody wins, and any bet comes back.", True),
    "soft": ("An ace counts 1 or 11, so this hand has two totals. One card can't bust it.", True),
    "double": (f"{icons.HOLD} Hold HIT to double: twice the bet, but only one more card.", True),
    "split": (
        f"{icons.HOLD} Hold STAY to split a pair into two hands, each with its own bet.",
        True,
    ),
    "natural": (
        "21 in two cards is blackjack. At most tables it wins 3 chips for every 2 bet.",
        True,
    ),
    "peek": ("The dealer has blackjack, 21 in two cards. That ends the round at once.", False),
    "insurance": ("Insurance is a side bet that the dealer has blackjack. It pays 2 to 1.", False),
    "shoe": (
        "The blocks at top right show the cards left in the shoe, a block for each deck.",
        False,
    ),
}
