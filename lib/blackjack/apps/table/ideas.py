"""Each of the game's ideas in a few words, and whether they may cover the dealer's cards."""

from ...ui import icons

EXPLANATIONS = {
    "push": ("A tie with the dealer is a push. Nobody wins, and any bet comes back.", True),
    "soft": ("An ace counts 1 or 11, so this hand has two totals. One card can't bust it.", True),
    "double": (f"{icons.HOLD} Hold HIT to double: twice the bet, for just one more card.", True),
    "split": (
        f"{icons.HOLD} Hold STAY to split a pair into two hands, each with its own bet.",
        True,
    ),
    "insurance": ("Insurance is a side bet that the dealer has blackjack. It pays 2 to 1.", False),
    "shoe": (
        "The blocks up there are the decks left in the shoe. When low, it is shuffled.",
        False,
    ),
}
