"""The fonts: TEXT for sentences, SMALL capitals for keys and tags, BIG ones for headlines."""

from array import array
from framebuf import MONO_VLSB, FrameBuffer
from io import BytesIO
from micropython import const

from .art import big_font, small_font, text_font

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .art.reading import Glyphs

# In UTF-8 every icon is three bytes, of which this is the first.
_ICON_MARK = const(0xE2)
_ICON_BYTES = const(3)
# Any character beyond ASCII is a leading byte, then continuation bytes.
_CONTINUATION = const(0x80)
_LEADING = const(0xC0)
_SPACE = const(32)
_NEWLINE = const(10)
_QUESTION_MARK = const(63)
# Icons are numbered from here, among the bytes that ASCII doesn't use.
_FIRST_ICON = const(0x80)
_UNKNOWN = const(_FIRST_ICON - 1)


class Font:
    """Proportional text. A character with no glyph is drawn as its capital, or a question mark.

    Inside a font every character is one byte, icons too.
    """

    def __init__(self, glyphs: "Glyphs") -> None:
        # The strip is every glyph in a row, each with a blank column after it.
        self.height, self._strip, starts, self._widths, self._icons = glyphs
        self._starts = array("H", starts)
        self._length = len(self._strip) // ((self.height + 7) // 8)
        self._cache: dict[str, tuple[FrameBuffer, int]] = {}
        self._older = self._cache.copy()

    def width(self, text: str) -> int:
        codes = self._codes(text)
        widths = self._widths
        # The last glyph's blank column doesn't count.
        width = -1
        for code in codes:
            width += widths[code]
        return width

    def has(self, text: str) -> bool:
        """Whether every character has a glyph."""
        for code in self._codes(text):  # noqa: SIM110 (a generator takes twice as long)
            if not self._starts[code] and code != _QUESTION_MARK:
                return False
        return True

    def render(self, text: str) -> "tuple[FrameBuffer, int]":
        """A sprite of the text, and its width. Most redraws repeat the last one's text."""
        rendered = self._cache.get(text)
        if rendered is None:
            rendered = self._older.get(text) or self._typeset(text)
            self._cache[text] = rendered
        return rendered

    def start_screen(self) -> None:
        """The last screen's sprites are kept at hand while this one is drawn."""
        self._older = self._cache
        self._cache = {}

    def end_screen(self) -> None:
        self._older.clear()

    def wrap(self, text: str, room: int) -> "list[str]":
        """Lines of at most `room` pixels, broken at a space if there is one."""
        codes = self._codes(text)
        widths = self._widths
        lines = []
        # The last glyph's blank column may hang over the edge.
        room += 1
        start = at = used = last_space = 0
        while at < len(codes):
            code = codes[at]
            used += widths[code]
            if code == _SPACE:
                last_space = at
            if code == _NEWLINE or (used > room and at > start):
                if code != _NEWLINE and last_space > start:
                    at = last_space
                lines.append(text[start:at])
                if codes[at] in (_SPACE, _NEWLINE):
                    at += 1
                start = at
                used = 0
            else:
                at += 1
        lines.append(text[start:])
        return lines

    def _typeset(self, text: str) -> "tuple[FrameBuffer, int]":
        codes = self._codes(text or " ")
        strip = self._strip
        starts = self._starts
        widths = self._widths
        columns = BytesIO()
        write = columns.write
        for page in range(0, len(strip), self._length):
            for code in codes:
                # MicroPython's write takes an offset and a length, which saves a slice.
                write(strip, page + starts[code], widths[code])
        pixels = bytearray(columns.getvalue())
        width = len(pixels) * self._length // len(strip)
        return FrameBuffer(pixels, width, self.height, MONO_VLSB), width - 1

    def _codes(self, text: str) -> "bytes | bytearray":
        encoded = text.encode()
        if len(encoded) == len(text):
            return encoded
        codes = bytearray()
        for at, code in enumerate(encoded):
            if code == _ICON_MARK:
                place = self._icons.find(encoded[at : at + _ICON_BYTES])
                codes.append(_FIRST_ICON + place // _ICON_BYTES if place >= 0 else _UNKNOWN)
            elif not _CONTINUATION <= code < _LEADING:
                codes.append(code if code < _CONTINUATION else _UNKNOWN)
        return codes


TEXT = Font(text_font.GLYPHS)
SMALL = Font(small_font.GLYPHS)
BIG = Font(big_font.GLYPHS)
