"""Runs main.py, pressing the keys that come on standard input and printing the panel.

A picture is one line: "@", the time in ms, the contrast, and the pixels in hex.
"""

import select
import sys
import time

from blackjack_archive import Archive

from . import install
from .world import world

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_TAP_MS = 70
_HOLD_MS = 700
_GAP_MS = 30
_LOOK_EVERY_MS = 20
# Longer than any pause in an animation.
_SETTLED_MS = 2000


def _press(key: str) -> int:
    """Start a key's press, and return how long it takes."""
    length = _HOLD_MS if key in "HS" else _TAP_MS
    if key in "hHb":
        world.press(world.board.hit, 0, length)
    if key in "sSb":
        world.press(world.board.stay, 0, length)
    return length + _GAP_MS


def _milliseconds() -> int:
    return world.now_us // 1000


class _Camera:
    def __init__(self) -> None:
        self.changed_at = 0
        self._changes = -1
        self._line = ""

    def look(self, report: bool) -> None:
        panel = world.panel
        if panel.changes != self._changes:
            self._changes = panel.changes
            self._line = f"{panel.contrast} {panel.picture().hex()}"
            self.changed_at = _milliseconds()
            if report:
                self.report()

    def report(self) -> None:
        print("@", self.changed_at, self._line)


def _scripted(film: bool) -> "Iterator[None]":
    camera = _Camera()
    key_ends = 0
    while True:
        while _milliseconds() < max(key_ends, camera.changed_at) + _SETTLED_MS:
            camera.look(film)
            yield
        key = sys.stdin.read(1)
        if not key:
            camera.report()
            return
        key_ends = _milliseconds() + _press(key)


def _live() -> "Iterator[None]":
    camera = _Camera()
    keyboard = select.poll()
    keyboard.register(sys.stdin, select.POLLIN)
    started = time.ticks_ms()
    key_ends = 0
    while True:
        camera.look(True)
        time.sleep_ms(max(0, _milliseconds() - time.ticks_diff(time.ticks_ms(), started)))
        if _milliseconds() >= key_ends and keyboard.poll(0):
            key = sys.stdin.read(1)
            if not key:
                return
            key_ends = _milliseconds() + _press(key)
        yield


def main() -> None:
    """Run in the folder of the device's files, with a mode and a seed as arguments."""
    mode, seed = sys.argv[1:]
    with Archive(), open("board.py", "rb") as file:
        from blackjack.board_file import parse

        world.set_up(parse(file.read()), int(seed) if seed else None)
    # With a host attached the firmware waits in short steps, so keys are seen at once.
    world.usb_address = 1
    script = _live() if mode == "live" else _scripted(mode == "film")
    next_look = 0

    def on_wait() -> None:
        nonlocal next_look
        if _milliseconds() >= next_look:
            next_look = _milliseconds() + _LOOK_EVERY_MS
            try:
                next(script)
            except StopIteration:
                raise KeyboardInterrupt  # noqa: B904 (MicroPython has no chaining)

    world.on_wait = on_wait
    install()
    try:
        __import__("main")
    except KeyboardInterrupt:
        pass
