"""What only a picture shows is also said in words."""

from standin import words

from check import contains, equal
from pupil import Pupil
from stacked import stack_shoes
from student import Student, halves_in_tray


def test_the_decks_left_are_said_at_the_bet_and_at_the_table():
    pupil = Pupil(decks=2)
    stack_shoes("10 10 9 9")
    pupil.choose("Casino")
    contains(words.text(pupil.game), "about 2 decks left")
    pupil.use("DEAL")
    contains(words.text(pupil.game), "about 2 decks left")


def test_the_discards_are_said_and_the_decks_left_are_still_to_be_worked_out():
    student = Student().open_step("True count")
    student.start_drill()
    student.wait()
    used = 6 - halves_in_tray(student.game.canvas, 6) / 2
    said = [part for part in words.text(student.game) if part.startswith("about")]
    equal(said, [f"about {used:g} {'deck' if used == 1 else 'decks'} used"])


def test_a_marked_cell_of_the_chart_is_said():
    student = Student()
    with student.progress() as progress:
        progress.mark_cell(("hard", 12, 3), False)
    student.choose("Training", "Chart")
    student.use("MORE", "MORE", "MORE")
    said = " ".join(words.text(student.game))
    equal((said.count("(missed)"), said.endswith("12 H H (missed) S S S H H H H H")), (1, True))


def test_other_players_are_said_by_name_and_not_by_emblem():
    pupil = Pupil()
    pupil.player().name = "Ann"
    pupil.choose("Party", "Start", "Start")
    heard = []
    while not pupil.sees("First to"):
        heard.append(words.text(pupil.game))
        pupil.keys("s")
        pupil.wait()
    heard.append(words.text(pupil.game))
    turns = [said for said in heard if any(" of " in part for part in said) and "LEADER" in said]
    equal([said.count("Ann") for said in turns], [2])
    equal([said for said in heard if "Fox" in " ".join(said)], [])
