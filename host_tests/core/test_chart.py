import re
from functools import cache

import pytest

from blackjack.core.coach.chart import UPCARDS, chart_action
from blackjack.core.coach.counting import bet_units, fair_true_counts, running_count, true_count
from blackjack.core.coach.edge import edge_in_words, house_edge
from blackjack.core.coach.indices import count_advice
from blackjack.core.rules import CLASSIC
from blackjack.options import Rules
from blackjack_tools.analysis.chart import code

from coaching import hand_of, true_values, values_of, view_with
from exact import fresh, house_edge_percent, without
from support import rows, rules_of

ROWS = (
    [("hard", total) for total in range(4, 22)]
    + [("soft", total) for total in range(12, 22)]
    + [("pair", value) for value in UPCARDS]
)
CELLS = [(*row, upcard) for row in ROWS for upcard in UPCARDS]
WORDS = {"H": "hit", "S": "stay", "P": "split", "D": "double", "R": "surrender"}
TABLE = ("decks", "soft17", "das", "surrender")
ADDED = ("double_on", "resplit_aces", "hole_card")


def published_charts():
    for chart in rows("basic_strategy.csv"):
        codes = dict(zip(CELLS, re.findall("[A-Z][a-z]?", chart["cells"]), strict=True))
        for decks in "468" if chart["decks"] == "4+" else chart["decks"]:
            yield chart | {"decks": decks}, codes


def test_every_cell_of_every_chart():
    charts = list(published_charts())
    assert len(charts) == 40
    for table, codes in charts:
        rules = rules_of(table)
        assert {cell: code(rules, *cell) for cell in CELLS} == codes, table


def test_every_cell_under_the_added_rules():
    base = {tuple(table[key] for key in TABLE): codes for table, codes in published_charts()}
    charts = {}
    for row in rows("strategy_more_rules.csv"):
        table = tuple(row[key] for key in TABLE + ADDED)
        total = 1 if row["total_or_rank"] == "A" else int(row["total_or_rank"])
        cell = row["kind"], total, *values_of(row["upcard"])
        charts.setdefault(table, dict(base[table[:4]]))[cell] = row["action"]
    assert len(charts) > 10
    for table, codes in charts.items():
        rules = rules_of(dict(zip(TABLE + ADDED, table)))
        assert {cell: code(rules, *cell) for cell in CELLS} == codes, table


@pytest.mark.parametrize(
    ("rules", "values", "upcard", "also_open", "expected"),
    [
        ({}, (8, 8), 10, ("split", "surrender"), "split"),
        ({}, (8, 8), 10, ("surrender",), "surrender"),
        ({}, (8, 8), 10, (), "hit"),
        ({}, (8, 8), 6, (), "stay"),
        ({}, (1, 1), 6, ("double",), "double"),
        ({}, (1, 1), 6, (), "hit"),
        ({}, (2, 2), 6, (), "hit"),
        ({}, (6, 5), 6, (), "hit"),
        ({}, (1, 7), 6, (), "stay"),
        ({}, (10, 10), 1, ("insure", "decline"), "decline"),
        ({"decks": 1}, (7, 7), 10, ("surrender",), "surrender"),
        ({"decks": 1}, (7, 7), 10, (), "stay"),
        ({"hits_soft_17": True}, (8, 8), 1, (), "hit"),
    ],
)
def test_it_falls_back_to_an_open_action(rules, values, upcard, also_open, expected):
    plays = ("hit", "stay", *also_open)
    assert chart_action(Rules(**rules), hand_of(values), upcard, plays) == expected


def test_split_aces_that_may_not_hit_are_split_again():
    rules = Rules(hole_card=False, resplit_aces=True)
    assert chart_action(rules, hand_of((1, 1)), 1, ("stay", "split")) == "split"


@pytest.mark.parametrize("upcard", [1, 10])
@pytest.mark.parametrize("hand", [(1, 7), (1, 8), (7, 7), (10, 6), (10, 7)])
def test_classic_has_no_peek_and_a_dealers_natural_is_only_21(hand, upcard):
    plays = ("hit", "stay")
    values = true_values(
        view_with(hand, upcard, without(fresh(1), *hand, upcard), CLASSIC, None, plays)
    )
    assert chart_action(CLASSIC, hand_of(hand), upcard, plays) == max(plays, key=values.get)


def test_every_index_play_turns_at_its_index():
    for row in rows("indices.csv"):
        (upcard,), index = values_of(row["upcard"]), int(row["index"])
        total = int(row["total_or_rank"] or 16)
        hand = (
            (10, 10)
            if row["kind"] == "pair"
            else (10, total - 10)
            if total > 11
            else (2, total - 2)
        )
        plays = ("hit", "stay", "double", "split" if row["kind"] == "pair" else "hit")
        plays += ("surrender",) * (row["set"] == "Fab4")
        if row["kind"] == "insurance":
            plays = ("insure", "decline")
        for decks in (4, 6, 8):
            for true in range(index - 3, index + 2):
                expected = row["at_or_above" if true >= index else "below"]
                advice = count_advice(rules_of(row, decks), hand_of(hand), upcard, plays, true)
                assert advice == (WORDS.get(expected, expected), index), (row, true)


@pytest.mark.parametrize(
    ("rules", "hand", "upcard", "true", "expected"),
    [
        ({}, (10, 6), 10, 5, "surrender"),
        ({}, (10, 5), 10, 5, "surrender"),
        ({}, (8, 8), 10, 5, "split"),
        ({}, (5, 5), 10, 4, "double"),
        ({}, (1, 1), 3, 4, "split"),
        ({}, (1, 5), 10, 4, "hit"),
        ({"hole_card": False}, (6, 5), 1, 9, "hit"),
    ],
)
def test_what_the_count_leaves_alone(rules, hand, upcard, true, expected):
    plays = ("hit", "stay", "double", "surrender") + ("split",) * (hand[0] == hand[1])
    assert count_advice(Rules(**rules), hand_of(hand), upcard, plays, true)[0] == expected


def test_hi_lo():
    assert [running_count([card]) for card in range(13)] == [-1] + [1] * 5 + [0] * 3 + [-1] * 4
    assert [true_count(running, 104) for running in (5, 4, 1, 0, -1, -5)] == [2, 2, 0, 0, -1, -3]
    assert [bet_units(true) for true in range(-1, 8)] == [1, 1, 1, 2, 4, 6, 8, 8, 8]
    assert list(fair_true_counts(6, 104)) == [3]
    assert list(fair_true_counts(6, 110)) == [2, 3]


def test_the_house_edge_of_every_table():
    files = ("house_edge.csv", "house_edge_more_rules.csv", "house_edge_every_table.csv")
    for row in [row for name in files for row in rows(name)]:
        exact, rules = float(row["house_edge_percent"]), rules_of(row)
        assert house_edge(rules) / 1000 == pytest.approx(exact, abs=0.015), row
        assert float(edge_in_words(rules).rstrip("%")) == pytest.approx(exact, abs=0.065), row


@pytest.mark.slow
def test_the_slow_recursion_gives_the_listed_edge():
    row = rows("house_edge_every_table.csv")[0]
    rules = rules_of(row)
    chart = cache(lambda hand, upcard, plays: chart_action(rules, hand_of(hand), upcard, plays))
    expected = float(row["house_edge_percent"])
    assert house_edge_percent(rules, chart) == pytest.approx(expected, abs=0.001)


def test_the_true_count_is_by_the_courses_method_however_few_cards_are_left():
    assert [true_count(2, cards) for cards in (2, 26, 38, 39, 64)] == [4, 4, 4, 2, 2]
