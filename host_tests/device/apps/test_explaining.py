"""Each idea is explained once to each player, when it is first met."""

from check import equal
from rig import Rig, record_screen
from stacked import stack_shoes


def casino(cards, tips=True):
    rig = Rig()
    rig.settings.tips = tips
    stack_shoes(cards)
    rig.choose("Casino")
    rig.use("DEAL")
    return rig


def explains(rig, idea, words):
    rig.expect(words)
    if idea in ("double", "insurance"):
        record_screen("learning/" + idea)
    rig.use("OK")
    equal(rig.player().explained[-1], idea)


def test_every_idea_in_turn():
    rig = casino("A 9 7 9   8 10 8 7   6 10 5 9 9   10 A 9 6   10 10 10 9   10 10 10 9  10 10 10 9")
    explains(rig, "soft", "two totals")
    rig.use("STAY")
    explains(rig, "push", "a push")
    rig.use("DEAL")
    explains(rig, "split", "split a pair")
    rig.use("STAY", "DEAL")
    explains(rig, "double", "twice the bet")
    rig.use("DOUBLE", "DEAL")
    explains(rig, "insurance", "side bet")
    rig.use("NO", "STAY", "DEAL", "STAY", "DEAL", "STAY", "DEAL", "STAY")
    rig.run(1600)
    explains(rig, "shoe", "cards left")


def test_a_blackjack_on_either_side():
    rig = casino("A 9 K 9   9 K 9 A")
    rig.run(1600)
    explains(rig, "natural", "3 chips")
    rig.use("DEAL")
    explains(rig, "peek", "at once")


def test_an_idea_is_not_explained_again_after_a_power_cut():
    rig = casino("A 9 6 9")
    rig.expect("two totals")
    rig.use("OK")
    rig.run(500)
    rig = Rig()
    rig.choose("Casino")
    equal(rig.labels()["h"], "HIT")


def test_even_money_against_a_blackjack_is_not_called_a_push():
    rig = casino("A A K K")
    rig.use("YES", "OK")
    rig.expect("dealer has blackjack")
    rig.use("OK")
    rig.expect("You took even money")


def test_tips_can_be_turned_off():
    equal(casino("A 9 6 9", tips=False).labels()["h"], "HIT")


def test_a_double_is_not_named_on_a_hand_that_shouldnt_make_one():
    rig = casino("10 9 9 9")
    equal((rig.labels()["H"], rig.sees("double")), ("DOUBLE", False))


def test_a_tip_that_says_to_hold_takes_that_hold():
    rig = casino("6 10 5 9 9   8 10 8 7")
    rig.expect("Hold HIT to double")
    rig.keys("H")
    rig.expect("+20")
    rig.use("DEAL")
    rig.expect("Hold STAY to split")
    rig.keys("S")
    rig.expect("Hand 1")
    equal(rig.player().explained, ("double", "split"))
