"""Models of the panel controllers, written from what their makers publish, not from the drivers.

Each takes commands and data, and says what its glass shows. Its RAM starts as noise, and a
command that it doesn't know is ignored, so that command's arguments are taken as commands.
"""

WIDTH, HEIGHT = 128, 64
PAGES = HEIGHT // 8

_REVERSED = bytes(sum(0x80 >> bit for bit in range(8) if byte >> bit & 1) for byte in range(256))
_NOISE = bytes((i * i * 37 + i * 11) >> 3 & 0xFF for i in range(251))

# Commands that take an argument. `settings` keeps the last one of each.
CONTRAST, LINES, OFFSET, WIRING, START_LINE = 0x81, 0xA8, 0xD3, 0xDA, 0xDC
ADDRESSING, COLUMN_RANGE, PAGE_RANGE, PUMP, CONVERTER = 0x20, 0x21, 0x22, 0x8D, 0xAD
_OLED_ARGUMENTS = (CONTRAST, LINES, OFFSET, 0xD5, 0xD9, 0xDB)
# Pairs of commands that clear and set a switch.
MIRRORED, ALL_SET, INVERTED, ON = 0xA0, 0xA4, 0xA6, 0xAE
SCANS_BACK = 0xC0


def mirrored(picture: bytes) -> bytes:
    starts = range(0, len(picture), WIDTH)
    return b"".join(bytes(reversed(picture[start : start + WIDTH])) for start in starts)


def turned(picture: bytes) -> bytes:
    return bytes(_REVERSED[byte] for byte in reversed(picture))


def _noise(length: int) -> bytes:
    return (_NOISE * (length // len(_NOISE) + 1))[:length]


class Chip:
    """`changes` counts what may have altered the picture, and `row` is where RAM last did."""

    COLUMNS, RAM_PAGES = WIDTH, PAGES
    # The first column on the glass, and whether it takes mirroring to show the picture upright.
    MARGIN, IS_MOUNTED_MIRRORED = 0, True
    TAKE_ARGUMENT: "tuple[int, ...]" = _OLED_ARGUMENTS + (WIRING,)
    TAKE_TWO: "tuple[int, ...]" = ()
    DEFAULTS = {CONTRAST: 0x7F, LINES: HEIGHT - 1, WIRING: 0x12}
    # The low bits of its status byte, and what it can do on each bus.
    ID, CAN_READ_RAM, FASTEST_SPI_HZ = 6, False, 4_000_000

    def __init__(self) -> None:
        self.changes = self.row = 0
        self.reset()

    def reset(self) -> None:
        self.ram = bytearray(_noise(self.COLUMNS * self.RAM_PAGES))
        self.settings = dict(self.DEFAULTS)
        self.page = self.column = 0
        self._command: list[int] = []
        self.changes += 1

    def get(self, setting: int) -> int:
        return self.settings.get(setting, 0)

    def is_lit(self) -> bool:
        return bool(self.get(ON))

    def take_commands(self, data: bytes) -> None:
        command = self._command
        for byte in data:
            command.append(byte)
            code = command[0]
            if len(command) > (2 if code in self.TAKE_TWO else code in self.TAKE_ARGUMENT):
                if len(command) > 1:
                    self._configure(code, command[1:])
                else:
                    self._run(code)
                command.clear()

    def take_data(self, data: bytes) -> None:
        while data:
            self.column %= self.COLUMNS
            count = min(len(data), self._room())
            start = self.page * self.COLUMNS + self.column
            if self.ram[start : start + count] != data[:count]:
                self.ram[start : start + count] = data[:count]
                self.changes += 1
                self.row = self._row()
            data = data[count:]
            self._advance(count)

    def read_data(self) -> int:
        byte = self.ram[self.page * self.COLUMNS + self.column % self.COLUMNS]
        self._advance(1)
        return byte

    def picture(self) -> bytes:
        """The set pixels, as 8 pages of 128 columns with the lowest bit on top."""
        if self.get(ALL_SET):
            return b"\xff" * (WIDTH * PAGES)
        picture = self._glass()
        return bytes(byte ^ 0xFF for byte in picture) if self.get(INVERTED) else picture

    def _glass(self) -> bytes:
        geometry = self.get(LINES), self.get(OFFSET), self.get(START_LINE), self.get(WIRING)
        if geometry != (HEIGHT - 1, 0, 0, 0x12):
            # Rows are lost or out of order. Just how isn't modelled.
            return _noise(WIDTH * PAGES)
        margin = self.COLUMNS - WIDTH - self.MARGIN if self.get(MIRRORED) else self.MARGIN
        starts = range(margin, len(self.ram), self.COLUMNS)
        picture = b"".join(bytes(self.ram[start : start + WIDTH]) for start in starts)
        is_backwards = self.get(MIRRORED) != self.IS_MOUNTED_MIRRORED
        if not self.get(SCANS_BACK):
            picture, is_backwards = turned(picture), not is_backwards
        return mirrored(picture) if is_backwards else picture

    def _room(self) -> int:
        """How many bytes can be stored side by side from here."""
        return self.COLUMNS - self.column

    def _advance(self, count: int) -> None:
        self.column += count

    def _row(self) -> int:
        return self.page * 8

    def _set(self, setting: int, value: int) -> None:
        self.changes += value != self.get(setting)
        self.settings[setting] = value

    def _configure(self, code: int, arguments: "list[int]") -> None:
        self._set(code, arguments[0])

    def _run(self, code: int) -> None:
        if code < 0x10:
            self.column = self.column & 0xF0 | code
        elif code < 0x20:
            self.column = self.column & 0x0F | (code & 0x0F) << 4
        elif 0x40 <= code < 0x80 and START_LINE not in self.TAKE_ARGUMENT:
            self._set(START_LINE, code - 0x40)
        elif 0xB0 <= code < 0xB0 + self.RAM_PAGES:
            self.page = code - 0xB0
        elif code & 0xFE in (MIRRORED, ALL_SET, INVERTED, ON):
            self._set(code & 0xFE, code & 1)
        elif code & 0xF0 == SCANS_BACK:
            self._set(SCANS_BACK, code >> 3 & 1)


class SSD1309(Chip):
    """It can also run on from one page to the next, and then ignores the page commands."""

    TAKE_ARGUMENT = Chip.TAKE_ARGUMENT + (ADDRESSING,)
    TAKE_TWO = (COLUMN_RANGE, PAGE_RANGE)
    _BY_PAGE = 2

    def reset(self) -> None:
        super().reset()
        self.settings[ADDRESSING] = self._BY_PAGE

    def _advance(self, count: int) -> None:
        self.column += count
        if self.column == self.COLUMNS and self.get(ADDRESSING) != self._BY_PAGE:
            self.page = (self.page + 1) % PAGES

    def _configure(self, code: int, arguments: "list[int]") -> None:
        if code == COLUMN_RANGE:
            self.column = arguments[0]
        elif code == PAGE_RANGE:
            self.page = arguments[0] % PAGES
        else:
            super()._configure(code, arguments)

    def _run(self, code: int) -> None:
        if code & 0xF0 != 0xB0 or self.get(ADDRESSING) == self._BY_PAGE:
            super()._run(code)


class SSD1306(SSD1309):
    TAKE_ARGUMENT = SSD1309.TAKE_ARGUMENT + (PUMP,)

    def is_lit(self) -> bool:
        return bool(self.get(ON) and self.get(PUMP) & 0x04)


class SH1106(Chip):
    COLUMNS, MARGIN = 132, 2
    TAKE_ARGUMENT = Chip.TAKE_ARGUMENT + (CONVERTER,)
    DEFAULTS = {CONTRAST: 0x80, LINES: HEIGHT - 1, WIRING: 0x12, CONVERTER: 0x8B}
    ID, CAN_READ_RAM, FASTEST_SPI_HZ = 8, True, 2_000_000

    def is_lit(self) -> bool:
        return bool(self.get(ON) and self.get(CONVERTER) & 0x01)


class SH1107(Chip):
    """128 lines of 128 pixels, of which the glass has the middle 64. A column of RAM is a line."""

    RAM_PAGES = 16
    TAKE_ARGUMENT = _OLED_ARGUMENTS + (CONVERTER, START_LINE)
    DEFAULTS = {CONTRAST: 0x80, LINES: 127}
    ID, CAN_READ_RAM = 7, True
    _TOP_LINE = 95

    def _glass(self) -> bytes:
        picture = bytearray(WIDTH * PAGES)
        lines, offset = self.get(LINES) + 1, self.get(OFFSET)
        for slot in range(lines):
            line = lines - 1 - slot + offset if self.get(SCANS_BACK) else slot - offset
            y = self._TOP_LINE - line % 128
            if 0 <= y < HEIGHT:
                self._draw_line(picture, y, (self.get(START_LINE) + slot) % self.COLUMNS)
        return mirrored(bytes(picture)) if self.get(MIRRORED) else bytes(picture)

    def _draw_line(self, picture: bytearray, y: int, column: int) -> None:
        pixel = 1 << y % 8
        for page in range(self.RAM_PAGES):
            byte, at = self.ram[page * self.COLUMNS + column], y // 8 * WIDTH + 8 * page
            while byte:
                if byte & 1:
                    picture[at] |= pixel
                byte, at = byte >> 1, at + 1

    def _room(self) -> int:
        return 1 if self.get(ADDRESSING) else super()._room()

    def _advance(self, count: int) -> None:
        if self.get(ADDRESSING):
            self.page = (self.page + 1) % self.RAM_PAGES
        else:
            self.column += count

    def _row(self) -> int:
        return self.column

    def _run(self, code: int) -> None:
        if code & 0xFE == ADDRESSING:
            self._set(ADDRESSING, code & 1)
        else:
            super()._run(code)


class ST7567(Chip):
    """An LCD. It shows nothing unless the voltage across its glass is about right."""

    COLUMNS, IS_MOUNTED_MIRRORED = 132, False
    TAKE_ARGUMENT = (CONTRAST, 0xF8)
    _RATIO, _POWER, _BIAS, _RESET = 0x20, 0x28, 0xA2, 0xE2

    def is_lit(self) -> bool:
        # The datasheet's formula. Pimoroni's set-up gives 8.4 V at a bias of 1/7.
        ratio = 3 + self.get(self._RATIO) / 2
        volts = ratio * (1 - (63 - (self.get(CONTRAST) & 0x3F)) / 162) * 2.1
        is_driven = self.get(self._POWER) == 7 and self.get(self._BIAS) and 7.5 < volts < 9.2
        return bool(self.get(ON) and is_driven)

    def _run(self, code: int) -> None:
        if code & 0xF8 in (self._RATIO, self._POWER):
            self._set(code & 0xF8, code & 7)
        elif code & 0xFE == self._BIAS:
            self._set(self._BIAS, code & 1)
        elif code == self._RESET:
            self.reset()
        else:
            super()._run(code)


CHIPS = {
    "ssd1306": SSD1306,
    "ssd1309": SSD1309,
    "sh1106": SH1106,
    "sh1107": SH1107,
    "st7567": ST7567,
}
