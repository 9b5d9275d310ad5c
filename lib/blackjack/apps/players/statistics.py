"""A player's chips, and their record in each game."""

from micropython import const

from ...core.player import Player, Tally
from ...ui import icons
from ...ui.canvas import CENTRE, RIGHT, WIDTH, Canvas, line_y
from ...ui.portraits import draw_portrait, icon_of
from ...ui.widgets.pages import leaf_through

_PORTRAIT_Y = const(19)
_FIGURES_X = const(38)
_COLUMN = const(42)


async def show_statistics(player: Player) -> None:
    tallies = (("CASINO", player.casino), ("CLASSIC", player.classic), ("ALL PLAY", player.overall))

    def draw(canvas: Canvas, page: int) -> None:
        if page:
            _draw_tally(canvas, *tallies[page - 1])
        else:
            _draw_chips(canvas, player)

    await leaf_through(draw, 1 + len(tallies))


def _draw_chips(canvas: Canvas, player: Player) -> None:
    canvas.heading(player.name)
    draw_portrait(canvas, icon_of(player.emblem), 0, _PORTRAIT_Y, scale=2)
    figures = (
        ("Chips", icons.CHIP + str(player.chips)),
        ("Peak", icons.CHIP + str(player.peak_chips)),
        ("Fresh starts", str(player.fresh_starts)),
    )
    for line, (name, figure) in enumerate(figures):
        canvas.text(name, _FIGURES_X, line_y(line) + 4)
        canvas.text(figure, WIDTH, line_y(line) + 4, RIGHT)


def _draw_tally(canvas: Canvas, title: str, tally: Tally) -> None:
    canvas.heading(title, f"{100 * tally.wins // tally.rounds()}% won" if tally.rounds() else "")
    outcomes = (("WON", tally.wins), ("LOST", tally.losses), ("PUSHED", tally.pushes))
    for column, (name, count) in enumerate(outcomes):
        x = 1 + _COLUMN * column + _COLUMN // 2
        canvas.small(name, x, line_y(0), CENTRE)
        canvas.text(str(count), x, line_y(0) + 8, CENTRE)
    canvas.row(2, "Blackjacks", str(tally.naturals))
    canvas.row(3, "Best streak", str(tally.best_streak))
