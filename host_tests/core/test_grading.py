import math
import random
import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.core.coach.chart import best_action
from blackjack.core.coach.counting import bet_reason, bet_units, working
from blackjack.core.coach.grading import AGREED, CLOSE, SHARP, WRONG, Choice, Verdict
from blackjack.core.coach.indices import advice
from blackjack.core.coach.progress import skill_and_luck
from blackjack.core.coach.reasons import reason
from blackjack.core.coach.situation import situation_in
from blackjack.core.games.casino import CasinoRound
from blackjack.core.round import Seat
from blackjack.core.shoe import Shoe
from blackjack.options import RULES, Rules
from blackjack_tools.analysis.notation import parse_cards

from coaching import true_values, view_with, worked_out
from exact import fresh, without

any_rules = st.builds(Rules, **{rule.key: st.sampled_from(rule.values) for rule in RULES})
seeds = st.integers(0, 1 << 30)


def judged(odds, action, counting):
    choice = Choice(odds.situation, counting)
    choice.odds = odds
    return Verdict(choice, action)


def dealt(cards, actions="", gone="", bet=10, **rules):
    rules = Rules(**rules)
    shoe = Shoe(rules.decks, random.Random(1).randrange)
    shoe.arrange(parse_cards(gone), parse_cards(cards))
    played = CasinoRound(shoe.draw, rules, [Seat(bet, 100 * bet)])
    for action in actions.split():
        played.act(action)
    return worked_out(situation_in(played, shoe))


def low_cards(count):
    """As many discards that count +1."""
    return " ".join(f"{2 + at % 5}{'HDC'[at // 5 % 3]}" for at in range(count))


def test_staying_on_three_card_16_is_praised():
    verdict = judged(dealt("4 10 5 9 7", "hit", decks=1), "stay", False)
    assert (verdict.mark, verdict.choice.advised, verdict.cents) == (SHARP, "hit", 47)


@pytest.mark.parametrize(
    ("cards", "gone", "action"),
    [("5 2 4 9", 12, "double"), ("10 9 5 9", 18, "surrender"), ("10 A 9 9", 52, "insure")],
)
def test_index_plays_are_right_at_either_level(cards, gone, action):
    odds = dealt(cards, gone=low_cards(gone))
    assert judged(odds, action, True).mark == AGREED
    assert judged(odds, action, False).mark == SHARP


def test_a_missed_index_play_is_explained_by_the_count():
    verdict = judged(dealt("5 2 4 9", gone=low_cards(20)), "hit", True)
    assert (verdict.mark, verdict.choice.advised) == (WRONG, "double")
    assert verdict.reason() == "The true count is +4. This is the play at +1 or above."


def test_a_mistake_has_its_reason_and_its_cost():
    verdict = judged(dealt("10 6 6 9", bet=100), "hit", False)
    assert (verdict.mark, verdict.choice.advised) == (WRONG, "stay")
    assert verdict.reason() == "A dealer's 6 busts 42% of the time: let the dealer draw."
    assert verdict.cents == pytest.approx(2670, abs=30)
    assert skill_and_luck(100, verdict.cents) == (-27, 127)


def test_with_no_hole_card_the_reason_is_the_dealers_blackjack():
    verdict = judged(dealt("6 10 5", hole_card=False), "double", False)
    assert verdict.reason() == "With no hole card, a dealer blackjack (8%) takes the extra bet too."


@pytest.mark.parametrize("decks", [1, 2, 6])
def test_no_hole_card_is_blamed_only_where_it_changes_the_play(decks):
    blamed = set()
    for upcard in ("6", "9", "10", "A"):
        for hand in ("10 5", "6 5", "6 4", "5 4", "A 6", "8 8", "A A", "9 9", "10 10"):
            first, second = hand.split()
            cards, declined = f"{first}S {upcard}H {second}D", "decline" if upcard == "A" else ""
            odds = dealt(cards, declined, decks=decks, hole_card=False)
            for action in odds.situation.open:
                if "hole card" in judged(odds, action, False).reason():
                    blamed.add(f"{action} {hand} v {upcard}")
    expected = {"double 6 5 v 10", "split 8 8 v 10", "split 8 8 v A", "split A A v A"}
    assert blamed == expected | ({"double 6 5 v A"} if decks < 4 else set())


@pytest.mark.parametrize(
    ("cards", "wrong", "right"), [("2 4 4 9 5", "stay", "hit"), ("A 4 2 9 5", "hit", "stay")]
)
def test_three_cards_are_told_why_they_cannot_double(cards, wrong, right):
    why = judged(dealt(cards, "hit"), wrong, False).reason()
    assert why == f"You can double only on two cards. With more, the best play is to {right}."


def test_surrender_is_weighed_against_the_play_that_was_made():
    # So many tens have gone that a hit beats surrender. Staying is still far worse.
    odds = dealt("10S 10H 6 9", gone="KS KH KD QS QH QD JS JH JD", decks=1)
    assert odds.best() == "hit"
    why = judged(odds, "stay", False).reason()
    assert round(100 * true_values(odds.situation)["stay"]) == -56
    assert why == "If you stay, you lose 56% of the bet on average. Surrender loses 50%."


def test_every_sum_in_a_correction_is_true_as_printed():
    for running in range(-40, 41):
        for halves in range(1, 17):
            count, decks, result = re.findall(r"[-+]?\d+(?:\.5)?", working(running, halves))
            assert (int(count), Fraction(decks)) == (running, Fraction(halves, 2))
            assert math.floor(int(count) / Fraction(decks)) == int(result)
    for true in range(2, 6):
        count, less, times, units = map(int, re.findall(r"\d+", bet_reason(true))[1:])
        assert (count, (count - less) * times) == (true, units) == (true, bet_units(true))


def test_a_small_mistake_is_still_one_but_a_toss_up_is_not():
    assert judged(dealt("10 10 6 9", surrender=False), "stay", False).mark == WRONG
    assert judged(dealt("A A 7 9", "decline", decks=2), "stay", False).mark == CLOSE


def choices(seed, rules, left):
    """Every choice in a round of three seats that play at random, late in a shoe."""
    chance = random.Random(seed)
    shoe = Shoe(rules.decks, chance.randrange)
    while len(shoe.cards) - shoe.dealt > left:
        shoe.draw()
    shoe.discard()
    played = CasinoRound(shoe.draw, rules, [Seat(10, chance.choice((20, 30, 990))) for _ in "abc"])
    while played.open:
        yield played, shoe
        played.act(chance.choice(played.open))


@settings(deadline=None, max_examples=40)
@given(seeds, any_rules, st.integers(0, 416), st.booleans())
def test_every_play_gets_a_verdict_and_the_best_is_never_wrong(seed, rules, left, counting):
    for played, shoe in choices(seed, rules, left):
        odds = worked_out(situation_in(played, shoe))
        verdicts = {play: judged(odds, play, counting) for play in played.open}
        assert verdicts[odds.best()].mark in (AGREED, SHARP)
        assert verdicts[advice(odds.situation, counting)[0]].mark == AGREED
        assert all(each.reason().endswith(".") for each in verdicts.values() if each.mark == WRONG)


@pytest.mark.parametrize("shoes", [12, pytest.param(1500, marks=pytest.mark.slow)])
def test_the_play_that_is_truly_worth_most_is_never_wrong(shoes):
    @settings(deadline=None, max_examples=shoes, derandomize=True)
    @given(seeds, any_rules, st.integers(22, 36), st.booleans())
    def check(seed, rules, left, counting):
        for played, shoe in choices(seed, rules, left):
            situation = situation_in(played, shoe)
            if "insure" in situation.open or sum(situation.unseen) < (
                20 if "split" in situation.open else 7
            ):
                continue
            values = true_values(situation)
            assert (
                judged(worked_out(situation), max(values, key=values.get), counting).mark != WRONG
            )

    check()


def test_splitting_tens_once_is_not_judged_by_splitting_them_again():
    shoe = without(fresh(1), 10, 10, 6, 2, 2, 3, 3, 4, 4, 5, 5)
    situation = view_with((10, 10), 6, shoe)
    once = view_with((10, 10), 6, shoe)
    once.most_hands = 2
    values = true_values(once)
    assert values["split"] > values["stay"]
    assert judged(worked_out(situation), "split", False).mark != WRONG


@settings(deadline=None, max_examples=30)
@given(seeds, any_rules, st.integers(0, 200))
def test_no_advice_depends_on_a_hidden_card_or_the_order_of_the_shoe(seed, rules, left):
    def opinions(played, shoe):
        odds = worked_out(situation_in(played, shoe))
        play = advice(odds.situation, True)
        return best_action(played), play, odds.values, odds.dealer, odds.bust, reason(odds, play[0])

    for played, shoe in choices(seed, rules, left):
        before, cards, dealer = opinions(played, shoe), shoe.cards, played.dealer
        # With the hidden card and the rest of the shoe gone, nothing can be read from them.
        shoe.cards, played.dealer = cards[: shoe.round_start], type(dealer)()
        played.dealer.add(dealer.cards[0])
        assert opinions(played, shoe) == before
        shoe.cards, played.dealer = cards, dealer


def test_other_seats_cards_are_seen():
    played, shoe = next(choices(1, Rules(decks=1), 52))
    assert sum(situation_in(played, shoe).unseen) == 52 - 7
