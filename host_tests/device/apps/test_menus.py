"""Whole journeys through the screens."""

from blackjack.ui.session import SKIP

from standin.world import world

from check import at_most, equal
from rig import Rig
from stacked import stack_shoes

# Some of these keep two handhelds in memory.
HEAP = "472K"


def test_stay_alone_moves_every_game_forward():
    for game in ("CLASSIC", "CASINO", "PARTY"):
        rig = Rig()
        rig.session.player().chips = 10
        rig.choose(game)
        rounds = []
        for _ in range(40):
            rig.keys("s")
            played = getattr(rig.screen(), "round", None)
            if played and played.is_over() and played not in rounds:
                rounds.append(played)
        at_most(8, len(rounds), game)


def test_the_title_opens_on_classic_and_then_on_the_last_game():
    rig = Rig()
    equal(rig.screen().items()[rig.screen().cursor][0], "CLASSIC")
    rig.choose("PARTY")
    rig.keys("b")
    rig.choose("SETTINGS")
    rig = Rig()
    equal(rig.screen().items()[rig.screen().cursor][0], "PARTY")


def test_deals_differ_at_every_power_on():
    deals = set()
    for _ in range(5):
        rig = Rig(seed=None)
        rig.keys("s H s")
        deals.add(tuple(hand.cards[0] for hand in rig.screen().round.hands))
    equal(len(deals), 5)


def test_a_card_slides_in_within_a_quarter_second_and_then_all_is_still():
    rig = Rig()
    rig.session.settings.speed = 0
    stack_shoes("2 10 3 9 4")
    rig.keys("s s")
    rig.press("h")
    equal(rig.screen().labels, SKIP)
    rig.run(220)
    equal(rig.screen().labels[0], "HIT")
    rig.run(30)
    changes = world.panel.changes
    rig.run(20_000)
    equal(world.panel.changes, changes)


def test_one_tap_deals_again_with_the_last_bet():
    rig = Rig()
    stack_shoes("10 10 10 9  5 5 5 5")
    rig.choose("CASINO")
    rig.keys("h h s s s")
    equal((rig.screen().round.bet, rig.screen().round.spare_chips), (30, 1000))


def test_a_bet_that_can_no_longer_be_paid_is_asked_again():
    rig = Rig()
    rig.session.player().chips = 175
    stack_shoes("10 10 7 10  5 5 5 5")
    rig.choose("CASINO")
    rig.keys("hhhhh s s s")
    equal(rig.screen_name(), "Betting")
    rig.keys("s")
    equal(rig.screen().round.bet, 70)


def test_going_broke_offers_a_fresh_start_and_counts_it():
    rig = Rig()
    player = rig.session.player()
    player.chips = 5
    rig.choose("CASINO")
    rig.keys("b")
    equal((player.chips, player.fresh_starts), (5, 0))
    rig.keys("s s")
    equal((player.chips, player.fresh_starts, rig.screen_name()), (1000, 1, "Betting"))


def test_leaving_keeps_the_round_and_its_rules():
    rig = Rig()
    stack_shoes("10 10 6 9  10 10 6 9")
    rig.choose("CASINO")
    rig.keys("s b")
    rig.choose("LEAVE TABLE", "SETTINGS", "CASINO RULES", "SURRENDER")
    rig.keys("b b")
    rig.choose("CASINO")
    rig.keys("b")
    rig.choose("SURRENDER")
    equal(rig.session.player().chips, 995)
    rig.keys("s")
    equal(rig.screen().round.rules.surrender, False)


def test_less_stops_at_the_smallest_bet():
    rig = Rig()
    rig.keys("h s h H H s")
    equal(rig.screen().round.bet, 10)
