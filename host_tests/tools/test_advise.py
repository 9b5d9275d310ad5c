import json

import pytest

from blackjack_tools.analysis.notation import names, parse_cards, parse_hand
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
    assert answer["reason"] == "Staying wins only 23% of the time, so take the 61% risk of a bust."
    assert sum(answer["dealer"].values()) == pytest.approx(1, abs=0.001)


def test_a_part_dealt_shoe(advice):
    answer = advice("--hand 99 --up 4 --decks 1 --soft17 hit --seen 244555666T")
    assert answer["ev"]["split"] == pytest.approx(0.8587, abs=0.01)
    # +9, with 39 cards left, which to the nearest half is one deck.
    assert answer["true_count"] == 9


def test_the_count(advice):
    plays = [advice(f"--hand 54 --up 2 --true-count {true}") for true in (-3, 0, "+1")]
    assert [each["count_action"] for each in plays] == ["hit", "hit", "double"]
    assert {each["action"] for each in plays} == {"hit"}


def test_the_count_at_two_decks(run):
    seen = "K K Q Q J J 10 10 K Q"
    output = run("advise --up 5 --decks 2", "--hand", "10 2", "--seen", seen)[1]
    assert "against 5: stay" in output
    assert "The count says hit." in output


@pytest.mark.parametrize(
    ("typed", "true"),
    [("2.4", 2), ("2,4", 2), ("0,5", 0), ("+2.99", 2), (".5", 0), ("3.0", 3), ("-2", -2)]
    + [("-2.4", -3), ("-2,4", -3), ("-0,5", -1), ("\N{MINUS SIGN}1", -1), ("1,000", 1)],
)
def test_a_true_count_is_rounded_down(advice, typed, true):
    answer = advice(f"--hand KK --up 5 --true-count {typed}")
    assert (answer["true_count"], answer["count_action"]) == (true, "stay")


@pytest.mark.parametrize(
    ("line", "insure", "said"),
    [
        ("--up 10", None, []),
        ("--up A", False, ["first: decline it.", "16 in 49"]),
        ("--up A --seen 7", False, ["first: decline it.", "16 in 48"]),
        ("--up A --seen 77", True, ["first: take it.", "16 in 47", "The count says decline it"]),
        ("--up A --seen 2345", True, ["first: take it.", "16 in 45"]),
        ("--up A --true-count 2", False, ["first: decline it.", "The count says take it"]),
        ("--up A --bankroll 10", False, []),
    ],
)
def test_insurance(advice, run, line, insure, said):
    line = "--hand 98 --decks 1 " + line
    output = run("advise " + line)[1]
    assert advice(line)["insure"] is insure
    assert all(words in output for words in said)
    assert ("Insurance" in output, "count says" in output) == (bool(said), "count" in str(said))


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        *[(typed, "10 6") for typed in ("16", "hard 16", "Hard16", "h16", "16 hard", " 16 ")],
        *[(typed, "A 7") for typed in ("soft 18", "SOFT-18", "s18", "18 soft", "a soft 18")],
        *[(typed, "8 8") for typed in ("pair of 8s", "a pair of eights", "pair 8", "eights")],
        ("pair of 8's", "8 8"),
        ("pair of sixes", "6 6"),
        ("Aces", "A A"),
        ("pair of 10s", "10 10"),
        ("two kings", "K K"),
        ("11", "6 5"),
        ("hard 10", "6 4"),
        ("blackjack", "A K"),
    ],
)
def test_hands_as_people_name_them(typed, cards):
    assert parse_hand(typed) == (parse_cards(cards), True)


def test_every_total_is_taken_for_cards_that_make_it(run):
    for kind, totals in (("hard", range(4, 22)), ("soft", range(12, 22))):
        for total in totals:
            taken, heading, *_ = run("advise --up 6 --hand", f"{kind} {total}")[1].splitlines()
            cards = taken.removeprefix(f"'{kind} {total}' is taken as the cards ").rstrip(".")
            assert heading.startswith(f"{cards} ({kind} {total})".replace("hard ", ""))


@pytest.mark.parametrize(
    ("typed", "cards"), [("102", "10 2"), ("22", "2 2"), ("H10", "10"), ("two 8s", "2 8")]
)
def test_what_can_be_cards_is_cards(typed, cards):
    hand, was_named = parse_hand(typed)
    assert (names(hand), was_named) == (cards.split(), False)


def test_json_stays_one_object_when_a_hand_is_named(run):
    _, output, note = run("advise --json --hand 16 --up 10")
    assert json.loads(output)["action"] == "surrender"
    assert "taken as the cards 10 6" in note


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
        ("--hand 1x --up 5", "isn't a card"),
        ("--hand soft11 --up 5", "from 12 to 21"),
        ("--hand hard22 --up 5", "from 4 to 21"),
        ("--hand 16 --up 6 --seen 666", "taken as the cards 10 6"),
        ("--hand AAAA --up A", "5 aces are impossible"),
        ("--hand 55 --up 6 --seen 555", "5 cards worth 5 are impossible"),
        ("--hand 10,6 --up 55", "one face-up card"),
        (f"--hand 22 --up A --seen {ALL_BUT_TENS}", "already over"),
        (f"--hand 22 --up A --seen {ALL_BUT_TENS}{'T' * 16}", "whole shoe"),
        ("--hand 55 --up 6 --bet 20 --bankroll 10", "more than the 10 chips"),
        ("--hand 55 --up 6 --true-count nan", "isn't a number"),
        ("--hand 55 --up 6 --true-count 1,2,3", "isn't a number"),
        ("--hand 55 --up 6 --true-count -52.5", "from -52 to 52"),
        ("--hand 55 --up 6 --bet 2,0", "isn't a whole number"),
        ("--hand 55 --up 6 --bankroll 1,0000", "isn't a whole number"),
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
