import re

import pytest

from blackjack.core.cards import Hand
from blackjack.core.strategy import PLAYS, chart_action, chart_code
from blackjack.options import Rules

from support import rows, rules_of

ROWS = (
    [("hard", total) for total in range(4, 22)]
    + [("soft", total) for total in range(12, 22)]
    + [("pair", value) for value in (*range(2, 11), 1)]
)
UPCARDS = (*range(2, 11), 1)
WORDS = {"H": "hit", "S": "stay", "P": "split", "D": "double", "R": "surrender"}


def test_every_cell_of_every_chart():
    checked = 0
    for chart in rows("basic_strategy.csv"):
        for (kind, total), cells in zip(ROWS, chart["cells"].split(), strict=True):
            for upcard, cell in zip(UPCARDS, re.findall("[A-Z][a-z]?", cells), strict=True):
                for decks in (6, 8) if chart["decks"] == "4+" else (int(chart["decks"]),):
                    rules = rules_of(chart, decks)
                    plays = PLAYS[chart_code(rules, kind, total, upcard)]
                    offered = [play for play in plays if rules.surrender or play != "surrender"]
                    expected = [WORDS[letter] for letter in cell.upper()]
                    assert offered == expected, (vars(rules), kind, total, upcard)
                checked += 1
    assert checked == 9120


@pytest.mark.parametrize(
    ("values", "upcard", "also_open", "expected"),
    [
        ((8, 8), 10, ("split", "surrender"), "split"),
        ((8, 8), 10, ("surrender",), "surrender"),
        ((8, 8), 10, (), "hit"),
        ((8, 8), 6, (), "stay"),
        ((1, 1), 6, ("double",), "double"),
        ((1, 1), 6, (), "hit"),
        ((2, 2), 6, (), "hit"),
        ((6, 5), 6, (), "hit"),
        ((1, 7), 6, (), "stay"),
        ((10, 10), 1, ("insure", "decline"), "decline"),
    ],
)
def test_it_falls_back_to_an_open_action(values, upcard, also_open, expected):
    hand = Hand()
    for value in values:
        hand.add(value - 1)
    assert chart_action(Rules(), hand, upcard, ("hit", "stay", *also_open)) == expected
