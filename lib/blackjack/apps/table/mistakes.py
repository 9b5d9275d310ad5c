"""What a report says of a mistake. It is only words, so it can outlive the code that marked it."""

from collections import namedtuple
from micropython import const

from ...core.coach.situation import name_of_hand, name_of_play
from ...core.round import Round

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...core.coach.grading import Verdict

# `when` is such as "Round 3". For a play, `cards` is the dealer's and then the player's.
Mistake = namedtuple("Mistake", ("question", "when", "given", "right", "why", "cards"))


def wrong_play(verdict: "Verdict", played: Round, when: str, note: str) -> Mistake:
    """One that is about to be made. The `note` is a line to follow the reason."""
    assert played.dealer
    return Mistake(
        name_of_hand(verdict.choice.situation),
        when,
        name_of_play(verdict.action),
        name_of_play(verdict.choice.advised),
        verdict.reason() + "\n" + note,
        bytes(played.dealer.cards[:1] + played.hand.cards),
    )
