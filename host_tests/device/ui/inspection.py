"""Draws without a handheld, and checks that no text is clipped or printed over."""

from blackjack.runtime.gestures import Gestures
from blackjack.ui.canvas import HEIGHT, WIDTH, Canvas
from blackjack.ui.font import TEXT
from blackjack.ui.key_row import KeyRow


class CheckedCanvas(Canvas):
    def __init__(self, height=HEIGHT):
        super().__init__(height)
        self.texts = []

    def text(self, text, x, y, align=0, ink=1, font=TEXT):
        width = super().text(text, x, y, align, ink, font)
        if text:
            left = x - width * align // 2
            assert left >= 0 and left + width <= WIDTH, f"{text} is clipped"
            self.texts.append((text, left, y, ink, font))
        return width

    def check(self):
        """Every text must still look as it does alone, on its own ground."""
        for text, left, y, ink, font in self.texts:
            sprite, width = font.render(text)
            # The last row of a line is for descenders, and may touch what is below.
            for row in range(font.height - (font is TEXT)):
                for column in range(width):
                    is_inked = self.frame.pixel(left + column, y + row) == ink
                    assert is_inked == sprite.pixel(column, row), f"{text} is printed over"


def inspect(draw, name="", keys=None, keys_at="below", unsaved=False):
    """Returns the canvas. With a name, the screen is also compared with its picture."""
    canvas = CheckedCanvas()
    draw(canvas)
    if keys:
        key_row = KeyRow(keys_at)
        row = key_row._row = CheckedCanvas(8)
        key_row.draw(canvas, keys, 0, Gestures(0, 0), 0, unsaved)
        row.check()
        canvas.drawn += row.drawn
    canvas.check()
    if name:
        print("@screen", name, canvas.pixels.hex())
    return canvas
