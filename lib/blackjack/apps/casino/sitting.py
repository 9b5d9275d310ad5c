"""What has happened since the player sat down."""

from micropython import const

_MOST_POINTS = const(64)


class Sitting:
    """`points` is the net result after every `step` rounds. It thins out, and so never grows."""

    def __init__(self) -> None:
        self.rounds = self.net = 0
        self.points = [0]
        self.step = 1
        self.marked = self.right = 0
        # What mistakes cost, in hundredths of a chip: in the finished rounds, and in this one.
        self.cents_lost = self._cents_at_stake = 0

    def add_round(self, net: int) -> None:
        self.rounds += 1
        self.net += net
        self.cents_lost += self._cents_at_stake
        self._cents_at_stake = 0
        if self.rounds % self.step == 0:
            self.points.append(self.net)
        if len(self.points) > _MOST_POINTS:
            self.points = self.points[::2]
            self.step *= 2

    def add_mark(self, is_right: bool, cents_lost: int = 0) -> None:
        self.marked += 1
        if is_right:
            self.right += 1
        self._cents_at_stake += cents_lost
