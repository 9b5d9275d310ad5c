import json

import pytest

from support import blackjack, refused, rows, succeeds


@pytest.mark.parametrize(
    "case", rows("rule_cases.csv") + rows("new_rules.csv"), ids=lambda case: case["what it shows"]
)
def test_rule_case(case):
    arguments = ["replay", case["game"], *case["options"].split(), "--cards", case["cards"]]
    arguments += ["--actions", case["actions"], "--json"]
    if case["net"] == "refused":
        assert "isn't open" in refused(*arguments)
    else:
        assert json.loads(succeeds(*arguments))["net"] == int(case["net"])


def test_input_is_read_as_people_type_it():
    output = succeeds(
        "replay",
        "Casino",
        "--cards",
        "8s,t , 8H,q♦\ufe0f 10h 3 9c 2",
        "--actions",
        "Split, STAND double",
        "--json",
    )
    assert json.loads(output) == {
        "net": -10,
        "hands": [
            {"cards": ["8", "10"], "total": 18, "stake": 10, "net": -10},
            {"cards": ["8", "3", "9"], "total": 20, "stake": 20, "net": 0},
        ],
        "dealer": {"cards": ["10", "Q"], "total": 20},
    }


@pytest.mark.parametrize("bet", [550, 2500, 2750, 12500])
def test_the_higher_tables_bets_are_taken_with_chips_enough_to_double(bet):
    round_ = ("--cards", "6 9 5 9 10", "--actions", "double", "--json")
    assert json.loads(succeeds("replay", "casino", "--bet", bet, *round_))["net"] == 2 * bet


def test_text():
    assert succeeds(
        "replay", "casino", "--cards", "A A 7 K", "--actions", "insure"
    ).splitlines() == [
        "Dealer: A K (blackjack)",
        "Player: A 7 (soft 18) loses",
        "Insurance: +10",
        "Net: 0",
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--cards", "10 9 8"], "too few cards"),
        (["--cards", "10 9 8 7"], "missing action"),
        (["--cards", "10 9 8 9", "--actions", "stay hit"], "left-over action"),
        (["--cards", "10 9 1 9"], "'1' isn't a card"),
        (["--cards", "10 9 8 9", "--actions", "twist"], "'twist' isn't an action"),
        (["--cards", "10 9 8 9", "--bet", "15"], "multiple of 10"),
        (["--cards", "10 9 8 9", "--bet", "510"], "of 50 up to 2500 (High)"),
        (["--cards", "10 9 8 9", "--bet", "12750"], "of 250 up to 12500 (Royal)"),
        (["--cards", "10 9 8 9", "--bet", "550", "--bankroll", "500"], "more than the 500 chips"),
        (["--cards", "10 9 8 9", "--bet", "ten"], "isn't a whole number"),
        (["--cards", "10 9 8 9", "--bankroll", "5"], "more than the 5 chips"),
        (["--cards", "10 9 8 9", "--decks", "3"], "--decks"),
        (["--cards", "9", "--hole-card", "none", "--surrender"], "can't go with --hole-card none"),
        ([], "--cards"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    assert cause in refused("replay", "casino", *arguments)


@pytest.mark.parametrize("flags", ["--soft17 hit", "--decks 6", "--no-das", "--bet"])
def test_classic_warns_of_flags_that_it_has_no_use_for(flags):
    given = flags.split() + ["20"] * (flags == "--bet")
    result = blackjack("replay", "classic", "--cards", "A 9 K 9", *given)
    assert result.returncode == 0
    assert result.stdout.endswith("Net: +1\n")
    assert result.stderr.endswith(f"ignores {flags}\n")
