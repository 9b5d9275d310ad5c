"""Stands in for `machine`: as much of it as the firmware uses, failing as the real one does."""

import micropython
from errno import EIO, ETIMEDOUT

from .world import world

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

_I2C_TIMEOUT_US = 50_000


class Pin:
    IN, OUT, OPEN_DRAIN = 0, 1, 2
    PULL_UP, PULL_DOWN = 1, 2
    IRQ_FALLING, IRQ_RISING = 4, 8

    def __init__(
        self, pin: "int | str", mode: int = IN, pull: int = 0, value: "int | None" = None
    ) -> None:
        self.pin = pin
        self._pull = pull
        if value is not None:
            self.value(value)

    def value(self, level: "int | None" = None) -> int:
        if level is not None:
            world.outputs[self.pin] = int(level)
            world.on_output(self.pin, int(level))
        if self.pin in world.pressed:
            return int(world.board.buttons_active_high)
        if self.pin == world.board.sda and world.sda_held_low:
            return 0
        return world.outputs.get(self.pin, int(self._pull == Pin.PULL_UP))

    def irq(
        self, handler: "Callable[[Pin], None] | None", trigger: int = 0, hard: bool = False
    ) -> None:
        def interrupt() -> None:
            # A hard interrupt that allocates fails on the chip, so it must fail here.
            micropython.heap_lock()
            try:
                if handler:
                    handler(self)
            finally:
                micropython.heap_unlock()

        world.handlers[self.pin] = interrupt


class I2C:
    def __init__(self, bus: int, sda: Pin, scl: Pin, freq: int) -> None:
        for pin, offset in ((sda.pin, 0), (scl.pin, 1)):
            if int(pin) % 4 != 2 * bus + offset:
                raise ValueError("bad I2C pin")
        self._wired = (sda.pin, scl.pin) == (world.board.sda, world.board.scl)
        self._khz = freq // 1000

    def writeto(self, address: int, data: bytes) -> None:
        self.writevto(address, (data,))

    def writevto(self, address: int, parts: "Sequence[bytes]") -> None:
        self._transfer(address, sum(len(part) for part in parts))
        world.panel.start()
        for part in parts:
            world.panel.receive(part)

    def readfrom_mem(self, address: int, register: int, count: int) -> bytes:
        self._transfer(address, 2 + count)
        return bytes((world.panel.status(),))

    def _transfer(self, address: int, length: int) -> None:
        duration = (1 + length) * 9000 // min(self._khz, world.wire_khz)
        if world.sda_held_low or duration > _I2C_TIMEOUT_US:
            world.elapse(_I2C_TIMEOUT_US)
            raise OSError(ETIMEDOUT)
        if not (self._wired and world.panel.answers(address)):
            raise OSError(EIO)
        world.elapse(duration)


class PWM:
    def __init__(self, pin: Pin, freq: int, duty_u16: int) -> None:
        self._hertz = freq
        self.duty_u16(duty_u16)

    def freq(self, hertz: int) -> None:
        self._hertz = hertz

    def duty_u16(self, duty: int) -> None:
        world.tone = self._hertz if duty else 0


class Timer:
    ONE_SHOT = 0

    def __init__(self, number: int) -> None:
        pass

    def init(self, mode: int, period: int, callback: "Callable[[Timer], None]") -> None:
        world.after(period, lambda: callback(self))


class _Registers:
    def __getitem__(self, address: int) -> int:
        return {0x50110000: world.usb_address}[address]


mem32 = _Registers()


def disable_irq() -> int:
    """Nothing to do: interrupts come only while simulated time passes."""
    return 0


def enable_irq(state: int) -> None:
    pass


def idle() -> None:
    world.wait(world.idle_us)


def lightsleep(milliseconds: int) -> None:
    world.light_sleeps += 1
    world.wait(milliseconds * 1000)
