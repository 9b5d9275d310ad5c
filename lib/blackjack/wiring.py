"""Reads and checks a board file. The desktop does it before flashing, and the Pico at boot."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_REQUIRED = ("SDA", "SCL", "HIT", "STAY")
_PINS = _REQUIRED + ("BUZZER", "RESET")
_CHOICES = {
    "PANEL": ("auto", "ssd1306", "sh1106"),
    "ADDRESS": (None, 0x3C, 0x3D),
    "BUTTONS_ACTIVE_HIGH": (False, True),
    "I2C_KHZ": (400, 200, 100),
}
_SETTINGS = _PINS + tuple(sorted(_CHOICES))
# The other GPIOs aren't on the header, and run the power supply or the radio.
_HEADER_PINS = tuple(range(23)) + (26, 27, 28)


class Board:
    """A board file's settings. They can be trusted only if `problems` is empty.

    `panel_usable` says that the panel can still be reached, to show what the problems are.
    """

    def __init__(self, source: bytes) -> None:
        self.problems: list[str] = []
        given = self._run(source)
        readable = not self.problems
        for name in sorted(given):
            if name not in _SETTINGS:
                self.problems.append(f"{name} is not a setting: {_suggestion(name)}")
        pins = self._check_pins(given) if readable else {}
        self.sda = pins.get("SDA", -1)
        self.scl = pins.get("SCL", -1)
        self.hit = pins.get("HIT", -1)
        self.stay = pins.get("STAY", -1)
        self.buzzer = pins.get("BUZZER")
        self.reset = pins.get("RESET")
        self.panel: str = self._choose(given, "PANEL")
        self.address: int | None = self._choose(given, "ADDRESS")
        self.buttons_active_high: bool = self._choose(given, "BUTTONS_ACTIVE_HIGH")
        self.i2c_khz: int = self._choose(given, "I2C_KHZ")
        self.i2c_bus = self.sda >> 1 & 1
        self.panel_usable = self.sda >= 0 and self.scl >= 0 and self._check_bus()

    def _run(self, source: bytes) -> "dict[str, Any]":
        names: dict[str, Any] = {}
        try:
            # Notepad starts a file with a byte order mark, which MicroPython rejects.
            exec(source[3:] if source.startswith(b"\xef\xbb\xbf") else source, names)
        except Exception as error:
            self.problems.append(f"{error}: write one setting a line, like SDA = 4")
            return {}
        return {name: names[name] for name in names if not name.startswith("_")}

    def _check_pins(self, given: "dict[str, Any]") -> "dict[str, int]":
        pins: dict[str, int] = {}
        for name in _PINS:
            pin = given.get(name)
            users = [other for other in pins if pins[other] == pin]
            if pin is None:
                if name in _REQUIRED:
                    self.problems.append(f"{name} is missing: add a line {name} = its GP number")
            elif type(pin) is not int or pin not in _HEADER_PINS:
                self.problems.append(
                    f"{name} = {repr(pin)} is not a pin: use a GP number, 0-22 or 26-28"
                )
            elif users:
                self.problems.append(f"{users[0]} and {name} both use GP{pin}: move one of them")
            else:
                pins[name] = pin
        return pins

    def _choose(self, given: "dict[str, Any]", name: str) -> "Any":
        choices = _CHOICES[name]
        value = given.get(name, choices[0])
        if isinstance(value, str):
            value = value.lower()
        if value in choices:
            return value
        spell = hex if name == "ADDRESS" else repr
        allowed = ", ".join(spell(c) if type(c) is int else repr(c) for c in choices)
        self.problems.append(f"{name} = {repr(value)} is not allowed: use one of {allowed}")
        return choices[0]

    def _check_bus(self) -> bool:
        # I2C0 has SDA on GP0, 4, 8... and SCL on GP1, 5, 9...; I2C1 has the pins between.
        sda, scl = self.sda, self.scl
        if sda % 2 == 0 and scl % 4 == sda % 4 + 1:
            return True
        if scl % 2 == 0 and sda % 4 == scl % 4 + 1:
            mend = f"swap them, to SDA = {scl} and SCL = {sda}"
        elif sda % 2 == 0 and sda + 1 in _HEADER_PINS:
            mend = f"move SCL to GP{sda + 1}"
        else:
            mend = "use an even SDA and the pin after it, like 4 and 5"
        self.problems.append(f"SDA = {sda} and SCL = {scl} are not an I2C pair: {mend}")
        return False


def _suggestion(name: str) -> str:
    letters = set(name.upper())
    best = min(_SETTINGS, key=lambda setting: len(letters ^ set(setting)))
    if len(letters ^ set(best)) <= 2 or best in name.upper():
        return f"did you mean {best}?"
    return "use " + ", ".join(_SETTINGS)
