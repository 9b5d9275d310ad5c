"""What a card counter is shown during a round, so that nobody is judged on a card never seen."""

from ...core.coach.counting import running_count
from ...core.rules import signed
from ...ui.table.felt import Felt
from ...ui.widgets.pages import tell
from .asking import show_all_hands


class CountersView:
    """Make one for each round."""

    def __init__(self, felt: Felt) -> None:
        self._other_cards = 0
        self._knows_it_is_dry = felt.is_dry

    async def update(self, felt: Felt) -> "int | None":
        """Returns the running count, if the player had to be told it."""
        told = None
        if felt.is_dry and not self._knows_it_is_dry:
            self._knows_it_is_dry = True
            told = running_count(felt.seen)
            await tell_count(told, "The discards are back in the shoe.", True)
        robots = [seat for seat in felt.round.seats if seat.is_robot]
        cards = sum([len(hand.cards) for seat in robots for hand in seat.hands])
        if cards > self._other_cards:
            self._other_cards = cards
            await show_all_hands(felt, "GO ON")
        return told


async def tell_count(running: int, why: str, is_in_a_round: bool) -> None:
    cards = ", with the cards on the table," if is_in_a_round else ""
    await tell("Count: " + signed(running), f"{why} The running count{cards} is {signed(running)}.")
