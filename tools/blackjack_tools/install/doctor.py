"""Checks a board's firmware, install, panel and buttons, and names what is wrong."""

import ast
from collections.abc import Iterator

from mpremote.transport_serial import SerialTransport

from blackjack.board_file import parse
from blackjack.wiring import Board

from .. import folders
from ..errors import printable
from . import boards, bundle, connection, flash
from .remote import Remote

# Whether the check passed, and what it found.
Finding = tuple[bool, str]

_PANEL_FAULTS = {
    "swapped": "SDA and SCL are swapped, so the game plays but slowly: "
    "put SDA on GP{sda} and SCL on GP{scl}",
    "soft": "the panel answers only to software I2C, so the game plays but slowly: "
    "try shorter wires, I2C_KHZ = 100, or another release of MicroPython",
    "held low": "GP{sda} or GP{scl} is held low: look for a short, or a panel without power",
    "silent": "something is on GP{sda} and GP{scl}, but no panel answers at 0x3C or 0x3D: "
    "if the module has a reset pin, wire it and set RESET in the board file",
    "absent": "no panel on SDA GP{sda} and SCL GP{scl}: check those wires, VCC and GND",
}
_STUCK_MEND = "turn a four-legged button a quarter turn, or check BUTTONS_ACTIVE_HIGH"
_BUTTONS = ("HIT", "STAY", "DOUBLE", "SPLIT", "MENU")
_SIDE_BY_SIDE = {"HIT": ", the left button", "STAY": ", the right button"}
_STACKED = {"HIT": ", the upper button", "STAY": ", the lower button"}


def examine(port: str, board_file: bytes | None, wait_seconds: int) -> bool:
    """Prints a line for each check. True if all passed."""
    healthy = True
    with connection.connect(port) as device:
        for passed, finding in _findings(device, board_file, wait_seconds):
            print("ok   " if passed else "FAULT", printable(finding), flush=True)
            healthy = healthy and passed
    return healthy


def _findings(device: SerialTransport, board_file: bytes | None, wait: int) -> Iterator[Finding]:
    pico = Remote(device)
    yield True, pico.firmware
    source = board_file or flash.read_wiring(pico) or boards.load(None)
    yield _check_install(pico, source)
    for edit in pico.call("describe_edits"):
        yield True, edit
    board = parse(source)
    for problem in boards.problems_on_pico(source):
        yield False, f"board.py: {problem}"
    if board.problems:
        return
    if not device.eval("hasattr(__import__('machine'), 'I2C')"):
        yield False, "this MicroPython has no I2C, so it isn't a Pico's"
        return
    for path in (folders.FIRMWARE / "hal" / "display" / "i2c.py", folders.PROBE):
        device.exec(path.read_bytes())
    yield _check_spi(device, board) if board.bus == "spi" else _check_i2c(device, board)
    yield from _check_buttons(device, board, wait)


def _check_install(pico: Remote, board_file: bytes) -> Finding:
    outdated = pico.outdated(bundle.device_files(board_file))
    if not outdated or (outdated == [bundle.BOARD] and _is_wired_as(pico, board_file)):
        return True, "the game is installed and whole"
    if not pico.call("has_game"):
        return False, "the game isn't installed: run blackjack flash"
    if outdated == [bundle.BOARD]:
        return False, "the board's board.py isn't the one checked here: run blackjack flash --board"
    return False, f"{outdated[0]} is missing, damaged or from another version: run blackjack flash"


def _is_wired_as(pico: Remote, board_file: bytes) -> bool:
    """The same wiring may be written in another way."""
    on_the_pico = flash.read_wiring(pico)
    return on_the_pico is not None and vars(parse(on_the_pico)) == vars(parse(board_file))


def _check_i2c(device: SerialTransport, board: Board) -> Finding:
    wiring = f"Wiring({board.sda}, {board.scl}, {board.reset}, {board.i2c_khz})"
    finding, address, controller = device.eval(f"probe_i2c({wiring})")
    if finding != "found":
        return False, _PANEL_FAULTS[finding].format(sda=board.sda, scl=board.scl)
    if board.address not in (None, address):
        return False, f"the panel is at 0x{address:X}: correct or remove ADDRESS in the board file"
    found = f"{controller.upper()} panel at 0x{address:X}"
    if board.panel not in ("auto", controller):
        found += f", driven as {board.panel.upper()} because the board file says so"
    return True, found


def _check_spi(device: SerialTransport, board: Board) -> Finding:
    """Only the two wires that no module pulls low itself can be tested."""
    if shorted := device.eval(f"held_low({[board.sck, board.mosi]})"):
        return False, f"GP{shorted[0]} is held low: look for a short, or a panel without power"
    pins = {name: getattr(board, name) for name in ("sck", "mosi", "dc", "cs", "reset")}
    wires = ", ".join(f"{name.upper()} GP{pin}" for name, pin in pins.items() if pin is not None)
    return True, (
        f"{board.panel.upper()} panel not tested, since SPI can't answer: "
        f"if the title doesn't show after this, check {wires}"
    )


def _check_buttons(device: SerialTransport, board: Board, wait: int) -> Iterator[Finding]:
    names = {pin: name for name, pin in zip(_BUTTONS, board.buttons) if pin is not None}
    places = _SIDE_BY_SIDE if board.keys_at == "below" else _STACKED
    arguments = f"{list(names)}, {board.buttons_active_high}"
    stuck = device.eval(f"buttons_down({arguments})")
    for pin, name in names.items():
        button = f"{name} on GP{pin}"
        if pin in stuck:
            yield False, f"{button} is down by itself: {_STUCK_MEND}"
        elif stuck or not wait:
            yield True, f"{button} is up (not tested with a press)"
        else:
            print(f"      Press {name}{places.get(name, '')}...", flush=True)
            # eval would give up before the user does.
            call = f"print(wait_for_press({arguments}, {wait}))"
            output, _ = device.exec_raw(call, timeout=wait + 10)
            pressed = ast.literal_eval(output.decode().strip())
            if others := [other for other in pressed if other != pin]:
                yield (
                    False,
                    f"{name} pressed GP{others[0]}: the buttons' wires are swapped or joined",
                )
            elif pressed:
                yield True, f"{button} works"
            else:
                yield False, f"no press of {button} in {wait} s: check both of its wires"
