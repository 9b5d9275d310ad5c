"""What each play is worth, by following totals instead of every order of the cards.

Everything here is a row: a value in [0], and in [n] how that changes if a card worth n leaves the
shoe. So `row[0] + row[n]` is the value of a hand that was reached by drawing an n.
"""

from ..outcomes import BUST, CARD_VALUES, NATURAL, ONE, best_total, showdown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterable, Iterator

    from ..situation import Situation

    Row = list[int]

_CERTAIN = 1 << 20
# The ways that the second cards can fall, by the most hands allowed. Each is: in how many orders,
# how many more of the pair, how many other cards, and the hands left over once the limit is met.
_WAYS = {
    2: ((1, 0, 0, 2),),
    3: ((1, 0, 2, 0), (1, 1, 0, 3), (1, 1, 1, 2)),
    4: ((1, 0, 2, 0), (2, 1, 3, 0), (1, 2, 0, 4), (2, 2, 1, 3), (2, 2, 2, 2)),
}


class Estimate:
    """Run `work` to its end, and then ask about any hand that the player's can become."""

    def __init__(self, unseen: "list[int]") -> None:
        self.unseen = unseen
        self.left = sum(unseen)
        self._values = [value for value in CARD_VALUES if unseen[value]]
        # By total.
        self.staying: list[Row] = []
        # By twice the hard total, plus 1 if soft. Absent where a hit is plainly wrong.
        self._hitting: dict[int, Row] = {}

    def work(
        self, ends: "dict[int, Row]", natural: int, lowest: int, has_ace: bool
    ) -> "Iterator[None]":
        """`ends` is from `dealer_ends`, and the hand starts from the hard total `lowest`."""
        row = [0] * 11
        results = dict.fromkeys(ends, 0)
        for total in range(16, BUST + 1):
            # One more point changes the result against only two of the dealer's ends.
            for end in range(17, NATURAL + 1):
                change = showdown(total, end, natural) - results[end]
                if change:
                    results[end] += change
                    row = [mine + change * theirs for mine, theirs in zip(row, ends[end])]
            self.staying += [row] * (total + 1 - len(self.staying))
            yield
        # No card that is drawn later moves the balance between two plays by more than this.
        reach = 2 * ONE // self.left
        for hard in range(18, lowest, -1):
            for soft in (False, True) if hard <= 10 else (False,):
                # A hand with an ace in it stays soft up to 11, and adding 1 takes an ace.
                if soft or hard > 11 or (hard > lowest + 1 and not has_ace):
                    floor = self.staying[best_total(hard, soft)][0] - reach
                    hit = self.draw(hard, soft, True, self._values, floor)
                    if hit[0] > floor:
                        self._hitting[2 * hard + soft] = hit
                    yield

    def hit(self, hard: int, has_ace: bool) -> "Generator[None, None, int]":
        """Closer than `draw`, as the choice after a second card takes notice of the first too."""
        unseen = self.unseen
        left = self.left
        total = 0
        for first in self._values:
            soft = (has_ace or first == 1) and hard + first <= 11
            row = self.staying[best_total(hard + first, soft)]
            best = row[0] + row[first]
            if 2 * (hard + first) + soft in self._hitting:
                again = 0
                for second in self._values:
                    row = self.play_on(hard + first + second, soft or second == 1, second, first)
                    change = (row[first] + row[second]) * (left - 1) // (left - 2)
                    again += (unseen[second] - (second == first)) * (row[0] + change)
                best = max(best, again // (left - 1))
                yield
            total += unseen[first] * best
        return total // left

    def play_on(self, hard: int, has_ace: bool, drawn: int, also: int = 0) -> "Row":
        """The better of staying and hitting. `drawn` and `also` are as for `is_better`."""
        soft = has_ace and hard <= 11
        stay = self.staying[hard + 10 if soft else hard if hard < BUST else BUST]
        hit = self._hitting.get(2 * hard + soft)
        return hit if hit and is_better(hit, stay, drawn, also) else stay

    def draw(
        self, hard: int, has_ace: bool, may_hit: bool, effects: "Iterable[int]", floor: int = -ONE
    ) -> "Row":
        """Taking a card. `effects` cost the most, so only those given are done, above `floor`."""
        unseen = self.unseen
        left = self.left
        out = [0] * 11
        after = [0] * 11
        # Each row that a card leads to, and how many do. Neighbouring values often share one.
        rows: list[Row] = []
        counts: list[int] = []
        for value in self._values:
            if may_hit:
                row = self.play_on(hard + value, has_ace or value == 1, value)
            else:
                row = self.staying[best_total(hard + value, has_ace or value == 1)]
            after[value] = row[0] + row[value]
            out[0] += unseen[value] * after[value]
            if rows and rows[-1] is row:
                counts[-1] += unseen[value]
            else:
                rows.append(row)
                counts.append(unseen[value])
        out[0] //= left
        if out[0] > floor:
            for row, count in zip(rows, counts):
                for gone in effects:
                    out[gone] += count * row[gone]
            for gone in effects:
                # A card that is gone changes what follows the draw, and can't be drawn itself.
                out[gone] = (out[gone] + out[0] - after[gone]) // (left - 1)
        return out


def is_better(row: "Row", other: "Row", drawn: int, also: int) -> bool:
    """With a card worth `drawn` gone, and one worth `also`. A negative one is put back instead."""
    lead = row[0] + row[drawn] - other[0] - other[drawn]
    if also > 0:
        lead += row[also] - other[also]
    elif also:
        lead -= row[-also] - other[-also]
    return lead > 0


def split_values(
    situation: "Situation", estimate: "Estimate"
) -> "Generator[None, None, tuple[int, int]]":
    """The value of splitting just once, and of splitting again at every chance."""
    unseen = estimate.unseen
    left = estimate.left
    pair = situation.pair()
    pairs = unseen[pair]
    others = max(1, left - unseen[pair])
    # One hand's value, and the change in it for each further card of the pair that is gone.
    matched = [0, 0]
    unmatched = [0, 0]
    for second in CARD_VALUES:
        if unseen[second]:
            row = _one_hand(situation, estimate, second)
            sums, count = (matched, 1) if second == pair else (unmatched, unseen[second])
            sums[0] += count * (row[0] + row[second])
            sums[1] += count * row[pair]
            yield
    unmatched = [unmatched[0] // others, unmatched[1] // others]

    def worth(hand: "list[int]", pairs_gone: int, others_gone: int) -> int:
        """A hand's value with these second cards gone, its own among them."""
        # Any other card gone is, on average, like putting back a part of one of the pair.
        shift = 64 * (pairs_gone * others - others_gone * pairs) // others
        shift = shift * (left - 1) // max(1, left - pairs_gone - others_gone)
        own = 64 if hand is matched else -64 * pairs // others
        return hand[0] + ((hand[1] >> 3) * (shift - own) >> 3)

    def all_hands(most: int) -> int:
        total = 0
        for orders, more, other, last_hands in _WAYS[most]:
            chance = orders * _CERTAIN
            for dealt in range(more + other):
                suitable = pairs - dealt if dealt < more else left - pairs - dealt + more
                chance = chance * max(0, suitable) // max(1, left - dealt)
            if chance:
                last = (pairs - more) * worth(matched, more + 1, other)
                last += (left - pairs - other) * worth(unmatched, more, other + 1)
                value = other * worth(unmatched, more, other)
                value += last_hands * (last // max(1, left - more - other))
                total += _share_of(value, chance)
        return total

    return all_hands(2), all_hands(situation.most_hands)


def _share_of(value: int, chance: int) -> int:
    """A `chance` of _CERTAIN // 4 of a `value` of 8192 is 2048.

    Each is made coarser first, so that their product stays under 2**30.
    """
    chance_in_16384ths = (chance + 32) // 64
    return chance_in_16384ths * (value // 128) // 128


def _one_hand(situation: "Situation", estimate: "Estimate", second: int) -> "list[int]":
    pair = situation.pair()
    hard = pair + second
    has_ace = second == 1
    if pair == 1:
        return estimate.staying[best_total(hard, True)]
    row = estimate.play_on(hard, has_ace, second, -pair)
    # A double on more than 12 is as good as never the best play.
    if hard <= 12 and situation.may_double_after_split(best_total(hard, has_ace)):
        doubled = [2 * part for part in estimate.draw(hard, has_ace, False, {second, pair})]
        if is_better(doubled, row, second, -pair):
            return doubled
    return row
