"""An emulated Pico in a handheld: the chip of chip/, joined to a panel model and to buttons."""

import bisect

from littlefs import LittleFS, UserContext
from rp2040py.device.bootrom import BOOTROM_B1

from blackjack_tools.install import image, uf2
from blackjack_tools.simulator.standin.panel import panel_of

from .link import Link

FLASH_SIZE = 2 << 20

_STACK_SIZE = 8192
_STACK_BOTTOM = 0x20042000 - _STACK_SIZE


def programmed(uf2_data, flash=None):
    """The flash after a UF2 is dropped on it."""
    flash = bytearray(flash or b"\xff" * FLASH_SIZE)
    for address, page in uf2.decode(uf2_data, "image").pages.items():
        start = address - uf2.FLASH_START
        flash[start : start + len(page)] = page
    return flash


def filesystem_of(flash):
    """Its place in the flash, which is as the firmware declares."""
    firmware = uf2.Image(uf2.RP2040, {})
    firmware.write(uf2.FLASH_START, bytes(flash))
    return slice(firmware.filesystem()[0] - uf2.FLASH_START, FLASH_SIZE)


def mounted(flash):
    context = UserContext(buffer=bytearray(flash[filesystem_of(flash)]))
    # MicroPython moves the volume to the newest disk version when it first writes.
    blocks = len(context.buffer) // uf2.SECTOR_SIZE
    settings = image.LITTLEFS | {"disk_version": 0, "block_count": blocks}
    volume = LittleFS(context, mount=False, **settings)
    volume.mount()
    return volume


def files_on(flash):
    """Every file's contents, by its path."""
    volume = mounted(flash)
    paths = (f"{folder}/{name}" for folder, _, names in volume.walk("/") for name in names)
    return {path.lstrip("/"): volume.open(path, "rb").read() for path in paths}


def with_files(flash, files):
    """The flash after these are copied to it."""
    volume = mounted(flash)
    for path, contents in files.items():
        volume.makedirs("/" + path.rpartition("/")[0], exist_ok=True)
        with volume.open(path, "wb") as file:
            file.write(contents)
    return bytes(flash[: filesystem_of(flash).start] + volume.context.buffer)


class Pico:
    """`i2c` is "straight", "swapped" for crossed wires, or "soft" for an I2C block that fails.

    With `flash_cache`, code in flash waits for cache misses, which is nearer to a real board.
    """

    def __init__(self, flash, board, panel=None, seed=1, i2c="straight", flash_cache=False):
        self.board = board
        self.panel = panel or panel_of(board)
        # The time in ms, and the row of the frame, of every byte that altered the panel.
        self.changes = []
        self.lit_at = None
        self.first_picture = None
        # When each erase of a sector began.
        self.erases = []
        # It is called after each erase, and after each page is programmed.
        self.on_flash_write = None
        self._changes_seen = self.panel.changes
        self._flash = bytearray(flash)
        self._timers = []
        self._watchers = {}
        self.link = Link()
        self.link.handlers |= {
            "erase": lambda: self.erases.append(self.now()),
            "flash": self._on_flash,
            "pin": lambda pin, level: self._watchers[pin](level),
            "i2c_answers": self.panel.answers,
            "i2c_read": self.panel.send,
            "i2c_write": self._on_i2c_byte,
            "spi_write": self._on_spi_byte,
        }
        self.link.request("power_on", list(BOOTROM_B1), self._flash.hex(), seed)
        if flash_cache:
            self.link.request("model_flash_cache")
        self._wire_panel(i2c)

    def now(self):
        return self.link.ms

    def awake_ms(self):
        return self.link.state["awake_ms"]

    def is_halted(self):
        return self.link.state["is_halted"]

    def is_in_interrupt(self):
        return self.link.state["is_in_interrupt"]

    def memory(self, address, length):
        return bytes.fromhex(self.link.request("read_ram", address, length))

    def clear_stack(self):
        """Wipe what is below the stack pointer, so that `deepest_stack` starts afresh."""
        self.link.request("clear_ram", _STACK_BOTTOM, self.link.state["stack_pointer"])

    def deepest_stack(self):
        return len(self.memory(_STACK_BOTTOM, _STACK_SIZE).lstrip(b"\0"))

    def flash(self):
        return bytes(self._flash)

    def after(self, milliseconds, happen):
        timer = self.now() + milliseconds, happen
        bisect.insort(self._timers, timer, key=lambda timer: timer[0])

    def run(self, milliseconds):
        end = self.now() + milliseconds
        while self._timers and self._timers[0][0] <= end:
            due, happen = self._timers.pop(0)
            self.link.request("run_until", due)
            happen()
        self.link.request("run_until", end)

    def run_until(self, condition, limit_ms, step_ms=5):
        end = self.now() + limit_ms
        while not condition():
            assert self.now() < end, f"still waiting after {limit_ms} emulated ms"
            self.run(step_ms)

    def jump(self, milliseconds):
        """Move the clock on without running the core, to skip a long wait."""
        self.link.request("jump", milliseconds)

    def drive(self, pin, level):
        """Hold a pin high or low. With None, let go of it."""
        self.link.request("drive", pin, level)

    def watch(self, pin, on_level):
        """`on_level` gets 1 or 0 each time that the chip begins to drive the pin high or low."""
        self._watchers[pin] = on_level
        self.link.request("watch", pin)

    def set_button(self, pin, down):
        self.drive(pin, bool(self.board.buttons_active_high) if down else None)

    def press(self, pin, length_ms=60, bounce_ms=0):
        """Schedule a press whose contacts chatter twice a millisecond at each end."""
        for start, down in ((0, True), (length_ms, False)):
            for flip in range(2 * bounce_ms + 1):
                level = down == (flip % 2 == 0)
                self.after(start + flip / 2, lambda level=level: self.set_button(pin, level))

    def _wire_panel(self, i2c):
        board = self.board
        if board.reset is not None:
            self.watch(board.reset, self.panel.set_reset_pin)
        if board.bus == "spi":
            self.link.request("wire_spi", board.sck, board.mosi, board.cs, board.dc)
        else:
            pins = (board.scl, board.sda) if i2c == "swapped" else (board.sda, board.scl)
            self.link.request("wire_i2c_pins", *pins)
            if i2c == "straight":
                self.link.request("wire_i2c_block", *pins)

    def _on_flash(self, start, digits):
        data = bytes.fromhex(digits)
        self._flash[start : start + len(data)] = data
        if self.on_flash_write:
            self.on_flash_write()

    def _on_i2c_byte(self, byte):
        self.panel.receive(bytes([byte]))
        self._note_change()

    def _on_spi_byte(self, byte, is_data, hertz):
        self.panel.receive_spi(bytes([byte]), is_data, hertz)
        self._note_change()

    def _note_change(self):
        panel = self.panel
        if panel.changes != self._changes_seen:
            self._changes_seen = panel.changes
            self.changes.append((self.now(), panel.chip.row))
            if self.lit_at is None and panel.is_lit():
                self.lit_at = self.now()
                self.first_picture = panel.picture()
