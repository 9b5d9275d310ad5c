"""Derives the Hi-Lo indices from the exact recursion. docs/developers/accuracy.md has the method.

`python host_tests/core/derive_indices.py` prints the rows of the table in core/coach/indices.py.
"""

from collections import Counter
from functools import cache
from math import exp, sqrt

from blackjack.core.coach.chart import chart_action
from blackjack.core.coach.counting import HI_LO
from blackjack.options import Rules

from coaching import hand_of
from exact import Exact, dealer_ends, draws, fresh, total_of, without

# A hard total (20 is a pair of tens), the upcard, and the play that a higher count favours.
PLAYS = (
    (0, 1, "insure"),
    (14, 10, "surrender"),
    (15, 10, "surrender"),
    (15, 9, "surrender"),
    (15, 1, "surrender"),
    (16, 10, "stay"),
    (15, 10, "stay"),
    (20, 5, "split"),
    (20, 6, "split"),
    (10, 10, "double"),
    (12, 3, "stay"),
    (12, 2, "stay"),
    (11, 1, "double"),
    (9, 2, "double"),
    (10, 1, "double"),
    (9, 7, "double"),
    (16, 9, "stay"),
    (13, 2, "stay"),
    (12, 4, "stay"),
    (12, 5, "stay"),
    (12, 6, "stay"),
    (13, 3, "stay"),
)
# The tables that have no published indices, in the order of the device's columns.
TABLES = [
    Rules(decks=decks, hole_card=peek, hits_soft_17=hits)
    for peek, sizes in ((True, (1, 2)), (False, (1, 2, 4, 6, 8)))
    for decks in sizes
    for hits in (False, True)
]
# A play that hasn't crossed by this true count is taken never to cross.
FURTHEST = 12


def mean_shoe(decks, gone, true):
    """Half a shoe at this exact true count, with the cards `gone` among those that were dealt.

    Its counts are fractions. Values that count the same keep their proportions to each other.
    """
    pool, size = without(fresh(decks), *gone), 26 * decks
    groups = Counter()
    for tag, count in zip(HI_LO, pool):
        groups[tag] += count
    neutral, running = size * groups[0] / sum(pool), true * size / 52
    left = {0: neutral, 1: (size - neutral - running) / 2, -1: (size - neutral + running) / 2}
    return tuple(count * left[tag] / groups[tag] for tag, count in zip(HI_LO, pool))


def hands_that_ask(rules, total, upcard, play):
    """The hands with this choice, and the chance of each. Only staying can be of three cards."""
    if play == "split":
        return {(10, 10): 1}
    shoe, asking, hands = without(fresh(rules.decks), upcard), Counter(), {(): 1}
    while hands:
        longer = Counter()
        for hand, chance in hands.items():
            is_pair = len(hand) == 2 and hand[0] == hand[1]
            plays = ("hit", "stay") + ("double",) * (len(hand) == 2) + ("split",) * is_pair
            if len(hand) > 1 and sum(hand) == total_of(hand) == total:
                # A pair has a row of its own in the chart.
                if not is_pair:
                    asking[hand] += chance
            elif len(hand) < 2 or (
                play == "stay"
                and sum(hand) < total
                and chart_action(rules, hand_of(hand), upcard, plays) == "hit"
            ):
                for card, card_chance, *_ in draws(without(shoe, *hand), None):
                    longer[tuple(sorted((*hand, card)))] += chance * card_chance
        hands = longer
    # The rarest hands are most of the work.
    return {hand: chance for hand, chance in asking.items() if chance > asking.total() / 1000}


def gain(rules, total, upcard, play, true):
    """How much more the play is worth than the best other one, in bets, at an exact true count."""
    if play == "insure":
        shoe = mean_shoe(rules.decks, [upcard], true)
        return (3 * shoe[10] / sum(shoe) - 1) / 2

    def by_the_chart(hand, plays):
        return chart_action(rules, hand_of(hand), upcard, plays)

    # Against 2 to 6 the later choices aren't close, and the chart makes them ten times as fast.
    policy = by_the_chart if 2 <= upcard <= 6 else None
    exact = Exact(rules, upcard, "ruled out" if rules.hole_card else "wins", policy)
    hands, gained = hands_that_ask(rules, total, upcard, play), 0
    for hand, chance in hands.items():
        shoe = mean_shoe(rules.decks, [*hand, upcard], true)
        # Whether to split again is a new choice, at a new count.
        value = exact.split(10, shoe, 2) if play == "split" else exact.value(play, hand, shoe)
        others = (exact.value(other, hand, shoe) for other in ("hit", "stay") if other != play)
        gained += chance * (value - max(others)) / exact.possible(shoe)
    # These shoes never come again.
    dealer_ends.cache_clear()
    return gained / sum(hands.values())


@cache
def mean_true_count(decks, rounded):
    """The average exact count, of all that round down to this one in 3/4 of a shoe.

    It is about a half more, except near 0: with one deck, "0" can only be a running count of 0.
    """
    cards, weights, weighted = 52 * decks, 0, 0
    for seen in range(3, cards * 3 // 4):
        unseen = cards - seen
        # The running count is close to a bell curve. 40 of a deck's 52 cards move it.
        variance = 40 / 52 * seen * unseen / (cards - 1)
        for running in range(-seen, seen + 1):
            if running * 52 // unseen == rounded:
                weight = exp(-(running**2) / variance / 2) / sqrt(variance)
                weights += weight
                weighted += weight * running * 52 / unseen
    return weighted / weights if weights else rounded + 0.5


def derive(rules, total, upcard, play):
    """The index and the exact count at which the values cross, or None twice if they never do.

    The index is the lowest true count, rounded down, at which the play gains on average.
    """
    if play == "surrender" and not rules.surrender:
        return None, None
    # The hole card matters only where the dealer could have a natural.
    peek = rules.hole_card or upcard not in (1, 10)
    return _derive(rules.decks, peek, rules.hits_soft_17, total, upcard, play)


@cache
def _derive(decks, peek, hits_soft_17, total, upcard, play):
    rules = Rules(decks=decks, hole_card=peek, hits_soft_17=hits_soft_17)

    @cache
    def gain_at(rounded):
        return gain(rules, total, upcard, play, mean_true_count(decks, rounded))

    index = 0
    while not gain_at(index - 1) <= 0 < gain_at(index):
        index += -1 if gain_at(index) > 0 else 1
        if abs(index) > FURTHEST:
            return None, None
    below, above = (mean_true_count(decks, rounded) for rounded in (index - 1, index))
    share = gain_at(index) / (gain_at(index) - gain_at(index - 1))
    return index, above - share * (above - below)


if __name__ == "__main__":
    for row in sorted(PLAYS, key=lambda row: row[0]):
        indices = [derive(rules, *row)[0] for rules in TABLES]
        print("".join(f"{'.' if index is None else index:>3}" for index in indices), row)
