"""What a player has learnt so far."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .chart import Cell

# What the coach scores: each step of the course, and play at the table. Saves name one by its
# place here, so add only at the end.
TOPICS = ("hard", "soft", "pair", "count", "table", "surrender", "decks", "bets", "index", "exam")
RECENT = 50
PASS_PERCENT = 90
PASS_SECONDS = 45
# The totals of each kind of hand that has cells in the chart. A pair goes by one card's value.
TOTALS = {"hard": range(4, 21), "soft": range(12, 21), "pair": range(1, 11)}
_FIRST_ROWS = {"hard": 0, "soft": 17, "pair": 26}
_ROWS = 36
_UPCARDS = 10
_CELLS_A_BYTE = 4


class Progress:
    def __init__(self) -> None:
        # For each topic: how many were ever asked and how many were right,
        self.scores = dict.fromkeys(TOPICS, (0, 0))
        # the latest answers, oldest first, with 1 for a right one,
        self.recent = dict.fromkeys(TOPICS, b"")
        # and the best percentage scored in a whole drill.
        self.bests = dict.fromkeys(TOPICS, 0)
        # The fastest that a whole deck was counted, in tenths of a second, or 0.
        self.deck_time = 0
        # Two bits for each cell of the chart: how many right answers it still needs.
        self.missed = bytes(_ROWS * _UPCARDS // _CELLS_A_BYTE)
        # Right answers in a row in daily practice.
        self.streak = 0
        self.best_streak = 0
        # The number that fixes its next question, once there is one.
        self.daily_number: int | None = None
        # How far the run through every cell has got.
        self.cells_done = 0

    def score(self, topic: str, right: bool) -> None:
        asked, got_right = self.scores[topic]
        self.scores[topic] = asked + 1, got_right + right
        self.recent[topic] = (self.recent[topic] + bytes((right,)))[-RECENT:]

    def percent(self, topic: str) -> int:
        """Of all answers. Rounded down, so that 100 means no mistakes."""
        asked, right = self.scores[topic]
        return 100 * right // max(1, asked)

    def recent_percent(self, topic: str) -> int:
        return 100 * sum(self.recent[topic]) // max(1, len(self.recent[topic]))

    def has_passed(self, topic: str) -> bool:
        if topic == "count":
            return 0 < self.deck_time <= 10 * PASS_SECONDS
        return self.bests[topic] >= PASS_PERCENT

    def finish_drill(self, topic: str, percent: int) -> bool:
        """True for a personal best."""
        best = self.bests[topic]
        self.bests[topic] = max(best, percent)
        return percent > best

    def finish_deck(self, tenths: int) -> bool:
        """True for a personal best."""
        if 0 < self.deck_time <= tenths:
            return False
        self.deck_time = max(1, tenths)
        return True

    def extend_streak(self, right: bool) -> None:
        self.streak = self.streak + 1 if right else 0
        self.best_streak = max(self.best_streak, self.streak)

    def answers_needed(self, cell: "Cell") -> int:
        """How many right answers will make up for missing it: 0, 1 or 2."""
        at, shift = _place(cell)
        return self.missed[at] >> shift & 3

    def weak_cells(self, kinds: "tuple[str, ...]" = TOPICS[:3]) -> "list[Cell]":
        return [
            (kind, total, upcard)
            for kind in kinds
            for total in TOTALS[kind]
            for upcard in range(1, _UPCARDS + 1)
            if self.answers_needed((kind, total, upcard))
        ]

    def mark_cell(self, cell: "Cell", right: bool) -> None:
        """A wrong answer has to be made up for with two right ones."""
        needed = max(0, self.answers_needed(cell) - 1) if right else 2
        at, shift = _place(cell)
        missed = bytearray(self.missed)
        missed[at] = missed[at] & ~(3 << shift) | needed << shift
        self.missed = bytes(missed)


def _place(cell: "Cell") -> "tuple[int, int]":
    """Its byte in `missed`, and its lowest bit."""
    kind, total, upcard = cell
    row = _FIRST_ROWS[kind] + total - TOTALS[kind][0]
    at, place = divmod(row * _UPCARDS + upcard - 1, _CELLS_A_BYTE)
    return at, 2 * place


def skill_and_luck(net: int, cents_lost: int) -> "tuple[int, int]":
    """A result in chips, in two parts: what mistakes cost on average, and what the cards did."""
    cost = (cents_lost + 50) // 100
    return -cost, net + cost


def in_seconds(tenths: int) -> str:
    return f"{tenths // 10}.{tenths % 10} s"
