"""Where the true count overrules the chart: Don Schlesinger's Illustrious 18 and Fab 4.

The indices for 4 to 8 decks with a peek are the published ones. The rest are printed by
host_tests/core/derive_indices.py.
"""

from ..round import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAY, SURRENDER
from ..rules import DOUBLE_TOTALS
from .chart import HARD, PAIR, cell_plays, chart_action, chart_cell
from .counting import fair_true_counts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...options import Rules
    from ..cards import Hand
    from .situation import Situation

    # A total, the upcard, the play at the index or above, and the index.
    IndexPlay = tuple[int, int, str, int]

# Each table has two columns: the dealer stands on soft 17, and hits it. A dot means no index.
# Then come a hard total (20 is a pair of tens), the upcard, and the play at the index or above.
# Surrender is decided first.
#       | with a peek     | with no hole card           |
# Decks | 4-8 |  1  |  2  |  1  |  2  |  4  |  6  |  8  |
_PLAYS = (
    (b"  3  3  4  4  3  3  .  .  .  .  .  .  .  .  .  .", 14, 10, SURRENDER),
    (b"  0  0 -1 -1  0  0  .  .  .  .  .  .  .  .  .  .", 15, 10, SURRENDER),
    (b"  2  2  3  3  2  2  .  .  .  .  .  .  .  .  .  .", 15, 9, SURRENDER),
    (b"  1 -1  0 -3  1 -2  .  .  .  .  .  .  .  .  .  .", 15, 1, SURRENDER),
    (b"  0  0  1  1  0  0  1  1  0  0  0  0  0  0  0  0", 16, 10, STAY),
    (b"  4  4  3  3  4  4  3  3  4  4  4  4  4  4  4  4", 15, 10, STAY),
    (b"  5  5  4  4  4  4  4  4  4  4  5  5  5  5  5  5", 20, 5, SPLIT),
    (b"  4  4  5  4  5  4  5  4  5  4  4  4  4  4  4  4", 20, 6, SPLIT),
    (b"  4  4  2  2  3  3  .  .  .  .  .  .  .  .  .  .", 10, 10, DOUBLE),
    (b"  2  2  4  3  3  2  4  3  3  2  2  2  2  1  2  1", 12, 3, STAY),
    (b"  3  3  5  5  4  4  5  5  4  4  4  3  3  3  3  3", 12, 2, STAY),
    (b"  1 -1 -3 -4  0 -2  .  .  .  .  .  .  .  .  .  .", 11, 1, DOUBLE),
    (b"  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1", 9, 2, DOUBLE),
    (b"  4  3  1  1  2  2  .  .  .  .  .  .  .  .  .  .", 10, 1, DOUBLE),
    (b"  3  3  3  3  3  3  3  3  3  3  3  3  3  3  3  3", 9, 7, DOUBLE),
    (b"  5  4  5  5  5  5  5  5  5  5  5  5  5  5  5  5", 16, 9, STAY),
    (b" -1 -1  1  0  0 -1  1  0  0 -1 -1 -1 -1 -1 -1 -1", 13, 2, STAY),
    (b"  0  0  2  2  1  1  2  2  1  1  0  0  0  0  0  0", 12, 4, STAY),
    (b" -2 -2  0  0 -1 -1  0  0 -1 -1 -1 -2 -2 -2 -2 -2", 12, 5, STAY),
    (b" -1 -3  1 -2  0 -3  1 -2  0 -3 -1 -3 -1 -4 -1 -4", 12, 6, STAY),
    (b" -2 -2 -1 -2 -2 -2 -1 -2 -2 -2 -2 -3 -2 -3 -2 -3", 13, 3, STAY),
)
_PEEK_TABLES = {1: 1, 2: 2, 4: 0, 6: 0, 8: 0}
_NO_HOLE_CARD_TABLES = {1: 3, 2: 4, 4: 5, 6: 6, 8: 7}


def insurance_index(rules: "Rules") -> int:
    """It breaks even at +1.4 in one deck, +2.4 in two, and about +3 in more."""
    return 2 if rules.decks <= 2 else 3


def index_plays(rules: "Rules") -> "list[IndexPlay]":
    """This table's indices, for the plays that its rules allow."""
    table = (_PEEK_TABLES if rules.hole_card else _NO_HOLE_CARD_TABLES)[rules.decks]
    at = 6 * table + (3 if rules.hits_soft_17 else 0)
    doubles = DOUBLE_TOTALS.get(rules.double_on, range(21))
    plays = []
    for indices, total, upcard, play in _PLAYS:
        index = indices[at : at + 3]
        allowed = rules.surrender if play == SURRENDER else play != DOUBLE or total in doubles
        if allowed and index != b"  .":
            plays.append((total, upcard, play, int(index)))
    return plays


def count_advice(
    rules: "Rules", hand: "Hand", upcard: int, open_actions: "tuple[str, ...]", true: int
) -> "tuple[str, int | None]":
    """The play at this true count, and the index that decided it, if one did."""
    if INSURE in open_actions:
        index = insurance_index(rules)
        return INSURE if true >= index else DECLINE, index
    action = chart_action(rules, hand, upcard, open_actions)
    decided_by = None
    if hand.soft or _is_played_as_a_pair(rules, hand, upcard, open_actions):
        return action, None
    for total, against, play, index in index_plays(rules):
        if total != hand.total or against != upcard or play not in open_actions:
            continue
        if action == SURRENDER and play != SURRENDER:
            break
        if true >= index:
            return play, index
        action = STAY if play == SPLIT else HIT
        decided_by = index if decided_by is None else decided_by
    return action, decided_by


def _is_played_as_a_pair(
    rules: "Rules", hand: "Hand", upcard: int, open_actions: "tuple[str, ...]"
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
