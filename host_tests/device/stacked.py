"""Stacked cards for tests."""

from blackjack.core.cards import RANK_NAMES, SUIT_LETTERS
from blackjack.core.round import Round
from blackjack.core.shoe import Shoe

_shuffled_pick = Shoe._fix_one


def cards(text):
    """With no suit given, each card takes the next one, so a single deck can supply them."""
    found = []
    for index, word in enumerate(text.split()):
        has_suit = word[-1] in SUIT_LETTERS
        suit = SUIT_LETTERS.index(word[-1]) if has_suit else index % 4
        found.append(RANK_NAMES.index(word[:-1] if has_suit else word) + 13 * suit)
    return found


def drawing(text):
    remaining = cards(text)
    return lambda: remaining.pop(0)


def stack_shoes(text):
    """Whichever shoe is drawn from next gives these cards, and then goes on at random."""
    wanted = cards(text)

    def pick(shoe):
        if not wanted:
            _shuffled_pick(shoe)
            return
        card, rest = wanted.pop(0), bytes(shoe.cards[shoe.fixed :])
        if bytes([card]) not in rest:
            card = [other for other in rest if other % 13 == card % 13][0]
        at = shoe.fixed + rest.index(bytes([card]))
        shoe.cards[at], shoe.cards[shoe.fixed] = shoe.cards[shoe.fixed], card
        shoe.fixed += 1

    Shoe._fix_one = pick


def watch_rounds():
    """From now on, every round that is dealt goes into the list that this returns."""
    rounds, begin = [], Round.__init__

    def begin_watched(played, *arguments):
        rounds.append(played)
        begin(played, *arguments)

    Round.__init__ = begin_watched
    return rounds
