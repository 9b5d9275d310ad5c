"""The settings of a board file, named in lower case, and the rules that they must keep.

The desktop checks them before it installs, and the Pico at every start.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PANEL_PINS = ("sda", "scl", "sck", "mosi", "dc", "cs", "reset", "backlight")
_OTHER_PINS = ("hit", "stay", "double", "split", "menu", "buzzer", "speaker_enable", "led")
# The panel's come first, so that they keep their pins when a later setting names one of them.
PINS = _PANEL_PINS + _OTHER_PINS
# The default comes first.
CHOICES: "dict[str, tuple[Any, ...]]" = {
    "panel": ("auto", "ssd1306", "sh1106", "sh1107", "ssd1309", "st7567"),
    "address": (None, 0x3C, 0x3D),
    "i2c_khz": (400, 200, 100),
    "upside_down": (False, True),
    "keys_at": ("below", "left", "right"),
    "buttons_active_high": (False, True),
    "battery": (False, True),
}
LAST_PIN = 29
# The faults that a setting can have. The desktop adds how to fix each.
NOT_A_SETTING = "is not a setting"
NOT_ALLOWED = "is not allowed"
MISSING = "is missing"
PIN_IN_USE = "is a pin already in use"
NOT_A_PAIR = "can't go with the data pin"
WRONG_FOR_THE_BUS = "is wrong for the panel's bus"
SHARED_SLICE = "shares the backlight's PWM"


class Board:
    """How one handheld is wired. Each setting is an attribute.

    A pin that isn't given is None, as are those of the bus that isn't used. The settings can be
    trusted only if `problems` is empty. `panel_usable` says that the panel can be reached even
    so, to show what the problems are.
    """

    sda: int
    scl: int
    sck: int
    mosi: int
    dc: int
    cs: "int | None"
    reset: "int | None"
    backlight: "int | None"
    hit: int
    stay: int
    double: "int | None"
    split: "int | None"
    menu: "int | None"
    buzzer: "int | None"
    speaker_enable: "int | None"
    led: "int | None"
    panel: str
    address: "int | None"
    i2c_khz: int
    upside_down: bool
    keys_at: str
    buttons_active_high: bool
    battery: bool

    def __init__(self, given: "dict[str, Any]") -> None:
        # Each is a fault, and the setting that has it.
        self.faults: list[tuple[str, str]] = []
        self.problems: list[str] = []
        for name in PINS:
            setattr(self, name, None)
        for name, choices in CHOICES.items():
            setattr(self, name, choices[0])
        for name, value in given.items():
            choices = CHOICES.get(name, ())
            if value in choices:
                # The table's own value, so that 1 becomes True.
                setattr(self, name, choices[choices.index(value)])
            elif name not in PINS:
                self.faults.append((NOT_ALLOWED if choices else NOT_A_SETTING, name))
        pins = self._take_pins(given)
        on_spi = "sck" in pins or "mosi" in pins or "dc" in pins or "cs" in pins
        self.bus = "spi" if on_spi else "i2c"
        self.buttons = (self.hit, self.stay, self.double, self.split, self.menu)

        if on_spi and ("sda" in pins or "scl" in pins):
            self.faults.append((WRONG_FOR_THE_BUS, "sda" if "sda" in pins else "scl"))
        panel_pins = ("sck", "mosi", "dc") if on_spi else ("sda", "scl")
        for name in panel_pins + ("hit", "stay"):
            if given.get(name) is None:
                self.faults.append((MISSING, name))
        self.panel_usable = all(name in pins for name in panel_pins) and self._check_bus()
        # Pins go to the eight PWM slices in pairs, and a slice has only one frequency.
        slices = [pins[name] // 2 % 8 for name in ("backlight", "buzzer") if name in pins]
        if len(slices) == 2 and slices[0] == slices[1]:
            self.faults.append((SHARED_SLICE, "buzzer"))

    def _take_pins(self, given: "dict[str, Any]") -> "dict[str, int]":
        pins: dict[str, int] = {}
        for name in PINS:
            pin = given.get(name)
            if pin is None:
                continue
            if type(pin) is not int or not 0 <= pin <= LAST_PIN:
                self.faults.append((NOT_ALLOWED, name))
            elif pin in pins.values():
                self.faults.append((PIN_IN_USE, name))
            else:
                pins[name] = pin
                setattr(self, name, pin)
        return pins

    def _check_bus(self) -> bool:
        if self.bus == "i2c":
            # I2C0 has SDA on GP0, 4, 8... and SCL on GP1, 5, 9...; I2C1 has the pins between.
            is_a_pair = self.sda % 2 == 0 and self.scl % 4 == self.sda % 4 + 1
            clock = "scl"
            unfit_panel = "st7567"
        else:
            # SPI0 has GP0 to 7 and 16 to 23, and SPI1 the rest. Every four end with SCK and MOSI.
            on_one_block = self.sck // 8 % 2 == self.mosi // 8 % 2
            is_a_pair = on_one_block and self.sck % 4 == 2 and self.mosi % 4 == 3
            clock = "sck"
            unfit_panel = "auto"
        if not is_a_pair:
            self.faults.append((NOT_A_PAIR, clock))
        elif self.panel == unfit_panel:
            self.faults.append((WRONG_FOR_THE_BUS, "panel"))
        return is_a_pair and self.panel != unfit_panel
