"""Turns the state of the buttons into taps, holds and chords."""

from micropython import const
from time import ticks_add, ticks_diff

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from _mpy_shed.time_mp import _TicksMs as Ticks

# Each gesture is also the name of its label in `Keys`.
TAP_HIT = "hit"
TAP_STAY = "stay"
HOLD_HIT = "hold_hit"
HOLD_STAY = "hold_stay"
BOTH = "both"

# A state of the buttons has a bit for each of HIT, STAY, DOUBLE, SPLIT and MENU that is down.
HIT_BUTTON = 1
STAY_BUTTON = 2
EITHER_BUTTON = HIT_BUTTON | STAY_BUTTON
_TAPS = {HIT_BUTTON: TAP_HIT, STAY_BUTTON: TAP_STAY}
_HOLDS = {HIT_BUTTON: HOLD_HIT, STAY_BUTTON: HOLD_STAY}
# The chord, and the other buttons, give their gesture as soon as they are down.
_AT_ONCE = {EITHER_BUTTON: BOTH, 4: HOLD_HIT, 8: HOLD_STAY, 16: BOTH}

HOLD_MS = 600
REPEAT_MS = 140
# The first repeat waits this much longer, so that there is time to let go after one step.
_LETTING_GO_MS = const(210)
# A tap that comes this soon after the last one may be a double tap, or part of a rhythm.
SPARE_MS = 420
STUCK_MS = 10_000
_STUCK_AT_START_MS = const(2_000)


class Keys:
    """The label of each gesture. One with no label isn't on offer, and does nothing.

    `repeats` is the buttons whose hold goes on giving its gesture until they lift. `guarded` is
    the buttons whose tap decides something, such as a play or a bet: a spare tap doesn't count.
    """

    def __init__(
        self,
        hit: str = "",
        stay: str = "",
        hold_hit: str = "",
        hold_stay: str = "",
        both: str = "",
        repeats: int = 0,
        guarded: int = 0,
    ) -> None:
        self.hit = hit
        self.stay = stay
        self.hold_hit = hold_hit
        self.hold_stay = hold_stay
        self.both = both
        self.repeats = repeats
        self.guarded = guarded

    def label(self, gesture: str) -> str:
        label: str = getattr(self, gesture)
        return label

    def hold_label(self, buttons: int) -> str:
        """What holding these buttons would do."""
        return self.label(_HOLDS[buttons]) if buttons in _HOLDS else ""


class Gestures:
    """One press makes at most one gesture, unless the keys repeat.

    `active` is the buttons that can still make one. `stuck` is those that have been down too
    long to be a finger: they are ignored until they lift, so the others still work.
    """

    def __init__(self, now: "Ticks", buttons: int) -> None:
        self.down = buttons
        self.active = 0
        self.stuck = 0
        self._repeats = 0
        self._pressed_at = ticks_add(now, _STUCK_AT_START_MS - STUCK_MS)
        # The buttons that a spare tap would come from, and since when.
        self._suspect = 0
        self._suspect_since = now
        self._is_spare = False

    def cancel(self) -> None:
        """Let the press that is under way do nothing more."""
        self.active = 0

    def suspect(self, now: "Ticks", buttons: int) -> None:
        """For a moment, take any tap of these buttons to be a spare one."""
        self._suspect = buttons
        self._suspect_since = now

    def ms_suspect(self, now: "Ticks", buttons: int) -> int:
        """For how much longer a tap of one of these buttons would be spare."""
        passed = ticks_diff(now, self._suspect_since)
        return SPARE_MS - passed if buttons & self._suspect and 0 <= passed < SPARE_MS else 0

    def is_chord(self) -> bool:
        """Whether both buttons are down, or the one that stands for them."""
        return _AT_ONCE.get(self.down & ~self.stuck) == BOTH

    def held_ms(self, now: "Ticks") -> int:
        """How long ago the press under way began."""
        return ticks_diff(now, self._pressed_at)

    def ms_to_hold(self, now: "Ticks") -> int:
        """How much longer the press must last to give a hold, or its next repeat."""
        due = HOLD_MS + (_LETTING_GO_MS + self._repeats * REPEAT_MS if self._repeats else 0)
        return due - ticks_diff(now, self._pressed_at)

    def update(self, now: "Ticks", buttons: int, keys: Keys) -> "str | None":
        """The gesture completed just now, if any. With no hold on offer, a slow press is a tap."""
        self._follow(now, buttons)
        button = self.active
        if not button:
            return None
        if button not in _TAPS:
            self.active = 0
            return _AT_ONCE.get(button)
        is_down = buttons & button
        if self.ms_to_hold(now) <= 0 and keys.hold_label(button):
            self._repeats += 1
            if not (is_down and button & keys.repeats):
                self.active = 0
            return _HOLDS[button]
        if is_down:
            return None
        self.active = 0
        if self._repeats or (self._is_spare and button & keys.guarded):
            return None
        return _TAPS[button]

    def _follow(self, now: "Ticks", buttons: int) -> None:
        pressed = buttons & ~self.down
        lifted = self.down & ~buttons
        if self.down and self.held_ms(now) >= STUCK_MS:
            self.stuck = self.down
            self.active = 0
        still_held = buttons & self.down & ~self.stuck
        if pressed and not still_held:
            self.active = pressed
            self._pressed_at = now
            self._repeats = 0
            self._is_spare = self.ms_suspect(now, pressed) > 0
        elif self.active and not self._repeats:
            # Only a press that has done nothing yet can grow into a chord.
            self.active |= pressed
        if lifted:
            self.suspect(now, lifted)
        self.down = buttons
        self.stuck &= buttons
