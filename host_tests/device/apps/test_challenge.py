"""The Challenge, from its menu to its report."""

from blackjack.core.coach.chart import best_action as the_chart
from blackjack.core.player import THREE_SEVENS
from standin.system import os
from standin.world import world

from challenger import Challenger
from check import equal
from rig import HIT, STAY
from stacked import cards

# A Challenger keeps every round of a replay until their next play.
HEAP = "700K"


def never_hit(played):
    return "decline" if "decline" in played.open else "stay"


def always_hit(played):
    return played.open[0]


def scored(number, choose):
    player = Challenger()
    player.begin(number)
    player.play_rounds(choose)
    return player


def test_the_way_in():
    player = Challenger()
    player.choose("Challenge")
    player.look("challenge/menu")
    player.choose("Scores")
    player.expect("None yet")
    player.use("BACK")
    player.enter(1234)
    player.choose("Start")
    player.expect("No. 1234 Whose try? ① Fox First try")
    player.look("challenge/whose_try")
    player.choose("Fox")
    for page in "12":
        player.look("challenge/rules_" + page)
        player.use("DEAL" if page == "2" else "MORE")
    player.look("challenge/round")
    player.use("MENU")
    player.look("challenge/table_menu")
    assert not player.sees("Hint") and not player.sees("Odds")


def test_the_screen_shows_the_pinned_deals_whatever_the_rules_and_the_play():
    with open(os.getenv("HOST_TESTS") + "/data/challenge_deals.csv") as file:
        pinned = [cards(line.split(",")[2]) for line in file if line.startswith("0042")]
    player = Challenger(decks=1, hole_card=False, house_players=4, asks_insurance=False)
    player.begin(42)
    for index, (first, upcard, second, *_) in enumerate(pinned):
        shown = player.cards()
        equal([shown[0]] + shown[2:], [upcard, first, second])
        player.play_rounds((always_hit, the_chart, never_hit)[index % 3], 1)
    player.expect("SCORE")
    equal((player.player().chips, player.player().overall.rounds()), (1000, 0))


def test_the_end_gives_the_score_the_best_and_each_mistake_with_its_reason():
    player = Challenger()
    player.begin(1234)
    player.play_rounds(never_hit, 19)
    player.play_round(never_hit)
    player.look("challenge/last_result")
    player.look_first("s")
    world.press(STAY, 0, 60)
    for _ in range(100):
        if player.sees("MARKING"):
            break
        player.handheld.wait(min(10, player.handheld.turn()))
    player.expect("MARKING")
    player.look()
    player.wait()
    player.look("challenge/score")
    score, mistakes = player.number_after("SCORE "), player.number_after("Mistakes ")
    player.expect(f"New: {score}")
    player.expect("Fox First try")
    shown = player.text()
    player.use("MISTAKES")
    lost = 0
    for mistake in range(mistakes):
        player.wait()
        player.look("" if mistake else "challenge/mistake")
        player.expect("Your answer: stay")
        assert not player.sees("Right answer: stay")
        assert len(player.cards()) >= 3
        player.use("MORE")
        player.wait()
        lost += player.number_after("Points lost: ")
        player.look("" if mistake else "challenge/reason")
        player.use("MORE" if mistake < mistakes - 1 else "OK")
    equal(score, 1000 - lost)
    player.expect("CHALLENGE Start")
    player = Challenger()
    equal(player.player().best_challenge, score)
    player.choose("Challenge", "Last result")
    player.wait()
    equal(player.text(), shown)


def test_it_resumes_after_a_power_cut_in_every_round():
    whole = scored(7, always_hit).text()
    player = Challenger()
    player.profile.reset(0)
    player.begin(7)
    for index in range(20):
        if index % 2:
            player.play_round(always_hit)
        before = player.text(), player.cards()
        player = Challenger(seed=index)
        equal(player.chosen(), "challenge")
        player.keys("s")
        player.expect(f"Resume Fox, {index + 1}/20")
        player.look("challenge/resume" if index == 11 else "")
        player.keys("s")
        equal((player.text(), player.cards()), before)
        player.play_rounds(always_hit, 1)
    equal(player.text(), whole)
    player = Challenger()
    player.choose("Challenge", "Last result")
    player.wait()
    equal(player.text(), whole)


def test_a_card_that_was_seen_cannot_be_taken_back():
    player = Challenger()
    player.begin(1234)
    before = player.cards()
    player.run(500)
    world.press(HIT, 0, 60)
    while player.cards() == before:
        player.run(1)
    seen = player.cards()[2:]
    player = Challenger()
    player.choose("Challenge", "Resume")
    equal(player.cards()[2:], seen)


def test_a_number_whose_first_card_was_seen_counts_only_if_it_is_resumed():
    player = Challenger()
    player.choose("Challenge")
    player.enter(9999)
    player.keys("s s s")
    player.expect("A friend with your number")
    world.press(STAY, 0, 60)
    while not player.cards():
        player.run(1)
    player = Challenger()
    player.choose("Challenge")
    player.enter(9999)
    player.choose("Start")
    player.expect("Fox Practice")
    player.choose("Fox")
    player.look("challenge/replace")
    player.use("REPLACE")
    player.expect("this try can't count")
    player.look("challenge/practice")
    player.use("DEAL")
    player.play_rounds(the_chart)
    player.expect("PRACTICE 1000 Fox Doesn't count")
    player.expect("None yet")
    player.look("challenge/practice_score")
    equal(Challenger().player().best_challenge, None)


def test_a_number_that_was_given_up_or_finished_does_not_count_again():
    player = Challenger()
    player.begin(5)
    player.leave()
    player.begin(0)
    player.play_rounds(never_hit)
    best = player.number_after("SCORE ")
    for number in (5, 0):
        player.use("BACK")
        player.begin(number)
        player.play_rounds(the_chart)
        player.expect("PRACTICE 1000")
        player.expect(f"Your best {best}")
    equal(Challenger().player().best_challenge, best)


def test_a_worse_score_leaves_the_best_and_a_better_one_takes_its_place():
    player = scored(1, never_hit)
    first = player.number_after("SCORE ")
    player.use("BACK")
    player.begin(2)
    player.play_rounds(always_hit)
    player.expect("SCORE 0")
    player.expect(f"Your best {first}")
    player.use("BACK")
    player.begin(3)
    player.play_rounds(always_hit, 1)
    player.play_rounds(the_chart)
    assert player.number_after("New: ") == player.number_after("SCORE ") > first


def test_a_challenge_whose_save_makes_no_sense_costs_nothing_else():
    # More rounds than plays, a play that isn't open, too many plays, and a five-digit number.
    for tag, data in ((4, b"\x14"), (3, b"\x03"), (3, b"\x01" * 9), (1, b"\x90\x4e")):
        player = Challenger()
        player.player().best_challenge = 700
        player.begin(1234)
        player.leave()
        player.profile.record("challenge1").fields[tag] = data
        player.profile.write()
        player = Challenger()
        player.choose("Challenge")
        if player.chosen() == "resume" and not player.sees("Damaged save"):
            player.keys("s")
        player.expect("Damaged save")
        player.use("OK")
        player.expect("CHALLENGE Start")
        equal(player.player().best_challenge, 700)


def test_a_drawn_number_is_a_new_one():
    player = Challenger()
    player.choose("Challenge")
    drawn = player.number_after("Number ")
    player.begin(drawn)
    player.leave()
    # The same seed gives the same random numbers.
    player = Challenger()
    player.choose("Challenge")
    equal(player.number_after("Number "), drawn + 1)


def test_resetting_or_deleting_a_player_in_mid_challenge_harms_nobody():
    for row in ("Reset", "Delete"):
        player = Challenger()
        for slot in player.profile.slots():
            player.profile.delete(slot)
        player.profile.reset(0)
        player.profile.add("Owl")
        for name, number in (("Owl", 11), ("Fox", 22)):
            player.begin(number, name)
            player.play_rounds(the_chart, 2)
            player.leave()
        player.choose("Players", "Fox", row)
        player.use(row, "BACK")
        player = Challenger()
        if row == "Delete":
            equal(player.profile.add("Cat"), 0)
        player.choose("Challenge")
        player.expect("CHALLENGE Resume Owl, 3/20 Start")


def test_the_device_keeps_a_table_of_the_best_scores():
    player = Challenger()
    for emblem, best in (("Owl", 1000), ("Cat", 412), ("Bear", 0), ("Frog", 873), ("", 905)):
        other = player.profile.player(player.profile.add(emblem) if emblem else 0)
        other.best_challenge, other.best_number = best, best * 7
        other.name = "WWWWWWWW" if best == 1000 else other.name
        if emblem in ("Cat", ""):
            player.keys("h")
            player = Challenger()
            player.choose("Challenge", "Scores")
            player.look(f"challenge/best_of_{2 if emblem else 5}")
            shown = [part for part in player.game.canvas.drawn if part.isdigit()]
            equal(shown, ["1000", "412"] if emblem else ["1000", "905", "873", "412", "0"])
            player.use("BACK", "BACK")


def test_a_friends_try_goes_on_their_own_record_and_the_two_can_compare_one_number():
    player = scored(1234, never_hit)
    mine = player.number_after("SCORE ")
    player.use("BACK")
    player.enter(1234)
    player.choose("Start", "New player")
    player.use("TAKE", "MORE", "DEAL")
    player.play_rounds(the_chart, 3)
    player = Challenger()
    player.choose("Challenge", "Resume")
    player.play_rounds(the_chart)
    player.run(2000)
    player.expect("SCORE 1000 Owl First try")
    player.use("BACK")
    player.choose("Scores")
    player.use("MORE")
    player.expect(f"LATEST ② Owl NO. 1234 1000 ① Fox NO. 1234 {mine}")
    player.look("challenge/latest")
    equal((player.player().name, player.player().best_challenge), ("Fox", mine))


def test_cards_that_are_known_earn_no_badge():
    def three_sevens(played):
        return "hit" if [card % 13 for card in played.hand.cards] == [6, 6] else never_hit(played)

    player = Challenger()
    player.begin(818)
    player.leave()
    player.begin(818)
    player.play_rounds(three_sevens)
    equal(player.player().feats, 0)
    player.use("BACK")
    owl = player.profile.player(player.profile.add("Owl"))
    player.begin(818, "Owl")
    player.play_rounds(three_sevens)
    equal(owl.feats, THREE_SEVENS)
