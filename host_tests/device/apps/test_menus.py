"""Whole journeys through the screens."""

from blackjack.ui.session import SKIP

from blackjack.core.cards import rank
from blackjack.core.player import Player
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


def test_a_party_number_runs_on_from_round_to_round():
    rig = Rig()
    rig.choose("PARTY", "DEAL FROM A NUMBER")
    rig.keys("hs hhs hhhs hhhhs  s  h s h h s  s  h s")
    equal(
        [[rank(card) for card in hand.cards] for hand in rig.screen().round.hands],
        [[7, 0], [2, 9], [11, 3]],
    )


def test_classic_counts_for_the_player_only_when_alone():
    rig = Rig()
    stack_shoes("10 10 10 9   K K K Q Q 9")
    rig.keys("s s s b")
    rig.choose("LEAVE TABLE")
    rig.keys("s h s s s")
    equal(rig.screen().round.net(), 2)
    equal((rig.session.player().wins, rig.session.player().chips), (1, 1000))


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


def test_naming_stops_at_eight_letters_and_is_saved():
    rig = Rig()
    rig.choose("PLAYERS", "NEW PLAYER")
    rig.keys("h s s" * 9 + "H s h h h s h s s")
    equal(Rig().session.profile.name(), "AAAAAAAH")


def test_there_are_at_most_four_players():
    rig = Rig()
    rig.choose("PLAYERS")
    for _ in range(3):
        rig.choose("NEW PLAYER")
        rig.keys("s")
    equal(
        [item[0] for item in rig.screen().items()],
        ["PLAYER 1", "PLAYER 2", "PLAYER 3", "> PLAYER 4"],
    )


def test_reset_and_delete_ask_first():
    rig = Rig()
    players = rig.session.profile.players
    players[1] = Player("BO")
    players[1].chips = 5000
    rig.choose("PLAYERS", "BO", "PLAY AS BO", "> BO", "RESET")
    rig.keys("h s")
    equal(players[1].chips, 5000)
    rig.keys("s H")
    equal((players[1].name, players[1].chips), ("BO", 1000))
    rig.choose("> BO", "DELETE")
    rig.keys("b")
    equal(players[1].name, "BO")
    rig.keys("s H")
    restarted = Rig().session
    equal((restarted.profile.players[1], restarted.settings.player), (None, 0))


def test_backing_out_of_a_new_player_makes_none():
    rig = Rig()
    rig.choose("PLAYERS", "NEW PLAYER")
    rig.keys("b")
    equal((rig.session.profile.players[1], rig.session.settings.player), (None, 0))


def test_less_stops_at_the_smallest_bet():
    rig = Rig()
    rig.keys("h s h H H s")
    equal(rig.screen().round.bet, 10)


def test_a_new_name_heads_the_players_menu_at_once():
    rig = Rig()
    rig.choose("PLAYERS", "> PLAYER 1", "RENAME")
    rig.keys("h s s s")
    heading = world.panel.picture()[:256]
    rig.keys("h")
    equal((rig.screen().title, world.panel.picture()[:256] == heading), ("A", True))
