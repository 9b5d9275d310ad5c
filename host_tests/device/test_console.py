"""The text dialogue also runs on MicroPython, as it does over a Pico's USB serial."""

from blackjack import console

from check import capture_serial, contains
from rig import set_up_world


def answering(*answers):
    remaining = list(answers)
    return lambda question: remaining.pop(0)


def test_party():
    set_up_world()
    serial = capture_serial()
    console.party(answering("1234", "y", "2", "y", "N", "Y", "y", "n", "n"))
    contains(serial, "Player 2 wins, with 18 points.\n")


def test_classic():
    serial = capture_serial()
    console.classic(answering("y", "1", "y", "n", "n"), lambda limit: 0)
    contains(serial, "Player 1 pushes, with 19 points. (Won 0, lost 0, pushed 1)")
