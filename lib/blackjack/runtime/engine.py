"""The whole game as a function of time and buttons. It never waits, and touches no hardware."""

from micropython import const
from time import ticks_diff

from .flow import DONE, NO_KEYS, Question, Save, Scene, Sound
from .gestures import BOTH, EITHER_BUTTON, Gestures, Keys
from .memory import collect_garbage
from .speaker import Speaker

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Protocol

    from _mpy_shed.time_mp import _TicksMs as Ticks

    from ..options import Settings
    from .flow import Flow, Move
    from .stack import Stack

    class Saver(Protocol):
        is_failing: bool

        def save(self) -> None: ...

        def warning(self) -> "Flow | None":
            """A flow to cut in with, if the player must be told something."""


DIM_AFTER_MS = 30_000
SLEEP_AFTER_MS = 110_000
_DIM_CONTRAST = const(0x01)
_FRAME_MS = const(8)
_PRESSED_FRAME_MS = const(20)
_STUCK_CHECK_MS = const(500)
# A pause this long hides a flash erase or a garbage collection.
_QUIET_MS = const(80)
_STEPS_IN_A_PAUSE = const(8)

# What ends a request, other than a gesture.
_SKIPPED = const("skipped")
_TIME_IS_UP = const("time is up")

# How much of a request is drawn. New labels come a turn after the picture, which matters more.
_NOTHING_DRAWN = const(0)
_PICTURE_DRAWN = const(1)
_ALL_DRAWN = const(2)

# The slow jobs that follow each new request, in the order that quiet moments are given to them.
_SAVING = const(0)
_COLLECTING = const(1)
_RESTING = const(2)


class Engine:
    """Call `turn`, put `pixels`, `contrast`, `flipped` and `tone` on the hardware, and wait.

    While `asleep`, the panel should be off and only a press needs another turn. `busy` is set
    until the picture is still, and `questions` counts those that have been ready for an answer.
    """

    # What the flow is waiting on.
    _request: "Question | Scene"
    _lasts_ms: "int | None"
    _moving: "Move | None"
    _moves_ms: int
    is_in_scene: bool
    busy: bool
    _drawn: int
    _next_job: int

    def __init__(
        self,
        stack: "Stack",
        settings: "Settings",
        saver: "Saver",
        canvas: "Any",
        key_row: "Any",
        now: "Ticks",
        held: int,
    ) -> None:
        self.canvas = canvas
        self.pixels: bytearray = canvas.pixels
        self.keys: Keys | None = None
        self.tone = 0
        self.questions = 0
        self.asleep = False
        self.saver = saver
        self._settings = settings
        self._stack = stack
        self._key_row = key_row
        self._gestures = Gestures(now, held)
        self._speaker = Speaker()
        self._backdrop = bytearray(len(self.pixels))
        self._on_panel: Question | Scene | None = None
        # The label of both buttons in the last scene. If both were pressed then, it is also
        # the `_early_chord`, which answers the next question that has the same label.
        self._scenes_chord = self._early_chord = ""
        self._resume(now, _TIME_IS_UP)
        # Nothing has changed yet.
        self._next_job = _COLLECTING

    def turn(self, now: "Ticks", states: "Sequence[int]", touched: int) -> int:
        """Returns the milliseconds until the next turn, if the buttons don't change first.

        `states` is each state of the buttons since the last turn, with noise filtered out.
        `touched` is the buttons that may be down, unfiltered: it only lights their labels.
        """
        for state in states or (self._gestures.down,):
            if ending := self._ending_by_press(now, state):
                self._resume(now, ending)
        if self._drawn == _ALL_DRAWN and (ending := self._ending_by_itself(now)):
            self._resume(now, ending)
        is_new_frame = bool(states) or self._drawn != _ALL_DRAWN
        self._draw(now, touched)
        wait = self._dim(now)
        if self._speaker.is_playing:
            wait = min(wait, self._speaker.advance(now))
            self.tone = self._speaker.tone
        # A new frame goes out before any slow job.
        if is_new_frame or self._did_a_slow_job(now, touched):
            return 0
        return min(wait, self._ms_to_next_frame(now, touched))

    def ms_guarded(self, now: "Ticks", buttons: int) -> int:
        """For how much longer a tap of one of these buttons would be ignored as a spare one."""
        return self._gestures.ms_suspect(now, buttons & (self._request.keys or NO_KEYS).guarded)

    def _ending_by_press(self, now: "Ticks", buttons: int) -> "str | None":
        """The gesture that answers the question, or _SKIPPED for a press during a scene."""
        gestures = self._gestures
        if not buttons | gestures.down:
            return None
        pressed = buttons & ~gestures.down
        is_on_panel = self._on_panel is self._request
        if is_on_panel and not self.is_in_scene and gestures.down == gestures.stuck:
            # This press began after the scene had ended.
            self._scenes_chord = ""
        keys = self._request.keys or NO_KEYS
        gesture = gestures.update(now, buttons, keys)
        if pressed:
            self._last_activity = now
            if self._scenes_chord and gestures.is_chord():
                self._early_chord = self._scenes_chord
            if self.is_in_scene:
                return _SKIPPED
        if self.asleep or not is_on_panel:
            if pressed:
                self.asleep = False
            gestures.cancel()
            return None
        return gesture if gesture and keys.label(gesture) else None

    def _ending_by_itself(self, now: "Ticks") -> "str | None":
        request = self._request
        if self._on_panel is not request:
            # The host has shown it since the last turn, so from here on a press answers it.
            self._on_panel = request
            self._began = now
            if not self.is_in_scene:
                self.questions += 1
        is_answered = self._early_chord and self._early_chord == (request.keys or NO_KEYS).both
        if is_answered and not self.is_in_scene:
            self._early_chord = self._scenes_chord = ""
            return BOTH
        if request.meanwhile or self._ms_left(now) > 0:
            return None
        if self._lasts_ms and not self.is_in_scene:
            # A tap that was meant to hurry this on may be about to land.
            self._gestures.suspect(now, EITHER_BUTTON)
        return _TIME_IS_UP

    def _resume(self, now: "Ticks", ending: str) -> None:
        """Run the flows until there is something to show. A skip passes over every scene."""
        answer = None if ending in (_SKIPPED, _TIME_IS_UP) else ending
        while True:
            request = self._stack.resume(answer)
            answer = None
            if isinstance(request, Sound):
                if self._settings.sound or request.even_if_muted:
                    self._speaker.play(now, request.tune)
            elif isinstance(request, Save):
                self.saver.save()
            elif ending != _SKIPPED or isinstance(request, Question):
                break
        if request is not self._on_panel:
            self._on_panel = None
            self._gestures.cancel()
        self._request = request
        self._began = self._last_activity = now
        self._drawn = _NOTHING_DRAWN
        self._next_job = _SAVING
        self.is_in_scene = isinstance(request, Scene)
        self._moving = request.moving
        self._moves_ms = request.ms * self._settings.speed // 100
        self.busy = self.is_in_scene or bool(self._moving)
        if self.is_in_scene:
            self._lasts_ms = self._moves_ms
            self._scenes_chord = (request.keys or NO_KEYS).both
        else:
            self._lasts_ms = request.timeout_ms

    def _ms_left(self, now: "Ticks") -> int:
        if self._lasts_ms is None:
            return SLEEP_AFTER_MS
        return self._lasts_ms - ticks_diff(now, self._began)

    def _draw(self, now: "Ticks", touched: int) -> None:
        canvas = self.canvas
        request = self._request
        if self._drawn == _NOTHING_DRAWN:
            canvas.clear()
            request.draw(canvas)
            if self._moving:
                self._backdrop[:] = self.pixels
        else:
            self.keys = request.keys
            if self._moving:
                self.pixels[:] = self._backdrop
        self._drawn = _ALL_DRAWN if self.keys is request.keys else _PICTURE_DRAWN
        if self._moving:
            self._move(now, self._moving)
        if self.keys and request.keys:
            unsaved = self.saver.is_failing
            self._key_row.draw(canvas, self.keys, touched, self._gestures, now, unsaved)

    def _move(self, now: "Ticks", moving: "Move") -> None:
        # The first frame already shows movement, and the clock starts once it is out.
        elapsed = _FRAME_MS
        if self._on_panel is self._request:
            elapsed += _FRAME_MS + ticks_diff(now, self._began)
        if self.is_in_scene or elapsed < self._moves_ms:
            moving(self.canvas, min(DONE, DONE * elapsed // self._moves_ms))
        else:
            self._moving = None
            self.busy = False

    def _dim(self, now: "Ticks") -> int:
        """Returns the milliseconds until the next step towards sleep."""
        idle = ticks_diff(now, self._last_activity)
        if idle >= SLEEP_AFTER_MS:
            self.asleep = True
        self.flipped = self._settings.flip
        if idle < DIM_AFTER_MS:
            self.contrast = self._settings.brightness
            return DIM_AFTER_MS - idle
        self.contrast = _DIM_CONTRAST
        return SLEEP_AFTER_MS if self.asleep else SLEEP_AFTER_MS - idle

    def _is_being_pressed(self, touched: int) -> bool:
        return bool(self._gestures.active or touched & ~self._gestures.down)

    def _did_a_slow_job(self, now: "Ticks", touched: int) -> bool:
        """One piece of slow work, if there is time. Only saving goes ahead during a press."""
        if self._moving or self._speaker.is_playing:
            return False
        has_time = self._ms_left(now) >= _QUIET_MS
        if self._next_job == _SAVING and has_time:
            self._next_job = _COLLECTING
            self._save(now)
        elif self._is_being_pressed(touched):
            return False
        elif self._request.meanwhile:
            self._work_on(self._request)
        elif self._next_job == _COLLECTING and has_time:
            self._next_job = _RESTING
            self.canvas.tidy()
            collect_garbage()
        else:
            return False
        return True

    def _save(self, now: "Ticks") -> None:
        self.saver.save()
        if warning := self.saver.warning():
            self._stack.push(_cut_in(warning, self._request))
            self._resume(now, _TIME_IS_UP)

    def _work_on(self, question: "Any") -> None:
        # With no key to light, a whole turn after each step would only slow the work.
        steps = _STEPS_IN_A_PAUSE if question.keys is NO_KEYS else 1
        try:
            for _ in range(steps):
                next(question.meanwhile)
        except StopIteration:
            question.meanwhile = None

    def _ms_to_next_frame(self, now: "Ticks", touched: int) -> int:
        gestures = self._gestures
        if self._moving:
            wait = _FRAME_MS
        elif self._is_being_pressed(touched):
            to_hold = gestures.ms_to_hold(now)
            wait = to_hold if 0 < to_hold < _PRESSED_FRAME_MS else _PRESSED_FRAME_MS
        elif gestures.down != gestures.stuck:
            wait = _STUCK_CHECK_MS
        else:
            wait = SLEEP_AFTER_MS
        return wait if self._request.meanwhile else max(0, min(wait, self._ms_left(now)))


async def _cut_in(warning: "Flow", interrupted: "Question | Scene") -> object:
    await warning
    return await interrupted
