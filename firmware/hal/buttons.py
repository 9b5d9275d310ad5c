"""The buttons, with noise and bounce filtered out.

A level counts once it has lasted over 3 ms, and then no other does for the 30 ms that contacts
may bounce. Interrupts time each edge, so a busy game loses no tap.
"""

from machine import Pin, disable_irq, enable_irq
from micropython import const
from time import sleep_us, ticks_add, ticks_diff, ticks_ms

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from blackjack.wiring import Board

    Result = TypeVar("Result")

# Four ticks of the clock are always over 3 ms.
_STEADY_MS = const(4)
_BOUNCE_MS = const(30)
_SHORTEST_ERASE_MS = const(30)
_QUEUE_SIZE = const(16)


class _Button:
    def __init__(self, pin: Pin, bit: int) -> None:
        self.pin = pin
        self.bit = bit
        # The level last seen, as `bit` or 0, when it began, and when it will count.
        self.level = 0
        self.began = self.due = self.bounce_ends = ticks_ms()


class Buttons:
    """A state has bit n set while the nth of `board.buttons` is down.

    Any edge sets `has_changed`, until the next `take`. Set `may_stall` around a write to flash.
    """

    def __init__(self, board: "Board") -> None:
        self._down = 1 if board.buttons_active_high else 0
        pull = Pin.PULL_DOWN if self._down else Pin.PULL_UP
        self._buttons = [
            _Button(Pin(number, Pin.IN, pull), 1 << place)
            for place, number in enumerate(board.buttons)
            if number is not None
        ]
        self.state = self.unsure = 0
        self.has_changed = self.may_stall = False
        self._queue = bytearray(_QUEUE_SIZE)
        self._queued = 0
        self._missed_edge = False
        sleep_us(50)  # Until the pull resistors have charged the wires.
        for button in self._buttons:
            button.level = button.bit if button.pin.value() == self._down else 0
            self.state |= button.level
        self._listen()

    def take(self) -> bytes:
        """Every state since the last call, oldest first."""
        self.has_changed = False
        self.poll()
        return _without_interrupts(self._empty_queue) if self._queued else b""

    def poll(self) -> None:
        """Count the levels that have lasted, and look for edges that no interrupt reported."""
        if self.unsure or self._has_moved():
            _without_interrupts(self._follow)
        if self._missed_edge:
            # MicroPython removes a handler that raises, as when it finds the stack full.
            self._listen()

    def ms_to_settle(self) -> int:
        """How long until one of the buttons in `unsure` can be decided."""
        now = ticks_ms()
        wait = _BOUNCE_MS
        for button in self._buttons:
            if button.bit & self.unsure:
                wait = min(wait, ticks_diff(button.due, now))
        return wait

    def close(self) -> None:
        for button in self._buttons:
            button.pin.irq(None)

    def _empty_queue(self) -> bytes:
        states = bytes(self._queue[: self._queued])
        self._queued = 0
        return states

    def _has_moved(self) -> bool:
        for button in self._buttons:
            level = button.bit if button.pin.value() == self._down else 0
            if level != button.level:
                return True
        return False

    def _listen(self) -> None:
        self._missed_edge = False
        for button in self._buttons:
            button.pin.irq(self._follow, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def _follow(self, edged: "Pin | None" = None) -> None:
        """The interrupt handler. It must not allocate, and calls no Python, to spare the stack."""
        now = ticks_ms()
        before = self.state
        for button in self._buttons:
            level = button.bit if button.pin.value() == self._down else 0
            has_ended = level != button.level
            if self.unsure & button.bit and ticks_diff(now, button.due) >= 0:
                self.unsure ^= button.bit
                # An erase holds interrupts back, which makes a spike just before it look long.
                is_doubtful = self.may_stall and ticks_diff(now, button.began) >= _SHORTEST_ERASE_MS
                if button.level != before & button.bit and not (has_ended and is_doubtful):
                    self.state ^= button.bit
                    button.bounce_ends = ticks_add(button.began, _BOUNCE_MS)
            if has_ended or button.pin is edged:
                bounce_left = ticks_diff(button.bounce_ends, now)
                # After days, the clock has wrapped and an old time can seem far ahead.
                bounce_left = bounce_left if 0 < bounce_left <= _BOUNCE_MS else 0
                button.level = level
                button.began = now
                button.due = ticks_add(now, bounce_left + _STEADY_MS)
                self.unsure |= button.bit
                self.has_changed = True
                if edged is None:
                    self._missed_edge = True
        if self.state != before:
            # When the queue is full the newest entry is replaced, so the last state is right.
            self._queued = min(self._queued + 1, _QUEUE_SIZE)
            self._queue[self._queued - 1] = self.state
            self.has_changed = True


def _without_interrupts(work: "Callable[[], Result]") -> "Result":
    interrupts = disable_irq()
    # With interrupts left off by a Ctrl-C, USB and the REPL would be dead.
    try:
        return work()
    finally:
        enable_irq(interrupts)
