"""Finds the panel on the I2C bus. `blackjack doctor` runs this file on the board too."""

from machine import I2C, Pin
from time import sleep_ms, sleep_us

ADDRESSES = (0x3C, 0x3D)
# A control byte for commands, then the command that does nothing.
NO_OPERATION = b"\x00\xe3"
_SH1106_STATUS = 0x08


def open_bus(bus: int, sda: int, scl: int, khz: int) -> I2C:
    """Frees the bus first, if a transfer cut short left the panel holding SDA low."""
    data = Pin(sda, Pin.IN, Pin.PULL_UP)
    sleep_us(10)
    if not data.value():
        clock = Pin(scl, Pin.OPEN_DRAIN, Pin.PULL_UP, value=1)
        data = Pin(sda, Pin.OPEN_DRAIN, Pin.PULL_UP, value=1)
        # Nine clocks finish any byte. Then SDA rising while SCL is high is a STOP.
        stop = [(clock, 0), (data, 0), (clock, 1), (data, 1)]
        for pin, level in [(clock, 0), (clock, 1)] * 9 + stop:
            pin.value(level)
            sleep_us(5)
    return I2C(bus, sda=Pin(sda), scl=Pin(scl), freq=khz * 1000)


def pulse_reset(pin: int) -> None:
    reset = Pin(pin, Pin.OUT, value=0)
    sleep_ms(1)
    reset.value(1)
    sleep_ms(1)


def find_address(i2c: I2C, address: "int | None") -> "int | None":
    """The address that answers, out of the one given or the usual two."""
    # Twice each: a transfer that timed out can leave its failure for the next one to report.
    for candidate in sorted(((address,) if address else ADDRESSES) * 2):
        try:
            i2c.writeto(candidate, NO_OPERATION)
        except OSError:
            continue
        return candidate
    return None


def read_status(i2c: I2C, address: int) -> int:
    """The controller's status byte, or 0xFF from a module that can't be read."""
    try:
        return i2c.readfrom_mem(address, 0x00, 1)[0]
    except OSError:
        return 0xFF


def guess_controller(status: int) -> str:
    return "sh1106" if status & 0x0F == _SH1106_STATUS else "ssd1306"
