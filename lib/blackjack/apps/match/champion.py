"""The winner of a match is crowned."""

from ...core.match import Match
from ...runtime.gestures import Keys
from ...ui import icons
from ...ui.canvas import CENTRE, MIDDLE, WIDTH, Canvas
from ...ui.confetti import celebrate
from ...ui.portraits import SIZE, draw_portrait, icon_of, introduce
from ...ui.widgets.pages import turn_pages


async def crown(match: Match) -> None:
    who = match.champion()
    assert who is not None
    score = match.scores[who]
    how = f"with {icons.CHIP}{score}" if match.for_chips else f"with {score} wins"
    if match.scores.count(score) > 1:
        how = "in a play-off"

    def draw(canvas: Canvas) -> None:
        canvas.big("CHAMPION", MIDDLE, 3, CENTRE)
        for x in (2, WIDTH - SIZE - 2):
            draw_portrait(canvas, icons.TROPHY, x, 0)
        introduce(canvas, icon_of(match.emblems[who]), match.names[who], how)

    await celebrate(draw)
    await turn_pages(lambda canvas, _: draw(canvas), 1, Keys(stay="SCORES", both="BACK"))
