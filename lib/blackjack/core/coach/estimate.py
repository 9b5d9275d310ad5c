"""What each play is worth, by following totals instead of every order of the cards.

Everything here is a row: a value in [0], and in [n] how that changes if a card worth n leaves the
shoe. So `row[0] + row[n]` is the value of a hand that was reached by drawing an n.
"""

from .outcomes import BUST, CARD_VALUES, NATURAL, ONE, best_total, showdown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterable, Iterator

    Row = list[int]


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

    def work(self, ends: "dict[int, Row]", natural: int, lowest: int) -> "Iterator[None]":
        """`ends` is from `dealer_ends`, and `lowest` is the hard total to start from."""
        row, results = [0] * 11, dict.fromkeys(ends, 0)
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
                hit = self.draw(hard, soft, True, ())
                if hit[0] > self.staying[best_total(hard, soft)][0] - reach:
                    self._hitting[2 * hard + soft] = self.draw(hard, soft, True, self._values)
                yield

    def hit(self, hard: int, has_ace: bool) -> "Generator[None, None, int]":
        """Closer than `draw`, as the choice after a second card takes notice of the first too."""
        unseen, left, total = self.unseen, self.left, 0
        for first in self._values:
            soft = (has_ace or first == 1) and hard + first <= 11
            row = self.staying[best_total(hard + first, soft)]
            best = row[0] + row[first]
            if 2 * (hard + first) + soft in self._hitting:
                again = 0
                for second in self._values:
                    longer = hard + first + second
                    ace = (soft or second == 1) and longer <= 11
                    stay = self.staying[best_total(longer, ace)]
                    hit = self._hitting.get(2 * longer + ace, stay)
                    again += (unseen[second] - (second == first)) * max(
                        row[0] + (row[first] + row[second]) * (left - 1) // max(1, left - 2)
                        for row in (stay, hit)
                    )
                best = max(best, again // (left - 1))
                yield
            total += unseen[first] * best
        return total // left

    def play_on(self, hard: int, has_ace: bool, drawn: int, put_back: int = 0) -> "Row":
        """The better of staying and hitting, judged as if a card worth `put_back` were unseen."""
        soft = has_ace and hard <= 11
        stay, hit = self.staying[best_total(hard, soft)], self._hitting.get(2 * hard + soft)
        return hit if hit and is_better(hit, stay, drawn, put_back) else stay

    def draw(self, hard: int, has_ace: bool, may_hit: bool, effects: "Iterable[int]") -> "Row":
        """Taking a card. Only the `effects` asked for are filled in, as they cost the most."""
        unseen, left = self.unseen, self.left
        out, after = [0] * 11, [0] * 11
        for value in self._values:
            if may_hit:
                row = self.play_on(hard + value, has_ace or value == 1, value)
            else:
                row = self.staying[best_total(hard + value, has_ace or value == 1)]
            count = unseen[value]
            after[value] = row[0] + row[value]
            out[0] += count * after[value]
            for gone in effects:
                out[gone] += count * row[gone]
        out[0] //= left
        for gone in effects:
            # A card that is gone changes what follows the draw, and can't be drawn itself.
            out[gone] = (out[gone] + out[0] - after[gone]) // (left - 1)
        return out


def is_better(row: "Row", other: "Row", drawn: int, put_back: int) -> bool:
    lead = row[0] + row[drawn] - other[0] - other[drawn]
    return lead > (row[put_back] - other[put_back] if put_back else 0)
