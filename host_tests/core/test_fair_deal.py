"""Chi-squared tests of the deal, from random bytes to cards."""

import random
from collections import Counter

import pytest

from blackjack.core.chance import from_bytes
from blackjack.core.games.party import endless_deck
from blackjack.core.shoe import Shoe


def deviations(counts, cells):
    """How many standard deviations chi-squared is from what chance gives."""
    expected = counts.total() / cells
    missing = (cells - len(counts)) * expected
    chi_squared = missing + sum((count - expected) ** 2 / expected for count in counts.values())
    return (chi_squared - (cells - 1)) / (2 * (cells - 1)) ** 0.5


def source():
    return from_bytes(random.Random(1).randbytes)


def card_at_each_place(chance):
    counts = Counter()
    for _ in range(6000):
        shoe = Shoe(1, chance)
        counts.update((place, shoe.draw()) for place in range(52))
    return deviations(counts, 52 * 52)


def test_every_card_is_equally_likely_at_every_place():
    assert abs(card_at_each_place(source())) < 4


def test_the_test_notices_modulo_bias():
    one_byte = random.Random(1).getrandbits
    assert card_at_each_place(lambda limit: one_byte(8) % limit) > 4


@pytest.mark.parametrize("decks", [1, 6])
def test_one_card_says_nothing_about_the_next(decks):
    chance, counts = source(), Counter()
    for _ in range(60_000):
        shoe = Shoe(decks, chance)
        first, second = shoe.draw(), shoe.draw()
        if first != second:
            counts[first, second] += 1
    assert abs(deviations(counts, 52 * 51)) < 4


def test_party_ranks_are_even_and_independent():
    draw = endless_deck(source())
    assert abs(deviations(Counter((draw() % 13, draw() % 13) for _ in range(50_000)), 169)) < 4
