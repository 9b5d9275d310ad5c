"""Basic strategy for every set of rules: one chart, and its exceptions.

The plays are those of Michael Shackleford's charts at the Wizard of Odds.
"""

from ...options import Rules
from ..cards import VALUES, Hand
from ..round import DECLINE, DOUBLE, HIT, SPLIT, STAY, SURRENDER, DealerRound
from ..rules import CLASSIC, DOUBLE_TOTALS

TYPE_CHECKING = False
if TYPE_CHECKING:
    # A kind of hand, its total (one card's value, for a pair), and the upcard's value.
    Cell = tuple[str, int, int]

HARD, SOFT, PAIR = "hard", "soft", "pair"
UPCARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)

# Each code's actions, best first. The tables are bytes, as MicroPython is slow to make a str.
_PLAYS = {
    b"H": (HIT,),
    b"S": (STAY,),
    b"P": (SPLIT,),
    b"D": (DOUBLE, HIT),
    b"d": (DOUBLE, STAY),
    b"R": (SURRENDER, HIT),
    b"r": (SURRENDER, STAY),
    b"p": (SURRENDER, SPLIT),
}

_COLUMNS = b"23456789TA"
# Four to eight decks, standing on soft 17, with double after split. The dealer shows:
#       23456789TA
_CHART = b"""
hard  8 HHHHHHHHHH
hard  9 HDDDDHHHHH
hard 10 DDDDDDDDHH
hard 11 DDDDDDDDDH
hard 12 HHSSSHHHHH
hard 13 SSSSSHHHHH
hard 14 SSSSSHHHHH
hard 15 SSSSSHHHRH
hard 16 SSSSSHHRRR
soft 12 HHHHDHHHHH
soft 13 HHHDDHHHHH
soft 14 HHHDDHHHHH
soft 15 HHDDDHHHHH
soft 16 HHDDDHHHHH
soft 17 HDDDDHHHHH
soft 18 SddddSSHHH
pair  1 PPPPPPPPPP
pair  2 PPPPPPHHHH
pair  3 PPPPPPHHHH
pair  4 HHHPPHHHHH
pair  5 DDDDDDDDHH
pair  6 PPPPPHHHHH
pair  7 PPPPPPHHHH
pair  8 PPPPPPPPPP
pair  9 PPPPPSPPSS
"""

# A hand, the upcard, the play, and the decks that it holds for. Then any conditions: the dealer
# hits (h17) or stands (s17) on soft 17, double after split is on (das) or off (nds), there is no
# hole card (nhc), doubles are limited to 10-11, or the game is classic. The first to fit wins.
# They are kept by kind, since a nearly full heap has no gap for them all in one piece.
_EXCEPTIONS = {
    HARD: b"""
hard 11 T H 12468 nhc
hard 11 A H 12468 nhc
hard  8 5 D 1
hard  8 6 D 1
hard  9 2 D 12
hard 11 A D 12
hard 11 A D 468 h17
hard 15 T H 1
hard 15 A R 12468 h17
hard 16 9 H 12
hard 17 A r 12468 h17
""",
    SOFT: b"""
soft 18 A H 1 classic
soft 12 5 D 12
soft 13 4 D 1
soft 14 4 D 1
soft 14 4 D 2 h17
soft 17 2 D 1
soft 18 2 d 2468 h17
soft 18 A S 1 s17
soft 19 6 d 1
soft 19 6 d 2468 h17
""",
    PAIR: b"""
pair  1 A H 12468 nhc
pair  8 T H 12468 nhc
pair  8 A H 12468 nhc
pair  9 A S 1 nhc
pair  4 4 H 1 10-11 s17
pair  4 5 H 8 10-11 s17
pair  2 2 H 12468 nds
pair  2 3 H 2468 nds
pair  3 2 H 12468 nds
pair  3 3 H 12468 nds
pair  3 8 P 1 das
pair  4 4 P 1 das
pair  4 5 D 1 nds
pair  4 5 H 2468 nds
pair  4 6 D 1 nds
pair  4 6 H 2468 nds
pair  6 2 H 468 nds
pair  6 7 P 12 das
pair  7 8 P 12 das
pair  7 T r 1
pair  7 A R 1 h17
pair  8 A p 2 h17 nds
pair  8 A p 468 h17
pair  9 A P 1 h17 das
""",
}


def cell_plays(rules: Rules, kind: str, total: int, upcard: int) -> "tuple[str, ...]":
    """The chart's play, and then what to do where that isn't open. An ace's value is 1."""
    row = b"\n%s %2d " % (kind.encode(), total)
    plays = _PLAYS[_code(rules, _EXCEPTIONS[kind], row, UPCARDS.index(upcard))]
    totals = DOUBLE_TOTALS.get(rules.double_on)
    if plays[0] == SURRENDER and not rules.surrender:
        return plays[1:]
    if plays[0] == DOUBLE and totals and (2 * total if kind == PAIR else total) not in totals:
        return plays[1:]
    return plays


def _code(rules: Rules, exceptions: bytes, row: bytes, column: int) -> bytes:
    cell = row + _COLUMNS[column : column + 1]
    at = exceptions.find(cell)
    while at >= 0:
        end = exceptions.find(b"\n", at + 1)
        code, decks, *conditions = exceptions[at + len(cell) : end].split()
        table = {
            b"h17" if rules.hits_soft_17 else b"s17",
            b"das" if rules.double_after_split else b"nds",
            b"classic" if rules is CLASSIC else b"" if rules.hole_card else b"nhc",
            rules.double_on.encode(),
        }
        if b"%d" % rules.decks in decks and table.issuperset(conditions):
            return code
        at = exceptions.find(cell, end)
    at = _CHART.find(row)
    if at < 0:
        # The rows left out are all one play: the lowest hard totals hit, and the rest stay.
        return b"H" if row < b"\nhard  8" else b"S"
    at += len(row) + column
    return _CHART[at : at + 1]


def chart_cell(rules: Rules, hand: Hand, upcard: int, open_actions: "tuple[str, ...]") -> "Cell":
    """A pair goes by its own row, unless that says to split and it can't be: then by its total."""
    if hand.is_pair():
        cell = PAIR, VALUES[hand.cards[0]], upcard
        if _first_open(cell_plays(rules, *cell), open_actions) or SPLIT in open_actions:
            return cell
    return SOFT if hand.soft else HARD, hand.total, upcard


def chart_action(rules: Rules, hand: Hand, upcard: int, open_actions: "tuple[str, ...]") -> str:
    """The chart's play among the open actions. It never insures."""
    if DECLINE in open_actions:
        return DECLINE
    plays = cell_plays(rules, *chart_cell(rules, hand, upcard, open_actions))
    # Only split aces can't hit, and splitting again beats staying on 12.
    return _first_open(plays, open_actions) or SPLIT


def _first_open(plays: "tuple[str, ...]", open_actions: "tuple[str, ...]") -> str:
    for play in plays:
        if play in open_actions:
            return play
    return ""


def best_action(played: DealerRound) -> str:
    """The chart's play in a round of Casino or Classic."""
    return chart_action(played.rules, played.hand, VALUES[played.dealer.cards[0]], played.open)
