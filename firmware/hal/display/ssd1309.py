"""The SSD1309, in 2.42 inch OLED modules. The module makes the high voltage, not the chip."""

from .paged import Paged


class Controller(Paged):
    SET_UP = (
        b"\xd5\xa0"  # Clock.
        b"\xa8\x3f\xd3\x00\x40\xda\x12"  # 64 rows, not offset, from line 0, wired alternately.
        b"\xa4\xa6\x2e"  # Show RAM, not inverted, not scrolling.
        b"\x20\x02"  # Page addressing.
        b"\xd9\xd3\xdb\x20"  # Drive levels.
    )
