"""Where the true count overrules the chart: Don Schlesinger's Illustrious 18 and Fab 4.

The indices for 4 to 8 decks with a peek are the published ones. The rest are printed by
host_tests/core/derive_indices.py.
"""

from ...options import Rules
from ..cards import Hand
from ..round import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAY, SURRENDER
from ..rules import DOUBLE_TOTALS
from .chart import HARD, PAIR, cell_plays, chart_action, chart_cell
from .counting import fair_true_counts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .situation import Situation

    # A total, the upcard, the play at the index or above, and the index.
    IndexPlay = tuple[int, int, str, int]

# By hard total, where 20 is a pair of tens. Each table has two columns: the dealer stands on soft
# 17, and hits it. A dot means no index. Then come the upcard, and the play at the index or above.
# Surrender is decided first.
#       | with a peek     | with no hole card           |
# Decks | 4-8 |  1  |  2  |  1  |  2  |  4  |  6  |  8  |
_INDICES = {
    9: (
        " 1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1   2 double",
        " 3  3  3  3  3  3  3  3  3  3  3  3  3  3  3  3   7 double",
    ),
    10: (
        " 4  4  2  2  3  3  .  .  .  .  .  .  .  .  .  .  10 double",
        " 4  3  1  1  2  2  .  .  .  .  .  .  .  .  .  .   1 double",
    ),
    11: (
        " 1 -1 -3 -4  0 -2  .  .  .  .  .  .  .  .  .  .   1 double",
    ),
    12: (
        " 2  2  4  3  3  2  4  3  3  2  2  2  2  1  2  1   3 stay",
        " 3  3  5  5  4  4  5  5  4  4  4  3  3  3  3  3   2 stay",
        " 0  0  2  2  1  1  2  2  1  1  0  0  0  0  0  0   4 stay",
        "-2 -2  0  0 -1 -1  0  0 -1 -1 -1 -2 -2 -2 -2 -2   5 stay",
        "-1 -3  1 -2  0 -3  1 -2  0 -3 -1 -3 -1 -4 -1 -4   6 stay",
    ),
    13: (
        "-1 -1  1  0  0 -1  1  0  0 -1 -1 -1 -1 -1 -1 -1   2 stay",
        "-2 -2 -1 -2 -2 -2 -1 -2 -2 -2 -2 -3 -2 -3 -2 -3   3 stay",
    ),
    14: (
        " 3  3  4  4  3  3  .  .  .  .  .  .  .  .  .  .  10 surrender",
    ),
    15: (
        " 0  0 -1 -1  0  0  .  .  .  .  .  .  .  .  .  .  10 surrender",
        " 2  2  3  3  2  2  .  .  .  .  .  .  .  .  .  .   9 surrender",
        " 1 -1  0 -3  1 -2  .  .  .  .  .  .  .  .  .  .   1 surrender",
        " 4  4  3  3  4  4  3  3  4  4  4  4  4  4  4  4  10 stay",
    ),
    16: (
        " 0  0  1  1  0  0  1  1  0  0  0  0  0  0  0  0  10 stay",
        " 5  4  5  5  5  5  5  5  5  5  5  5  5  5  5  5   9 stay",
    ),
    20: (
        " 5  5  4  4  4  4  4  4  4  4  5  5  5  5  5  5   5 split",
        " 4  4  5  4  5  4  5  4  5  4  4  4  4  4  4  4   6 split",
    ),
}  # fmt: skip
_TOTALS = (9, 10, 11, 12, 13, 14, 15, 16, 20)
_PEEK_TABLES = {1: 1, 2: 2, 4: 0, 6: 0, 8: 0}
_NO_HOLE_CARD_TABLES = {1: 3, 2: 4, 4: 5, 6: 6, 8: 7}


def insurance_index(rules: Rules) -> int:
    """It breaks even at +1.4 in one deck, +2.4 in two, and about +3 in more."""
    return 2 if rules.decks <= 2 else 3


def index_plays(rules: Rules) -> "list[IndexPlay]":
    """This table's indices, for the plays that its rules allow."""
    return [play for total in _TOTALS for play in _plays_on(total, rules)]


def _plays_on(total: int, rules: Rules) -> "list[IndexPlay]":
    table = (_PEEK_TABLES if rules.hole_card else _NO_HOLE_CARD_TABLES)[rules.decks]
    at = 6 * table + (3 if rules.hits_soft_17 else 0)
    doubles = DOUBLE_TOTALS.get(rules.double_on, _TOTALS)
    plays = []
    for text in _INDICES[total] if total in _TOTALS else ():
        # As bytes, since MicroPython is slow to make a str.
        row, upcard, name = text.encode().rsplit(b" ", 2)
        index = row[at : at + 2]
        play = name.decode()
        allowed = rules.surrender if play == SURRENDER else play != DOUBLE or total in doubles
        if allowed and index != b" .":
            plays.append((total, int(upcard), play, int(index)))
    return plays


def count_advice(
    rules: Rules, hand: Hand, upcard: int, open_actions: "tuple[str, ...]", true: int
) -> "tuple[str, int | None]":
    """The play at this true count, and the index that decided it, if one did."""
    if INSURE in open_actions:
        index = insurance_index(rules)
        return INSURE if true >= index else DECLINE, index
    action = chart_action(rules, hand, upcard, open_actions)
    decided_by = None
    if hand.soft or _is_played_as_a_pair(rules, hand, upcard, open_actions):
        return action, None
    for _, against, play, index in _plays_on(hand.total, rules):
        if against != upcard or play not in open_actions:
            continue
        if action == SURRENDER and play != SURRENDER:
            break
        if true >= index:
            return play, index
        action = STAY if play == SPLIT else HIT
        decided_by = index if decided_by is None else decided_by
    return action, decided_by


def _is_played_as_a_pair(
    rules: Rules, hand: Hand, upcard: int, open_actions: "tuple[str, ...]"
) -> bool:
    """Its total's index isn't for it: 8,8 is split, and in one deck 7,7 never hits against a 10."""
    cell = chart_cell(rules, hand, upcard, open_actions)
    if cell[0] != PAIR:
        return False
    return cell_plays(rules, *cell) != cell_plays(rules, HARD, hand.total, upcard)


def advice(situation: "Situation", counting: bool) -> "tuple[str, int | None]":
    """The play at the coach's level, and the index by which it overrules the chart, or None."""
    choice = situation.rules, situation.hand, situation.upcard, situation.open
    charted = chart_action(*choice)
    if counting:
        counted = count_advice(*choice, true=situation.true_count())
        if counted[0] != charted:
            return counted
    return charted, None


def fair_plays(situation: "Situation", counting: bool) -> "list[str]":
    """The advice, and for a counter whatever it would be with the decks left judged by eye."""
    choice = situation.rules, situation.hand, situation.upcard, situation.open
    if not counting:
        return [chart_action(*choice)]
    counts = fair_true_counts(situation.running_count(), sum(situation.unseen))
    return [count_advice(*choice, true)[0] for true in counts]
