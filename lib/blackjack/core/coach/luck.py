"""How much of a result was the player's own doing."""


def skill_and_luck(net: int, cents_lost: int) -> "tuple[int, int]":
    """A result in chips, in two parts: what mistakes cost on average, and what the cards did."""
    cost = (cents_lost + 50) // 100
    return -cost, net + cost
