"""The bench that the simulated Pico sits on: time, wires, a panel and two buttons."""

import heapq

from .panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from blackjack.wiring import Board


class World:
    """Time passes only when the firmware waits or uses the bus, so every run is repeatable."""

    def set_up(self, board: "Board", seed: "int | None" = None) -> None:
        self.board = board
        self.seed = seed
        self.random_reads = 0
        self.panel = Panel(
            "sh1106" if board.panel == "sh1106" else "ssd1306", board.address or 0x3C
        )
        self.now_us = 0
        self.idle_us = 1000
        # Called whenever the firmware waits. Raising KeyboardInterrupt there is a Ctrl-C.
        self.on_wait: Callable[[], None] = lambda: None
        self.pressed: set[int] = set()
        self.outputs: dict[int | str, int] = {}
        self.on_output: Callable[[int | str, int], None] = lambda pin, level: None
        self.handlers: dict[int | str, Callable[[], None]] = {}
        self.sda_held_low = False
        self.wire_khz = 400
        self.usb_address = 0
        self.tone = 0
        self.light_sleeps = 0
        self._timeline: list[tuple[int, int, Callable[[], None]]] = []
        self._scheduled = 0
        self._latched: set[int] | None = None

    def after(self, delay_ms: int, happen: "Callable[[], None]") -> None:
        self._scheduled += 1
        heapq.heappush(self._timeline, (self.now_us + delay_ms * 1000, self._scheduled, happen))

    def press(self, pin: int, after_ms: int, for_ms: int, bounce_ms: int = 0) -> None:
        """A press whose contacts chatter every millisecond for `bounce_ms` at each end."""
        for start, down in ((after_ms, True), (after_ms + for_ms, False)):
            for offset in range(bounce_ms + 1):
                level = down == (offset % 2 == 0 or offset == bounce_ms)
                self.after(start + offset, self._setter(pin, level))

    def set_button(self, pin: int, down: bool) -> None:
        if down != (pin in self.pressed):
            (self.pressed.add if down else self.pressed.discard)(pin)
            self._interrupt(pin)

    def elapse(self, microseconds: int) -> None:
        end = self.now_us + microseconds
        while self._timeline and self._timeline[0][0] <= end:
            self.now_us, _, happen = heapq.heappop(self._timeline)
            happen()
        self.now_us = end

    def wait(self, microseconds: int) -> None:
        """Wait that long, or until something happens."""
        if self._timeline:
            microseconds = min(microseconds, self._timeline[0][0] - self.now_us)
        self.elapse(microseconds)
        self.on_wait()

    def stall(self, milliseconds: int) -> None:
        """Time with interrupts off, as in a flash erase. Edges are latched until the end."""
        latched = self._latched = set()
        self.elapse(milliseconds * 1000)
        self._latched = None
        for pin in latched:
            self._interrupt(pin)

    def _setter(self, pin: int, down: bool) -> "Callable[[], None]":
        return lambda: self.set_button(pin, down)

    def _interrupt(self, pin: int) -> None:
        if self._latched is not None:
            self._latched.add(pin)
        elif pin in self.handlers:
            self.handlers[pin]()


world = World()
