"""The Challenge's deals, and how its score tells players apart."""

import random
import statistics
from collections import Counter

import pytest

from blackjack.core.cards import VALUES
from blackjack.core.challenge import ROUNDS, deal, points_lost
from blackjack.core.coach.chart import best_action
from blackjack.core.coach.grading import Choice, Verdict
from blackjack.core.coach.situation import name_of_hand, situation_in
from blackjack.core.round import DEALT, DEALT_DOWN
from blackjack.core.rules import PERFECT_SCORE
from blackjack_tools.analysis.notation import parse_cards

from coaching import worked_out
from support import rows


def drawn(played):
    return [card for kind, _, _, card in played.events if kind in (DEALT, DEALT_DOWN)]


def test_whatever_is_played_the_cards_are_the_pinned_ones():
    choose = random.Random(1).choice
    for row in rows("challenge_deals.csv"):
        pinned = parse_cards(row["cards"])
        for _ in range(5):
            played = deal(int(row["number"]), int(row["round"]) - 1)
            while played.open:
                played.act(choose(played.open))
            cards = drawn(played) + [played._draw() for _ in pinned]
            assert cards[: len(pinned)] == pinned


def test_no_two_rounds_ask_the_same_and_the_other_cards_are_fair():
    challenges = [[deal(number, index) for index in range(ROUNDS)] for number in range(300)]
    for rounds in challenges:
        asked = [name_of_hand(situation_in(played)) for played in rounds]
        assert len(set(zip(asked, (played.hand.is_pair() for played in rounds)))) == ROUNDS
        assert "Insurance" in asked
    for _ in range(4):
        ranks = Counter(played._draw() % 13 for rounds in challenges for played in rounds)
        expected = ranks.total() / 13
        # Fair cards pass this chi-squared limit 999 times in 1,000.
        assert sum((count - expected) ** 2 / expected for count in ranks.values()) < 33


def the_odds(played):
    return worked_out(situation_in(played)).best()


def rules_of_thumb(played):
    hand, upcard = played.hand, VALUES[played.dealer.cards[0]]
    if "split" in played.open and VALUES[hand.cards[0]] in (1, 8):
        return "split"
    if "double" in played.open and hand.total in (10, 11) and 2 <= upcard <= 9:
        return "double"
    return hit_below(played, 18 if hand.soft else 12 if 2 <= upcard <= 6 else 17)


def never_busting(played):
    return hit_below(played, 18 if played.hand.soft else 12)


def copying_the_dealer(played):
    return hit_below(played, 17)


def hit_below(played, total):
    return "decline" if "decline" in played.open else "hit" if played.hand.total < total else "stay"


def score(number, choose):
    mistakes = []
    for index in range(ROUNDS):
        played = deal(number, index)
        while played.open:
            action = choose(played)
            choice = Choice(situation_in(played), False)
            if action not in choice.fair:
                list(choice.work)
            if not (verdict := Verdict(choice, action)).is_right:
                mistakes.append(verdict)
            played.act(action)
    return max(0, PERFECT_SCORE - sum(points_lost(verdict.cents) for verdict in mistakes))


@pytest.mark.parametrize("count", [40, pytest.param(1000, marks=pytest.mark.slow)])
def test_the_score_tells_players_apart(count):
    numbers, scores = range(0, 10_000, 10_000 // count), []
    for choose in (the_odds, best_action, rules_of_thumb, never_busting, copying_the_dealer):
        own = [score(number, choose) for number in numbers]
        low, *_, high = statistics.quantiles(own, n=20)
        print(
            f"{choose.__name__}: mean {statistics.mean(own):.0f}, deviation "
            f"{statistics.stdev(own):.0f}, 90% from {low:.0f} to {high:.0f}, "
            f"all from {min(own)} to {max(own)}"
        )
        scores.append(own)
    assert set(scores[0]) == set(scores[1]) == {PERFECT_SCORE}
    for better, worse in zip(scores[1:], scores[2:]):
        wins = sum(one > other for one, other in zip(better, worse))
        print("the better one wins", wins)
        assert wins >= 0.95 * count
        gap = statistics.mean(better) - statistics.mean(worse)
        assert gap > 2 * max(statistics.stdev(better), statistics.stdev(worse))
