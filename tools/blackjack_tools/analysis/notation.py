"""Cards, hands and actions as people type them."""

import re

from blackjack.core.cards import RANK_NAMES, RANKS, SUIT_LETTERS, Hand, rank
from blackjack.core.round import ACTIONS, STAY

from ..errors import UserError

_RANK = "(?P<rank>10|[2-9ATJQK])"
_SUIT = "(?P<suit>[SHDC])"
_RANK_FIRST = re.compile(f"{_RANK}{_SUIT}?")
_SUIT_FIRST = re.compile(_SUIT + _RANK)
_SUIT_SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧", SUIT_LETTERS * 2, "\ufe0e\ufe0f")
_RANK_WORDS = "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING"
_SPELT = dict(zip(_RANK_WORDS.split(), RANK_NAMES))
_OF_SUIT = re.compile(r"\s+of\s+(spade|heart|diamond|club)s?\b", re.IGNORECASE)
_TOTAL = re.compile(
    r"(?:(?:A )?(?P<before>HARD|SOFT|H|S) ?)?(?P<total>\d\d?) ?(?P<after>HARD|SOFT)?"
)
_ANY_RANK = f"(?P<rank>{'|'.join([*_SPELT, *RANK_NAMES, 'T'])})"
_PAIR = re.compile(f"(?:A )?PAIR (?:OF )?{_ANY_RANK}(?:['’E]?S)?")
_PLURAL = re.compile(f"(?:TWO )?{_ANY_RANK}['’E]?S(?: PAIR)?")


def _words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def parse_cards(text: str) -> list[int]:
    """A card with no suit is a spade: no rule looks at suits."""
    text = _OF_SUIT.sub(lambda suit: f":{suit[1][0]}", text)
    return [card for word in _words(re.sub("[-+/;]", " ", text)) for card in _cards_in(word)]


def _cards_in(word: str) -> list[int]:
    """One card, or several run together, with the suits all after their ranks or all before."""
    letters = word.upper().translate(_SUIT_SYMBOLS)
    name, _, suit = letters.partition(":")
    letters = _SPELT.get(name, name) + suit
    matches = list((_SUIT_FIRST if letters[:1] in SUIT_LETTERS else _RANK_FIRST).finditer(letters))
    if "".join(match[0] for match in matches) != letters:
        raise UserError(f"{word!r} isn't a card: use A, 2 to 10, J, Q or K, with an optional suit")
    return [
        RANK_NAMES.index(match["rank"].replace("T", "10"))
        + RANKS * SUIT_LETTERS.index(match["suit"] or "S")
        for match in matches
    ]


def parse_hand(text: str) -> tuple[list[int], bool]:
    """The cards, and whether they were chosen to stand for a name such as "soft 18".

    Whatever can be read as cards is cards: "22" is two 2s, and "H10" is the ten of hearts.
    """
    try:
        return parse_cards(text), False
    except UserError as no_cards:
        name = " ".join(re.sub(r"(?<=\w)[-_]", " ", text).upper().split())
        if pair := _PAIR.fullmatch(name) or _PLURAL.fullmatch(name):
            return parse_cards(pair["rank"]) * 2, True
        if total := _TOTAL.fullmatch(name):
            is_soft = (total["before"] or total["after"] or "").startswith("S")
            return parse_cards(_cards_that_make(int(total["total"]), is_soft)), True
        if name in ("BLACKJACK", "NATURAL"):
            return parse_cards("A K"), True
        raise UserError(f"{no_cards}; or name the hand: 16, soft 18, pair of 8s") from None


def _cards_that_make(total: int, is_soft: bool) -> str:
    """Two cards, and no pair or natural, wherever the total allows it."""
    kind, least = ("soft", 12) if is_soft else ("hard", 4)
    if not least <= total <= 21:
        raise UserError(f"a {kind} total is from {least} to 21, not {total}")
    if is_soft:
        return {12: "A A", 21: "A 6 4"}.get(total, f"A {total - 11}")
    higher = 10 if total > 11 else total // 2 + 1
    return {4: "2 2", 21: "10 6 5"}.get(total, f"{higher} {total - higher}")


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


def counted(number: float, noun: str) -> str:
    """Such as "1 round" and "2,000 rounds"."""
    return f"{number:,.15g} {noun}{'' if number == 1 else 's'}"
