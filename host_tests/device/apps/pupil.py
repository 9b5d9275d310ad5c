"""A player for the coach's tests, who reads the screen and checks its layout."""

from time import ticks_ms

from ui.inspection import inspect

from rig import Rig, record_screen, seasoned

PLAYS = {"hit": "HIT", "stay": "STAY", "double": "DOUBLE", "split": "SPLIT"}


class Pupil(Rig):
    def __init__(self, seed=1, **settings):
        super().__init__(seed=seed)
        seasoned(self.player())
        for key, value in settings.items():
            setattr(self.settings, key, value)

    def progress(self):
        """Imported only now, so that the game starts with the heap as it is on a Pico."""
        from blackjack.saves.progress import open_progress

        return open_progress(self.profile)

    def look(self, name=""):
        """Nothing may be clipped or printed over. With a name, the screen has a picture."""
        inspect(self.game._request.draw, keys=self.game.keys)
        if name:
            record_screen(name)

    def dial(self, number):
        """Turn to a number, and give it as the answer."""
        self.wait()
        while (now := float(self.game.canvas.chosen)) != number:
            self.keys("h" if now < number else "H")
        self.use("OK")

    def play(self, action):
        self.wait()
        if action == "surrender":
            self.use("MENU")
            self.choose("Surrender")
            self.use("SURRENDER")
        elif action in PLAYS:
            self.use(PLAYS[action])
        else:
            self.keys("h" if action == "insure" else "s")

    def number_after(self, words):
        text = self.text()
        return int(text[text.index(words) + len(words) :].split()[0].strip(":,"))


class HastyPupil(Pupil):
    def settle(self):
        """A tap skips the animations. It is never so late that it could answer a question."""
        while self.game.busy:
            if self.game.is_in_scene and self.game._ms_left(ticks_ms()) > 60:
                self.press("s")
            self.run(20)
        self.run(50)
