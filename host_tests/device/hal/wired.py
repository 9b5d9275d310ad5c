"""Boards and pictures for the tests of the hardware layer."""

import uos

from blackjack.board_file import parse
from hal import boot
from standin.world import world

from check import equal, raises
from rig import stop_after

BUTTONS = b"HIT = 14\nSTAY = 15\nBUZZER = 16\n"
I2C = b"SDA = 4\nSCL = 5\n" + BUTTONS
SPI = b"SCK = 18\nMOSI = 19\nCS = 17\nDC = 20\nRESET = 21\n" + BUTTONS
HIT, STAY = 14, 15
_BOARDS = uos.getenv("HOST_TESTS") + "/../boards/"


def presets():
    return sorted(name[:-3] for name in uos.listdir(_BOARDS) if name.endswith(".py"))


def preset(name):
    with open(_BOARDS + name + ".py", "rb") as file:
        return file.read()


def wire(board_file=I2C):
    """Build the handheld that this file describes, and install the file."""
    board = parse(board_file)
    equal(board.problems, [])
    world.set_up(board, 1)
    install(board_file)
    return board


def install(board_file):
    with open("board.py", "wb") as file:
        file.write(board_file)


def boot_for(milliseconds):
    """Run from power-on until a Ctrl-C, which must come out of the firmware for the REPL."""
    stop_after(milliseconds)
    raises(KeyboardInterrupt, boot.run)


def run(handheld, milliseconds):
    stop_after(milliseconds)
    try:
        while True:
            handheld.wait(handheld.turn())
    except KeyboardInterrupt:
        world.on_wait = lambda: None


def start():
    handheld = boot.power_on()
    run(handheld, 100)
    return handheld


def shows_its_frame(handheld):
    return world.panel.picture() == bytes(handheld.game.pixels)


def pixel(picture, x, y):
    return picture[y // 8 * 128 + x] >> y % 8 & 1


def is_turned(seen, frame):
    places = ((x, y) for x in range(128) for y in range(64))
    return all(pixel(seen, x, y) == pixel(frame, 127 - x, 63 - y) for x, y in places)


def pattern(seed=1):
    """A frame with no symmetry, in which every byte matters."""
    return bytearray((place * place * 7 + place * seed) // 5 & 0xFF for place in range(1024))
