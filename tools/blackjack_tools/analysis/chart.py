"""A table's strategy chart, as data and in colour."""

from typing import Any

from rich import box
from rich.console import Group
from rich.table import Table
from rich.text import Text

from blackjack.core.coach.chart import HARD, PAIR, SOFT, UPCARDS, cell_plays
from blackjack.core.coach.edge import house_edge
from blackjack.core.round import DOUBLE, HIT, SPLIT, STAY, SURRENDER
from blackjack.options import RULES, Rules

_TOTALS = {HARD: range(4, 22), SOFT: range(12, 22), PAIR: UPCARDS}
# The totals beyond these are played like the first or the last.
_SHOWN = {HARD: range(7, 19), SOFT: range(12, 21), PAIR: UPCARDS}
_LETTERS = {HIT: "H", STAY: "S", DOUBLE: "D", SPLIT: "P", SURRENDER: "R"}
_COLOURS = {"H": "white", "S": "yellow", "D": "green", "P": "cyan", "R": "magenta"}
_KEY = (
    "H hit   S stay   D double   P split   R surrender\n"
    "A small letter is the play where the first isn't open."
)


def code(rules: Rules, kind: str, total: int, upcard: int) -> str:
    """As printed charts have it: "Dh" is double, or else hit."""
    return "".join(_LETTERS[play] for play in cell_plays(rules, kind, total, upcard)).capitalize()


def as_json(rules: Rules) -> dict[str, Any]:
    return {"house_edge_percent": house_edge(rules) / 1000} | {
        kind: {
            _name(total): {_name(upcard): code(rules, kind, total, upcard) for upcard in UPCARDS}
            for total in totals
        }
        for kind, totals in _TOTALS.items()
    }


def in_colour(rules: Rules) -> Group:
    table = Table(box=box.SIMPLE_HEAD, padding=0, show_edge=False)
    table.add_column("Dealer shows")
    for upcard in UPCARDS:
        table.add_column(f" {_name(upcard):2} ")
    for kind, totals in _SHOWN.items():
        for total in totals:
            codes = [code(rules, kind, total, upcard) for upcard in UPCARDS]
            cells = [Text(f" {cell:2} ", f"black on {_COLOURS[cell[0]]}") for cell in codes]
            table.add_row(_row_name(kind, total), *cells)
        table.add_row()
    edge = house_edge(rules) / 1000
    side = ", in the player's favour" if edge < 0 else ""
    chosen = [
        f"{option.label}: {option.word(getattr(rules, option.key)).lower()}"
        for option in RULES
        if option.flag
    ]
    heading = "\n".join(", ".join(chosen[at : at + 3]) for at in range(0, len(chosen), 3))
    return Group(heading, "", table, _KEY, f"House edge: {edge:.2f}% of the first bet{side}")


def _name(value: int) -> str:
    return "A" if value == 1 else str(value)


def _row_name(kind: str, total: int) -> str:
    if kind == PAIR:
        return f"Pair {_name(total)},{_name(total)}"
    beyond = {(HARD, 7): " or less", (HARD, 18): " or more", (SOFT, 20): " or more"}
    return f"{kind.title()} {total}{beyond.get((kind, total), '')}"
