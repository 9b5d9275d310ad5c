"""Plays one player's round from stacked cards."""

from collections.abc import Callable
from typing import Any

from blackjack.core.cards import Hand
from blackjack.core.casino import CasinoRound
from blackjack.core.round import DealerRound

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
    for done, action in enumerate(actions):
        if played.is_over():
            raise UserError(
                f"left-over action: the round ended before {' '.join(actions[done:])!r}"
            )
        played.act(action)
    if not played.is_over():
        hand = describe(played.hands[played.turn])
        raise UserError(f"missing action: {hand} needs one of {', '.join(played.open)}")
    return played


def as_json(played: DealerRound) -> dict[str, Any]:
    def summary(hand: Hand) -> dict[str, Any]:
        return {"cards": names(hand.cards), "total": hand.total}

    hands = [summary(hand) | {"stake": hand.stake, "net": hand.net} for hand in played.hands]
    return {"net": played.net(), "hands": hands, "dealer": summary(played.dealer)}


def as_text(played: DealerRound) -> str:
    lines = [f"Dealer: {describe(played.dealer)}"]
    for number, hand in enumerate(played.hands, 1):
        name = f"Hand {number}" if len(played.hands) > 1 else "Player"
        net = hand.net or 0
        result = (
            "surrenders"
            if hand.surrendered
            else "wins"
            if net > 0
            else "loses"
            if net
            else "pushes"
        )
        lines.append(f"{name}: {describe(hand)} {result}")
    if isinstance(played, CasinoRound) and played.insurance:
        lines.append(f"Insurance: {played.insurance_net():+}")
    return "\n".join([*lines, f"Net: {played.net():+}" if played.net() else "Net: 0"])
