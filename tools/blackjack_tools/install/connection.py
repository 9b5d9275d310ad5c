"""Finds a board and talks to its REPL, through mpremote."""

import contextlib
import errno
import io
import struct
from collections.abc import Iterator
from pathlib import Path

import serial
from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport
from serial.tools import list_ports

from ..errors import UserError
from . import bootsel

_RASPBERRY_PI = 0x2E8A
# Debug probes have the same maker, but no MicroPython.
_PROBES = (0x0004, 0x000C)
_ADAFRUIT_FEATHER = (0x239A, 0x80F2)
_TRIES = 3
_SECONDS_A_TRY = 4
_READ_TIMEOUT_SECONDS = 5
_ADVICE = "plug it in again and run this again"


def find(port: str | None) -> str | Path:
    """A serial port's name, or the drive of a Pico in BOOTSEL mode."""
    if port:
        return Path(port) if bootsel.model_of(Path(port)) else port
    ports = [
        port.device
        for port in list_ports.comports()
        if (port.vid == _RASPBERRY_PI and port.pid not in _PROBES)
        or (port.vid, port.pid) == _ADAFRUIT_FEATHER
    ]
    found: list[str | Path] = [*sorted(ports), *bootsel.drives()]
    if len(found) > 1:
        raise UserError(
            f"several boards found ({', '.join(map(str, found))}): choose one with --port"
        )
    if found:
        return found[0]
    if bootsel.is_on_usb():
        raise UserError(
            "a Pico is in BOOTSEL mode, but its drive isn't mounted: mount it and try again"
        )
    raise UserError(
        "no board found: use a USB cable that carries data, not only power; "
        "if the Pico is new, hold BOOTSEL while you plug it in"
    )


@contextlib.contextmanager
def connect(port: str) -> Iterator[SerialTransport]:
    """The board's raw REPL, with its program stopped. Afterwards the board restarts."""
    _check_access(port)
    board = None
    try:
        # mpremote prints what it received when a board doesn't answer.
        with contextlib.redirect_stdout(io.StringIO()):
            board = SerialTransport(port, timeout=_READ_TIMEOUT_SECONDS)
            _enter_repl(board, port)
        try:
            yield board
        except UserError:
            _restart(board)
            raise
        _restart(board)
    except TransportExecError as error:
        cause = error.error_output.strip().splitlines()[-1]
        raise UserError(f"the board reported {cause}: {_ADVICE}") from None
    except (TransportError, OSError, struct.error) as error:
        raise UserError(f"stopped talking to {port} ({error}): {_ADVICE}") from None
    finally:
        if board:
            with contextlib.suppress(OSError):
                board.close()


def _restart(board: SerialTransport) -> None:
    board.exit_raw_repl()
    board.serial.write(b"\x04")
    board.serial.flush()


def _check_access(port: str) -> None:
    """mpremote gives one message for every failure to open, so find the cause first."""
    try:
        serial.serial_for_url(port, exclusive=True).close()
    except ValueError as error:
        raise UserError(f"can't open {port}: {error}") from None
    except serial.SerialException as error:
        if error.errno == errno.EACCES:
            raise UserError(
                f"no permission to open {port}: join the group that owns it "
                "(often: sudo usermod -aG dialout $USER), then log in again"
            ) from None
        # Windows gives no errno, and reports a port in use as access denied.
        if error.errno in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
            raise UserError(f"{port} is busy: close Thonny or whatever else is using it") from None
        if error.errno == errno.ENOENT or "FileNotFoundError" in str(error):
            raise UserError(
                f"there is no port {port}: leave out --port to search for one"
            ) from None
        raise UserError(f"can't open {port} as a serial port: {error}") from None


def _enter_repl(board: SerialTransport, port: str) -> None:
    # MicroPython loses a Ctrl-C that comes while it is looking for a module, so try again.
    for _ in range(_TRIES):
        with contextlib.suppress(TransportError):
            board.enter_raw_repl(soft_reset=False, timeout_overall=_SECONDS_A_TRY)
            break
    else:
        raise UserError(
            f"no MicroPython answers on {port}: plug the Pico in again; if it has never had "
            "MicroPython, hold BOOTSEL as you do, then run blackjack flash"
        )
    board.exec("import sys")
    if board.eval("sys.platform") == "rp2":
        # Stops the timers, and frees the memory and pins, of whatever was running.
        board.enter_raw_repl(soft_reset=True)
    board.exec("import os, sys")
