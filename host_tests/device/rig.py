"""A handheld on the simulated bench: the real firmware, with time under the test's control."""

from time import ticks_ms

from blackjack.board_file import parse
from blackjack.ui.art import title_picture
from blackjack.ui.session import SKIP
from hal.buttons import Buttons
from hal.display import Display
from hal.handheld import Handheld
from standin.world import world

HIT, STAY = 14, 15
BREADBOARD = b"SDA = 4\nSCL = 5\nHIT = 14\nSTAY = 15\nBUZZER = 16\n"


def set_up_world(settings=b"", seed=1):
    world.set_up(parse(BREADBOARD + settings), seed)
    return world


def stop_after(milliseconds):
    """Press Ctrl-C that long from now."""
    end = world.now_us + milliseconds * 1000

    def on_wait():
        if world.now_us >= end:
            raise KeyboardInterrupt

    world.on_wait = on_wait
    world.after(milliseconds, lambda: None)


def record_screen(name):
    print("@screen", name, world.panel.picture().hex())


class Rig:
    """Making another one is a power cut: only the flash is kept."""

    def __init__(self, settings=b"", seed=1, before_power_on=None):
        set_up_world(settings, seed)
        if before_power_on:
            before_power_on()
        world.on_wait = lambda: None
        title = title_picture()
        self.display = Display(world.board)
        self.display.show(ticks_ms(), title)
        self.buttons = Buttons(world.board)
        self.handheld = Handheld(world.board, self.display, self.buttons, title)
        self.app = self.handheld.app
        self.session = self.app.session
        self.run(50)

    def run(self, milliseconds):
        stop_after(milliseconds)
        try:
            while True:
                self.handheld.turn()
        except KeyboardInterrupt:
            world.on_wait = lambda: None

    def settle(self):
        while self.screen().labels is SKIP:
            self.run(100)
        self.run(50)

    def press(self, key, bounce_ms=0):
        length = 700 if key in "HS" else 60
        if key in "hHb":
            world.press(HIT, 0, length, bounce_ms)
        if key in "sSb":
            world.press(STAY, 0, length, bounce_ms)
        self.run(length + 30)

    def keys(self, keys):
        for key in keys.replace(" ", ""):
            self.press(key)
            self.settle()

    def choose(self, *names):
        """Pick items of menus by name, with the buttons."""
        for name in names:
            menu = self.screen()
            wanted = [item[0] for item in menu.items()].index(name)
            while menu.cursor != wanted:
                self.keys("h")
            self.keys("s")

    def screen(self):
        return self.session.screens[-1]

    def screen_name(self):
        return type(self.screen()).__name__

    def shows_its_frame(self):
        return world.panel.picture() == bytes(self.app.canvas.pixels)
