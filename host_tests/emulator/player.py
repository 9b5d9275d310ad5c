"""Plays the game on an emulated Pico through its pins, finding its way by the labels."""

import functools
import json
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from blackjack.board_file import parse
from blackjack_tools.install import boards, bundle
from blackjack_tools.simulator import pictures

from .builds import flash_with
from .navigator import Navigator
from .pico import Pico

LABEL_ROW = 56
_SCREENS = Path(__file__).parents[1] / "screens"
_PROBE = Path(__file__).with_name("probe.py")
_PROBE_PIN = 0
# What MicroPython allows itself of the 8 KB stack.
_STACK_LIMIT = 7936


def game_files(preset=None, settings=b""):
    return bundle.device_files(boards.load(preset) + settings)


def board_of(files):
    """As the board file says, or else the breadboard."""
    return parse(files.get(bundle.BOARD) or boards.load(None))


def pico_with(firmware, files, **wiring):
    """Not yet running."""
    return Pico(flash_with(firmware, files), board_of(files), **wiring)


@functools.cache
def title_picture(firmware):
    """The first thing that the breadboard shows."""
    pico = pico_with(firmware, game_files())
    pico.run_until(lambda: pico.first_picture, 500)
    return pico.first_picture


def shows_heading_of(pico, screen):
    """Whether the top quarter of the panel is as in that recorded screen."""
    seen, recorded = pictures.to_image(pico.panel.picture()), Image.open(_SCREENS / f"{screen}.png")
    top = (0, 0, seen.width, seen.height // 4)
    return seen.crop(top).tobytes() == recorded.crop(top).tobytes()


def shows_title(pico):
    return has_labels(pico) and shows_heading_of(pico, "title")


def has_labels(pico):
    return any(pico.panel.picture()[LABEL_ROW // 8 * 128 :])


def with_probe(files):
    return files | {"boot.py": files.get("boot.py", b"") + b"\n" + _PROBE.read_bytes()}


def start(firmware, files, **wiring):
    return Player(pico_with(firmware, with_probe(files), **wiring))


@dataclass
class Tap:
    """`name` is its label and what the cursor was on. The times are the edges on the pin."""

    name: str
    pressed: float
    released: float
    settled: float


class Player(Navigator):
    """The Pico must have the probe. Every press waits for the game to be still again."""

    def __init__(self, pico):
        self.pico = pico
        self.taps = []
        # If it is made a list, the live heap is added to it after each press.
        self.heaps = None
        # When each frame of a scene had been sent.
        self.frames = []
        self._answers = []
        self._ms_after_a_frame = 0
        pico.link.handlers["answer"] = self._answers.append
        pico.link.handlers["frame"] = lambda: self.frames.append(pico.now())
        pico.run_until(lambda: has_labels(pico), 2500, 20)
        self._wait_for_idle()
        pico.run_until(self._ask, 10_000, 300)
        self.settle()

    def settle(self):
        self._wait_for_idle()
        while self._look():
            self.pico.run(60)
            self._wait_for_idle()

    def press(self, key, bounce_ms=0):
        """Returns at the moment of release."""
        board, length = self.pico.board, 650 if key in "HS" else 60 + bounce_ms
        for pin, keys in ((board.hit, "hHb"), (board.stay, "sSb")):
            if key in keys:
                self.pico.press(pin, length, bounce_ms)
        self.pico.run(length)

    def keys(self, keys, bounce_ms=0):
        for key in keys.replace(" ", ""):
            self._look_first(key)
            name, pressed = f"{self.labels.get(key)} {self.chosen}".strip(), self.pico.now()
            before = self.text, self.chosen
            self.press(key, bounce_ms)
            released = self.pico.now()
            self.pico.run(bounce_ms + 10)
            self.settle()
            # A short press that ends while the flash is erasing can't be told from a spike.
            has_met_an_erase = any(pressed <= erase <= released for erase in self.pico.erases)
            if has_met_an_erase and (self.text, self.chosen) == before:
                self.keys(key, bounce_ms)
                continue
            if self.heaps is not None:
                self.heaps.append(self.live_heap())
            if key in "hs":
                self.taps.append(Tap(name, pressed, released, self.pico.now()))

    def shows_its_frame(self):
        return self.pico.panel.picture() == self.pico.memory(self._frame_address, 1024)

    def live_heap(self):
        return self._ask(wants_heap=True)

    def spare_stack(self):
        """As if a button's interrupt had come at the deepest moment so far. It leaves HIT down."""
        pico = self.pico
        deepest = pico.deepest_stack()
        pico.run_until(pico.is_halted, 100, 0.01)
        pico.clear_stack()
        waiting = pico.deepest_stack()
        pico.set_button(pico.board.hit, True)
        pico.run_until(pico.is_in_interrupt, 1, 0.001)
        pico.run_until(lambda: not pico.is_in_interrupt(), 1, 0.001)
        return _STACK_LIMIT - deepest - (pico.deepest_stack() - waiting)

    def hurry(self):
        """From now on a scene gets only a few frames, which are most of the emulator's work."""
        self._ms_after_a_frame = 80

    def _look_first(self, key):
        """Take as long as a player would to decide, if a quicker tap would be a spare one."""
        self.pico.run(self._ms_guarded.get(key, 0))

    def _wait_for_idle(self):
        """Until the game has saved, and collected its garbage."""
        pico = self.pico
        for _ in range(1000):
            awake = pico.awake_ms()
            pico.run(20)
            if pico.awake_ms() - awake < 3 and pico.is_halted():
                return
        raise AssertionError("the game never came to rest")

    def _look(self):
        """Whether a scene or a pause is still going on."""
        drawn, chosen, labels, is_busy, self._ms_guarded, self._frame_address = self._ask()
        self.see(drawn, chosen, labels)
        return is_busy or not self.labels

    def _ask(self, wants_heap=False):
        self._answers.clear()
        self.pico.link.request("set_mailbox", wants_heap, self._ms_after_a_frame)
        self.pico.drive(_PROBE_PIN, False)
        self.pico.run_until(lambda: self._answers, 1500, 1)
        self.pico.drive(_PROBE_PIN, None)
        self.pico.run(1)
        printed, seen = json.loads(bytes.fromhex(self._answers[0]))
        assert not printed, " ".join(printed)
        return seen
