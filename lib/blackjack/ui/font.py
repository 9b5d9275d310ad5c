"""The two fonts, made from their text art."""

from framebuf import MONO_VLSB, FrameBuffer

from ..runtime.loading import Scope
from . import art


class Font:
    """Proportional text. A character that has no glyph is drawn as a question mark."""

    def __init__(self, sheets: "tuple[tuple[bytes, bytes], ...]", most_cached: int) -> None:
        self._columns = b""
        # For each character, 16 times where its columns start, plus how many there are.
        self._glyphs: dict[int, int] = {}
        for characters, sheet in sheets:
            start = len(self._columns)
            for code, width in zip(characters, art.widths(sheet)):
                self._glyphs[code] = 16 * start + width + 1
                start += width + 1
            self._columns += art.columns(sheet)
        self._height = art.size(sheets[0][1])[1]
        self._most_cached = most_cached
        self._cache: dict[str, tuple[FrameBuffer, int]] = {}

    def width(self, text: str) -> int:
        width = -1
        for code in text.encode():
            width += (self._glyphs.get(code) or self._glyphs[ord("?")]) & 15
        return width

    def render(self, text: str) -> "tuple[FrameBuffer, int]":
        """A sprite of the text, and its width. Most redraws repeat the last one's text."""
        rendered = self._cache.get(text)
        if rendered is None:
            if len(self._cache) == self._most_cached:
                self._cache = {}
            width = self.width(text)
            # Byte by byte, since each slice would cost a search of the heap.
            strip, at = bytearray(width + 2), 0
            glyphs, columns = self._glyphs, self._columns
            for code in text.encode():
                glyph = glyphs.get(code) or glyphs[ord("?")]
                for column in range(glyph >> 4, (glyph >> 4) + (glyph & 15)):
                    strip[at] = columns[column]
                    at += 1
            rendered = FrameBuffer(strip, max(1, width), self._height, MONO_VLSB), width
            self._cache[text] = rendered
        return rendered


def _load_fonts() -> "tuple[Font, Font]":
    # As text, art takes eight times the memory, so it isn't kept.
    with Scope():
        from .art import fonts

        return Font(fonts.SMALL, 24), Font(fonts.BIG, 8)


SMALL, BIG = _load_fonts()
