"""The Tour, played with the buttons."""

import random

from blackjack.apps.tour.lines import line
from blackjack.core.player import FIRST_RIVAL, RIVAL_NAMES
from blackjack.saves.fields import pack
from blackjack.saves.match import open_duel
from blackjack.ui.font import TEXT
from standin.world import world
from ui.inspection import inspect

from check import at_most, equal
from rig import Rig, record_screen, seasoned
from stacked import stack_shoes, watch_rounds

# Some of these keep two handhelds in memory.
HEAP = "1500K"
ROOMS = ("Kitchen table", "Street cafe", "Arcade", "Saloon", "Riverboat", "Grand casino")
# For the last round, in which the rival sits first. The dealer has 19.
YOU_WIN = "10 10 9  8 10 10"
YOU_LOSE = "10 10 9  10 8 10"


def shot(rig, name):
    inspect(rig.game._request.draw)
    record_screen("tour/" + name)


def traveller(beaten=0):
    rig = Rig()
    seasoned(rig.player()).rivals_beaten = beaten
    return rig


def saved_duel(rig, stop, **state):
    with open_duel(rig.profile) as duel:
        duel.begin(rig.player(), stop)
        for name, value in state.items():
            setattr(duel, name, value)


def sit_down(rig, room):
    rig.choose("Tour", room)
    rig.use("MORE", "PLAY")


def go_on_to(rig, *labels):
    while rig.labels().get("s") not in labels:
        rig.keys("s")


def test_the_first_stop_shows_its_rival_and_rules_and_a_round_needs_no_handover():
    rig = traveller()
    rig.choose("Tour")
    shot(rig, "ladder")
    rig.use("PLAY")
    shot(rig, "greeting")
    rig.use("MORE")
    rig.expect("Decks 1 Dealer on soft 17 Stand Blackjack pays 3:2")
    shot(rig, "rules")
    stack_shoes("K Q 9  K 3 10   8 9 9  4 8 J")
    rig.use("PLAY")
    rig.expect("You are level ◎1000 ◎1000 Round 1 of 10 You first")
    rig.use("MORE", "MORE", "DEAL")
    shot(rig, "table")
    rig.use("STAY")
    rig.expect("You lead by 70")
    shot(rig, "result")
    rig.use("GO ON")
    rig.expect("You lead by 70 ◎1050 ◎980 Round 2 of 10 I bet 20 50")
    shot(rig, "bet")
    rig.use("DEAL", "STAY", "GO ON")
    rig.expect("You lead by 40")
    equal((rig.player().chips, rig.player().overall.rounds()), (1000, 0))


def test_a_stop_opens_only_when_the_one_before_is_beaten():
    rig = traveller(1)
    rig.choose("Tour")
    equal(rig.chosen(), "street cafe")
    for locked, name in zip(ROOMS[2:] + ("The cup",), RIVAL_NAMES[1:]):
        rig.choose(locked)
        rig.expect("First beat " + name)
    shot(rig, "locked")
    rig.choose("Kitchen table")
    rig.expect("Sit down, dear")


def bet_by_the_lead(rig):
    """From what the screen says, and with the dial's own steps."""
    words = rig.text().split()
    gap = int(words[words.index("by") + 1]) if "by" in words else 0
    theirs = int(words[words.index("bet") + 1]) if "bet" in words else 50
    wanted = theirs if rig.sees("You lead") else theirs + gap + 10
    for _ in range(10):
        if int(rig.chosen()) <= 10:
            break
        rig.keys("h")
    for _ in range(10):
        if int(rig.chosen()) >= min(wanted, 500, int(words[words.index("Round") - 2][1:]) - 9):
            break
        rig.keys("h")
    rig.use("DEAL")


def play_the_whole_tour(on_each_screen):
    rig, rounds = Rig(), watch_rounds()
    rig.settings.speed = 60
    rig.choose("Tour")
    while not rig.sees("TOUR CHAMPION"):
        on_each_screen(rig)
        labels = rig.labels()
        if labels.get("s") == "DEAL":
            assert rig.sees(" by ") or rig.sees("You are level"), rig.text()
            bet_by_the_lead(rig)
        else:
            must_hit = labels.get("h") == "HIT" and rounds[-1].hand.total < 14
            rig.keys("h" if must_hit else "s")
        del rounds[:-1]
    return rig


def test_a_new_player_can_play_the_tour_to_its_end_at_length():
    play_the_whole_tour(lambda rig: inspect(rig.game._request.draw))
    equal((Rig().player().rivals_beaten, Rig().player().chips), (6, 1000))


def test_each_room_plays_by_the_rules_that_it_shows_whatever_the_settings():
    shown = (
        ("Decks 1", "decks", 1),
        ("Hole card None", "hole_card", False),
        ("Blackjack pays 6:5", "pays_6_to_5", True),
        ("soft 17 Hit", "hits_soft_17", True),
        ("Double on 9-11", "double_on", "9-11"),
        ("Resplit aces Yes", "resplit_aces", True),
    )
    rig, rounds = traveller(6), watch_rounds()
    rig.settings.house_players, rig.settings.double_after_split = 4, False
    rig.choose("Tour")
    for room, (words, key, value) in zip(ROOMS, shown):
        rig.choose(room)
        rig.use("MORE")
        rig.expect(words)
        rig.use("PLAY", "DEAL")
        rules = rounds[-1].rules
        equal((getattr(rules, key), rules.double_after_split), (value, True))
        equal(len(rounds[-1].seats), 2)
        rig.use("MENU")
        rig.choose("End match")
        rig.use("END")


def test_every_line_fits_its_bubble():
    for stop in range(len(ROOMS)):
        for occasion in range(1, 5):
            for bubble in line(stop, occasion).split("\f"):
                at_most(len(TEXT.wrap(bubble, 86)), 4, bubble)


def test_a_loss_teaches_a_lesson_that_can_be_read_again_and_costs_nothing():
    rig = traveller(3)
    saved_duel(rig, 3, rounds=9)
    stack_shoes(YOU_LOSE)
    rig.choose("Tour")
    rig.use("DEAL", "STAY", "GO ON")
    rig.expect("Tex wins by 310")
    shot(rig, "lesson")
    rig.use("BACK")
    equal((rig.chosen(), rig.player().rivals_beaten, rig.player().chips), ("saloon", 3, 1000))
    shot(rig, "ladder_after_a_loss")
    rig.use("SCORE")
    rig.expect("you bet small")


def test_a_win_is_kept_from_the_moment_that_it_shows():
    rig = traveller()
    saved_duel(rig, 0, rounds=9)
    stack_shoes(YOU_WIN)
    rig.choose("Tour")
    rig.use("DEAL", "STAY")
    rig.expect("You win by 30")
    equal(Rig().player().rivals_beaten, 1)
    rig = Rig()
    rig.choose("Tour")
    rig.use("GO ON")
    rig.expect("well played")
    shot(rig, "won")
    rig.use("OK")
    equal((rig.chosen(), Rig().sees("RESUME")), ("street cafe", False))


def test_beating_an_earlier_rival_again_loses_no_later_one():
    rig = traveller(4)
    saved_duel(rig, 0, rounds=9)
    stack_shoes(YOU_WIN)
    rig.choose("Tour")
    rig.use("DEAL", "STAY", "GO ON", "OK")
    equal((rig.chosen(), rig.player().rivals_beaten), ("riverboat", 4))


def test_the_last_win_ends_the_tour_and_the_ending_can_be_seen_again():
    rig = traveller(5)
    saved_duel(rig, 5, rounds=9, scores=[1200, 1000])
    stack_shoes(YOU_WIN)
    rig.choose("Tour")
    rig.use("DEAL", "STAY", "GO ON", "OK")
    for name in RIVAL_NAMES:
        rig.expect(name)
        rig.keys("s")
    rig.expect("TOUR CHAMPION ★ Fox ★")
    shot(rig, "champion")
    rig.use("OK")
    shot(rig, "cup")
    rig.use("SEE")
    rig.expect("I taught you")


def test_a_tie_is_played_off_and_a_push_can_win_it():
    rig = traveller()
    saved_duel(rig, 0, rounds=10, scores=[900, 900], finalists=[0, 1])
    stack_shoes("10 10 9  9 8 10")
    rig.choose("Tour")
    rig.expect("You are level ◎1000 ◎1000 Play-off")
    rig.use("DEAL", "STAY")
    rig.expect("You win the play-off")
    equal(rig.player().rivals_beaten, 1)


def test_the_widest_duel_fits_and_going_broke_ends_it():
    rig = traveller(4)
    rig.player().name = "WWWWWWWW"
    saved_duel(rig, 4, rounds=9, scores=[10, 10_005])
    stack_shoes(YOU_LOSE)
    rig.choose("Tour")
    shot(rig, "bet_widest")
    rig.use("DEAL", "STAY")
    inspect(rig.game._request.draw)
    rig.use("GO ON")
    rig.expect("Salty wins by 10505")
    inspect(rig.game._request.draw)


def test_leaving_or_a_power_cut_brings_back_the_same_screen_throughout_a_duel():
    rig = traveller(5)
    sit_down(rig, "Grand casino")
    for step in range(14):
        rig.run(2000)
        picture = world.panel.picture()
        if step % 2:
            rig.use("MENU")
            rig.choose("Leave table")
        else:
            rig = Rig(seed=step)
        rig.expect("RESUME")
        equal(rig.chosen(), "tour")
        rig.keys("s")
        assert world.panel.picture() == picture, rig.text()
        rig.keys("s")


def test_a_cut_while_the_rival_plays_changes_no_card_and_no_play():
    ends = []
    for ms in (0, 100, 700, 1300, 1900, 2500):
        rig = traveller(3)
        rig.profile.match_record("tour1").clear()
        saved_duel(rig, 3)
        stack_shoes("10 2 9  10 3 10  2 4 3 9")
        rig.choose("Tour")
        rig.use("DEAL")
        rig.look_first("s")
        rig.press("s")
        rig.run(ms + 1)
        rig = Rig(seed=ms)
        rig.keys("s")
        go_on_to(rig, "GO ON")
        ends.append((rig.text(), rig.cards()))
    equal(ends, [ends[0]] * 6)
    equal(len(ends[0][1]), 10)


def test_a_senseless_record_costs_only_that_duel():
    goal, scores, rounds, finalists, slots, placed = 1, 4, 6, 7, 12, 14
    for tag, numbers in (
        (slots, [0, FIRST_RIVAL + 3]),
        (slots, [0, FIRST_RIVAL + 6]),
        (slots, [0, 1]),
        (slots, [1, FIRST_RIVAL]),
        (slots, [0]),
        (goal, [500]),
        (rounds, [10]),
        (finalists, [0]),
        (scores, [0, 0]),
        (scores, [1000, 0]),
        (scores, [1000]),
        (placed, [15]),
    ):
        rig = traveller(2)
        rig.player().chips = 750
        saved_duel(rig, 2, rounds=4)
        rig.profile.match_record("tour1").fields[tag] = pack(numbers)
        rig.profile.write()
        rig = Rig()
        rig.choose("Tour")
        rig.expect("Damaged save")
        rig.use("OK")
        equal(rig.chosen(), "arcade")
        rig = Rig()
        equal((rig.player().rivals_beaten, rig.player().chips, rig.sees("RESUME")), (2, 750, False))


def test_a_duel_belongs_to_one_player_and_follows_their_name():
    rig = traveller(2)
    saved_duel(rig, 2, rounds=9)
    rig.settings.player = owl = rig.profile.add("Owl")
    rig.choose("Tour")
    equal(rig.chosen(), "kitchen table")
    rig.use("BACK")
    rig.settings.player = 0
    rig.player().name, rig.player().emblem = "Ada", "Crab"
    stack_shoes(YOU_WIN)
    rig.choose("Tour")
    rig.use("DEAL", "STAY")
    rig.expect("Ada 20: +10")
    equal([rig.profile.player(slot).rivals_beaten for slot in (0, owl)], [3, 0])


def test_resetting_or_deleting_a_player_takes_their_tour_with_it():
    for row in ("Reset", "Delete"):
        rig = traveller(2)
        saved_duel(rig, 2, rounds=4)
        other = rig.profile.add("Owl")
        rig.choose("Players", "Fox", row)
        rig.use(row)
        rig = Rig()
        if row == "Delete":
            rig.settings.player = rig.profile.add("Fox")
        rig.choose("Tour")
        equal((rig.chosen(), rig.profile.damaged), ("kitchen table", False))
        rig.profile.delete(other)
        rig.profile.write()


def test_a_duel_has_tips_and_hints_for_the_player_alone():
    rig = traveller(1)
    rig.player().explained = ()
    stack_shoes("10 A 9  6 5 5 10")
    sit_down(rig, "Street cafe")
    rig.use("DEAL", "MENU")
    rig.choose("Hint")
    rig.expect("Hint:")
    go_on_to(rig, "GO ON")
    assert "soft" not in rig.player().explained
    go_on_to(rig, "DEAL")
    stack_shoes("10 A 9  10 5")
    rig.use("DEAL")
    rig.expect("two totals")


def test_random_gestures_on_the_tour_at_length():
    random.seed(1)
    rig = traveller(5)
    for press in range(2000):
        if press % 150 == 149:
            rig = Rig(seed=press)
        if rig.at_title():
            rig.choose("Tour")
        rig.keys(random.choice("sssssssssshhHSb"))
        inspect(rig.game._request.draw)
        equal((rig.profile.damaged, rig.player().chips), (False, 1000))
        at_most(5, rig.player().rivals_beaten)
