"""Cards and actions as people type them."""

import re

from blackjack.core.cards import RANK_NAMES, RANKS, SUIT_LETTERS, Hand, rank
from blackjack.core.round import ACTIONS, STAY

from ..errors import UserError

_CARD = re.compile(r"(10|[2-9ATJQK])([SHDC]?)")
_SUIT_SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧", SUIT_LETTERS * 2, "\ufe0e\ufe0f")


def _words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def parse_cards(text: str) -> list[int]:
    """A card with no suit is a spade: no rule looks at suits."""
    cards = []
    for word in _words(text):
        match = _CARD.fullmatch(word.upper().translate(_SUIT_SYMBOLS))
        if not match:
            raise UserError(
                f"{word!r} isn't a card: use A, 2 to 10, J, Q or K, with an optional suit"
            )
        name = "10" if match[1] == "T" else match[1]
        cards.append(RANK_NAMES.index(name) + RANKS * SUIT_LETTERS.index(match[2]))
    return cards


def parse_actions(text: str) -> list[str]:
    actions = [STAY if word == "stand" else word for word in _words(text.lower())]
    for action in actions:
        if action not in ACTIONS:
            raise UserError(f"{action!r} isn't an action: use {', '.join(ACTIONS)}")
    return actions


def names(cards: list[int]) -> list[str]:
    return [RANK_NAMES[rank(card)] for card in cards]


def describe(hand: Hand) -> str:
    if hand.is_natural():
        total = "blackjack"
    else:
        total = f"{'soft ' if hand.soft else ''}{hand.total}{', bust' if hand.is_bust() else ''}"
    return f"{' '.join(names(hand.cards))} ({total})"
