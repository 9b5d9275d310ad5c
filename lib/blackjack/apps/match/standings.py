"""How everyone stands in a match."""

from micropython import const

from ...core.match import Match
from ...runtime.gestures import Keys
from ...ui import icons
from ...ui.canvas import LINE_HEIGHT, RIGHT, WIDTH, Canvas
from ...ui.font import TEXT
from ...ui.portraits import icon_of
from ...ui.widgets.pages import turn_pages

_TOP = const(16)
_HEIGHT = const(40)
_NAME_X = const(7)
_GAP = const(4)


async def show_standings(match: Match, keys: Keys) -> str:
    """A line for each, with a bar that races to the goal. Returns the gesture that ended it."""
    in_chips = match.for_chips
    scores = [icons.CHIP + str(score) if in_chips else str(score) for score in match.scores]
    pitch = min(LINE_HEIGHT, _HEIGHT // len(scores))
    names = match.names
    # Five emblems would touch.
    if pitch > TEXT.height:
        names = [icon_of(emblem, name) + " " + name for emblem, name in zip(match.emblems, names)]
    bar_x = _NAME_X + max(map(TEXT.width, names)) + _GAP
    bar_width = WIDTH - max(map(TEXT.width, scores)) - _GAP - bar_x
    longest = max(match.scores + [1 if in_chips else match.goal or 1])
    title, aside = _heading(match)
    if match.number is not None:
        title = f"No. {match.number:04}"

    def draw(canvas: Canvas, _: int) -> None:
        canvas.heading(title, aside)
        for line, (place, who) in enumerate(match.standings()):
            y = _TOP + line * pitch
            canvas.small(str(place), 0, y + 1)
            canvas.text(names[who], _NAME_X, y)
            canvas.text(scores[who], WIDTH, y, RIGHT)
            if match.is_out(who) and match.champion() is None:
                canvas.small("OUT", bar_x, y + 1)
            else:
                canvas.fill_rect(bar_x, y + 3, bar_width, 1, 1)
                canvas.fill_rect(bar_x, y + 1, bar_width * match.scores[who] // longest, 5, 1)

    return await turn_pages(draw, 1, keys)


def _heading(match: Match) -> "tuple[str, str]":
    if match.champion() is not None:
        return "FINAL", "1 round" if match.rounds == 1 else f"{match.rounds} rounds"
    if match.is_play_off():
        return "A TIE!", "Play-off next"
    if match.for_chips:
        to_go = match.goal - match.rounds
        return "CHIPS", f"{to_go} rounds to go" if to_go > 1 else "Last round next"
    return "WINS", f"First to {match.goal}" if match.goal else f"Rounds: {match.rounds}"
