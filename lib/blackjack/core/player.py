"""A player's chips and statistics."""

STARTING_CHIPS = 1000
MAX_NAME_LENGTH = 8
# What the coach scores: the three kinds of drill hand, the counting drill, and real play.
TOPICS = ("hard", "soft", "pair", "count", "table")
# The length of `Player.table` between rounds.
CLEARED_TABLE_SIZE = 31


class Tally:
    """Wins, losses and pushes."""

    def __init__(self) -> None:
        self.wins = 0
        self.losses = 0
        self.pushes = 0

    def rounds(self) -> int:
        return self.wins + self.losses + self.pushes

    def count(self, net: int) -> None:
        if net > 0:
            self.wins += 1
        elif net < 0:
            self.losses += 1
        else:
            self.pushes += 1


class Player(Tally):
    """`chips` changes only when a round is settled, so an open round holds none of them."""

    def __init__(self, name: str = "") -> None:
        super().__init__()
        self.name = name
        self.chips = STARTING_CHIPS
        self.peak_chips = STARTING_CHIPS
        self.last_bet = 10
        self.naturals = 0
        self.streak = 0
        self.best_streak = 0
        self.fresh_starts = 0
        # Their shoe and open round, kept up to date by `Table`.
        self.table = b""
        # For each topic, how many were asked and how many were right.
        self.scores = dict.fromkeys(TOPICS, (0, 0))
        # The drill hands still to be made up for.
        self.missed: list[int] = []

    def in_round(self) -> bool:
        return len(self.table) > CLEARED_TABLE_SIZE

    def record(self, net: int, natural: bool) -> None:
        """Count a finished round. A push neither extends nor ends a streak."""
        self.count(net)
        self.naturals += natural
        if net:
            self.streak = self.streak + 1 if net > 0 else 0
        self.best_streak = max(self.best_streak, self.streak)

    def add_chips(self, net: int) -> None:
        self.chips += net
        self.peak_chips = max(self.peak_chips, self.chips)

    def start_afresh(self) -> None:
        self.chips = STARTING_CHIPS
        self.fresh_starts += 1

    def score(self, topic: str, right: bool) -> None:
        asked, got_right = self.scores[topic]
        self.scores[topic] = asked + 1, got_right + right

    def percent(self, topic: str) -> int:
        """Rounded down, so that 100 means no mistakes."""
        asked, right = self.scores[topic]
        return 100 * right // max(1, asked)
