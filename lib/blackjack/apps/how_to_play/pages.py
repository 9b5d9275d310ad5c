"""What HOW TO PLAY says before its lessons, and after them."""

from ...ui import icons
from ...ui.widgets.notice import tell

_AIM = (
    "Your cards add up. Get closer to 21 than the dealer, and you win. "
    "Go over 21, and you are bust: you lose.\f"
    "Cards count as they say, and J, Q and K count 10.\n"
    "An ace is 1 or 11, whichever is better for you."
)
_FAREWELL = (
    "One more thing: 21 in two cards is called blackjack. It is the best hand there is.\f"
    "Classic is just HIT and STAY.\nCasino adds chips and bets.\n"
    "Party has no dealer, and its aces always count 1."
    f"\fThe bottom row names what the buttons do now.\n{icons.HOLD} means hold that button.\n"
    f"{icons.BOTH} means press both."
)


async def welcome() -> None:
    await tell("How to play", _AIM, "DEAL")


async def see_off() -> None:
    await tell("You're ready", _FAREWELL)
