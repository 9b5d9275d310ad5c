"""The frame that screens draw on, with text and a few shapes."""

from framebuf import MONO_VLSB, FrameBuffer

from . import art

WIDTH = 128
HEIGHT = 64
LEFT, CENTRE, RIGHT = 0, 1, 2

# A blit palette that swaps ink and paper.
INVERT = FrameBuffer(bytearray((1, 0)), 2, 1, MONO_VLSB)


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
    sheet = art.load("fonts")
    return Font(sheet.SMALL, 24), Font(sheet.BIG, 8)


SMALL, BIG = _load_fonts()


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else str(number)


class Canvas:
    """`pixels` is laid out as the panel wants it: pages of 8 rows, a byte a column."""

    def __init__(self, height: int = HEIGHT) -> None:
        self.pixels = bytearray(WIDTH * height // 8)
        self.frame = FrameBuffer(self.pixels, WIDTH, height, MONO_VLSB)
        self.fill_rect = self.frame.fill_rect
        self.blit = self.frame.blit

    def clear(self) -> None:
        # Four times as fast as fill(0), which sets one pixel at a time.
        self.pixels[:] = bytes(len(self.pixels))

    def text(
        self, text: str, x: int, y: int, align: int = LEFT, ink: int = 1, font: Font = SMALL
    ) -> int:
        """Draw text whose left edge, centre or right edge is at x. Returns its width."""
        sprite, width = font.render(text)
        x -= width * align // 2
        if ink:
            self.blit(sprite, x, y, 0)
        else:
            self.blit(sprite, x, y, 1, INVERT)
        return width

    def big(self, text: str, x: int, y: int, align: int = LEFT, ink: int = 1) -> int:
        return self.text(text, x, y, align, ink, BIG)

    def paragraph(self, text: str, y: int) -> None:
        """Centred lines."""
        for line in text.split("\n"):
            self.text(line, WIDTH // 2, y, CENTRE)
            y += 9

    def box(self, x: int, y: int, width: int, height: int) -> None:
        """A filled box with rounded corners."""
        self.fill_rect(x + 1, y, width - 2, height, 1)
        self.fill_rect(x, y + 1, 1, height - 2, 1)
        self.fill_rect(x + width - 1, y + 1, 1, height - 2, 1)

    def outline(self, x: int, y: int, width: int, height: int) -> None:
        self.box(x, y, width, height)
        self.fill_rect(x + 1, y + 1, width - 2, height - 2, 0)

    def key(self, text: str, x: int, y: int, width: int, chosen: bool) -> None:
        """One of a row of large choices."""
        (self.box if chosen else self.outline)(x, y, width, 22)
        self.big(text, x + width // 2, y + 7, CENTRE, 0 if chosen else 1)

    def banner(self, text: str, y: int) -> None:
        """Dark text on a bar as wide as the screen."""
        self.box(0, y, WIDTH, 8)
        self.text(text, WIDTH // 2, y + 1, CENTRE, 0)

    def title_bar(self, title: str) -> None:
        self.box(0, 1, WIDTH, 12)
        self.big(title, WIDTH // 2, 3, CENTRE, 0)

    def heading(self, title: str, aside: str = "BOTH:BACK") -> None:
        """A title in the top 16 rows, which are yellow on two-colour panels."""
        self.big(title, 0, 2)
        self.text(aside, WIDTH, 3, RIGHT)
        self.fill_rect(0, 13, WIDTH, 1, 1)
