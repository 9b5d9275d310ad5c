"""Who won a round, and why, in words."""

from ...core.cards import Hand
from ...runtime.flow import Question, Sound
from ...runtime.gestures import TAP_HIT, Keys
from .. import sounds
from ..canvas import RIGHT, WIDTH, Canvas
from ..font import BIG
from .felt import PLAYER_ROW, Felt
from .overview import draw_overview


class Results:
    """The words for a finished round. A game may change any of them before it is shown.

    With several hands it opens on an overview, and HIT pages through the hands.
    """

    def __init__(self, felt: Felt) -> None:
        self._felt = felt
        hands = felt.round.hands()
        self.outcomes = [_outcome(hand) for hand in hands]
        self.verdicts = [_verdict(hand, felt, index) for index, hand in enumerate(hands)]
        self.headline = _headline(felt)
        self.net = max(hand.net or 0 for hand in hands)
        self._in_overview = len(hands) > 1

    async def announce(self) -> None:
        played = self._felt.round
        if played.dealer:
            await self._felt.pause(5 if self._in_overview else 1)
        if self.net > 0:
            natural = any(hand.is_natural() for hand in played.hands())
            await Sound(sounds.NATURAL if natural else sounds.WIN)
        else:
            await Sound(sounds.LOSS if self.net else sounds.PUSH)

    async def ask(self, stay: str, hit: str = "") -> str:
        """The gesture. `hit` is on offer once every hand has been seen."""
        felt, count = self._felt, len(self.outcomes)
        while True:
            on_last_page = not self._in_overview and felt.in_view == count - 1
            label = hit if hit and on_last_page else "HANDS" * (count > 1)
            gesture: str = await Question(self._draw, Keys(label, stay, both="MENU"))
            if gesture != TAP_HIT or label == hit:
                return gesture
            page = 0 if self._in_overview else felt.in_view + 1
            self._in_overview = page == count
            felt.in_view = page % count

    def _draw(self, canvas: Canvas) -> None:
        felt = self._felt
        if self._in_overview:
            draw_overview(canvas, felt, self.headline, self.outcomes)
            return
        felt.remark = self.verdicts[felt.in_view]
        felt.draw(canvas)
        word = self.outcomes[felt.in_view]
        width = BIG.width(word) + 8
        if PLAYER_ROW.right_edge(len(felt.hands[felt.in_view].cards)) < WIDTH - width:
            canvas.outline(WIDTH - width, 36, width, 16)
            canvas.big(word, WIDTH - 4, 40, RIGHT)


def _outcome(hand: Hand) -> str:
    return (
        "BUST"
        if hand.is_bust()
        else "WIN"
        if (hand.net or 0) > 0
        else "LOSE"
        if hand.net
        else "PUSH"
    )


def _headline(felt: Felt) -> str:
    hands = felt.round.hands()
    winners = [felt.short_name(index) for index, hand in enumerate(hands) if hand.net == 1]
    if winners:
        return " ".join(winners) + (" WINS" if len(winners) == 1 else " WIN")
    return "NOBODY WINS" if any(hand.net == 0 for hand in hands) else "THE DEALER WINS"


def _verdict(hand: Hand, felt: Felt, index: int) -> str:
    dealer, name = felt.dealer, felt.name(index)
    wins = "YOU WIN" if name == "YOU" else name + " WINS"
    if hand.surrendered:
        return "SURRENDERED: HALF BACK"
    if hand.is_bust():
        return "OVER 21: DEALER WINS"
    if not hand.net:
        return "PUSH: TWO BLACKJACKS" if hand.is_natural() else f"PUSH: BOTH HAVE {hand.total}"
    if hand.net < 0:
        if dealer.is_natural():
            return "DEALER WINS: BLACKJACK"
        return f"DEALER WINS: {dealer.total} BEATS {hand.total}"
    if hand.is_natural():
        return f"BLACKJACK! {wins}"
    if dealer.is_bust():
        return f"DEALER BUSTS: {wins}"
    return f"{wins}: {hand.total} BEATS {dealer.total}"
