"""The SH1106, in most 1.3 inch OLED modules. The middle 128 of its 132 columns are shown."""

from .paged import Paged


class Controller(Paged):
    SET_UP = (
        # An SSD1306's page addressing and charge pump, so that one taken for an SH1106 still
        # lights. To an SH1106 they only choose a column.
        b"\x20\x02\x8d\x14"
        b"\xd5\x80"  # Clock: the default rate.
        b"\xa8\x3f\xd3\x00\x40\xda\x12"  # 64 rows, not offset, from line 0, wired alternately.
        b"\xa4\xa6"  # Show RAM, not inverted.
        b"\xd9\x22\xdb\x35"  # Drive levels.
        b"\xad\x8b"  # Voltage converter on.
    )
    OFF = b"\xae\xad\x8a\x8d\x10"  # The converter and the pump too.
    MARGINS = (2, 2)
    FASTEST_KHZ = 2000
