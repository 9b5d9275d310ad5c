"""The table's strategy chart, with the cells that this player gets wrong picked out."""

from micropython import const

from ...core.coach.chart import HARD, PAIR, SOFT, UPCARDS, cell_plays
from ...core.coach.edge import edge_in_words
from ...core.round import DOUBLE, HIT, SPLIT, STAY, SURRENDER
from ...runtime.flow import Question
from ...runtime.gestures import HOLD_HIT, TAP_STAY, Keys
from ...ui.canvas import CENTRE, WIDTH, Canvas

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...core.coach.progress import Progress
    from ...options import Rules
    from .step import Step

_PAGES = (
    (HARD, (7, 8, 9, 10, 11, 12)),
    (HARD, (13, 14, 15, 16, 17, 18)),
    (SOFT, (12, 13, 14, 15, 16)),
    (SOFT, (17, 18, 19, 20)),
    (PAIR, (2, 3, 4, 5, 6)),
    (PAIR, (7, 8, 9, 10, 1)),
)
_FIRST_PAGE = {SOFT: 2, PAIR: 4, "surrender": 1}
# The first and the last hard rows stand for all the totals beyond them.
_LOWEST, _HIGHEST = 7, 18
# A hit is left as a dash, so that the shapes of the other plays stand out.
_CODES = {HIT: "-", STAY: "S", DOUBLE: "D", SPLIT: "P", SURRENDER: "R"}
# What to do where a double or a surrender isn't open.
_OR_ELSE = {HIT: "", STAY: "'", SPLIT: "P"}
_KEY = ("-  HIT", "S  STAY", "D  DOUBLE", "P  SPLIT", "R  SURRENDER", "'  OR ELSE STAY")
_KEYS = Keys("MORE", "BACK", "PREV")
_LABEL_WIDTH = const(19)
_CELL_WIDTH = const(11)
_ROW_HEIGHT = const(8)
_FIRST_ROW = const(9)


async def show_step(step: "Step") -> None:
    await show_chart(step.settings.rules, step.progress, step.topic)


async def show_chart(rules: "Rules", progress: "Progress", topic: str = HARD) -> None:
    """It opens on the topic's page, and the last page is the key."""
    weak = [
        (kind, min(_HIGHEST, max(_LOWEST, total)) if kind == HARD else total, upcard)
        for kind, total, upcard in progress.weak_cells()
    ]
    rows: dict[tuple[str, int], list[str]] = {}
    page = _FIRST_PAGE.get(topic, 0)

    def codes(kind: str, total: int) -> "list[str]":
        if (kind, total) not in rows:
            rows[kind, total] = [_code(rules, kind, total, upcard) for upcard in UPCARDS]
        return rows[kind, total]

    def look_ahead() -> "Iterator[object]":
        for kind, totals in _PAGES:
            for total in totals:
                yield codes(kind, total)

    def draw(canvas: Canvas) -> None:
        if page == len(_PAGES):
            _draw_key(canvas, rules)
            return
        kind, totals = _PAGES[page]
        _draw_row(canvas, 0, kind, [_name(upcard) for upcard in UPCARDS], [])
        canvas.fill_rect(0, _FIRST_ROW - 3, WIDTH, 1, 1)
        for line, total in enumerate(totals):
            marked = [cell[2] for cell in weak if cell[:2] == (kind, total)]
            y = _FIRST_ROW + line * _ROW_HEIGHT
            _draw_row(canvas, y, _label(kind, total), codes(kind, total), marked)

    question = Question(draw, _KEYS, look_ahead())
    while (gesture := await question) != TAP_STAY:
        page = (page + (-1 if gesture == HOLD_HIT else 1)) % (len(_PAGES) + 1)


def _code(rules: "Rules", kind: str, total: int, upcard: int) -> str:
    plays = cell_plays(rules, kind, total, upcard)
    return _CODES[plays[0]] + (_OR_ELSE[plays[1]] if len(plays) > 1 else "")


def _name(value: int) -> str:
    return "A" if value == 1 else str(value)


def _label(kind: str, total: int) -> str:
    if kind == PAIR:
        return _name(total) + "'S"
    return {(HARD, _LOWEST): "4-7", (HARD, _HIGHEST): "18+"}.get((kind, total), str(total))


def _draw_row(canvas: Canvas, y: int, label: str, cells: "list[str]", marked: "list[int]") -> None:
    canvas.small(label, 0, y)
    x = _LABEL_WIDTH
    for upcard, cell in zip(UPCARDS, cells):
        if upcard in marked:
            canvas.box(x, y - 1, _CELL_WIDTH - 1, _ROW_HEIGHT - 1)
        canvas.small(cell, x + _CELL_WIDTH // 2, y, CENTRE, upcard not in marked)
        x += _CELL_WIDTH


def _draw_key(canvas: Canvas, rules: "Rules") -> None:
    canvas.heading("KEY", "House edge " + edge_in_words(rules))
    for place, words in enumerate(_KEY):
        canvas.small(words, place // 3 * WIDTH // 2, 18 + place % 3 * _ROW_HEIGHT)
    canvas.box(0, 46, _CELL_WIDTH - 1, _ROW_HEIGHT - 1)
    canvas.text("You missed this lately", _CELL_WIDTH + 3, 46)
