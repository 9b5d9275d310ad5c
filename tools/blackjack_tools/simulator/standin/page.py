"""Runs the firmware for a web page, a turn at a time. page/web/pico.js is the other half.

Everything goes back as JSON, since an object that crossed would have to be freed on both sides.
The game's modules are imported where they are used, since they are in an archive to be opened.
"""

import gc
import json
import os
import vfs

from blackjack_archive import Archive

from . import install
from .kept_folder import KeptFolder
from .world import world

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from hal.handheld import Handheld

# A screen reader's click takes no time at all, and the firmware would take that for noise.
_SHORTEST_STATE_MS = 40
# A screen reader is told of each question, and of any other screen that stays this long.
_WORTH_SAYING_MS = 300
_GESTURES = (
    ("hit", "Tap HIT"),
    ("stay", "Tap STAY"),
    ("hold_hit", "Hold HIT"),
    ("hold_stay", "Hold STAY"),
    ("both", "Both"),
)
# Left alone, this MicroPython takes more memory when its heap is full.
_COLLECT_EVERY_BYTES = 300_000


class Bench:
    """Keeps the simulated clock up with the real one, and presses the buttons."""

    def __init__(self, handheld: "Handheld", folder: KeptFolder) -> None:
        self._handheld = handheld
        self._folder = folder
        self._real_ms = self._next_state_due = _milliseconds()
        # Each state of the buttons that is still to come, after the real time at which it began.
        self._states: list[tuple[int, int, bool]] = []
        self._new_states: list[tuple[int, bool]] = []
        # While a press is being made, the time of the next turn. The clock mustn't jump past it.
        self._press_due: int | None = None
        self._changes_seen = self._changes_said = -1

    def set_buttons(self, down: int, is_interrupted: bool) -> None:
        """Bit 0 is HIT, and bit 1 is STAY. A press that `is_interrupted` plays nothing."""
        self._new_states.append((down, is_interrupted))

    def saves_now(self) -> str:
        """The folder, with whatever the game hasn't yet been able to save."""
        self._folder.may_fail = False
        self._handheld.game.saver.save()
        self._folder.may_fail = True
        return self._folder.contents()

    def turn(self, elapsed_ms: int) -> str:
        """The result is the Turn that pico.js describes."""
        from time import ticks_ms

        from blackjack.runtime.gestures import EITHER_BUTTON

        self._real_ms += elapsed_ms
        is_interrupted = self._catch_up()
        wait = self._handheld.turn()
        # The game's own limit goes by the free heap, which has no end here.
        gc.threshold(_COLLECT_EVERY_BYTES)
        if is_interrupted:
            # By now the game has seen the press, but not its release, which is still settling.
            self._handheld.game._gestures.cancel()
        due = _milliseconds() + wait
        if self._states:
            due = min(due, self._state_due())

        game, panel = self._handheld.game, world.panel
        ms_guarded = game.ms_guarded(ticks_ms(), EITHER_BUTTON)
        if ms_guarded:
            due = min(due, _milliseconds() + ms_guarded)
        is_pressing = bool(self._states or self._handheld.buttons.unsure)
        self._press_due = max(due, _milliseconds() + 1) if is_pressing else None
        # The game saves once a tune is over, and may then cut in to say that it couldn't.
        is_busy = game.busy or wait == 0 or is_pressing or game._speaker.is_playing
        turn: dict[str, object] = {
            "wait": max(0, due - self._real_ms),
            "tone": world.tone,
            "busy": is_busy or ms_guarded > 0,
            "asleep": game.asleep,
            "contrast": panel.contrast,
        }
        if panel.changes != self._changes_seen:
            self._changes_seen = panel.changes
            turn["picture"] = panel.picture().hex()
        if panel.changes != self._changes_said and (not is_busy or wait >= _WORTH_SAYING_MS):
            self._changes_said = panel.changes
            turn["words"] = self._describe()
        return json.dumps(turn)

    def _catch_up(self) -> bool:
        """Move the clock on, and the buttons. True for the end of a press that was interrupted.

        A browser may give no frames for a second, which mustn't turn a tap into a hold.
        """
        self._states += [(self._real_ms,) + state for state in self._new_states]
        self._new_states.clear()
        until = min(self._real_ms, self._press_due or self._real_ms)
        # Sending to the panel takes simulated time, so that clock may already be ahead.
        world.elapse(max(0, until - _milliseconds()) * 1000)
        if not self._states or _milliseconds() < self._state_due():
            return False
        _, down, is_interrupted = self._states.pop(0)
        world.set_button(world.board.hit, bool(down & 1))
        world.set_button(world.board.stay, bool(down & 2))
        self._next_state_due = _milliseconds() + _SHORTEST_STATE_MS
        return is_interrupted

    def _state_due(self) -> int:
        return max(self._states[0][0], self._next_state_due)

    def _describe(self) -> str:
        from . import words

        game = self._handheld.game
        if game.asleep:
            return "The screen is off. Press a button to wake it."
        # What the cursor is on comes first, since that is what changes from press to press.
        lines = [f"Selected: {words.say(game.canvas.chosen)}"] if game.canvas.chosen else []
        labels = words.labels(game)
        keys = [f"{name}: {labels[gesture]}" for gesture, name in _GESTURES if labels[gesture]]
        return "\n".join(lines + words.text(game) + keys)


def open_archive() -> None:
    """Call it first. From then on, the game's modules can be imported."""
    with Archive():
        pass


def switch_on(seed: str, challenge: str, saves: str, keep: "Callable[[str], bool]") -> Bench:
    """`challenge` is the four digits of one to open, or nothing."""
    from blackjack.board_file import parse

    folder = KeptFolder(saves, keep)
    vfs.mount(folder, "/saves")
    # Until then, a relative path never leaves the filesystem that MicroPython started in.
    os.chdir("/")
    with open("board.py", "rb") as file:
        world.set_up(parse(file.read()), int(seed))
    # On 32 bits the simulated clock is a long integer, so that even reading it allocates.
    world.checks_interrupts = False
    install()
    from hal.boot import power_on

    handheld = power_on(int(challenge) if challenge else None)
    return Bench(handheld, folder)


def examine(saves: str) -> str:
    """Have the game read another saves folder. The result is the Reading that pico.js describes."""
    from .offered import OfferedSaves

    offered = OfferedSaves({name: bytes.fromhex(data) for name, data in json.loads(saves).items()})
    reading: dict[str, object] = {"problem": offered.problem()}
    reading["players"] = [] if offered.profile.too_new else offered.players()
    reading["wasDamaged"] = offered.profile.damaged and offered.profile.write()
    reading["folder"] = {name: data.hex() for name, data in offered.files.items()}
    return json.dumps(reading)


def wiring_problems(source: str) -> str:
    """What the game would say is wrong with a board file, which is given in hex."""
    from blackjack.board_file import parse

    return json.dumps(parse(bytes.fromhex(source)).problems)


def _milliseconds() -> int:
    return world.now_us // 1000
