"""Pages, menus and numbers, answered without a handheld."""

from blackjack.runtime.flow import Pause, Question
from blackjack.runtime.gestures import BOTH, HOLD_HIT, HOLD_STAY, TAP_HIT, TAP_STAY
from blackjack.ui.widgets.digits import Digits
from blackjack.ui.widgets.menu import Menu, Row
from blackjack.ui.widgets.number import Dial
from blackjack.ui.widgets.pages import confirm, tell

from check import equal
from inspection import inspect

LONG = " ".join(f"word{number}" for number in range(36))


def answer(flow, *gestures):
    """What the widget returned, and the text of each screen on the way."""
    screens, gestures, sent = [], list(gestures), None
    try:
        while True:
            request, sent = flow.send(sent), None
            if isinstance(request, Question) and not isinstance(request, Pause):
                screens.append(inspect(request.draw).drawn)
                sent = gestures.pop(0)
                assert request.keys.label(sent), sent
    except StopIteration as stop:
        equal(gestures, [])
        return stop.value, screens


def test_a_long_notice_is_paged_with_nothing_lost():
    taken, screens = answer(tell("Long", LONG, "GO"), TAP_STAY, TAP_STAY, TAP_STAY)
    equal([screen[0] for screen in screens], ["1/3", "2/3", "3/3"])
    equal((taken, " ".join(line for screen in screens for line in screen[2:])), (True, LONG))


def test_a_page_can_be_read_again_and_backed_out_of():
    taken, screens = answer(tell("Two", "one\ftwo", "GO"), TAP_STAY, TAP_HIT, BOTH)
    equal((taken, [screen[-1] for screen in screens]), (False, ["one", "two", "one"]))


def test_only_a_hold_confirms():
    equal(
        [answer(confirm("RESET", "Sure?"), key)[0] for key in (TAP_STAY, HOLD_HIT)], [False, True]
    )


def test_a_menu_scrolls_to_its_cursor_both_ways():
    names = [f"Item {number}" for number in range(9)]
    rows = [Row(name, at) for at, name in enumerate(names)]
    chosen, screens = answer(Menu("Menu").choose(rows), HOLD_HIT, HOLD_HIT, TAP_HIT, TAP_STAY)
    equal((chosen, screens[0][1:], screens[-1][1:]), (8, names[:4], names[5:]))


def test_a_dial_opens_where_it_is_told_to_and_a_hold_changes_its_sign():
    def dial(*gestures):
        return answer(Dial(lambda canvas: None, range(-9, 10), 5).answer(), *gestures)[0]

    equal([dial(key, TAP_STAY) for key in (TAP_HIT, HOLD_HIT, HOLD_STAY)], [6, 4, -5])
    equal((dial(BOTH, HOLD_HIT), dial(TAP_HIT, BOTH, TAP_STAY, TAP_STAY)), (None, 6))


def test_four_digits_keep_their_number_and_back_goes_to_the_digit_before():
    equal(answer(Digits(1234).answer(), *[TAP_STAY] * 4)[0], 1234)
    equal(answer(Digits(1234).answer(), TAP_STAY, BOTH, HOLD_HIT, *[TAP_STAY] * 4)[0], 234)
    equal(answer(Digits(1234).answer(), BOTH)[0], None)
