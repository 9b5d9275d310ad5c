"""The running and true count, in the corner of the Casino table."""

from ...core.counting import running_count, true_count
from ...core.shoe import Shoe
from ...ui.canvas import signed


def count_words(shoe: Shoe, seen: "list[int]") -> str:
    """`seen` is the cards shown since the round began."""
    seen = list(shoe.cards[: shoe.round_start]) + seen
    running = running_count(seen)
    return f"RC{signed(running)} TC{signed(true_count(running, len(shoe.cards) - len(seen)))}"
