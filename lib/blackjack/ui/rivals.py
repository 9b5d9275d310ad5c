"""A rival's face, and the bubble that they speak in."""

from .art.rivals import RIVAL_FACES
from .canvas import Canvas
from .sprites import sprite_of

FACE_SIZE = 32
_MOODS = 3


def draw_face(canvas: Canvas, stop: int, lead: int, x: int, y: int) -> None:
    """The rival's own `lead` sets their mood: behind, level or ahead."""
    mood = 0 if lead < 0 else 1 if lead == 0 else 2
    canvas.blit(sprite_of(RIVAL_FACES[stop * _MOODS + mood]), x, y, 0)


def draw_bubble(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    """Its tail points to a face at its right."""
    canvas.outline(x, y, width, height)
    edge = x + width - 1
    middle = y + height // 2
    canvas.fill_rect(edge, middle - 2, 1, 4, 0)
    canvas.frame.line(edge, middle - 3, edge + 4, middle + 2, 1)
    canvas.fill_rect(edge, middle + 2, 4, 1, 1)
