"""Plays a Challenge with the buttons, by a function from the round to an action."""

from check import equal
from pupil import HastyPupil
from stacked import watch_rounds

_rounds = watch_rounds()


class Challenger(HastyPupil):
    def enter(self, number):
        self.choose("Enter a number")
        for digit in f"{number:04}":
            self.point_at(digit)
            self.use("OK")
        equal(self.chosen(), "start")
        self.expect(f"Number {number:04}")

    def begin(self, number, name="Fox"):
        """From the title or the Challenge's menu, to the first deal."""
        if self.at_title():
            self.choose("Challenge")
        self.enter(number)
        self.choose("Start", name)
        if self.sees("REPLACE?"):
            self.use("REPLACE")
        while not self.sees("ROUND 1/20"):
            self.keys("s")

    def play_round(self, choose):
        """Up to its result."""
        del _rounds[:-1]
        while _rounds[-1].open:
            self.play(choose(_rounds[-1]))
        while self.labels().get("b") != "MENU":
            self.run(500)

    def play_rounds(self, choose, count=20):
        """Stops early at the score, or at a badge before it."""
        for _ in range(count):
            self.play_round(choose)
            is_last = self.labels()["s"] == "SCORE"
            self.keys("s")
            if is_last:
                self.wait()
                return

    def leave(self):
        self.use("MENU")
        self.choose("Leave table")
