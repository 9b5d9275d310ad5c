"""Each step of docs/make-it-your-own.md is played, with none of the later ones taken."""

import contextlib

import pytest

from blackjack_tools.install import boards, bundle
from blackjack_tools.simulator import process
from emulator import journeys, on_unix, saves

import guide


@pytest.fixture
def after(tmp_path, monkeypatch):
    with contextlib.ExitStack() as stack:

        def after(section, files=None, is_built=False):
            guide.build_from(section, tmp_path, monkeypatch)
            versions = () if is_built else [bundle.modules()]
            return stack.enter_context(on_unix.start(files or {}, versions))

        yield after


def has_an_ace(cards):
    return any(card % 13 == 0 for card in cards)


def test_every_section_has_its_test():
    assert list(guide.SECTIONS) == [
        *("A game", "A setting", "A drill", "A table rule", "A card back", "A board")
    ]


def test_a_game(after):
    game = after("A game")
    game.choose("Hi or Lo")
    assert has_an_ace(guide.guess_higher(game, 60))
    game.use("LEAVE")
    assert game.at_title()


def test_a_setting(after):
    game = after("A setting")
    game.choose("Settings", "Hi or Lo aces")
    assert "Hi or Lo aces Low" in game.text
    game.use("BACK")
    game.choose("Hi or Lo")
    assert has_an_ace(guide.guess_higher(game, 52, aces_high=False))


def test_a_drill(after):
    game = after("A drill")
    game.choose("Training", "Course", "Running count", "Card values")
    game.use("START")
    for _ in range(4):
        rank = game.cards[0] % 13 + 1
        game.keys("h s" if 2 <= rank <= 6 else "s" if 7 <= rank <= 9 else "H s")
    right = {"+1": range(1, 6), "0": range(6, 9)}
    answer = next((each for each in right if game.cards[0] % 13 in right[each]), "-1")
    game.keys("h s" if answer == "0" else "s")
    assert "It is " + answer in game.text
    game.use("NEXT")
    assert "4 OF 5" in game.text


@pytest.mark.parametrize(("answer", "hold"), [("Yes", "SPLIT"), ("No", "NO SPLIT")])
def test_a_table_rule(after, answer, hold):
    game = after("A table rule", saves.seasoned("5 9 5 9  K 9 Q 9"))
    game.choose("Settings", "Casino rules")
    game.point_at("Split K and Q")
    if answer == "No":
        game.keys("s")
    journeys.back_to_title(game)
    game.choose("Casino")
    game.use("STAY", "DEAL")
    assert game.labels["S"] == hold


def test_a_card_back(after):
    game = after("A card back")
    game.choose("Players")
    game.keys("s")
    game.choose("Card back", "Back 6", "Card back")
    assert (game.chosen, "In use" in game.text) == ("Back 6", True)


def test_a_board(tmp_path, monkeypatch):
    guide.build_from("A board", tmp_path, monkeypatch)
    board = boards.load(str(tmp_path / "boards" / "my_box.py"))
    assert "TABLE MENU" in process.run_keys("sm", board, 3, None).words["text"]


def test_the_whole_guide_plays_as_it_is_built_for_a_pico(after):
    game = after("A board", is_built=True)
    game.choose("Hi or Lo")
    assert has_an_ace(guide.guess_higher(game, 52))
