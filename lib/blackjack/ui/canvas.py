"""The frame that screens draw on, with text and a few shapes."""

from framebuf import MONO_VLSB, FrameBuffer

from .font import BIG, SMALL, Font

WIDTH = 128
HEIGHT = 64
LEFT, CENTRE, RIGHT = 0, 1, 2

# A blit palette that swaps ink and paper.
INVERT = FrameBuffer(bytearray((1, 0)), 2, 1, MONO_VLSB)


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else str(number)


class Canvas:
    """`pixels` is laid out as the panel wants it: pages of 8 rows, a byte a column.

    For those who can't see it, `drawn` lists each string and card, and `chosen` is what the
    cursor is on.
    """

    def __init__(self, height: int = HEIGHT) -> None:
        self.pixels = bytearray(WIDTH * height // 8)
        self.frame = FrameBuffer(self.pixels, WIDTH, height, MONO_VLSB)
        self.fill_rect = self.frame.fill_rect
        self.blit = self.frame.blit
        self.drawn: list[str | int] = []
        self.chosen = ""

    def clear(self) -> None:
        # Four times as fast as fill(0), which sets one pixel at a time.
        self.pixels[:] = bytes(len(self.pixels))
        self.drawn.clear()
        self.chosen = ""

    def text(
        self, text: str, x: int, y: int, align: int = LEFT, ink: int = 1, font: Font = SMALL
    ) -> int:
        """Draw text whose left edge, centre or right edge is at x. Returns its width."""
        self.drawn.append(text)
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
        if chosen:
            self.chosen = text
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
