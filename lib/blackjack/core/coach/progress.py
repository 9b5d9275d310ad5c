"""What a player has learnt so far."""

# What the coach scores. Saves name one by its place here, so add only at the end.
TOPICS = ("hard", "soft", "pair", "count", "table")


class Progress:
    def __init__(self) -> None:
        # For each topic, how many were asked and how many were right.
        self.scores = dict.fromkeys(TOPICS, (0, 0))
        # The chart's cells still to be made up for. Each is three bytes: hard, soft or pair
        # (0 to 2), the total or the pair's value, and the upcard's value.
        self.missed = b""

    def score(self, topic: str, right: bool) -> None:
        asked, got_right = self.scores[topic]
        self.scores[topic] = asked + 1, got_right + right

    def percent(self, topic: str) -> int:
        """Rounded down, so that 100 means no mistakes."""
        asked, right = self.scores[topic]
        return 100 * right // max(1, asked)
