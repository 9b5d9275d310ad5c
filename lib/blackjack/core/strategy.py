"""Basic strategy for every table setting: one chart, and its exceptions.

The plays are those of Michael Shackleford's charts at the Wizard of Odds.
"""

from .cards import VALUES, Hand
from .round import DECLINE, DOUBLE, HIT, SPLIT, STAY, SURRENDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..options import Rules
    from .games.casino import CasinoRound

# Each code's actions, best first.
PLAYS = {
    "H": (HIT,),
    "S": (STAY,),
    "P": (SPLIT,),
    "D": (DOUBLE, HIT),
    "d": (DOUBLE, STAY),
    "R": (SURRENDER, HIT),
    "r": (SURRENDER, STAY),
    "p": (SURRENDER, SPLIT),
}

# Six or eight decks, standing on soft 17, with double after split. The dealer shows:
#       23456789TA
_UPCARDS = "23456789TA"
_CHART = """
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

# A hand, the upcard, the play, and the decks that it holds for. Then any conditions: the
# dealer hits (h17) or stands (s17) on soft 17, and double after split is on (das) or off (nds).
_EXCEPTIONS = """
hard  8 5 D 1
hard  8 6 D 1
hard  9 2 D 12
hard 11 A D 12
hard 11 A D 68 h17
hard 15 T H 1
hard 15 A R 1268 h17
hard 16 9 H 12
hard 17 A r 1268 h17
soft 12 5 D 12
soft 13 4 D 1
soft 14 4 D 1
soft 14 4 D 2 h17
soft 17 2 D 1
soft 18 2 d 268 h17
soft 18 A S 1 s17
soft 19 6 d 1
soft 19 6 d 268 h17
pair  2 2 H 1268 nds
pair  2 3 H 268 nds
pair  3 2 H 1268 nds
pair  3 3 H 1268 nds
pair  3 8 P 1 das
pair  4 4 P 1 das
pair  4 5 D 1 nds
pair  4 5 H 268 nds
pair  4 6 D 1 nds
pair  4 6 H 268 nds
pair  6 2 H 68 nds
pair  6 7 P 12 das
pair  7 8 P 12 das
pair  7 T r 1
pair  7 A R 1 h17
pair  8 A p 2 h17 nds
pair  8 A p 68 h17
pair  9 A P 1 h17 das
"""


def chart_code(rules: "Rules", kind: str, total: int, upcard: int) -> str:
    """A key of PLAYS. `total` is one card's value for a pair, and an ace's value is 1."""
    row = f"\n{kind} {total:2} "
    column = (upcard - 2) % 10
    table = ("h17" if rules.hits_soft_17 else "s17", "das" if rules.double_after_split else "nds")
    cell = row + _UPCARDS[column]
    at = _EXCEPTIONS.find(cell)
    while at >= 0:
        end = _EXCEPTIONS.index("\n", at + 1)
        code, decks, *conditions = _EXCEPTIONS[at + len(cell) : end].split()
        if str(rules.decks) in decks and all(condition in table for condition in conditions):
            return code
        at = _EXCEPTIONS.find(cell, end)
    at = _CHART.find(row)
    if at < 0:
        # The rows left out are all one play.
        return "H" if kind == "hard" and total < 8 else "S"
    return _CHART[at + len(row) + column]


def chart_row(hand: Hand, open_actions: "tuple[str, ...]") -> "tuple[str, int]":
    """The kind and total to look up. A pair that can't be split goes by its total."""
    if SPLIT in open_actions:
        return "pair", VALUES[hand.cards[0]]
    return "soft" if hand.soft else "hard", hand.total


def chart_action(rules: "Rules", hand: Hand, upcard: int, open_actions: "tuple[str, ...]") -> str:
    """The chart's play among the open actions. It never insures."""
    if DECLINE in open_actions:
        return DECLINE
    kind, total = chart_row(hand, open_actions)
    plays = PLAYS[chart_code(rules, kind, total, upcard)]
    return plays[0] if plays[0] in open_actions else plays[-1]


def best_action(played: "CasinoRound") -> str:
    upcard = VALUES[played.dealer.cards[0]]
    return chart_action(played.rules, played.hand, upcard, played.open)
