import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack.core import counting
from blackjack.core.cards import VALUES, Hand
from blackjack.core.odds import BUST, ONE, Odds
from blackjack_tools.analysis.advise import advise
from blackjack_tools.analysis.notation import parse_cards

from support import refused, rows, rules_of, succeeds


def worked_out(values, upcard, unseen, discards=(0,) * 11, hits_soft_17=False):
    hand = Hand()
    for value in values:
        hand.add(value - 1)
    odds = Odds(hand, upcard, list(unseen), list(discards), hits_soft_17)
    list(odds.work())
    return odds


def counts(*values):
    return counting.by_value(value - 1 for value in values)


def name(row):
    return " ".join(list(row.values())[:4])


@pytest.mark.parametrize("row", rows("exact_ev.csv"), ids=name)
def test_values_are_close_to_exact_analysis(row):
    values = advise(
        parse_cards(row["player_cards"]), parse_cards(row["upcard"]), rules_of(row)
    ).values
    tolerance = 0.012 / int(row["decks"]) + 0.0005
    assert values["stay"] == pytest.approx(float(row["ev_stand"]), abs=0.0005)
    assert values["hit"] == pytest.approx(float(row["ev_hit"]), abs=tolerance)
    if row["ev_double"]:
        assert values["double"] == pytest.approx(float(row["ev_double"]), abs=2 * tolerance)


@pytest.mark.parametrize("row", rows("dealer_outcomes.csv"), ids=name)
def test_the_dealers_chances_are_exact(row):
    upcard = parse_cards(row["upcard"])
    unseen = counting.unseen(int(row["decks"]), counting.by_value(upcard))
    odds = worked_out((10, 10), VALUES[upcard[0]], unseen, hits_soft_17=row["soft17"] == "hit")
    expected = [float(row[column]) for column in ("p17", "p18", "p19", "p20", "p21", "p_bust")]
    assert [chance / ONE for chance in odds.dealer[17:]] == pytest.approx(expected, abs=0.0002)


def test_after_the_peek_the_hidden_card_is_known_not_to_be_a_ten():
    odds = worked_out((10, 6), 1, counts(10, 10, 9))
    assert (odds.dealer[20], odds.bust, odds.stay) == (ONE, ONE, -ONE)


def test_when_the_shoe_runs_dry_the_discards_are_drawn():
    odds = worked_out((10, 6), 10, counts(6), counts(5, 10, 10, 10))
    assert (odds.dealer[21], odds.dealer[BUST], odds.bust) == (ONE // 4, 3 * ONE // 4, 3 * ONE // 4)


@given(st.lists(st.integers(1, 10), max_size=12), st.integers(2, 9), st.integers(1, 10))
def test_any_remnant_of_a_shoe_gives_sound_odds(remnant, hidden, upcard):
    odds = worked_out((2, 3), upcard, counts(hidden, *remnant), counts(*range(1, 11)), True)
    assert sum(odds.dealer) == pytest.approx(ONE, abs=4)
    assert max(abs(odds.stay), abs(odds.hit), abs(odds.double) / 2) <= ONE + 12


def test_advise():
    advice = json.loads(
        succeeds("advise", "--hand", "10,6", "--up", "k", "--no-surrender", "--json")
    )
    assert advice["action"] == "hit"
    assert advice["ev"] == pytest.approx(
        {"stay": -0.541, "hit": -0.535, "double": -1.069}, abs=0.002
    )


def test_advise_says_when_the_chart_and_the_odds_differ():
    output = succeeds("advise", "--hand", "10 2", "--up", "4", "--decks", "1")
    assert "general rule is stay; these exact cards favour hit" in output


@pytest.mark.parametrize(("hand", "stay"), [("A K", 1.5), ("7 7 7", 0.9)])
def test_advise_at_21(hand, stay):
    advice = json.loads(succeeds("advise", "--hand", hand, "--up", "6", "--json"))
    assert (advice["action"], advice["ev"]["stay"]) == ("stay", pytest.approx(stay, abs=0.01))


@pytest.mark.parametrize(
    ("hand", "upcard", "cause"),
    [
        ("10 6 K", "5", "bust"),
        ("10", "5", "at least two cards"),
        ("A A A A A", "5", "5 aces are impossible"),
        ("A A A A", "A", "5 aces are impossible"),
        ("10 6", "5 5", "one face-up card"),
    ],
)
def test_an_impossible_hand_is_named(hand, upcard, cause):
    assert cause in refused("advise", "--hand", hand, "--up", upcard, "--decks", "1")
