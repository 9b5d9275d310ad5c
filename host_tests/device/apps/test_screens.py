"""Every screen, reached with the buttons and compared with its picture in host_tests/screens."""

from rig import Rig, record_screen
from stacked import drawing, stack_shoes

# Some of these keep two handhelds in memory.
HEAP = "472K"


def shot(rig, keys, name):
    rig.keys(keys)
    record_screen(name)


def casino(cards, chips=1000, bet=10):
    rig = Rig()
    player = rig.player()
    player.name = "PLAYER 1"
    player.chips, player.last_bet = chips, bet
    stack_shoes(cards)
    rig.choose("CASINO")
    return rig


def party(cards, players):
    from blackjack.core.games import party

    party.endless_deck = lambda random, number: drawing(cards)
    rig = Rig()
    rig.choose("PARTY", "RANDOM DEAL")
    rig.keys("h" * ((players - 2) % 5))
    return rig


def test_classic_alone():
    rig = Rig()
    stack_shoes("AH KS 6C 8D 3D   AS 9H JC 5D   10D 7C 6S QH QD")
    shot(rig, "s", "classic_players")
    shot(rig, "s", "classic_soft_17")
    rig.press("h")
    record_screen("classic_card_sliding")
    rig.settle()
    shot(rig, "s", "classic_win")
    shot(rig, "s", "classic_natural")
    shot(rig, "s h", "classic_bust")
    shot(rig, "b", "classic_menu")


def test_classic_five_players():
    rig = Rig()
    stack_shoes("10 A 9 7 2 8 K Q 7 4 3 10 K 7 4 A 8")
    shot(rig, "s H", "classic_five_seats")
    rig.keys("s")
    rig.press("s")
    rig.run(800)
    record_screen("classic_five_next_turn")
    rig.settle()
    shot(rig, "h", "classic_five_playing")
    rig.keys("b")
    rig.choose("ALL HANDS")
    record_screen("classic_five_all_hands")
    shot(rig, "s h s h h s", "classic_five_result")
    shot(rig, "h h h h", "classic_five_result_one_hand")


def test_party_number():
    rig = Rig()
    rig.choose("PARTY")
    record_screen("party_deal")
    shot(rig, "h s hs hhs hhh", "party_number")
    shot(rig, "s hhhhs s", "party_playing")
    shot(rig, "h s h h s", "party_result")


def test_party_with_15_cards():
    rig = party("A 10 K 9 Q  A K 6 9 10  A 2 A A 2 A A 2 A A 2 A 2  7 3", 5)
    shot(rig, "s" + "h" * 12, "party_14_cards")
    shot(rig, "h s h h s", "party_five_result")
    shot(rig, "h", "party_15_cards")


def test_party_all_bust():
    rig = party("K 9 Q 8 5 6", 2)
    shot(rig, "s h h", "party_all_bust")


def test_players():
    rig = Rig()
    rig.player().name = "PLAYER 1"
    rich = rig.profile.player(rig.profile.add("Owl"))
    rich.name = "WWWWWWWW"
    rich.chips = rich.peak_chips = 8_888_888
    tally = rich.overall
    tally.wins, tally.losses, tally.pushes, tally.naturals = 51234, 56789, 9876, 5432
    rig.choose("PLAYERS")
    record_screen("players")
    rig.choose("WWWWWWWW")
    record_screen("player_menu")
    rig.choose("STATISTICS")
    record_screen("player_statistics_1")
    shot(rig, "h", "player_statistics_2")
    rig.keys("s")
    rig.choose("DELETE")
    record_screen("player_delete")
    rig.keys("s")
    rig.choose("RESET")
    record_screen("player_reset")
    rig.keys("s b")
    rig.choose("NEW PLAYER")
    record_screen("naming")
    shot(rig, "h s s  h s hhh s  h s", "naming_letter")
