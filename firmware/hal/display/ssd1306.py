"""The SSD1306, in most 0.96 inch OLED modules."""

from .paged import Paged


class Controller(Paged):
    SET_UP = (
        b"\xd5\x80"  # Clock: the default rate.
        b"\xa8\x3f\xd3\x00\x40\xda\x12"  # 64 rows, not offset, from line 0, wired alternately.
        b"\xa4\xa6\x2e"  # Show RAM, not inverted, not scrolling.
        b"\x20\x02"  # Page addressing.
        b"\xd9\xf1\xdb\x30"  # Drive levels.
        b"\x8d\x14"  # Charge pump on.
    )
    OFF = b"\xae\x8d\x10"  # The charge pump too.
