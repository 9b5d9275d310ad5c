"""Each player's best Challenge, and their latest first try."""

from micropython import const

from ...core.player import Player
from ...saves import Profile
from ...ui.canvas import CENTRE, LINES, MIDDLE, RIGHT, WIDTH, Canvas, line_y
from ...ui.portraits import icon_of
from ...ui.widgets.pages import page_number, turn_pages

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    Score = tuple[int | None, int, Player]

_NUMBER_X = const(68)


async def show(profile: Profile) -> None:
    players = profile.players().values()
    pages = (
        ("BEST", [(each.best_challenge, each.best_number, each) for each in players]),
        ("LATEST", [(each.last_challenge, each.last_number, each) for each in players]),
    )

    def draw(canvas: Canvas, page: int) -> None:
        title, scores = pages[page]
        canvas.heading(title, page_number(page, len(pages)))
        _draw_scores(canvas, [each for each in scores if each[0] is not None])

    await turn_pages(draw, len(pages))


def _draw_scores(canvas: Canvas, scores: "list[Score]") -> None:
    if not scores:
        canvas.text("None yet", MIDDLE, line_y(1), CENTRE)
    scores.sort(key=lambda each: each[0] or 0, reverse=True)
    for line, (score, number, player) in enumerate(scores):
        if len(scores) <= LINES:
            y = line_y(line)
            canvas.text(f"{icon_of(player.emblem)} {player.name}", 0, y)
        else:
            # On these closer lines, icons would touch.
            y = 16 + 8 * line
            canvas.text(player.name, 0, y)
        canvas.small(f"NO. {number:04}", _NUMBER_X, y + 1)
        canvas.text(str(score), WIDTH, y, RIGHT)
