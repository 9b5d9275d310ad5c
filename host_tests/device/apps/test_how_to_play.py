"""The lesson, and the title's pointer to it."""

from standin.world import world
from ui.inspection import inspect

from check import contains, equal
from rig import STAY, Rig, record_screen


def lesson():
    rig = Rig()
    rig.choose("How to play")
    return rig


def step(rig, label, words, name=""):
    rig.use(label)
    rig.expect(words)
    inspect(rig.game._request.draw)
    if name:
        record_screen("learning/" + name)


def test_the_lesson_followed_as_it_asks():
    rig = lesson()
    rig.expect("to 21 than the dealer")
    record_screen("learning/aim")
    step(rig, "MORE", "1 or 11")
    step(rig, "DEAL", "are yours", "1_cards")
    step(rig, "OK", "hidden", "1_dealers_cards")
    step(rig, "OK", "HIT for a card", "1_hit")
    step(rig, "HIT", "20 is close to 21: STAY")
    step(rig, "STAY", "17 or more")
    step(rig, "OK", "You win: 20 beats 18", "1_result")
    step(rig, "GO ON", "both buttons")
    step(rig, "OK", "Press both")
    step(rig, "MENU", "Hint")
    step(rig, "CHOOSE", "may bust, so STAY")
    step(rig, "STAY", "Dealer busts")
    step(rig, "GO ON", "a ten makes 21")
    step(rig, "MORE", "Hold HIT to double", "3_cards")
    step(rig, "OK", "Hold HIT", "3_hold")
    step(rig, "DOUBLE", "+20")
    step(rig, "GO ON", "called blackjack")
    step(rig, "MORE", "Party")
    step(rig, "MORE", "press both", "signs")
    rig.use("OK")
    equal((rig.at_title(), rig.sees("New here")), (True, False))
    equal((rig.player().chips, rig.player().overall.rounds()), (1000, 0))


def test_a_learner_who_only_stays_or_always_hits_finishes_but_is_not_called_ready():
    for favourite in ("STAY", "HIT"):
        rig = lesson()
        seen = ""
        for _ in range(70):
            if not rig.at_title():
                rig.keys("h" if rig.labels().get("h") == favourite else "s")
                seen += rig.text()
        equal((rig.at_title(), "You're ready" in seen), (True, False), favourite)
        contains(seen, "You didn't double")
        contains(seen, "until they make 17" if favourite == "STAY" else "Over 21 is bust")
        equal("No card can bust 10" in seen, favourite == "STAY")
        equal("Over 21" in seen, favourite == "HIT")


def test_a_tap_in_place_of_the_hold_gets_a_second_try_whose_words_take_the_hold():
    rig = lesson()
    while not rig.sees("Hold HIT down to double"):
        rig.keys("h" if rig.sees("10 is low") else "s")
    rig.use("HIT", "GO ON")
    rig.expect("That was no double")
    rig.keys("H")
    rig.use("GO ON")
    rig.expect("You're ready")


def test_from_party_it_gives_partys_rules():
    rig = Rig()
    rig.choose("Party", "Start", "Start")
    rig.use("MENU")
    rig.choose("How to play")
    record_screen("learning/party")
    said = rig.text()
    while rig.labels()["s"] == "MORE":
        rig.use("MORE")
        said += rig.text()
    equal([words in said for words in ("no dealer", "always counts 1", "11")], [True, True, False])


def test_a_guest_who_takes_the_lesson_changes_nobodys_record():
    rig = Rig()
    rig.choose("Match", "Start", "Start")
    rig.use("MENU")
    rig.choose("How to play")
    while not rig.sees("You're ready"):
        rig.keys("H" if rig.labels().get("H") == "DOUBLE" else "s")
    rig.use("BACK")
    equal(rig.player().explained, ())


def test_the_lesson_can_be_left():
    rig = lesson()
    rig.use("MORE", "DEAL", "OK", "OK", "MENU")
    rig.choose("Leave the lesson")
    equal(rig.at_title(), True)


def test_a_new_device_points_to_the_lesson_and_opens_on_classic():
    rig = Rig()
    equal((rig.sees("New here?"), rig.chosen()), (True, "classic"))
    record_screen("title")
    world.set_button(STAY, True)
    rig.run(20)
    record_screen("title_label_lit")
    rig.player().overall.wins = 1
    rig.profile.write()
    equal(Rig().sees("New here?"), False)
