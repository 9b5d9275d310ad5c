"""A student quits and cuts the power at random. A plain model keeps Progress and the marks."""

import random

from blackjack.core.coach.progress import TOPICS
from blackjack.saves import Profile
from blackjack.saves.progress import open_progress
from every_screen import go_home
from hal.storage import Storage
from standin.world import world

from check import at_most, equal
from rig import HIT, STAY
from student import Student

HEAP = "3M"


def saved():
    """As it would be found after a power cut."""
    with open_progress(Profile(Storage())) as progress:
        scores = [progress.scores[topic] for topic in TOPICS]
        return {
            "asked": sum(asked for asked, _ in scores),
            "right": sum(right for _, right in scores),
            "streak": progress.streak,
            "marks": {cell: progress.answers_needed(cell) for cell in progress.weak_cells()},
            "passed": [topic for topic in TOPICS if progress.has_passed(topic)],
        }


def after_answer(model, is_right, has_streak=False):
    model = dict(model, asked=model["asked"] + 1, right=model["right"] + is_right)
    if has_streak:
        model["streak"] = model["streak"] + 1 if is_right else 0
    return model


def after_marking(model, cell, is_right):
    """A missed cell needs two right answers."""
    marks = dict(model["marks"])
    needed = marks.pop(cell, 0) - 1 if is_right else 2
    if needed > 0:
        marks[cell] = needed
    return dict(model, marks=marks)


class Restless(Student):
    """`way_in` leads from Training to the row that starts the questions."""

    def __init__(self, *way_in):
        super().__init__(speed=60)
        self.way_in = way_in
        self.choose("Training")
        self.read_chart()
        self.choose("Course", "Index plays")
        self.read_indices()
        go_home(self)

    def sit_down(self):
        self.choose("Training", *self.way_in[:-1])

    def cut(self):
        learnt = self.chart, self.indices
        Student.__init__(self, random.randrange(10_000))
        self.chart, self.indices = learnt

    def walk_away(self):
        self.cut() if random.randrange(2) else go_home(self)

    def cell(self):
        upcard, cards = self.hand()
        if len(cards) == 2 and cards[0] == cards[1] and not self.sees("No chips left"):
            return "pair", cards[0], upcard
        is_soft = 1 in cards and sum(cards) <= 11
        return ("soft", sum(cards) + 10, upcard) if is_soft else ("hard", sum(cards), upcard)

    def can_play_the_cell(self):
        """Hitting because three cards can't be doubled doesn't show that the cell is known."""
        kind, total, upcard = self.cell()
        code = self.chart.get((kind, str(total)), {}).get(upcard, "H")
        return len(self.hand()[1]) == 2 or code in "HS"

    def plainly_wrong_play(self):
        """None where a mistake might be too close to call."""
        kind, total, _ = self.cell()
        if kind != "hard" or self.labels()["s"] == "NO":
            return None
        return "hit" if total >= 18 else "stay" if total <= 11 else None

    def answer_and_cut(self, action):
        """The power goes at any moment after the tap. True if the verdict had been shown."""
        self.look_first(action[0])
        world.press(HIT if action == "hit" else STAY, 0, 40)
        self.run(random.choice((30, 45, 60, 120, 300, 500)))
        has_shown = self.sees("Right") or self.sees("Better")
        self.cut()
        return has_shown


def practise(questions, *way_in):
    """No drill is finished, and so none may be passed."""
    student, model, is_seated = Restless(*way_in), saved(), False
    for _ in range(questions):
        if not is_seated:
            student.sit_down()
            student.start_drill(way_in[-1])
        student.wait()
        is_seated = bool(random.randrange(4))
        if not is_seated:
            student.walk_away()
            equal(saved(), model)
            continue
        best = student.best_play()
        action = random.choice((best, student.plainly_wrong_play() or best))
        earned = after_answer(model, action == best, way_in[-1] == "Daily practice")
        if action != best or student.can_play_the_cell():
            earned = after_marking(earned, student.cell(), action == best)
        if action in ("hit", "stay") and random.randrange(3) == 0:
            is_seated = False
            if student.answer_and_cut(action) or saved() != model:
                model = earned
        else:
            student.play(action)
            student.wait()
            model = earned
            while student.labels()["s"] in ("MORE", "NEXT"):
                student.keys("s")
        equal(saved(), model)
    at_most(3, model["asked"] - model["right"])


def test_a_drill():
    random.seed(1)
    practise(60, "Course", "Hard totals", "Drill")


def test_daily_practice():
    random.seed(2)
    practise(60, "Daily practice")


def test_every_cell():
    random.seed(3)
    practise(60, "Every cell")


class WalkedAwayError(Exception):
    pass


def test_the_exam():
    """Right and wrong answers are kept alike, wherever it is left."""
    random.seed(4)
    student, model = Restless("Course", "The exam", "Take the exam"), saved()

    def answer(part, right):
        if random.randrange(12) == 0:
            raise WalkedAwayError
        wrong = right + 5 if part == "running" else None
        if part == "play":
            wrong = student.plainly_wrong_play()
        given = random.choice((right, right if wrong is None else wrong))
        model.update(after_answer(model, given == right))
        return given

    for _ in range(10):
        student.sit_down()
        try:
            student.take_the_exam(answer)
        except WalkedAwayError:
            student.walk_away()
        else:
            student.cut()
        equal(dict(saved(), marks={}), model)
    at_most(3, model["asked"] - model["right"])
