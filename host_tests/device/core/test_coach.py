"""The coach at the table, and the drills."""

import sys

from blackjack.core.chance import from_bytes
from blackjack.core.player import Player
from blackjack.options import Rules
from standin.system import urandom
from standin.world import world

from check import at_most, equal
from rig import HIT, Rig
from stacked import cards, stack_shoes

HEAP = "472K"


def at_the_table(text, **settings):
    rig = Rig()
    for name, value in settings.items():
        setattr(rig.session.settings, name, value)
    stack_shoes(text)
    rig.choose("CASINO")
    rig.keys("s")
    return rig


def test_ordinary_play_loads_none_of_the_coach():
    at_the_table("10 10 6 9").keys("s s b")
    coach = ("strategy", "odds", "counting", "coach", "count", "drill")
    equal([name for name in sys.modules if name.split(".")[-1] in coach], [])


def test_the_hint_leaves_the_question_open():
    rig = at_the_table("6 5 5 10 9 K")
    rig.keys("b")
    rig.choose("HINT")
    equal(rig.screen().felt.remark, "HINT: HOLD TO DOUBLE")
    rig.keys("H")
    equal((rig.screen().felt.remark, rig.session.player().chips), ("", 1020))


def test_the_coach_flags_only_wrong_plays_and_keeps_the_accuracy():
    rig = at_the_table("2 A 3 9 4", coach="chart")
    rig.keys("h")
    equal(rig.screen_name(), "Notice")
    rig.keys("s h")
    equal((rig.screen_name(), rig.screen().round.actions), ("CasinoScreen", ["insure", "hit"]))
    equal(Rig().session.player().scores["table"], (2, 1))


def test_the_odds_and_the_count_do_not_depend_on_the_hidden_card_or_the_order():
    seen = set()
    for rest in ("5S 2S 3S", "KS QS JS", "9S AS 6S"):
        rig = at_the_table("10H 10D 4C " + rest, show_count="shown", rules=Rules(decks=1))
        pictures = [world.panel.picture()]
        rig.keys("b")
        rig.choose("ODDS")
        for _ in range(3):
            pictures.append(world.panel.picture())
            rig.keys("h")
        odds = rig.screen()._odds
        seen.add((tuple(pictures), tuple(odds.dealer), odds.stay, odds.hit, odds.double, odds.bust))
        rig.session.player().table = b""
        rig.keys("s")
    equal(len(seen), 1)


def test_the_buttons_stay_live_while_the_odds_are_worked_out():
    rig = at_the_table("2 2 3 9")
    rig.keys("b")
    [item for item in rig.screen().items() if item[0] == "ODDS"][0][2]()
    odds = rig.screen()
    for _ in range(10):
        rig.handheld.turn()
    world.set_button(HIT, True)
    rig.handheld.turn()
    world.elapse(20_000)
    world.set_button(HIT, False)
    rig.handheld.turn()
    equal((odds._page, odds._values), (1, []))


def test_hi_lo():
    from blackjack.core.counting import running_count, true_count

    equal(
        [running_count([card]) for card in range(13)], [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, -1]
    )
    equal(running_count(cards("2 3 K 7 5")), 2)
    equal([true_count(running, 104) for running in (5, 4, 1, 0, -1, -5)], [2, 2, 0, 0, -1, -3])


def test_the_drill_asks_more_of_what_was_missed_until_it_is_made_up_for():
    from blackjack.core.drill import Question

    Rig()
    player, random = Player(), from_bytes(urandom)
    missed = Question(player, Rules(), random)
    missed.answer("hit" if missed.right_action != "hit" else "stay")
    asked = [Question(player, Rules(), random) for _ in range(100)]
    at_most(25, [question.hand for question in asked].count(missed.hand))
    equal({question.kind for question in asked}, {"hard", "soft", "pair"})
    for question in asked:
        equal(question.right_action in question.round.open, True)
    for _ in range(2):
        equal(missed.answer(missed.right_action), True)
    equal((player.missed, player.scores[missed.kind]), ([], (3, 2)))


def test_drill_progress_is_saved_and_costs_no_chips():
    rig = Rig()
    rig.choose("TRAINING", "STRATEGY DRILL")
    rig.keys("h s" * 10)
    played, saved = rig.session.player(), Rig().session.player()
    equal((saved.scores, saved.missed, saved.chips), (played.scores, played.missed, 1000))
    at_most(10, sum(asked for asked, _ in saved.scores.values()))


def test_the_counting_drill_keeps_its_pace_and_marks_the_answer():
    rig = Rig()
    rig.choose("TRAINING", "COUNTING DRILL", "PACE")
    for keys in ("hh s h s", "s"):
        stack_shoes("K Q A 2 7 8 9 J 3 9")
        rig.choose("START")
        rig.keys("s")
        rig.run(9700)
        equal(rig.screen_name(), "PassingCards")
        rig.run(400)
        rig.keys(keys + " s")
    equal(rig.session.player().scores["count"], (2, 1))
