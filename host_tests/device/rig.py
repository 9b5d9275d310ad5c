"""A handheld on the simulated bench: the real firmware, with time under the test's control."""

from time import ticks_ms

from blackjack.board_file import parse
from blackjack.core.player import IDEAS
from blackjack.runtime.gestures import HIT_BUTTON, STAY_BUTTON
from hal.boot import power_on
from standin.world import world

HIT, STAY = 14, 15
BREADBOARD = b"SDA = 4\nSCL = 5\nHIT = 14\nSTAY = 15\nBUZZER = 16\n"
GESTURES = {"h": "hit", "s": "stay", "H": "hold_hit", "S": "hold_stay", "b": "both"}
_TAPPED = {"h": HIT_BUTTON, "s": STAY_BUTTON}
_LONGEST_MENU = 60


def set_up_world(settings=b"", seed=1):
    world.set_up(parse(BREADBOARD + settings), seed)
    with open("board.py", "wb") as file:
        file.write(BREADBOARD + settings)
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


def seasoned(player):
    """The player, with every idea already explained to them."""
    player.explained = IDEAS
    return player


def _plain(label):
    """Without its case, and any icon or mark before it."""
    while label and not (label[0].isalpha() or label[0].isdigit() or label[0] in "+-"):
        label = label[1:]
    return label.lower()


def _mirrored(byte):
    return sum(0x80 >> bit for bit in range(8) if byte >> bit & 1)


class Rig:
    """Making another one is a power cut: only the flash is kept. Labels match in any case."""

    def __init__(self, settings=b"", seed=1, before_power_on=None):
        set_up_world(settings, seed)
        if before_power_on:
            before_power_on()
        world.on_wait = lambda: None
        self.handheld = power_on()
        self.game = self.handheld.game
        self.profile = self.game.saver.profile
        self.settings = self.profile.settings
        self.run(50)

    def player(self):
        return self.profile.player()

    def run(self, milliseconds):
        stop_after(milliseconds)
        try:
            while True:
                self.handheld.wait(self.handheld.turn())
        except KeyboardInterrupt:
            world.on_wait = lambda: None

    def start(self, flow):
        """Run this flow in place of the title menu. It must not end."""
        self.game._stack.push(flow)
        self.game._resume(ticks_ms(), None)
        self.run(50)
        self.settle()

    def settle(self):
        while self.game.busy:
            self.run(100)
        self.run(50)

    def wait(self):
        """Until a press can answer."""
        while self.game.busy or not self.labels():
            self.run(100)
        self.run(20)

    def press(self, key, bounce_ms=0):
        """h and s tap, H and S hold, and b is both. It is never a spare press."""
        self.look_first(key)
        length = 650 if key in "HS" else 60
        if key in "hHb":
            world.press(HIT, 0, length, bounce_ms)
        if key in "sSb":
            world.press(STAY, 0, length, bounce_ms)
        self.run(length + 40)

    def keys(self, keys):
        for key in keys.replace(" ", ""):
            self.press(key)
            self.settle()

    def look_first(self, key):
        """Take as long as a player would to decide, if a quicker tap would be a spare one."""
        if wait := self.game.ms_guarded(ticks_ms(), _TAPPED.get(key, 0)):
            self.run(wait)

    def labels(self):
        """For each key of `press` that is on offer, its label."""
        keys = self.game.keys
        labels = {key: keys.label(gesture) for key, gesture in GESTURES.items()} if keys else {}
        return {key: label for key, label in labels.items() if label}

    def use(self, *labels):
        """Make the gestures whose labels start with these words."""
        for wanted in labels:
            found = [k for k, label in self.labels().items() if label.startswith(wanted.upper())]
            assert found, f"no key {wanted} in {self.labels()} at {self.text()}"
            self.keys(max(found))

    def point_at(self, name):
        for _ in range(_LONGEST_MENU):
            if self.chosen() == _plain(name):
                return
            assert self.chosen(), f"no menu for {name} at {self.text()}"
            self.keys("h")
        raise AssertionError(f"no {name} at {self.text()}")

    def choose(self, *names):
        """Pick items of menus by name, with the buttons."""
        for name in names:
            self.point_at(name)
            self.keys("s")

    def chosen(self):
        """What the cursor is on, in lower case."""
        return _plain(self.game.canvas.chosen)

    def text(self):
        return " ".join(part for part in self.game.canvas.drawn if isinstance(part, str))

    def cards(self):
        return [part for part in self.game.canvas.drawn if isinstance(part, int)]

    def sees(self, words):
        return words.lower() in self.text().lower()

    def expect(self, words):
        assert self.sees(words), f"no {repr(words)} in {repr(self.text())}"

    def at_title(self):
        return (
            self.game.keys is not None
            and self.labels().get("h") == "NEXT"
            and ("b" not in self.labels())
        )

    def shows_its_frame(self):
        """Whether the panel has the game's picture, turned round if that is the setting."""
        frame = bytes(self.game.pixels)
        if self.settings.flip:
            frame = bytes(_mirrored(byte) for byte in reversed(frame))
        return world.panel.picture() == frame
