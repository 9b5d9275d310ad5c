"""The ways to write a setting that only the desktop takes. It installs the plain form."""

import re

from blackjack.board_file import spelling
from blackjack.wiring import CHOICES, PINS

# A line number, and the name and the value as they are written.
Setting = tuple[int, str, str]

NAMES = (*PINS, *CHOICES, *spelling.PANEL_SIZE)
_PANEL_PREFIX = re.compile(r"^((oled|display|lcd|screen|i2c|spi)_)+")
_BUTTON_WORD = re.compile(r"^(button|btn)_|_(button|btn)$")
_BUTTONS = ("hit", "stay", "double", "split", "menu")
_NOT_OF_THE_PANEL = (*_BUTTONS, "buzzer", "speaker_enable", "led", "battery")
_OTHER_NAMES = {"rstn": "reset", "nrst": "reset", "sclk": "sck", "khz": "i2c_khz"}
# Each takes the commands of another.
_OTHER_CHIPS = {"ssd1315": "ssd1306", "sh1106g": "sh1106"}


def plain_name(written: str) -> str:
    """A prefix goes only where it fits: BUTTON_RESET is not the panel's RESET."""
    name = spelling.name_of(written)
    if name in NAMES:
        return name
    button = spelling.name_of(_BUTTON_WORD.sub("", name))
    if button in _BUTTONS:
        return button
    of_the_panel = spelling.name_of(without_prefix(name))
    of_the_panel = _OTHER_NAMES.get(of_the_panel, of_the_panel)
    if of_the_panel in NAMES and of_the_panel not in _NOT_OF_THE_PANEL:
        return of_the_panel
    return name


def without_prefix(name: str) -> str:
    return _PANEL_PREFIX.sub("", name)


def plain_text(name: str, text: str) -> str:
    """The value of the setting with this plain name, as the Pico would take it."""
    if name == "panel":
        return _OTHER_CHIPS.get(str(spelling.value_of(name, text)), text)
    return text
