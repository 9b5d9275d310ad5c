"""For looking up: the table's chart, with this player's missed cells, and its index plays."""

from micropython import const

from ...core.coach.chart import HARD, PAIR, UPCARDS, cell_plays
from ...core.coach.drill import ROWS
from ...core.coach.indices import index_plays, insurance_index
from ...core.coach.progress import TOTALS
from ...core.coach.situation import name_of_value
from ...core.round import DOUBLE, HIT, INSURE, SPLIT, STAY, SURRENDER
from ...core.rules import signed
from ...ui.canvas import CENTRE, LEFT, LINES, RIGHT, WIDTH, Canvas, line_y
from ...ui.widgets.pages import page_number, tell, turn_pages
from .activity import Activity

_LETTERS = {HIT: "H", STAY: "S", DOUBLE: "D", SPLIT: "P", SURRENDER: "R"}
_KEY_PAGES = const(3)
_ROWS_A_PAGE = const(6)
_LABEL_WIDTH = const(18)
_CELL_WIDTH = const(11)
_ROW_HEIGHT = const(8)
_FIRST_ROW = const(9)
_TWO_TENS = const(20)
_PLAY_X = const(50)


class Chart(Activity):
    """Its key comes first. A step shows only its own kind of hand, under its drill's rules."""

    async def run(self) -> None:
        if self.about_rules() and not await tell("Chart", self.about_rules(), "MORE"):
            return
        wanted = [row for row in ROWS if row[0] == self.topic] or ROWS
        self._pages = [
            (kind, list(totals)[at : at + _ROWS_A_PAGE])
            for kind, totals in wanted
            for at in range(0, len(totals), _ROWS_A_PAGE)
        ]
        await turn_pages(self._draw, _KEY_PAGES + len(self._pages))

    def _draw(self, canvas: Canvas, page: int) -> None:
        if page < _KEY_PAGES:
            canvas.heading("KEY", page_number(page, _KEY_PAGES + len(self._pages)))
            (_draw_letters, _draw_other_plays, _draw_mark)[page](canvas)
            return
        kind, totals = self._pages[page - _KEY_PAGES]
        canvas.small(kind, 0, 0)
        for column, upcard in enumerate(UPCARDS):
            canvas.small(name_of_value(upcard), _middle_of(column), 0, CENTRE)
        canvas.fill_rect(0, _FIRST_ROW - 3, WIDTH, 1, 1)
        for line, total in enumerate(totals):
            self._draw_row(canvas, kind, total, _FIRST_ROW + line * _ROW_HEIGHT)

    def _draw_row(self, canvas: Canvas, kind: str, total: int, y: int) -> None:
        label, totals = _label(kind, total)
        canvas.small(label, 0, y)
        for column, upcard in enumerate(UPCARDS):
            plays = cell_plays(self.rules, kind, total, upcard)
            is_missed = any(self.progress.answers_needed((kind, each, upcard)) for each in totals)
            _draw_cell(canvas, plays, _middle_of(column), y, is_missed)


def _label(kind: str, total: int) -> "tuple[str, range]":
    """A row's name, and the totals that it stands for."""
    shown = ROWS[0][1]
    every = TOTALS[HARD]
    if kind == HARD and total == shown[0]:
        return f"{every[0]}-{total}", range(every[0], total + 1)
    if kind == HARD and total == shown[-1]:
        return f"{total}+", range(total, every[-1] + 1)
    name = name_of_value(total)
    return name + "'S" if kind == PAIR else name, range(total, total + 1)


def _middle_of(column: int) -> int:
    return _LABEL_WIDTH + column * _CELL_WIDTH + _CELL_WIDTH // 2


def _draw_cell(canvas: Canvas, plays: "tuple[str, ...]", x: int, y: int, is_missed: bool) -> None:
    """A second letter is the play where the first isn't open. For a hit there is no room."""
    if is_missed:
        canvas.box(x - _CELL_WIDTH // 2, y - 1, _CELL_WIDTH, _ROW_HEIGHT)
    if len(plays) == 1 or plays[1] == HIT:
        canvas.small(_LETTERS[plays[0]], x, y, CENTRE, not is_missed)
    else:
        canvas.small(_LETTERS[plays[0]], x, y, RIGHT, not is_missed)
        canvas.text(_LETTERS[plays[1]].lower(), x + 1, y - 1, LEFT, not is_missed)
    if is_missed:
        canvas.drawn.append(("mark", "missed"))


def _draw_letters(canvas: Canvas) -> None:
    for place, play in enumerate((HIT, STAY, DOUBLE, SPLIT, SURRENDER)):
        x, y = place // 3 * WIDTH // 2, line_y(place % 3)
        canvas.text(_LETTERS[play], x, y)
        canvas.text(play, x + _CELL_WIDTH, y)
    canvas.text("Top row: the dealer's card", 0, line_y(3))


def _draw_other_plays(canvas: Canvas) -> None:
    canvas.text("If D or R is not allowed:", 0, line_y(0))
    for line, words in enumerate(("D, R: hit", "Ds, Rs: stay", "Rp: split")):
        canvas.text(words, _CELL_WIDTH, line_y(1 + line))


def _draw_mark(canvas: Canvas) -> None:
    _draw_cell(canvas, (HIT,), _CELL_WIDTH // 2, line_y(0) + 1, True)
    canvas.text("You got this hand wrong.", _CELL_WIDTH + 3, line_y(0))
    canvas.text("The mark goes away after", 0, line_y(2))
    canvas.text("you get it right twice.", 0, line_y(3))


class Indices(Activity):
    async def run(self) -> None:
        plays = sorted(index_plays(self.rules), key=lambda play: (play[2], play[0], play[1]))
        plays.insert(0, (0, 1, INSURE, insurance_index(self.rules)))
        pages = (len(plays) + LINES - 1) // LINES

        def draw(canvas: Canvas, page: int) -> None:
            canvas.heading("At this count or above", page_number(page, pages))
            for line, (total, upcard, play, index) in enumerate(plays[page * LINES :][:LINES]):
                hand = "Any" if play == INSURE else "10,10" if total == _TWO_TENS else total
                canvas.row(line, f"{hand} v {name_of_value(upcard)}", signed(index))
                canvas.text(play, _PLAY_X, line_y(line))

        await turn_pages(draw, pages)
