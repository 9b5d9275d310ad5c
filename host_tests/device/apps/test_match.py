"""Matches in all three games, played with the buttons."""

import random

from company import company, saved_match, shot

from blackjack.core.cards import rank
from blackjack.core.games import party
from blackjack.core.match import FOR_EVER
from blackjack.core.player import EMBLEMS, FIRST_RIVAL, THREE_SEVENS
from blackjack.saves.match import open_match
from standin.world import world
from ui.inspection import inspect

from check import equal
from rig import Rig
from stacked import cards, drawing, stack_shoes, watch_rounds

# Some of these keep two handhelds in memory.
HEAP = "1200K"


def test_a_spare_press_never_plays_the_next_persons_hand():
    rig, rounds = company(5), watch_rounds()
    stack_shoes("10 10 10 10 K 9  8 8 8 8 K 9")
    rig.choose("Match", "Start", "Start")
    rig.use("READY")
    for done, spare in enumerate("hHSs"):
        rig.use("STAY")
        rig.expect(EMBLEMS[done] + " has 18")
        rig.keys(spare)
        equal(rounds[-1].actions, ["stay"] * (done + 1))
        if spare in "hH":
            rig.use("READY")


def test_a_classic_match_of_five_to_its_champion_and_a_rematch():
    rig = company(5)
    saved_match(rig, "classic", 3, scores=[2, 0, 1, 2, 1], rounds=5)
    stack_shoes("10 A 9 7 2 8 K Q 7 4 3 10 K 7 4 A   K 5 K 9 6 8 7")
    rig.choose("Match")
    shot(rig, "resume")
    rig.choose("Resume Classic")
    shot(rig, "standings_wins")
    rig.use("RESUME")
    shot(rig, "handover_first")
    rig.use("READY", "STAY")
    rig.expect("Owl Your turn")
    rig.use("READY")
    rig.expect("Owl has blackjack Cat")
    rig.use("READY", "HIT")
    shot(rig, "handover")
    rig.use("READY")
    shot(rig, "classic_playing")
    rig.use("MENU")
    rig.choose("All hands")
    shot(rig, "classic_all_hands")
    rig.use("BACK")
    rig.use("HIT", "HIT", "READY", "STAY")
    shot(rig, "classic_result")
    rig.use("GO ON")
    rig.press("h")
    shot(rig, "champion")
    rig.expect("Fox with 3 wins")
    equal(rig.player().overall.rounds(), 0)
    rig.use("SCORES")
    shot(rig, "final")
    rig.use("AGAIN")
    rig.expect("Round 1")


def test_leaving_a_finished_match_ends_it():
    rig = company(2)
    saved_match(rig, "party", 3, scores=[1, 3], finalists=[1])
    rig.choose("Party", "Resume Party")
    rig.expect("CHAMPION")
    rig.use("SCORES", "LEAVE")
    equal((rig.at_title(), Rig().profile.matches()), (True, []))


def test_a_party_number_runs_on_from_round_to_round_and_through_a_power_cut():
    rig = Rig()
    rig.choose("Party", "Start", "Number", "1", "2")
    shot(rig, "party_number")
    rig.choose("3", "4")
    shot(rig, "party_setup")
    rig.choose("Start")
    rig.use("READY")
    shot(rig, "party_first")
    rig.use("HIT", "STAY", "READY")
    shot(rig, "party_to_beat")
    rig.use("HIT")
    rig, rounds = Rig(seed=2), watch_rounds()
    rig.choose("Party", "Resume Party")
    rig.use("RESUME", "READY", "HIT", "STAY")
    shot(rig, "party_result")
    rig.use("GO ON")
    rig.expect("No. 1234")
    shot(rig, "party_standings")
    rig.use("GO ON")
    rig.expect("Guest")
    dealt = [
        rank(event[3]) for played in rounds[-2:] for event in played.events if event[0] == "dealt"
    ]
    equal(dealt, [2, 2, 10, 2, 1, 1, 10, 7, 2, 11, 0])


def test_again_deals_a_numbers_cards_afresh_and_its_row_keeps_it():
    rig, rounds = company(2), watch_rounds()
    rig.choose("Party", "Start", "Number", "1", "2", "3", "4", "Number")
    rig.keys("s s s s")
    rig.expect("Number 1234")
    rig.choose("Start")
    first = [hand.cards[:] for hand in rounds[-1].hands()]
    while rig.labels()["s"] != "AGAIN":
        rig.keys("s")
    rig.use("AGAIN")
    equal([hand.cards for hand in rounds[-1].hands()], first)


def test_no_run_of_taps_replaces_an_unfinished_match():
    rig = company(2)
    saved_match(rig, "classic", 5, scores=[4, 2], rounds=6)
    rig.choose("Match", "New match", "Start", "Start")
    rig.expect("will be lost: Fox, Owl")
    shot(rig, "replace")
    rig.keys("h s s s s s")
    with open_match(Rig().profile, "classic") as match:
        equal(match.scores, [4, 2])
    rig = Rig()
    rig.choose("Match", "New match", "Start", "Start")
    rig.use("REPLACE")
    rig.expect("Round 1")


def test_an_endless_match_can_be_ended_with_a_hold():
    rig = company(2)
    saved_match(rig, "party", FOR_EVER, scores=[40, 2], rounds=42)
    rig.choose("Match", "Resume Party")
    for label in ("NO", "END"):
        equal(rig.profile.matches(), ["party"])
        rig.use("MENU")
        rig.choose("End match")
        shot(rig, "end")
        rig.use(label)
    equal((rig.at_title(), Rig().profile.matches()), (True, []))


def test_the_handover_reports_every_hand_and_a_long_result_has_pages():
    rig = company(3)
    rig.settings.match_game = "casino"
    stack_shoes("8 9 10 A  8 9 10 6  10 8 10 6 K  9 10 10 10")
    rig.choose("Match", "Start", "Start")
    rig.use(*["READY", "BET"] * 3)
    rig.use("READY", "INSURE", "READY", "NO", "READY", "NO")
    rig.use("READY", "SPLIT", "STAY", "SPLIT", "STAY", "HIT")
    rig.expect("Fox: 18, 18, bust")
    shot(rig, "handover_of_a_split")
    rig.use("READY", "SPLIT", "STAY", "STAY", "READY", "STAY")
    rig.expect("1/2")
    rig.expect("Fox's insurance -5")
    shot(rig, "result_page_1")
    rig.use("MORE")
    rig.expect("Cat 20 +10")
    shot(rig, "result_page_2")


def test_bets_and_a_result_outlast_a_power_cut():
    rig = company(3)
    rig.settings.match_game = "casino"
    rig.choose("Match", "Start", "Start")
    rig.use("READY", "MORE", "BET", "READY", "MORE", "MORE")
    rig.press("s")
    rig = Rig(seed=2)
    stack_shoes("10 10 10 9  10 10 7 10")
    rig.keys("s s s")
    rig.expect("Owl bets 50 Cat")
    rig.use("READY", "BET", *["READY", "STAY"] * 3)
    result = world.panel.picture()
    rig = Rig(seed=3)
    rig.keys("s s")
    equal(world.panel.picture(), result)
    rig.use("GO ON")
    equal([rig.sees(chips) for chips in ("Fox ◎1020", "Owl ◎1050", "Cat ◎990")], [True] * 3)


def test_party_alone():
    rig = Rig()
    rig.choose("Party")
    rig.point_at("Guests")
    rig.use("DROP")
    rig.choose("Start", "Start")
    rig.use("STAY")
    shot(rig, "party_alone")
    rig.use("DEAL")
    equal((len(rig.cards()), rig.profile.matches()), (2, []))


def test_the_shared_casino_table_resumes_after_a_cut_and_touches_nobodys_own_chips():
    rig = company(3)
    rig.choose("Match", "Start", "Game")
    shot(rig, "casino_setup")
    stack_shoes("8H 10S 6C 6D  8S 9D 5H 10C  3C KD 9S 10H 4D")
    rig.choose("Start")
    shot(rig, "casino_bet_handover")
    rig.use("READY", "MORE", "MORE")
    shot(rig, "casino_bet")
    rig.use("BET")
    rig.expect("Fox bets 50")
    rig.use("READY", "BET", "READY", "MORE", "BET", "READY", "SPLIT", "DOUBLE")
    shot(rig, "casino_split")
    picture = world.panel.picture()
    rig = Rig(seed=2)
    shot(rig, "title_resume")
    equal((rig.chosen(), rig.sees("RESUME"), rig.sees("Fox Owl Cat")), ("match", True, True))
    rig.keys("s s s s")
    equal(world.panel.picture(), picture)
    rig.use("STAY", "READY", "STAY", "READY", "DOUBLE")
    shot(rig, "casino_result")
    rig.use("GO ON")
    shot(rig, "standings_chips")
    equal([rig.sees(chips) for chips in ("Fox ◎1050", "Owl ◎990", "Cat ◎1040")], [True] * 3)
    rig.use("GO ON")
    rig.use("READY", "BACK")
    rig.expect("Round 2 of 10 Owl")
    rig.use("MENU")
    rig.choose("Leave table")
    equal([Rig().profile.player(slot).chips for slot in range(3)], [1000] * 3)


def test_the_longest_names_with_some_broke_and_a_play_off():
    rig = company(5, is_widest=True)
    saved_match(rig, "casino", 20, scores=[12_005, 5, 0, 12_005, 640], rounds=19)
    stack_shoes("K K K 9  K K K 9   K 9 9  K 9 K")
    rig.choose("Match", "Resume Casino")
    shot(rig, "standings_widest")
    rig.use("RESUME")
    shot(rig, "handover_widest")
    rig.use("READY")
    shot(rig, "bet_widest")
    rig.use("BET", "READY", "BET", "READY", "BET", *["READY", "STAY"] * 3)
    rig.use("GO ON")
    shot(rig, "standings_tie")
    rig.use("GO ON")
    rig.expect("Play-off")
    rig.use("READY", "BET", "READY", "BET", "READY", "STAY", "READY", "STAY", "GO ON")
    rig.expect("in a play-off")
    shot(rig, "champion_widest")


def test_stay_alone_takes_every_game_to_a_champion():
    for game in ("classic", "casino", "party"):
        rig = Rig()
        rig.settings.match_game, rig.settings.speed = game, 60
        rig.choose("Match")
        for _ in range(400):
            if rig.sees("CHAMPION"):
                break
            rig.press("s")
        rig.expect("CHAMPION")
        rig.settle()
        rig.use("SCORES", "LEAVE")


def party_with(players, text):
    rig = company(players)
    saved_match(rig, "party", 3, cards=bytes(cards(text)))
    rig.choose("Party", "Resume Party")
    rig.use("RESUME", "READY")
    return rig


def test_party_with_15_cards():
    rig = party_with(5, "A 10 K 9 Q  A K 6 9 10  A 2 A A 2 A A 2 A A 2 A 2  7 3")
    rig.use(*["HIT"] * 12)
    shot(rig, "party_14_cards")
    rig.use("HIT", "READY")
    shot(rig, "party_15_to_beat")
    rig.use("STAY", "READY", "HIT", "READY", "HIT", "READY", "STAY")
    shot(rig, "party_five_result")
    rig.expect("Bear wins with 21")


def test_party_all_bust():
    rig = party_with(2, "K 9 Q 8 5 6")
    rig.use("HIT", "READY", "HIT")
    shot(rig, "party_all_bust")
    rig.expect("nobody wins")


def test_guests_are_told_apart_and_everyone_hears_partys_rules():
    rig = Rig()
    rig.choose("Party", "Guests", "Guests", "Start", "Start")
    for _ in range(3):
        rig.expect("aces count 1")
        rig.use("READY", "STAY")
    shot(rig, "party_handover")
    rig.use("READY")
    rig.expect("Ⓐ")
    rig.expect("Ⓑ")
    shot(rig, "party_guests")


def mash_through_matches(presses):
    """Mostly STAY, so that matches end, with a power cut now and then."""
    seen = set()
    for seed, game in enumerate(("classic", "casino", "party")):
        random.seed(seed)
        rig = company(5 - seed, is_widest=True)
        rig.settings.match_game = game
        for press in range(presses):
            if press % 150 == 149:
                rig = Rig(seed=press)
            if rig.at_title():
                rig.choose("Match")
            rig.keys(random.choice("sssssssssshhHSb"))
            inspect(rig.game._request.draw)
            seen.update(word for word in ("Your bet", "LEADER", "CHAMPION") if rig.sees(word))
            equal(rig.profile.damaged, False)
        for slot in rig.profile.slots()[1:]:
            rig.profile.delete(slot)
        rig.profile.write()
    return seen


def test_random_gestures_in_matches_at_length():
    equal(mash_through_matches(900), {"Your bet", "LEADER", "CHAMPION"})


def test_an_idea_is_explained_to_each_player_who_has_not_met_it():
    rig = company(3)
    rig.profile.player(1).explained = ()
    stack_shoes("AS AH AD 9S  5S 5H 5D 9H")
    rig.choose("Match", "Start", "Start")
    rig.use("READY", "STAY", "READY")
    rig.expect("two totals")
    while rig.labels().get("h") != "HIT":
        rig.keys("s")
    rig.use("STAY", "READY", "STAY")
    equal(Rig().profile.player(1).explained, ("soft",))


def test_one_person_plays_rivals_at_every_game_with_no_handover():
    for game in ("classic", "casino", "party"):
        rig = company(1)
        rig.player().rivals_beaten = 6
        rig.settings.line_up = (0, FIRST_RIVAL + 3, FIRST_RIVAL + 5)
        rig.settings.match_game, rig.settings.speed = game, 60
        rig.choose("Match", "Start", "Start")
        for press in range(200):
            if rig.sees("CHAMPION"):
                break
            assert rig.labels()["s"] != "READY"
            inspect(rig.game._request.draw)
            if press == 5:
                rig = Rig(seed=2)
                rig.choose("Match", "Resume " + game)
            rig.keys("s")
        rig.use("SCORES")
        equal([rig.sees(name) for name in ("① Fox", "❹ Tex", "❻ Baron")], [True] * 3)
        rig.use("LEAVE")
        rig.run(2000)


def test_with_a_rival_between_two_people_only_they_get_the_handheld():
    rig, rounds = company(2), watch_rounds()
    rig.settings.line_up = (0, FIRST_RIVAL + 3, 1)
    saved_match(rig, "classic", 3)
    stack_shoes("10 10 10 9  8 6 8 10  2")
    rig.choose("Match", "Resume Classic")
    rig.use("RESUME", "READY", "STAY")
    rig.expect("Tex has 18 Owl Your turn")
    equal(rounds[-1].actions, ["stay", "hit", "stay"])


def test_a_play_off_that_is_won_by_a_push_names_the_champion():
    rig = company(2)
    saved_match(rig, "classic", 3, scores=[3, 3], finalists=[0, 1], rounds=4)
    stack_shoes("10 10 9  8 9 10")
    rig.choose("Match", "Resume Classic")
    rig.use("RESUME", "READY", "STAY", "READY", "STAY")
    rig.expect("Champion: Owl")
    equal(rig.sees("nobody"), False)


def test_a_final_result_can_be_opened_again_after_leaving_or_playing_again():
    for wins, label in enumerate(("LEAVE", "AGAIN")):
        rig = company(2)
        saved_match(rig, "party", 3, scores=[wins, 3], finalists=[1])
        rig.choose("Party", "Resume Party")
        rig.use("SCORES", label)
        rig.run(2000)
        rig = Rig()
        rig.choose("Party", *["New match"] * len(rig.profile.matches()))
        rig.choose("Start", "Last result")
        rig.expect("Owl with 3 wins")
        rig.use("SCORES")
        rig.expect(f"Fox {wins}")


def party_alone_with_three_sevens(*steps):
    rig = company(2)
    rig.settings.line_up = (1,)
    rig.choose("Party", "Start", *steps)
    party.endless_deck = lambda random, number: drawing("7 7 7")
    rig.choose("Start")
    rig.look_first("h")
    rig.press("h")
    seen = False
    for _ in range(30):
        rig.run(100)
        seen |= rig.sees("Three sevens")
    return seen, [Rig().profile.player(slot).feats for slot in (0, 1)]


def test_party_alone_earns_a_badge_for_whoever_is_playing():
    equal(party_alone_with_three_sevens(), (True, [0, THREE_SEVENS]))


def test_party_alone_with_a_number_earns_nothing():
    equal(party_alone_with_three_sevens("Number", "1", "2", "3", "4"), (False, [0, 0]))
