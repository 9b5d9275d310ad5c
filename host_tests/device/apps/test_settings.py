"""The settings menus."""

from blackjack import VERSION
from blackjack.options import RULES
from ui.inspection import inspect

from check import equal
from rig import Rig, record_screen
from stacked import stack_shoes

# One of these keeps two handhelds in memory.
HEAP = "700K"


def test_the_house_edge_follows_the_rules():
    rig = Rig()
    rig.choose("Settings")
    record_screen("settings")
    rig.choose("Casino rules")
    rig.expect("House edge 0.3%")
    record_screen("settings_rules")
    rig.choose("Blackjack pays")
    rig.expect("House edge 1.7%")


def test_every_rule_can_be_changed():
    rig = Rig()
    rig.choose("Settings", "Casino rules")
    for rule in RULES:
        rig.choose(rule.label)
        equal(getattr(rig.settings, rule.key), rule.values[1], rule.key)


def test_with_no_hole_card_surrender_says_why_it_is_off_and_is_left_as_it_was():
    rig = Rig()
    rig.choose("Settings", "Casino rules", "Hole card", "Surrender")
    rig.expect("Surrender Needs hole card")
    record_screen("settings_no_hole_card")
    rig.choose("Hole card")
    rig.expect("Surrender Yes")


def test_with_a_round_open_the_rules_say_when_they_apply():
    rig = Rig()
    rig.settings.decks = 1
    stack_shoes("10 10 6 9")
    rig.choose("Casino")
    rig.use("DEAL", "MENU")
    rig.choose("Leave table", "Settings", "Casino rules")
    rig.expect("Edge -0.2% From next round")
    record_screen("settings_next_round")


def test_a_greeting_breaks_no_word_and_never_covers_the_pointer_for_newcomers():
    for greeting in ("Grandmother", "Happy Day Jo", "A B C D E F", "W" * 12):
        rig = Rig()
        rig.settings.greeting = greeting
        rig.profile.write()
        rig = Rig()
        rig.expect(greeting)
        if greeting == "Grandmother":
            record_screen("title_long_greeting")
        for _ in range(5):
            inspect(rig.game._request.draw)
            rig.expect("New here?")
            rig.keys("h")
        del rig


def test_a_greeting_goes_on_the_title_and_the_version_is_shown():
    rig = Rig()
    rig.choose("Settings")
    rig.expect("Version " + VERSION)
    rig.choose("Greeting", "ABCDEF", "F", "MNOPQR", "O", "MNOPQR", "R", "Space")
    rig.choose("ABCDEF", "D", "ABCDEF", "A", "ABCDEF", "D")
    record_screen("settings_greeting")
    rig.choose("Done")
    rig.choose("Greeting", "Done")
    Rig().expect("For Dad")
    record_screen("title_greeting")


def test_the_self_test_counts_taps_and_names_the_wrong_panel():
    rig = Rig()
    rig.choose("Settings", "Self-test")
    rig.keys("s s")
    rig.expect("128x32. hit taps 0 stay taps 2")
    record_screen("self_test")
    rig.press("h")
    rig.run(1200)
    record_screen("self_test_pattern")
