import json
import shutil

import pytest

from blackjack.saves import Profile
from blackjack.saves.record import VERSION, seal
from blackjack_tools.analysis.stats import as_text

from support import DATA, MemoryStorage, blackjack, refused, succeeds


def stats(folder):
    return json.loads(succeeds("stats", "--save-dir", folder, "--json"))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_first_releases_saves_are_shown_and_left_as_they_are(tmp_path):
    folder = shutil.copytree(DATA / "saves_v2_rounds", tmp_path / "saves")
    found = stats(folder)
    assert contents(folder) == contents(DATA / "saves_v2_rounds")
    rules = {"decks": 2, "soft17": "hit", "das": True, "surrender": False, "payout": "6:5"}
    assert rules.items() <= found["rules"].items()
    assert [player["name"] for player in found["players"]] == ["INSURE", "SPLIT", "Cat"]
    figures = {"chips": 6005, "wins": 300, "losses": 200, "naturals": 21, "best_streak": 9}
    assert figures.items() <= found["players"][2].items()
    assert found["players"][2]["open_round"] == {
        "up": "A",
        "insurance": 250,
        "hands": [{"cards": ["8", "3", "K"], "stake": 1000}, {"cards": ["8", "9"], "stake": 500}],
    }


def test_training_is_asked_and_right():
    assert stats(DATA / "saves_v2")["players"][1]["training"]["hard"] == [300, 290]


def test_text():
    text = succeeds("stats", "--save-dir", DATA / "saves_v3")
    assert "Ada: 5,230 chips (peak 6,000, fresh starts 2)" in text
    assert "Open round: 8 3 for 100, 8 for 100, against 6" in text
    assert "Casino match, after round 4: Ada 1,200, Guest A 795, Frog 5" in text


@pytest.mark.parametrize(
    ("sample", "badges"),
    [
        ("saves_v3", ["Blackjack", "Hot streak", "High table"]),
        ("saves_v3_matches", ["Blackjack"]),
        (
            "saves_v3_course",
            ["By the book", "Card counter", "Graduate", "High table", "Royal table"],
        ),
    ],
)
def test_an_old_save_has_the_badges_that_it_proves(sample, badges):
    players = stats(DATA / sample)["players"]
    assert [(each["badges"], each["best_challenge"]) for each in players] == [
        (badges, None),
        ([], None),
    ]
    assert as_text(stats(DATA / sample)).count("Badges: " + ", ".join(badges) + "\n") == 1


@pytest.mark.parametrize(("best", "badges"), [(0, []), (1000, ["Flawless"])])
def test_the_best_challenge(tmp_path, best, badges):
    profile = Profile(files := MemoryStorage())
    profile.player().best_challenge = best
    profile.write()
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    found = stats(tmp_path)
    assert (found["players"][0]["best_challenge"], found["players"][0]["badges"]) == (best, badges)
    assert f"Best challenge: {best:,}\n" in as_text(found)


def test_rivals_beaten_is_shown_and_an_old_save_has_none(tmp_path):
    assert [each["rivals_beaten"] for each in stats(DATA / "saves_v3")["players"]] == [0, 0]
    profile = Profile(files := MemoryStorage())
    profile.player().rivals_beaten = 4
    profile.write()
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    assert stats(tmp_path)["players"][0]["rivals_beaten"] == 4
    assert "Rivals beaten: 4 of 6\n" in as_text(stats(tmp_path))


def test_columns_widen_for_millions():
    found = stats(DATA / "saves_v3")
    found["players"][0].update(wins=25_000_000, losses=5_000_000, pushes=1_000_000)
    table = as_text(found).splitlines()[1:5]
    assert table[-1].split()[:4] == ["All", "25,000,000", "5,000,000", "1,000,000"]
    assert len({len(line) for line in table}) == 1


def test_an_empty_folder_has_no_players_and_a_missing_one_is_refused(tmp_path):
    assert stats(tmp_path)["players"] == []
    assert "there is no folder" in refused("stats", "--save-dir", tmp_path / "typo")
    assert contents(tmp_path) == {}


@pytest.mark.parametrize(
    ("data", "status", "message"),
    [
        (b"BJ", 0, "damaged"),
        (bytes(500_000), 0, "damaged"),
        (seal(b"", 9, VERSION + 1), 2, "newer"),
    ],
    ids=["truncated", "oversized", "newer"],
)
def test_a_save_that_cannot_be_used_is_named_and_left(tmp_path, data, status, message):
    folder = shutil.copytree(DATA / "saves_v3", tmp_path / "saves")
    (folder / "player1.b").write_bytes(data)
    before = contents(folder)
    result = blackjack("stats", "--save-dir", folder)
    assert (result.returncode, message in result.stderr) == (status, True)
    assert ("5,230 chips" in result.stdout) == (status == 0)
    assert contents(folder) == before
