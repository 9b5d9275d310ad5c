"""Turns the state of the two buttons into taps, holds and chords."""

from micropython import const
from time import ticks_add, ticks_diff

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from _mpy_shed.time_mp import _TicksMs as Ticks

# A state of the buttons has bit 0 set while HIT is down, and bit 1 while STAY is.
_BOTH_BUTTONS = const(3)
# Gestures. Each is also the place of its text in a screen's labels.
TAP_HIT, TAP_STAY, HOLD_HIT, HOLD_STAY, BOTH = 0, 1, 2, 3, 4

HOLD_MS = 600
STUCK_MS = 10_000
_STUCK_AT_START_MS = const(2_000)


class Gestures:
    """One press makes at most one gesture.

    `active` is the buttons that can still make one. `stuck` is those that have been down too
    long to be a finger: they are ignored until they lift, so the other one still works.
    """

    def __init__(self, now: "Ticks", buttons: int) -> None:
        self.down = buttons
        self.active = 0
        self.stuck = 0
        self._pressed_at = [ticks_add(now, _STUCK_AT_START_MS - STUCK_MS)] * 2

    def cancel(self) -> None:
        """Let the press that is under way do nothing."""
        self.active = 0

    def held_ms(self, now: "Ticks") -> int:
        """How long the one active button has been down."""
        return ticks_diff(now, self._pressed_at[self.active >> 1])

    def update(self, now: "Ticks", buttons: int, labels: "tuple[str, ...]") -> "int | None":
        """The gesture completed just now, if any. A hold needs a label to be on offer."""
        pressed = buttons & ~self.down
        for side in (0, 1):
            if pressed >> side & 1:
                self._pressed_at[side] = now
            elif self.down >> side & 1 and ticks_diff(now, self._pressed_at[side]) >= STUCK_MS:
                self.stuck |= 1 << side
        self.active &= ~self.stuck
        # Joining a press that is already spent must not start a new one.
        if self.active or not self.down & buttons & ~self.stuck:
            self.active |= pressed
        self.down = buttons
        self.stuck &= buttons
        if not self.active:
            return None
        side = self.active >> 1
        if self.active == _BOTH_BUTTONS:
            gesture = BOTH
        elif labels[HOLD_HIT + side] and self.held_ms(now) >= HOLD_MS:
            gesture = HOLD_HIT + side
        elif not self.active & buttons:
            gesture = TAP_HIT + side
        else:
            return None
        self.active = 0
        return gesture
