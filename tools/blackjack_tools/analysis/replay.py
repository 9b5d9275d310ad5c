"""Plays one player's round from stacked cards."""

from collections.abc import Callable
from typing import Any

from blackjack.core.cards import Hand
from blackjack.core.round import DECLINE, INSURE, DealerRound

from ..errors import UserError
from .notation import describe, names


def play(
    deal: Callable[[Callable[[], int]], DealerRound], cards: list[int], actions: list[str]
) -> DealerRound:
    """`deal` starts the round, given a way to draw. Spare cards are fine; spare actions aren't."""
    stack = iter(cards)

    def draw() -> int:
        card = next(stack, None)
        if card is None:
            raise UserError(f"too few cards: the round needs more than the {len(cards)} given")
        return card

    played = deal(draw)
    # Even money is offered to a player too short of chips to insure, but needs no answer.
    is_short = played.seat.spare < played.seat.bet // 2
    if INSURE in played.open and is_short and actions[:1] not in ([INSURE], [DECLINE]):
        played.act(DECLINE)
    for done, action in enumerate(actions):
        if played.is_over():
            raise UserError(
                f"left-over action: the round ended before {' '.join(actions[done:])!r}"
            )
        played.act(action)
    if not played.is_over():
        hand = describe(played.hand)
        raise UserError(f"missing action: {hand} needs one of {', '.join(played.open)}")
    return played


def as_json(played: DealerRound) -> dict[str, Any]:
    def summary(hand: Hand) -> dict[str, Any]:
        return {"cards": names(hand.cards), "total": hand.total}

    hands = [summary(hand) | {"stake": hand.stake, "net": hand.net} for hand in played.seat.hands]
    return {"net": played.seat.net(), "hands": hands, "dealer": summary(played.dealer)}


def as_text(played: DealerRound) -> str:
    lines = [f"Dealer: {describe(played.dealer)}"]
    for number, hand in enumerate(played.seat.hands, 1):
        name = f"Hand {number}" if len(played.seat.hands) > 1 else "Player"
        lines.append(f"{name}: {describe(hand)} {_outcome(hand)}")
    if played.seat.insurance:
        lines.append(f"Insurance: {played.seat.insurance_net:+}")
    return "\n".join([*lines, f"Net: {played.seat.net():+}" if played.seat.net() else "Net: 0"])


def _outcome(hand: Hand) -> str:
    if hand.surrendered:
        return "surrenders"
    if not hand.net:
        return "pushes"
    return "wins" if hand.net > 0 else "loses"
