"""A player alone in the Casino: bets, tables, the table menu and leaving."""

from standin.world import world

from check import at_most, equal
from rig import HIT, STAY, Rig, record_screen, seasoned
from stacked import stack_shoes, watch_rounds

# Some of these keep two handhelds in memory.
HEAP = "600K"
RUNGS = (10, 20, 50, 100, 200, 500)


def casino(cards="", chips=1000, bet=10, **settings):
    """At the bet."""
    rig = Rig()
    player = seasoned(rig.player())
    player.chips, player.peak_chips, player.last_bet = chips, max(1000, chips), bet
    for key, value in settings.items():
        setattr(rig.settings, key, value)
    stack_shoes(cards)
    rig.choose("Casino")
    return rig


def test_a_doubled_round():
    rig = casino("6H 5C 5S KD 9C QS", bet=50)
    record_screen("casino/bet")
    rig.use("DEAL")
    record_screen("casino/double_open")
    equal(rig.sees("double"), False, "the table names no play")
    world.press(HIT, 0, 700)
    rig.run(420)
    record_screen("casino/hold_bar")
    rig.run(300)
    rig.settle()
    record_screen("casino/doubled_win")
    equal(rig.player().chips, 1100)


def test_insurance_and_even_money():
    rig = casino("KH AS 9C JD  AH AD KS 9C", bet=100)
    rig.use("DEAL")
    record_screen("casino/insurance")
    rig.use("INSURE")
    record_screen("casino/insurance_pays")
    rig.use("DEAL 100")
    record_screen("casino/even_money")
    rig.use("YES", "OK")
    record_screen("casino/even_money_taken")
    equal(rig.player().chips, 1100)


def test_four_hands_and_seven_digits():
    rig = casino("8 A 8 6 8 8 3 K 10 5 9 A", chips=8_888_888, bet=500)
    rig.use("BACK")
    record_screen("casino/tables")
    rig.choose("Royal table", "12500")
    rig.use("INSURE")
    record_screen("casino/royal_table")
    rig.use("SPLIT", "SPLIT", "SPLIT", "DOUBLE", "STAY")
    record_screen("casino/four_hands")
    rig.use("HIT", "STAY")
    record_screen("casino/four_hands_result")
    rig.use("BET")
    record_screen("casino/bet_largest")


def test_any_bet_is_at_most_six_presses_from_the_smallest():
    rig = casino()
    for bet in (500, 340, 20, 490, 60, 110):
        world.press(HIT, 0, 2000)
        rig.run(2100)
        rung = max(rung for rung in RUNGS if rung <= bet)
        rig.keys("h" * RUNGS.index(rung))
        world.set_button(STAY, rung < bet)
        while int(rig.chosen()) < bet:
            rig.run(20)
        world.set_button(STAY, False)
        rig.run(100)
        equal(int(rig.chosen()), bet)


def test_a_bet_goes_down_as_quickly_as_it_goes_up():
    rig = casino(bet=100)
    rig.use("LESS")
    equal(rig.chosen(), "50")
    rig.use("MORE")
    equal(rig.chosen(), "100")


def test_less_stops_at_the_smallest_bet():
    rig = casino(bet=30)
    world.press(HIT, 0, 3000)
    rig.run(3100)
    equal(rig.chosen(), "10")


def test_one_tap_deals_again_with_the_last_bet():
    rounds = watch_rounds()
    rig = casino("10 10 10 9  5 5 5 5")
    rig.choose("50")
    rig.use("STAY", "DEAL 50")
    equal((rounds[-1].seat.bet, rounds[-1].seat.spare), (50, 1000))


def test_a_bet_that_can_no_longer_be_paid_is_asked_again():
    rig = casino("10 10 7 10", chips=175, bet=100)
    rig.use("DEAL", "STAY", "GO ON")
    equal(rig.chosen(), "70")


def test_the_key_offers_no_deal_when_a_change_of_decks_means_a_shuffle():
    rig = casino("10 10 10 9")
    rig.use("DEAL", "MENU")
    rig.choose("Leave table", "Settings", "Casino rules", "Decks")
    rig.use("BACK", "BACK")
    rig.choose("Casino")
    rig.use("STAY")
    equal(rig.labels()["s"], "GO ON")
    rig.press("s")
    rig.run(150)
    record_screen("casino/shuffle")
    rig.settle()
    rig.expect("Your bet")


def test_going_broke_offers_a_fresh_start_and_counts_it():
    rig = casino("10 10 7 9", chips=10)
    player = rig.player()
    record_screen("casino/all_in")
    rig.use("DEAL", "STAY")
    record_screen("casino/loss")
    rig.use("GO ON")
    record_screen("casino/broke")
    rig.use("BACK", "OK")
    equal((player.chips, player.fresh_starts), (0, 0))
    rig.choose("Casino")
    rig.use("TAKE THEM")
    equal((player.chips, player.fresh_starts, rig.chosen()), (1000, 1, "10"))


def test_leaving_keeps_the_round_and_its_rules():
    rounds = watch_rounds()
    rig = casino("10 10 6 9  10 10 6 9")
    rig.use("DEAL", "MENU")
    rig.choose("Leave table")
    record_screen("casino/title_resume")
    rig.choose("Settings", "Casino rules", "Surrender")
    rig.use("BACK", "BACK")
    rig.choose("Casino")
    rig.use("MENU")
    rig.choose("Surrender")
    rig.use("SURRENDER")
    record_screen("casino/surrendered")
    equal(rig.player().chips, 995)
    rig.use("DEAL")
    equal(rounds[-1].rules.surrender, False)


def test_both_and_stay_is_the_hint_even_while_the_cards_are_being_dealt():
    rounds = watch_rounds()
    rig = casino("3 5 2 10 3 10 4")
    rig.press("s")
    equal(rig.game.busy, True)
    for _ in range(2):
        rig.keys("b s")
        rig.expect("Hint: hit No card can bust you")
        rig.use("OK", "HIT")
    equal(rounds[-1].actions, ["hit", "hit"])


def test_the_menus_rows_keep_their_places_and_it_opens_on_leave_between_rounds():
    def rows():
        rig.use("MENU")
        first, found = rig.chosen(), []
        rig.point_at("Hint")
        while rig.chosen() not in found:
            found.append(rig.chosen())
            rig.keys("h")
        rig.use("BACK")
        return first, found

    rig = casino("10 10 2 9 5")
    order = ["hint", "odds", "leave table", "how to play", "sound", "surrender"]
    for label, first in (("DEAL", "hint"), ("HIT", "hint"), ("STAY", "leave table")):
        rig.use(label)
        equal(rows(), (first, order))
    rig.use("MENU")
    record_screen("casino/menu_between_rounds")


def test_all_hands_is_offered_only_when_there_are_several():
    rig = casino("8 10 8 9 3 2")
    rig.use("DEAL", "MENU", "PREV")
    equal(rig.chosen(), "surrender")
    rig.use("BACK", "SPLIT", "MENU", "PREV")
    equal(rig.chosen(), "all hands")


def payout_frames(cards):
    """The panel every 50 ms, from the moment that the result takes presses."""
    rig = casino(cards, bet=100)
    rig.use("DEAL")
    rig.press("s")
    while rig.game.is_in_scene:
        rig.run(5)
    frames = []
    for at in range(20):
        rig.run(50)
        frames.append(world.panel.picture())
        if at == 5:
            record_screen("casino/chips_" + ("won" if rig.sees("You win") else "lost"))
    rig.profile.reset(0)
    rig.profile.write()
    return frames


def test_chips_slide_either_way_and_then_a_win_is_far_brighter_than_a_loss():
    lit = []
    for cards in ("10 10 10 9", "10 10 8 9"):
        frames = payout_frames(cards)
        at_most(10, len(set(frames)))
        equal(len(set(frames[15:])), 1)
        lit.append(sum(bin(byte).count("1") for byte in frames[-1]))
    at_most(lit[1] + 800, lit[0])


def test_sliding_chips_hold_up_no_press():
    rounds = watch_rounds()
    rig = casino("10 10 10 9")
    rig.use("DEAL")
    rig.press("s")
    while rig.game.is_in_scene:
        rig.run(5)
    rig.run(300)
    equal((rig.game.busy, rig.labels()["s"]), (True, "DEAL 10"))
    rig.press("s")
    equal(len(rounds), 2)


def test_even_money_is_offered_only_where_it_is_even():
    rig = casino("AH AD KS 9C", bet=100, pays_6_to_5=True)
    rig.player().explained = ()
    said = ""
    for label in ("DEAL", "OK", "INSURE", "OK"):
        rig.use(label)
        said += rig.text()
    equal(("ven money" in said, "Insurance for 50?" in said), (False, True))
    equal(rig.player().chips, 1070)


def test_insurance_can_be_declined_without_asking():
    rounds = watch_rounds()
    rig = casino("10 A 7 6", asks_insurance=False)
    rig.use("DEAL")
    equal((rounds[-1].actions, rig.labels()["h"]), (["decline"], "HIT"))


def test_a_hint_says_how_to_make_the_play():
    rig = casino("6 5 5 10")
    rig.use("DEAL", "MENU")
    record_screen("casino/menu")
    rig.choose("Hint")
    rig.use("OK")
    rig.expect("Hint: hold HIT to double")
    record_screen("casino/hint")


def test_no_run_of_taps_in_the_menu_surrenders():
    rounds = watch_rounds()
    rig = casino("6 5 5 10")
    rig.use("DEAL", "MENU", "PREV")
    equal(rig.chosen(), "surrender")
    rig.use("CHOOSE")
    record_screen("casino/surrender")
    rig.keys("h s")
    equal((rounds[-1].actions, rig.labels()["h"]), ([], "HIT"))


def test_the_menu_mutes_the_game():
    rig = casino("6 5 5 10")
    rig.use("DEAL", "MENU")
    rig.choose("Sound")
    equal((rig.settings.sound, rig.chosen()), (False, "sound"))


def test_a_higher_table_opens_for_good_and_nobody_is_moved_to_it():
    rig = casino("10 10 10 9  10 10 7 9", chips=4950, bet=100)
    rig.player().explained = rig.player().explained[:6]
    rig.use("DEAL", "STAY", "OK", "DEAL 100")
    record_screen("casino/new_table")
    rig.use("OK", "STAY", "BET")
    equal((rig.player().chips, rig.chosen()), (4950, "100"))
    rig.use("BACK")
    rig.choose("High table")
    rig.point_at("2500")
    record_screen("casino/bet_high")
    rig.use("DEAL")
    record_screen("casino/high_table")


def test_other_seats_take_their_cards_and_none_of_the_chips():
    rounds = watch_rounds()
    rig = casino("10 9 8 7 10  6  10 2 8 5 10  10", house_players=4)
    rig.use("DEAL")
    record_screen("casino/other_seats")
    rig.use("MENU")
    rig.choose("All hands")
    record_screen("casino/all_hands")
    rig.use("BACK", "STAY")
    equal(len(rounds[-1].seats), 5)
    equal(rig.player().chips, 1000 + rounds[-1].seats[-1].net())


def test_leaving_sums_up_the_sitting():
    rig = casino(bet=50)
    rounds = watch_rounds()
    while len(rounds) < 30 or rounds[-1].open:
        rig.keys("s")
    net = rig.player().chips - 1000
    rig.use("MENU")
    rig.choose("Leave table")
    record_screen("casino/summary")
    rig.expect(f"{abs(net)}")
    rig.expect("30 rounds")
    rig.use("OK")
    equal(rig.at_title(), True)


def test_a_long_sitting_keeps_a_short_history():
    from blackjack.apps.casino.sitting import Sitting

    history = Sitting()
    for _ in range(10_000):
        history.add_round(10)
    at_most(len(history.points), 64)
    equal(history.points, [10 * history.step * at for at in range(len(history.points))])
