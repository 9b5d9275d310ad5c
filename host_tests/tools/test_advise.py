import json

import pytest

from blackjack_tools.analysis.notation import parse_cards
from blackjack_tools.cli.main import main
from blackjack_tools.errors import UserError


@pytest.fixture
def run(capsys):
    def run(line, *more):
        status = main([*line.split(), *more])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def advice(run):
    return lambda line: json.loads(run("advise --json " + line)[1])


def test_every_open_play_has_a_value(advice):
    answer = advice("--hand 10,6 --up k --no-surrender")
    assert (answer["action"], answer["best"], answer["count_action"]) == ("hit", "hit", "hit")
    expected = {"stay": -0.541, "hit": -0.535, "double": -1.069, "split": None, "surrender": None}
    assert answer["ev"] == pytest.approx(expected, abs=0.001)
    assert answer["reason"] == "Staying wins only 23%, so take the 61% risk of a bust."
    assert sum(answer["dealer"].values()) == pytest.approx(1, abs=0.001)


def test_a_part_dealt_shoe(advice):
    answer = advice("--hand 99 --up 4 --decks 1 --soft17 hit --seen 244555666T")
    assert answer["ev"]["split"] == pytest.approx(0.8587, abs=0.01)
    assert answer["true_count"] == 12


def test_the_count(advice, run):
    plays = [advice(f"--hand 54 --up 2 --true-count {true}") for true in (-3, 0, "+1")]
    assert [each["count_action"] for each in plays] == ["hit", "hit", "double"]
    assert {each["action"] for each in plays} == {"hit"}
    assert "warning" in run("advise --hand 54 --up 2 --true-count 3 --decks 1")[2]


def test_too_few_chips_to_split(advice):
    answer = advice("--hand 77 --up 10 --decks 1 --bet 10 --bankroll 10")
    assert (answer["action"], answer["ev"]["split"], answer["ev"]["double"]) == (
        "surrender",
        None,
        None,
    )


def test_it_says_when_the_chart_and_the_odds_differ(run):
    output = run("advise --hand 10-2 --up 4 --decks 1")[1]
    assert "general rule is stay; these exact cards favour hit" in output


@pytest.mark.parametrize(
    ("line", "stay"),
    [("AK --up 6", 1.5), ("777 --up 6", 0.9), ("AK --up A --hole-card none", 1.04)],
)
def test_at_21(advice, line, stay):
    answer = advice("--hand " + line)
    assert (answer["action"], answer["ev"]["stay"]) == ("stay", pytest.approx(stay, abs=0.01))


ALL_BUT_TENS = "AAA" + "".join(rank * 4 for rank in "23456789")[2:]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--hand 10,6,K --up 5", "bust"),
        ("--hand 10 --up 5", "at least two cards"),
        ("--hand 16 --up 5", "isn't a card"),
        ("--hand AAAA --up A", "5 aces are impossible"),
        ("--hand 55 --up 6 --seen 555", "5 cards worth 5 are impossible"),
        ("--hand 10,6 --up 55", "one face-up card"),
        (f"--hand 22 --up A --seen {ALL_BUT_TENS}", "already over"),
        (f"--hand 22 --up A --seen {ALL_BUT_TENS}{'T' * 16}", "whole shoe"),
        ("--hand 55 --up 6 --bet 20 --bankroll 10", "more than the 10 chips"),
        ("--hand 55 --up 6 --true-count 1.5", "whole number"),
        ("--hand 55 --up 6 --surrender --hole-card none", "can't go with"),
    ],
)
def test_bad_input_is_named(run, line, cause):
    status, _, message = run("advise --decks 1 " + line)
    assert (status, message.count("\n")) == (2, 1)
    assert cause in message


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("SA, H10", "AS 10H"),
        ("ace King", "A K"),
        ("AhKd", "AH KD"),
        ("hAdK", "AH KD"),
        ("A7", "A 7"),
        ("10-6", "10 6"),
        ("1010", "T T"),
        ("♥Q 2♣", "QH 2C"),
        ("Ace of hearts, ten of Clubs", "AH 10C"),
    ],
)
def test_cards_as_people_type_them(typed, plain):
    assert parse_cards(typed) == parse_cards(plain)


@pytest.mark.parametrize("typed", ["11", "20", "S", "aces", "AHH", "SAH", "K?"])
def test_what_is_no_card(typed):
    with pytest.raises(UserError, match="isn't a card"):
        parse_cards(typed)


def test_the_chart(run):
    chart = json.loads(run("chart --json --hole-card none")[1])
    assert chart["house_edge_percent"] == pytest.approx(0.518, abs=0.015)
    assert (chart["hard"]["11"]["10"], chart["pair"]["A"]["6"]) == ("H", "P")
    lines = [line.split() for line in run("chart")[1].splitlines()]
    assert ["Hard", "16", "S", "S", "S", "S", "S", "H", "H", "Rh", "Rh", "Rh"] in lines
    assert ["House", "edge:", "0.33%", "of", "the", "first", "bet"] in lines
