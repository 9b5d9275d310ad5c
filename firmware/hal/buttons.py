"""Two debounced buttons. Interrupts catch each change, so a busy game loses none."""

from machine import Pin, disable_irq, enable_irq
from micropython import const
from time import sleep_us, ticks_diff, ticks_ms

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from blackjack.wiring import Board

# A change counts at once, and the pin is then ignored while its contacts bounce.
BOUNCE_MS = const(12)
_QUEUE_SIZE = const(16)
_SHORTEST_TAP_MS = const(20)


class Buttons:
    """A state has bit 0 set while HIT is down, and bit 1 while STAY is."""

    def __init__(self, board: "Board") -> None:
        self._down_level = 1 if board.buttons_active_high else 0
        pull = Pin.PULL_DOWN if board.buttons_active_high else Pin.PULL_UP
        self._pins = [Pin(number, Pin.IN, pull) for number in (board.hit, board.stay)]
        self._changed_at = [ticks_ms(), ticks_ms()]
        self._bouncing = 0
        # Since the last stall began: the pins that interrupted, and those seen to change.
        self._edges = self._changes = 0
        self._stall_began = ticks_ms()
        self._queue = bytearray(_QUEUE_SIZE)
        self._taken = 0
        self.waiting = 0
        self._state = 0
        sleep_us(50)  # Until the pull resistors have charged the wires.
        for side in (0, 1):
            self._state |= (self._pins[side].value() == self._down_level) << side
        self._reported = self._state
        for pin in self._pins:
            pin.irq(self._on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def poll(self) -> None:
        """Look at the pins, for a change that was hidden by bounce or raised no interrupt."""
        interrupts = disable_irq()
        # With interrupts left off by a Ctrl-C, USB and the REPL would be dead.
        try:
            self._follow(0)
            self._follow(1)
        finally:
            enable_irq(interrupts)

    def read(self) -> int:
        """The state after the oldest change not yet read. `waiting` counts those changes."""
        if self._bouncing:
            self.poll()
        interrupts = disable_irq()
        try:
            if self.waiting:
                self._reported = self._queue[self._taken]
                self._taken = (self._taken + 1) % _QUEUE_SIZE
                self.waiting -= 1
        finally:
            enable_irq(interrupts)
        return self._reported

    def is_settled(self) -> bool:
        """If not, read again within BOUNCE_MS: a change may be hiding in the bounce."""
        return not self._bouncing and not self.waiting

    def begin_stall(self) -> None:
        """Call before work that may turn interrupts off, as a flash erase does."""
        self._edges = self._changes = 0
        self._stall_began = ticks_ms()

    def end_stall(self) -> None:
        """Recover a tap that began and ended unseen. All that it left is a late interrupt."""
        if ticks_diff(ticks_ms(), self._stall_began) < _SHORTEST_TAP_MS:
            return
        interrupts = disable_irq()
        try:
            for side in (0, 1):
                if (self._edges & ~self._state & ~self._changes) >> side & 1:
                    self._toggle(side)
        finally:
            enable_irq(interrupts)

    def close(self) -> None:
        for pin in self._pins:
            pin.irq(None)

    # What follows runs in a hard interrupt, so it must not allocate.

    def _on_edge(self, pin: Pin) -> None:
        side = 0 if pin is self._pins[0] else 1
        self._edges |= 1 << side
        self._follow(side)

    def _follow(self, side: int) -> None:
        if self._bouncing >> side & 1:
            if ticks_diff(ticks_ms(), self._changed_at[side]) < BOUNCE_MS:
                return
            self._bouncing &= ~(1 << side)
        if (self._pins[side].value() == self._down_level) != self._state >> side & 1:
            self._toggle(side)

    def _toggle(self, side: int) -> None:
        self._state ^= 1 << side
        self._bouncing |= 1 << side
        self._changes |= 1 << side
        self._changed_at[side] = ticks_ms()
        # When the queue is full the newest entry is replaced, so the last state is always right.
        self.waiting = min(self.waiting + 1, _QUEUE_SIZE)
        self._queue[(self._taken + self.waiting - 1) % _QUEUE_SIZE] = self._state
