"""How the chips have gone since the player sat down."""

from micropython import const

_MOST_POINTS = const(64)


class History:
    """`points` is the net result after every `step` rounds. It thins out, and so never grows."""

    def __init__(self) -> None:
        self.rounds = self.net = 0
        self.points = [0]
        self.step = 1

    def add(self, net: int) -> None:
        self.rounds += 1
        self.net += net
        if self.rounds % self.step == 0:
            self.points.append(self.net)
        if len(self.points) > _MOST_POINTS:
            self.points = self.points[::2]
            self.step *= 2
