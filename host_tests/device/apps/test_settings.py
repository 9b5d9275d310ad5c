"""The settings menus."""

from blackjack.options import RULES

from check import equal
from rig import Rig


def test_the_house_edge_follows_the_rules():
    rig = Rig()
    rig.choose("Settings", "Casino rules")
    rig.expect("House edge 0.3%")
    rig.choose("Blackjack pays")
    rig.expect("House edge 1.7%")


def test_every_rule_can_be_changed():
    rig = Rig()
    rig.choose("Settings", "Casino rules")
    for rule in RULES:
        rig.choose(rule.label)
        equal(getattr(rig.settings, rule.key), rule.values[1], rule.key)
