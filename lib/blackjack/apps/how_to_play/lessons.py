"""What HOW TO PLAY deals and says. A line on the table has room for about 26 letters."""

from ...ui import icons


class Lesson:
    """`cards` are dealt in order, the learner first. The last comes again if more are needed.

    `opening` is said over the first two cards, and `prompt` stays with them.
    """

    def __init__(self, opening: str, cards: str, prompt: str, for_chips: bool = False) -> None:
        self.opening = opening
        self.cards = cards
        self.prompt = prompt
        self.for_chips = for_chips


LESSONS = (
    Lesson(
        "These two cards are yours. They add up to 10.",
        "6H 9S 4C 5D KD 4H",
        "10 is low: HIT for a card",
    ),
    Lesson(
        f"Not sure? {icons.BOTH} means press both buttons at once. The menu has a hint.",
        "10D 6C 3S QH JS",
        f"Press both buttons: {icons.BOTH}",
    ),
    Lesson(
        f"{icons.HOLD} means hold. In Casino, hold HIT to double your bet. "
        "You get only one more card.",
        "8S 5H 3D 8C QC 6D",
        "Hold HIT down to double",
        for_chips=True,
    ),
)

# For the chart's play, once the learner has taken a card or asked for a hint.
ADVICE = {
    "hit": "{} is still low: HIT",
    "stay": "{} is close to 21: STAY",
    "double": "Hint: hold HIT to double",
}
WEAK_DEALER = "Dealer may bust, so STAY"
DEALERS_CARDS = "These two are the dealer's. One is hidden until you have finished."
DEALERS_RULE = "Now the dealer plays, and must take cards until they make 17 or more."
