"""The frame that screens draw on, with text and a few shapes."""

from framebuf import MONO_VLSB, FrameBuffer

from . import art

WIDTH = 128
HEIGHT = 64
LEFT, CENTRE, RIGHT = 0, 1, 2

# A blit palette that swaps ink and paper.
INVERT = FrameBuffer(bytearray((1, 0)), 2, 1, MONO_VLSB)
_BLANK = bytes(WIDTH * HEIGHT // 8)
_MOST_CACHED = 20


class Font:
    """Proportional text. A character that has no glyph is drawn as a question mark."""

    def __init__(self, sheets: "tuple[tuple[bytes, bytes], ...]") -> None:
        self._glyphs: dict[int, bytes] = {}
        for characters, sheet in sheets:
            self._glyphs.update(zip(characters, art.columns(sheet)))
        self._height = art.size(sheets[0][1])[1]
        self._cache: dict[str, tuple[FrameBuffer, int]] = {}

    def width(self, text: str) -> int:
        return self.render(text)[1]

    def render(self, text: str) -> "tuple[FrameBuffer, int]":
        """A sprite of the text, and its width. Most redraws repeat the last one's text."""
        rendered = self._cache.get(text)
        if rendered is None:
            if len(self._cache) == _MOST_CACHED:
                self._cache = {}
            strip = bytearray()
            glyphs = self._glyphs
            for code in text.encode() or b" ":
                strip += glyphs.get(code) or glyphs[ord("?")]
            width = len(strip) - 1
            rendered = FrameBuffer(strip, width, self._height, MONO_VLSB), width
            self._cache[text] = rendered
        return rendered

    def wrap(self, text: str, width: int) -> "list[str]":
        """Lines that fit `width`. A word that is too long for one is broken."""
        lines = []
        for paragraph in text.split("\n"):
            line = ""
            for word in paragraph.split():
                if line and self.width(line + " " + word) > width:
                    lines.append(line)
                    line = ""
                line += " " + word if line else word
                while self.width(line) > width:
                    lines.append(line[: width // 7])
                    line = line[width // 7 :]
            lines.append(line)
        return lines


def _load_fonts() -> "tuple[Font, Font]":
    sheet = art.load("fonts")
    return Font(sheet.SMALL), Font(sheet.BIG)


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
        # Twenty times as fast as fill(0), which sets one pixel at a time.
        self.pixels[:] = memoryview(_BLANK)[: len(self.pixels)]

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

    def paragraph(self, text: str, y: int, pitch: int = 9) -> None:
        for line in SMALL.wrap(text, WIDTH - 2):
            self.text(line, WIDTH // 2, y, CENTRE)
            y += pitch

    def box(self, x: int, y: int, width: int, height: int, ink: int = 1) -> None:
        """A filled box with rounded corners."""
        self.fill_rect(x + 1, y, width - 2, height, ink)
        self.fill_rect(x, y + 1, 1, height - 2, ink)
        self.fill_rect(x + width - 1, y + 1, 1, height - 2, ink)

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

    def heading(self, title: str, aside: str = "BOTH:BACK") -> None:
        """A title in the top 16 rows, which are yellow on two-colour panels."""
        self.big(title, 0, 2)
        self.text(aside, WIDTH, 3, RIGHT)
        self.fill_rect(0, 13, WIDTH, 1, 1)
