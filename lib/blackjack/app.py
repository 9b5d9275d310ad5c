"""The whole game as a function of time and buttons. It never waits, and touches no hardware."""

import gc
from micropython import const
from time import ticks_add, ticks_diff

from .saves import Profile
from .ui.canvas import Canvas
from .ui.gestures import Gestures
from .ui.labels import LabelRow
from .ui.menu import Notice
from .ui.session import FRAME_MS, NO_LABELS, SKIP, Screen, Session
from .ui.title import Title

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from _mpy_shed.time_mp import _TicksMs as Ticks

    from .core.chance import Random
    from .saves.record import Storage

DIM_AFTER_MS = 30_000
SLEEP_AFTER_MS = 110_000
_LONGEST_WAIT_MS = const(500)
# A pause this long hides a flash erase or a garbage collection.
_QUIET_MS = const(80)
_DIM_CONTRAST = const(0x01)


class App:
    """Call `step`, then put `canvas.pixels`, `contrast`, `flipped` and `tone` on the hardware.

    While `asleep`, the panel should be off and only a press needs another step.
    """

    def __init__(
        self, storage: "Storage", random: "Random", title: bytearray, now: "Ticks", buttons: int
    ) -> None:
        self.canvas = Canvas()
        self.contrast = 0x7F
        self.flipped = False
        self.tone = 0
        self.asleep = False
        self._saves = Profile(storage)
        self.session = Session(self._saves, random)
        self.session.open(Title(self.session, title))
        self._gestures = Gestures(now, buttons)
        self._label_row = LabelRow()
        self._labels = self.session.screens[-1].labels
        self._asked: tuple[object, object] = None, None
        self._backdrop = bytearray(len(self.canvas.pixels))
        self._last_activity = self._script_due = self._note_ends = now
        self._notes: tuple[int, ...] = ()
        self._may_have_changed = False
        self._needs_tidying = False
        self._saving = not self._saves.too_new
        if self._saves.damaged:
            self._tell(
                "DAMAGED SAVE",
                "IT WAS SET ASIDE. THE\nLAST GOOD SAVE IS IN USE,\nIF THERE WAS ONE.",
            )
        if self._saves.too_new:
            self._tell(
                "NEWER SAVE",
                "UPDATE THE GAME TO OPEN\nIT. TILL THEN IT IS KEPT,\nAND NOTHING IS SAVED.",
            )

    def step(self, now: "Ticks", buttons: int) -> int:
        """Returns the milliseconds until the next step, if the buttons don't change first."""
        self._take_buttons(now, buttons)
        script_ran = self._run_script(now)
        self._draw(now, script_ran)
        self._sound(now)
        self._dim_when_idle(now)
        if self._labels is not self.session.screens[-1].labels:
            return 0
        wait = FRAME_MS if self._gestures.active else _LONGEST_WAIT_MS
        if self.session.screens[-1].script:
            wait = min(wait, ticks_diff(self._script_due, now))
        if self._notes:
            wait = min(wait, ticks_diff(self._note_ends, now))
        return wait

    def asks_new_question(self) -> bool:
        """True once for each question, when its frame is complete. Then call `ignore`."""
        screen = self.session.screens[-1]
        if self._labels is not screen.labels or self._has_asked(screen):
            return False
        self._asked = screen, self._labels
        return self._labels is not SKIP

    def ignore(self, now: "Ticks", buttons: int) -> None:
        """Take a state of the buttons from before the question appeared, which can't answer it."""
        self._gestures.update(now, buttons, NO_LABELS)
        self._gestures.cancel()

    def has_chore(self, now: "Ticks") -> bool:
        """Whether there is slow work to do, and a quiet moment to do it in."""
        screen = self.session.screens[-1]
        if self._gestures.active or self._labels is not screen.labels:
            return False
        if screen.script and ticks_diff(self._script_due, now) < _QUIET_MS:
            return False
        return self._may_have_changed or (self._needs_tidying and not self._notes)

    def do_chore(self) -> None:
        """Save, or else load ahead and collect garbage. Either can take 50 ms or more."""
        if self._may_have_changed:
            self._may_have_changed = False
            was_saving, self._saving = self._saving, self._saves.write()
            if was_saving and not self._saving:
                self._tell(
                    "NOT SAVING",
                    "THE FLASH IS FULL OR\nFAILING. YOU CAN PLAY ON,\nBUT IT WON'T BE KEPT.",
                )
        else:
            self._needs_tidying = False
            self.session.screens[-1].get_ready()
            gc.collect()

    def _has_asked(self, screen: Screen) -> bool:
        # The next player's question has equal labels, but not the same ones.
        return self._asked[0] is screen and self._asked[1] is screen.labels

    def _tell(self, title: str, text: str) -> None:
        self.session.open(Notice(self.session, title, text))
        self.session.needs_redraw = True

    def _take_buttons(self, now: "Ticks", buttons: int) -> None:
        gestures, screen = self._gestures, self.session.screens[-1]
        pressed = buttons & ~gestures.down
        if pressed:
            self._last_activity = now
        gesture = gestures.update(now, buttons, screen.labels)
        if pressed and self.asleep:
            self.asleep = False
            gestures.cancel()
        elif pressed and screen.labels is SKIP:
            screen.finish_script()
            gestures.cancel()
            self._note_change(now)
        elif gesture is not None and self._has_asked(screen):
            screen.on(gesture)
            self._note_change(now)

    def _note_change(self, now: "Ticks") -> None:
        self.session.needs_redraw = self._may_have_changed = True
        self._script_due = now

    def _run_script(self, now: "Ticks") -> bool:
        screen = self.session.screens[-1]
        if not screen.script or ticks_diff(now, self._script_due) < 0:
            return False
        self._last_activity = now
        try:
            self._script_due = ticks_add(now, next(screen.script))
        except StopIteration:
            screen.script = None
            self._note_change(now)
        return True

    def _draw(self, now: "Ticks", script_ran: bool) -> None:
        session, canvas = self.session, self.canvas
        screen = session.screens[-1]
        if session.needs_redraw:
            session.needs_redraw = False
            self._needs_tidying = True
            canvas.clear()
            screen.draw(canvas)
            self._backdrop[:] = canvas.pixels
            screen.draw_moving(canvas)
        else:
            # New labels wait for the step after a redraw, so that the answer goes out first.
            self._labels = screen.labels
            if script_ran:
                canvas.pixels[:] = self._backdrop
                screen.draw_moving(canvas)
        if NO_LABELS not in (self._labels, screen.labels):
            warning = "" if self._saving else "UNSAVED"
            self._label_row.draw(canvas, self._labels, warning, self._gestures, now)

    def _sound(self, now: "Ticks") -> None:
        if self.session.tune:
            self._notes, self.session.tune = self.session.tune, ()
        elif self._notes and ticks_diff(now, self._note_ends) >= 0:
            self._notes = self._notes[2:]
        else:
            return
        self.tone = self._notes[0] if self._notes else 0
        self._note_ends = ticks_add(now, self._notes[1] if self._notes else 0)

    def _dim_when_idle(self, now: "Ticks") -> None:
        settings = self.session.settings
        idle = ticks_diff(now, self._last_activity)
        self.asleep = self.asleep or idle >= SLEEP_AFTER_MS
        self.contrast = _DIM_CONTRAST if idle >= DIM_AFTER_MS else settings.brightness
        self.flipped = bool(settings.flip)
