"""A model of the SSD1306 and SH1106 controllers, as seen from the I2C bus.

It runs on MicroPython for the simulator, and on CPython for the emulated Pico.
"""

WIDTH = 128
PAGES = 8

_SHARED_ARGUMENTS = {0x81: 1, 0xA8: 1, 0xD3: 1, 0xD5: 1, 0xD9: 1, 0xDA: 1, 0xDB: 1}
# Each chip reads the other's extra commands, and their arguments, as something else.
_OWN_ARGUMENTS = {"ssd1306": {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1}, "sh1106": {0xAD: 1}}
_HORIZONTAL_MODE = 0
_PAGE_MODE = 2


def _reversed_bits(byte: int) -> int:
    return sum(0x80 >> bit for bit in range(8) if byte >> bit & 1)


class Panel:
    """One OLED module. `changes` counts everything that may have altered the picture."""

    def __init__(self, controller: str = "ssd1306", address: int = 0x3C) -> None:
        self.controller = controller
        self.address = address
        self.plugged_in = True
        self.has_status = True
        self.changes = 0
        self.bytes_received = 0
        self._columns = 132 if controller == "sh1106" else WIDTH
        self._arguments = dict(_SHARED_ARGUMENTS)
        self._arguments.update(_OWN_ARGUMENTS[controller])
        self.reset()

    def reset(self) -> None:
        """Lose power for a moment: settings go back to their defaults, and RAM to noise."""
        self.ram = bytearray((i * i * 37 + i * 11) >> 3 & 0xFF for i in range(self._columns * 8))
        self.on = False
        self.contrast = 0x7F
        self._pumping = self.controller == "sh1106"
        self._columns_remapped = False
        self._rows_remapped = False
        self._mode = _PAGE_MODE
        self.page = 0
        self._column = 0
        self._command: list[int] = []
        self.changes += 1
        self.start()

    def answers(self, address: int) -> bool:
        return self.plugged_in and address == self.address

    def status(self) -> int:
        if not self.has_status:
            return 0xFF
        return (0x08 if self.controller == "sh1106" else 0x06) | (0 if self.on else 0x40)

    def start(self) -> None:
        """Begin a write: the next byte is a control byte."""
        self._control: int | None = None

    def receive(self, data: bytes) -> None:
        """Take any number of the bytes of the current write."""
        self.bytes_received += len(data)
        at = 0
        while at < len(data):
            control = self._control
            if control is None:
                self._control = data[at]
                at += 1
                continue
            end = len(data)
            if control & 0x80:
                end = at + 1
                self._control = None
            if control & 0x40:
                self._store(data[at:end])
            else:
                for byte in data[at:end]:
                    self._take_command_byte(byte)
            at = end

    def is_lit(self) -> bool:
        return self.plugged_in and self.on and self._pumping

    def picture(self) -> bytes:
        """What a person sees, as 8 pages of 128 columns with the lowest bit on top."""
        if not self.is_lit():
            return bytes(WIDTH * PAGES)
        margin = (self._columns - WIDTH) // 2
        starts = range(margin, len(self.ram), self._columns)
        pages = [bytes(self.ram[start : start + WIDTH]) for start in starts]
        # Modules are built so that the picture is upright with both remaps on.
        if not self._columns_remapped:
            pages = [bytes(reversed(page)) for page in pages]
        if not self._rows_remapped:
            pages = [bytes(_reversed_bits(byte) for byte in page) for page in reversed(pages)]
        return b"".join(pages)

    def _store(self, data: bytes) -> None:
        self.changes += 1
        while data:
            self._column %= self._columns
            count = min(len(data), self._columns - self._column)
            start = self.page * self._columns + self._column
            self.ram[start : start + count] = data[:count]
            data = data[count:]
            self._column += count
            if self._column == self._columns and self._mode == _HORIZONTAL_MODE:
                self.page = (self.page + 1) % PAGES

    def _take_command_byte(self, byte: int) -> None:
        command = self._command
        command.append(byte)
        if len(command) > self._arguments.get(command[0], 0):
            self._run(command[0], command[1] if len(command) > 1 else None)
            command.clear()

    def _run(self, code: int, argument: "int | None") -> None:
        if argument is not None:
            self._configure(code, argument)
        elif 0xB0 <= code <= 0xB7:
            self.page = code & 7 if self._mode == _PAGE_MODE else self.page
        elif code < 0x10:
            self._column = self._column & 0xF0 | code
        elif code < 0x20:
            self._column = self._column & 0x0F | (code & 0x0F) << 4
        else:
            self.changes += 1
            if code in (0xAE, 0xAF):
                self.on = code == 0xAF
            elif code in (0xA0, 0xA1):
                self._columns_remapped = code == 0xA1
            elif code in (0xC0, 0xC8):
                self._rows_remapped = code == 0xC8

    def _configure(self, code: int, argument: int) -> None:
        self.changes += 1
        if code == 0x81:
            self.contrast = argument
        elif code == 0x8D:
            self._pumping = bool(argument & 0x04)
        elif code == 0xAD:
            self._pumping = bool(argument & 0x01)
        elif code == 0x20:
            self._mode = argument & 3
        elif code == 0x21:
            self._column = argument
        elif code == 0x22:
            self.page = argument & 7
