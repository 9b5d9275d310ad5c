"""The exam: its parts, its report, and the way out of it."""

from blackjack.saves import Profile
from blackjack.saves.progress import open_progress
from hal.storage import Storage
from standin.world import world

from check import at_most, contains, equal
from rig import STAY
from student import Student

# Some of these keep two handhelds in memory.
HEAP = "600K"


def prepared(**settings):
    student = Student(speed=60, **settings)
    student.choose("Training")
    student.read_chart()
    student.choose("Course", "Index plays")
    student.read_indices()
    student.use("BACK")
    student.choose("The exam")
    return student


def test_perfect_plays_and_counts_do_not_make_up_for_flat_bets():
    student = prepared()
    rounds = student.take_the_exam(lambda part, answer: 10 if part == "bet" else answer)
    student.expect("NOT PASSED")
    equal([student.text().count(sign) for sign in "✓✗"], [2, 1])
    at_most(student.number_after("Bets "), rounds - 3)
    student.look("training/exam_failed")
    wrong = rounds - student.number_after("Bets ")
    student.use("MORE")
    student.wait()
    student.expect(f"Next: 5 of {wrong} mistakes")
    student.look("training/exam_many_mistakes")
    student.use("NEXT")
    equal(" ".join(student.pages()).count("Your answer: 10"), 5)
    with Student().progress() as progress:
        assert not progress.has_passed("exam")


def test_the_report_gives_each_mistake_and_habit_skips_none():
    spoilt, marked = {}, []

    def spoil(part, answer):
        if "play" in spoilt and not marked:
            # Later plays may clear the mark, so it is looked for at once, as after a power cut.
            with open_progress(Profile(Storage())) as progress:
                marked.append(len(progress.weak_cells()))
        if part in spoilt or (part == "play" and answer != "stay"):
            return answer
        wrong = "hit" if part == "play" else answer + (30 if part == "bet" else 5)
        spoilt[part] = wrong, answer
        return wrong

    student = prepared(decks=4)
    student.take_the_exam(spoil)
    student.use("MORE")
    student.wait()
    student.look("training/exam_chips")
    parts = [student.number_after(words) for words in ("cards did ", "plays cost ", "result ")]
    equal(parts[0] + parts[1], parts[2])
    student.look_first("s")
    for at in (0, 150, 300):
        world.press(STAY, at, 60)
    student.run(400)
    report = " ".join(student.pages("training/exam_mistake")).replace("+", "")
    equal((len(spoilt), report.count("Your answer")), (4, 4))
    for wrong, right in spoilt.values():
        contains(report, f"✗ Your answer: {wrong} ✓ Right answer: {right}")
    contains(report, "Running count")
    equal(marked, [1])


def test_a_report_that_was_closed_can_be_read_again():
    student = prepared()
    student.take_the_exam(lambda part, answer: 10 if part == "bet" else answer)
    first = student.pages()
    student.use("BACK")
    student.choose("Last report")
    equal(student.pages(), first)
    student.use("NEXT")
    rounds = [int(page.split()[1]) for page in student.pages()]
    equal(rounds, sorted(rounds))
    at_most(5, len(rounds))


def test_when_the_shoe_runs_dry_the_count_is_given():
    student = prepared(decks=1, shuffle_at=85)
    student.pictures = {"back in the shoe": "training/exam_dry_shoe"}
    while student.pictures:
        student.take_the_exam()
        assert student.text().startswith("PASSED")
        student.use("BACK")
        student.run(1600)


def test_wrong_plays_reach_the_chart_even_if_the_exam_is_quit():
    student = Student().open_step("The exam")
    student.start_drill("Take the exam")
    while not student.sees("Round 4"):
        student.wait()
        student.keys("h" if student.labels().get("h") == "HIT" else "s")
    student.wait()
    student.use("QUIT", "QUIT")
    student.wait()
    student.use("BACK", "BACK", "BACK")
    with student.progress() as progress:
        asked, right = progress.scores["exam"]
        equal((right < asked, bool(progress.weak_cells())), (True, True))


def test_quitting_takes_a_hold_after_a_question():
    student = Student().open_step("The exam")
    student.start_drill("Take the exam")
    student.look("training/exam_new_shoe")
    for keys in ("s", "b", "h s"):
        student.wait()
        student.use("QUIT")
        student.look("training/exam_quit")
        student.keys(keys)
        student.wait()
        student.expect("Your bet?")
    student.dial(10)
    student.wait()
    student.pages()
    student.use("GO ON")
    student.wait()
    student.use("MENU")
    student.choose("Quit the exam")
    student.use("QUIT")
    equal(student.chosen(), "take the exam")
