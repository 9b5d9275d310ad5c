"""The end of a match."""

from micropython import const

from ...core.match import Match
from ...runtime.flow import DONE, Question, Scene, Sound
from ...runtime.gestures import Keys
from ...ui import icons, sounds
from ...ui.canvas import CENTRE, MIDDLE, WIDTH, Canvas
from ...ui.portraits import SIZE, draw_portrait, icon_of, introduce

_CONFETTI_MS = const(1600)
_PIECES = const(18)
_FALL = const(54)


async def crown(match: Match) -> None:
    who = match.champion()
    assert who is not None
    score = match.scores[who]
    how = f"with {icons.CHIP}{score}" if match.game == "casino" else f"with {score} wins"
    if match.scores.count(score) > 1:
        how = "in a play-off"

    def draw(canvas: Canvas) -> None:
        canvas.big("CHAMPION", MIDDLE, 3, CENTRE)
        for x in (2, WIDTH - SIZE - 2):
            draw_portrait(canvas, icons.TROPHY, x, 0)
        introduce(canvas, icon_of(match.emblems[who]), match.names[who], how)

    await Sound(sounds.NATURAL + sounds.BIG_WIN)
    await Scene(draw, _CONFETTI_MS, _throw_confetti)
    await Question(draw, Keys(stay="SCORES"))


def _throw_confetti(canvas: Canvas, progress: int) -> None:
    for piece in range(_PIECES):
        # Multiples of two primes scatter the pieces, and set them falling at different times.
        x, delay = piece * 37 % WIDTH, piece * 23 % _FALL
        y = 2 * _FALL * progress // DONE - delay
        if y < _FALL:
            sway = y // 4 % 2
            canvas.fill_rect(x + sway, y, 3 - sway, 2 + sway, 1)
