"""Turns the panel's pixels into images and text."""

import io
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageOps

from ..errors import UserError
from ..files import write_whole

WIDTH, HEIGHT = 128, 64
SCALE = 4
# The columns and rows of the picture as text.
SMALLEST_TEXT, LARGEST_TEXT = (64, 16), (128, 32)

# For each size of character cell, the character for each pattern of its pixels, row by row.
_BRAILLE_DOTS = (0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80)
_CELLS = {
    (1, 2): " ▀▄█",
    (2, 2): " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█",
    (2, 4): "".join(
        chr(0x2800 + sum(dot for bit, dot in enumerate(_BRAILLE_DOTS) if pattern >> bit & 1))
        for pattern in range(256)
    ),
}


def is_lit(pixels: bytes, x: int, y: int) -> bool:
    return bool(pixels[y // 8 * WIDTH + x] >> y % 8 & 1)


def to_image(pixels: bytes) -> Image.Image:
    """Enlarged, with a dark margin like the panel's own."""
    levels = bytes(255 * is_lit(pixels, x, y) for y in range(HEIGHT) for x in range(WIDTH))
    image = ImageOps.expand(Image.frombytes("L", (WIDTH, HEIGHT), levels), 2)
    return ImageOps.scale(image, SCALE, Image.Resampling.NEAREST).convert("1")


def format_of(path: Path) -> str:
    """Refuses a name that a screenshot can't be saved under."""
    kind = Image.registered_extensions().get(path.suffix.lower())
    if kind not in Image.SAVE:
        raise UserError(f"can't tell the picture format of {path}: end its name in .png")
    if not path.parent.is_dir():
        raise UserError(f"can't write {path}: there is no folder {path.parent}")
    return kind


def save_screenshot(pixels: bytes, path: Path) -> None:
    picture = io.BytesIO()
    try:
        to_image(pixels).save(picture, format_of(path))
    except (OSError, ValueError):
        raise UserError(f"{path}'s format can't hold the picture: end its name in .png") from None
    write_whole({path: picture.getvalue()})


def save_animation(frames: Sequence[tuple[bytes, int]], path: Path) -> None:
    """`frames` pairs pixels with the milliseconds to show them for."""
    first, *rest = (to_image(pixels).convert("L") for pixels, _ in frames)
    durations = [duration for _, duration in frames]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


def to_text(pixels: bytes, columns: int, rows: int) -> list[str]:
    """The largest rendering that fits, or else the smallest."""
    fitting = (cell for cell in _CELLS if WIDTH // cell[0] <= columns and HEIGHT // cell[1] <= rows)
    across, down = next(fitting, (2, 4))
    offsets = list(enumerate((x, y) for y in range(down) for x in range(across)))
    return [
        "".join(
            _CELLS[across, down][
                sum(is_lit(pixels, left + x, top + y) << bit for bit, (x, y) in offsets)
            ]
            for left in range(0, WIDTH, across)
        )
        for top in range(0, HEIGHT, down)
    ]
