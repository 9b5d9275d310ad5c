"""The frame that screens draw on, with text and a few shapes."""

from framebuf import MONO_VLSB, FrameBuffer

from .font import BIG, SMALL, TEXT, Font

WIDTH = 128
HEIGHT = 64
MIDDLE = 64
LEFT, CENTRE, RIGHT = 0, 1, 2
# Between the heading and the key row there is room for four lines of text. Many panels change
# colour at row 16, so the heading ends above it and the first line starts below it.
FIRST_LINE = 17
LINE_HEIGHT = 10
LINES = 4

# A blit palette that swaps ink and paper.
INVERT = FrameBuffer(bytearray((1, 0)), 2, 1, MONO_VLSB)
_BLANK_PAGE = bytes(WIDTH)


def line_y(line: int) -> int:
    """The top of one of the four lines of text."""
    return FIRST_LINE + line * LINE_HEIGHT


class Canvas:
    """`pixels` is laid out as the panel wants it: pages of 8 rows, a byte a column.

    For those who can't see it, `drawn` lists each string and card, and `chosen` is what the
    cursor is on. A pair in `drawn` tells what a picture shows, such as ("cards left", 104).
    """

    def __init__(self, height: int = HEIGHT) -> None:
        self.pixels = bytearray(WIDTH * height // 8)
        self.frame = FrameBuffer(self.pixels, WIDTH, height, MONO_VLSB)
        self.fill_rect = self.frame.fill_rect
        self.blit = self.frame.blit
        self.drawn: list[str | int | tuple[str, int | str]] = []
        self.chosen = ""
        # Which picture a face-down card has.
        self.card_back = 0

    def clear(self) -> None:
        self.wipe(len(self.pixels) // WIDTH)
        if len(self.pixels) == WIDTH * HEIGHT // 8:
            for font in (TEXT, SMALL, BIG):
                font.start_screen()
        self.drawn.clear()
        self.chosen = ""

    def tidy(self) -> None:
        """Once a screen is drawn, let go of the text that only the one before it had."""
        for font in (TEXT, SMALL, BIG):
            font.end_screen()

    def wipe(self, pages: int) -> None:
        """Blank so many pages from the top, far faster than fill(0), which goes pixel by pixel."""
        for start in range(0, pages * WIDTH, WIDTH):
            self.pixels[start : start + WIDTH] = _BLANK_PAGE

    def text(
        self, text: str, x: int, y: int, align: int = LEFT, ink: int = 1, font: Font = TEXT
    ) -> int:
        """Draw text whose left edge, centre or right edge is at x. Returns its width."""
        if not text:
            return 0
        self.drawn.append(text)
        sprite, width = font.render(text)
        x -= width * align // 2
        if ink:
            self.blit(sprite, x, y, 0)
        else:
            self.blit(sprite, x, y, 1, INVERT)
        return width

    def small(self, text: str, x: int, y: int, align: int = LEFT, ink: int = 1) -> int:
        """Capitals and digits, 5 rows high."""
        return self.text(text, x, y, align, ink, SMALL)

    def big(self, text: str, x: int, y: int, align: int = LEFT, ink: int = 1) -> int:
        """Capitals and digits, 10 rows high."""
        return self.text(text, x, y, align, ink, BIG)

    def paragraph(self, text: str, y: int = FIRST_LINE, pitch: int = LINE_HEIGHT) -> None:
        """Centred lines, wrapped to the screen."""
        for line in TEXT.wrap(text, WIDTH):
            self.text(line, MIDDLE, y, CENTRE)
            y += pitch

    def row(self, line: int, name: str, value: str) -> None:
        """One of the four lines, with a name at its left and a value at its right."""
        self.text(name, 0, line_y(line))
        self.text(value, WIDTH, line_y(line), RIGHT)

    def box(self, x: int, y: int, width: int, height: int) -> None:
        """A filled box with rounded corners."""
        self.fill_rect(x + 1, y, width - 2, height, 1)
        self.fill_rect(x, y + 1, 1, height - 2, 1)
        self.fill_rect(x + width - 1, y + 1, 1, height - 2, 1)

    def outline(self, x: int, y: int, width: int, height: int) -> None:
        self.box(x, y, width, height)
        self.fill_rect(x + 1, y + 1, width - 2, height - 2, 0)

    def bar(self, x: int, y: int, width: int, part: int, whole: int) -> None:
        """A progress bar as high as a line of text."""
        self.outline(x, y, width, 7)
        self.fill_rect(x + 2, y + 2, (width - 4) * min(part, whole) // (whole or 1), 3, 1)

    def key(self, text: str, x: int, y: int, width: int, chosen: bool) -> None:
        """One of a row of large choices, 20 rows high."""
        if chosen:
            self.chosen = text
        (self.box if chosen else self.outline)(x, y, width, 20)
        self.big(text, x + width // 2, y + 5, CENTRE, 0 if chosen else 1)

    def banner(self, text: str, y: int) -> None:
        """Dark text on a bar as wide as the screen, 9 rows high."""
        self.box(0, y, WIDTH, 9)
        self.text(text, MIDDLE, y + 1, CENTRE, 0)

    def heading(self, title: str, aside: str = "") -> None:
        """A headline, a few words at its right, and a rule.

        The title may start with an icon and a space. One that BIG can't set is set smaller.
        """
        room = WIDTH - self.text(aside, WIDTH, 4, RIGHT) - (4 if aside else 0)
        x = 0
        if title > "\x7f":
            x = self.text(title[0], 0, 2) + 3
            title = title[2:]
        if BIG.has(title) and x + BIG.render(title)[1] <= room:
            self.big(title, x, 1)
        else:
            self.text(title, x, 4)
        self.fill_rect(0, 13, WIDTH, 1, 1)
