"""The settings menus."""

from blackjack.options import RULES

from check import equal
from rig import Rig, record_screen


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


def test_the_self_test_counts_taps_and_names_the_wrong_panel():
    rig = Rig()
    rig.choose("Settings", "Self-test")
    rig.keys("s s")
    rig.expect("128x32. hit taps 0 stay taps 2")
    record_screen("self_test")
    rig.press("h")
    rig.run(1200)
    record_screen("self_test_pattern")
