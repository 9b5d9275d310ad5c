"""A display module: a controller chip, the way it is mounted, and its side of each bus.

It runs on MicroPython for the simulator, and on CPython for the emulated Pico.
"""

from .chips import CHIPS, CONTRAST, ON, PAGES, WIDTH, turned

TYPE_CHECKING = False
if TYPE_CHECKING:
    from blackjack.wiring import Board

# In an I2C control byte.
_ONE_BYTE_FOLLOWS, _IS_DATA = 0x80, 0x40
_STATUS_OFF = 0x40
_NO_ANSWER = 0xFF


class Panel:
    def __init__(self, controller: str = "ssd1306", address: int = 0x3C) -> None:
        self.chip = CHIPS[controller]()
        self.address = address
        self.upside_down = False
        self.plugged_in = True
        self.can_be_read = True
        # The chip's id at each reading of its status. The last is repeated.
        self.ids = [self.chip.ID]
        # From 0 to 255, on a module that has one.
        self.backlight: int | None = None
        self.awaits_reset = controller == "ssd1309"
        self.bytes_received = 0
        self._in_reset = False
        self._control: int | None = None
        self._reads_data = self._dummy_is_next = False

    @property
    def contrast(self) -> int:
        return self.chip.get(CONTRAST) if self.backlight is None else self.backlight

    @property
    def changes(self) -> int:
        """Goes up with anything that may have altered the picture or its brightness."""
        return self.chip.changes

    def is_lit(self) -> bool:
        return self.plugged_in and self.chip.is_lit()

    def picture(self) -> bytes:
        """What a person sees, as 8 pages of 128 columns with the lowest bit on top."""
        if not self.is_lit():
            return bytes(WIDTH * PAGES)
        return turned(self.chip.picture()) if self.upside_down else self.chip.picture()

    def reset(self) -> None:
        """Lose power for a moment: settings go back to their defaults, and RAM to noise."""
        self.chip.reset()

    def set_reset_pin(self, level: int) -> None:
        self._in_reset = not level
        if self._in_reset:
            self.awaits_reset = False
            self.reset()

    def set_backlight(self, level: int) -> None:
        self.chip.changes += level != self.backlight
        self.backlight = level

    def receive_spi(self, data: bytes, is_data: int, hertz: float) -> None:
        self.bytes_received += len(data)
        if self._listens() and hertz <= self.chip.FASTEST_SPI_HZ:
            (self.chip.take_data if is_data else self.chip.take_commands)(data)

    def answers(self, address: int) -> bool:
        """Begin an I2C transfer. In a write, the next byte is a control byte."""
        self._control, self._dummy_is_next = None, True
        return self._listens() and address == self.address

    def receive(self, data: bytes) -> None:
        """Take any number of the bytes of the current I2C write."""
        self.bytes_received += len(data)
        at = 0
        while at < len(data):
            control = self._control
            if control is None:
                self._control = data[at]
                self._reads_data = bool(data[at] & _IS_DATA)
                at += 1
                continue
            end = len(data)
            if control & _ONE_BYTE_FOLLOWS:
                end = at + 1
                self._control = None
            (self.chip.take_data if control & _IS_DATA else self.chip.take_commands)(data[at:end])
            at = end

    def send(self) -> int:
        """The next byte of an I2C read: RAM or the status, as the last control byte chose."""
        if not self.can_be_read:
            return _NO_ANSWER
        if self._reads_data and self.chip.CAN_READ_RAM:
            is_dummy, self._dummy_is_next = self._dummy_is_next, False
            return 0 if is_dummy else self.chip.read_data()
        chip_id = self.ids.pop(0) if len(self.ids) > 1 else self.ids[0]
        return chip_id | (0 if self.chip.get(ON) else _STATUS_OFF)

    def _listens(self) -> bool:
        return self.plugged_in and not (self._in_reset or self.awaits_reset)


def panel_of(board: "Board") -> Panel:
    """The module that a board file describes."""
    panel = Panel("ssd1306" if board.panel == "auto" else board.panel, board.address or 0x3C)
    panel.upside_down = board.upside_down
    # A module whose reset pin isn't wired to the Pico has a circuit of its own for it.
    panel.awaits_reset &= board.reset is not None
    if board.backlight is not None:
        panel.backlight = 0
    return panel
