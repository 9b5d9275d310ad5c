"""The course, played with the buttons by a student who knows only what the screen shows."""

from standin.system import os
from standin.world import world

from check import at_most, contains, equal
from rig import STAY
from student import Student

HANDS = ("Hard totals", "Soft totals", "Pairs", "Surrender, insure")
STEPS = HANDS + ("Running count", "True count", "Bets", "Index plays", "The exam")
TOPICS = ("hard", "soft", "pair", "surrender", "count", "decks", "bets", "index", "exam")
# Some of these keep two handhelds in memory.
HEAP = "700K"


def saved(field):
    """As it is after a power cut."""
    with Student().progress() as progress:
        return getattr(progress, field)


def wipe_saves():
    for name in os.listdir("saves"):
        os.remove("saves/" + name)


def having(change, **settings):
    student = Student(**settings)
    with student.progress() as progress:
        change(progress)
    return student


def pass_the_course(student):
    student.choose("Training", "Course")
    for passed, title in enumerate(STEPS[:-1]):
        student.expect(f"{passed} of 9 passed")
        equal(student.chosen(), title.lower())
        if title == "Index plays":
            student.use("BACK")
            student.read_chart()
            student.choose("Course")
        student.choose(title)
        if title in HANDS:
            student.read_chart()
        elif title == "Index plays":
            student.read_indices()
        if title == "Running count":
            student.start_drill("Whole deck")
            for _ in range(3):
                student.count_a_deck()
        else:
            student.start_drill()
            student.answer_rightly(10 if title == "Bets" else 20)
        student.wait()
        assert student.text().startswith("PASSED"), student.text()
        student.use("OK")
        equal(student.sees("NEW BADGE"), title in ("Surrender, insure", "Running count"))
        student.run(1600)
    student.choose("The exam")
    student.take_the_exam()
    student.expect("PASSED")
    scores = saved("scores")
    equal([topic for topic in TOPICS if not 0 < scores[topic][0] == scores[topic][1]], [])


def test_the_whole_course_without_a_mark():
    student = Student(speed=60)
    pictures = {
        "1/20": "hand",
        "Insurance for": "insurance",
        "20 OF 20": "passed",
        "Count from 0": "deck_ready",
        "KEEP COUNT": "deck",
        "SLOWEST": "deck_passed",
        "Decks left?": "decks_left",
        "Running +": "true_count",
        "Unit ◎": "bet",
        "True count +2 YOU": "index_play",
        "Round 4": "exam_bet",
        "All hands": "exam_all_hands",
        "Each part needs": "exam_passed",
    }
    student.pictures = {words: "training/" + name for words, name in pictures.items()}
    pass_the_course(student)
    equal(student.pictures, {})
    player = Student().player()
    equal((player.chips, player.casino.rounds()), (1000, 0))


def test_the_whole_course_with_one_deck_and_no_hole_card():
    pass_the_course(Student(speed=60, decks=1, hole_card=False, shuffle_at=85))


def test_the_whole_course_at_every_size_of_table_at_length():
    tables = (
        {},
        {"hole_card": False, "double_on": "10-11"},
        {"hits_soft_17": True, "double_after_split": False, "shuffle_at": 85},
        {"surrender": False, "resplit_aces": True, "pays_6_to_5": True, "shuffle_at": 50},
    )
    for decks in (1, 2, 4, 6, 8):
        for seed, table in enumerate(tables):
            pass_the_course(Student(10 * decks + seed, speed=60, decks=decks, **table))
            wipe_saves()


def test_the_menus_and_every_page_of_every_lesson():
    student = Student()
    student.choose("Training")
    student.look("training/menu")
    student.choose("Course")
    student.look("training/course")
    for topic, title in zip(TOPICS, STEPS):
        student.choose(title)
        student.look({"hard": "training/step", "count": "training/count_menu"}.get(topic, ""))
        equal(student.chosen(), "lesson")
        student.use("CHOOSE")
        from blackjack.apps.training.lessons import LESSONS
        from blackjack.ui.font import TEXT

        for page in LESSONS[topic]:
            at_most(len(TEXT.wrap(page, 128)), 4, page)
        pages = student.pages("training/lesson" if topic == "hard" else "")
        student.use("PREV")
        equal(student.text(), pages[-2])
        student.use("MORE", "OK")
        assert student.chosen() != "lesson"
        student.use("BACK")


def test_both_buttons_lead_out_of_everything():
    student = Student()
    student.choose("Training")
    rows = [("Daily practice",), ("Chart",), ("Every cell",), ("Progress",)]
    rows += [("Course", "Running count", row) for row in ("Lesson", "One card", "Whole deck")]
    rows += [("Course", step, "Drill") for step in ("Pairs", "True count", "Bets", "Index plays")]
    for path in rows + [("Course", "Index plays", "The list")]:
        student.choose(*path[:-1])
        for goes_in in (False, True):
            student.choose(path[-1])
            student.wait()
            if goes_in and path[-1] not in ("Chart", "Progress", "Lesson", "The list"):
                student.pages()
                student.use("START")
                student.wait()
            student.keys("b")
            if student.sees("TABLE MENU"):
                student.choose("Quit the drill")
            # What keeps its place has nothing to lose, and so needn't ask.
            equal(
                student.sees("QUIT?"), goes_in and path[-1] in ("One card", "Whole deck", "Drill")
            )
            if student.sees("QUIT?"):
                student.use("QUIT")
            equal(student.chosen(), "one card" if path[-1] == "Lesson" else path[-1].lower())
        student.keys("b" * len(path[:-1]))


def test_a_wrong_play_is_explained_and_a_spare_press_answers_nothing():
    student = Student().open_step("Hard totals")
    student.read_chart()
    student.start_drill(picture="training/hands_start")
    asked, missed = [], []
    for number in range(20):
        student.wait()
        student.expect(f"{number + 1}/20")
        upcard, cards = student.hand()
        cell = "hard", sum(cards), upcard
        assert cell not in asked[-3:]
        asked.append(cell)
        right = student.best_play()
        if number % 2:
            student.play(right)
            student.look("training/right" if number == 1 else "")
            continue
        student.play("stay" if right == "hit" else "hit")
        student.look("" if number else "training/wrong")
        student.expect("Better: " + right)
        missed.append(cell)
        student.wait()
        student.look("" if number else "training/wrong_reason")
        student.pages()
        student.look_first("s")
        world.press(STAY, 0, 60)
        world.press(STAY, 250, 60)
        student.run(400)
    student.wait()
    student.expect("NOT PASSED 10 OF 20 You need 18 of 20")
    student.look("training/not_passed")
    assert any(asked.count(cell) > 1 for cell in missed)
    with Student().progress() as progress:
        equal(progress.answers_needed(missed[-1]), 2)


def test_with_three_cards_the_reason_says_why_there_is_no_double():
    student = having(lambda progress: progress.mark_cell(("hard", 11, 4), False))
    student.choose("Training", "Daily practice")
    student.pages()
    student.use("START")
    while True:
        student.wait()
        upcard, cards = student.hand()
        student.play("stay")
        if not student.sees("Right"):
            reason = " ".join(student.pages())
            if (sum(cards), upcard) == (11, 4) and len(cards) > 2:
                break
            student.use("NEXT")
    contains(reason, "11 v 4: hit You can double only on two cards")
    student.look("training/three_cards")


def test_a_table_without_surrender_is_told_before_step_4_and_keeps_its_chart():
    student = Student(hole_card=False).open_step("Surrender, insure")
    contains(student.start_drill(), "Your table has no surrender")
    for _ in range(8):
        student.wait()
        student.play("double" if "H" in student.labels() else "insure")
        student.pages()
        student.use("NEXT")
    with Student().progress() as progress:
        equal((progress.scores["surrender"], progress.weak_cells()), ((8, 0), []))


def test_the_chart_has_its_key_first_and_marks_every_missed_cell():
    cells = (("hard", 5, 2), ("hard", 11, 1), ("hard", 12, 3), ("hard", 9, 4), ("hard", 9, 5))

    def miss(progress):
        for cell in cells:
            progress.mark_cell(cell, False)

    student = having(miss, hits_soft_17=True)
    student.choose("Training", "Chart")
    student.expect("KEY")
    student.use("MORE", "MORE", "MORE")
    pixel = student.game.canvas.frame.pixel
    marked = [(row, at) for row in range(6) for at in range(10) if pixel(18 + 11 * at, 9 + 8 * row)]
    equal(marked, [(0, 0), (2, 2), (2, 3), (4, 9), (5, 1)])
    student.use("BACK")
    student.read_chart("training/chart")
    equal([student.chart["hard", "17"][1], student.chart["pair", "8'S"][1]], ["Rs", "Rp"])


def test_the_missed_cells_of_an_earlier_version_are_kept_until_they_are_made_up_for():
    student = Student()
    record = student.profile.training_record(0)
    record.fields[2], record.wanted = bytes((0, 16, 10, 2, 8, 1, 0, 16, 10)), True
    student.profile.write()
    for owed in ([2, 1], [1, 0], [0, 0], [0, 0]):
        student = Student()
        with student.progress() as progress:
            cells = ("hard", 16, 10), ("pair", 8, 1)
            equal([progress.answers_needed(cell) for cell in cells], owed)
            for cell in cells:
                progress.mark_cell(cell, True)
        student.profile.write()


def test_the_list_of_indices_is_for_the_players_table():
    student = Student(decks=1, hole_card=False).open_step("Index plays")
    student.read_indices()
    equal((student.indices["Any", 1, "insure"], student.indices["12", 2, "stay"]), (2, 5))
    assert not [play for play in student.indices if "surrender" in play]
    student = Student(decks=6, hole_card=True)
    student.choose("Training")
    student.read_chart()
    student.choose("Course", "Index plays")
    student.read_indices("training/indices")
    student.start_drill()
    student.answer_wrongly()
    student.expect("The true count was")
    student.look("training/index_wrong")


def test_practice_carries_the_count_on_and_passes_nothing():
    student = Student(count_pace="fast").open_step("Running count")
    student.pictures = {"KEEP COUNT": "training/count_one", "The count?": "training/count_question"}
    student.start_drill("One card")
    count = student.answer_wrongly()
    student.expect(f"Go on from {count:+}." if count else "Go on from 0.")
    student.look("training/count_wrong")
    student.use("NEXT")
    equal(student.number_after("Count from "), count)
    student.answer_rightly(4)
    student.wait()
    student.use("OK")
    student.start_drill("Two cards")
    student.answer_rightly(5)
    student.look("training/number_right")
    student.wait()
    student.expect("WELL DONE 5 OF 5")
    equal((saved("scores")["count"], saved("deck_time")), ((10, 9), 0))


def test_a_whole_deck_takes_three_quick_runs_in_a_row():
    student = Student().open_step("Running count")
    student.start_drill("Whole deck")
    for error in (0, 0, 1):
        student.count_a_deck(error)
    student.wait()
    student.use("NEXT")
    student.wait()
    student.expect("NOT PASSED 2 OF 3")
    student.use("OK")
    student.start_drill("Whole deck")
    student.wait()
    student.use("GO")
    for _ in range(2):
        student.run(23_000)
    student.dial(student.count_passing_cards("NEXT"))
    student.count_a_deck()
    student.count_a_deck()
    student.wait()
    student.expect("TOO SLOW")
    student.look("training/deck_slow")
    with Student().progress() as progress:
        assert progress.deck_time > 460 and not progress.has_passed("count")


def test_the_corrections_of_the_true_count_and_the_bet():
    student = Student().open_step("True count")
    student.start_drill()
    for name in ("decks_wrong", "true_count_wrong"):
        student.answer_wrongly()
        student.look("training/" + name)
        student.use("NEXT")
    student.wait()
    student.use("QUIT", "QUIT", "BACK")
    student.choose("Bets")
    student.start_drill()
    bet = student.answer_wrongly()
    equal(student.number_after("It is "), bet)
    student.look("training/bet_wrong")


def test_daily_practice_mixes_what_was_passed_and_keeps_its_streak():
    def pass_some(progress):
        progress.bests = dict(progress.bests, soft=90, surrender=95, decks=100, bets=90, exam=90)

    student = having(pass_some)
    student.choose("Training")
    student.read_chart()
    student.start_drill("Daily practice")
    student.answer_rightly(15)
    student.wait()
    student.expect("Streak 15")
    student.look("training/daily")
    chart, student = student.chart, Student()
    student.chart = chart
    student.choose("Training")
    student.expect("Streak 15")
    student.start_drill("Daily practice")
    student.answer_rightly(5)
    student.answer_wrongly()
    student.use("QUIT")
    equal((saved("streak"), saved("best_streak")), (0, 20))
    equal([t for t in TOPICS if saved("scores")[t][0]], ["soft", "surrender", "decks", "bets"])


def test_every_cell_keeps_its_place_and_ends():
    student = having(lambda progress: setattr(progress, "cells_done", 300))
    student.choose("Training")
    student.read_chart()
    student.start_drill("Every cell")
    student.answer_rightly(4)
    student.wait()
    chart, student = student.chart, Student()
    student.chart = chart
    student.choose("Training")
    contains(student.start_drill("Every cell"), "304 of 310")
    student.answer_wrongly()
    student.pages()
    student.use("NEXT")
    student.answer_rightly(5)
    student.wait()
    student.expect("Cells still to learn: 1")
    student.look("training/every_cell_done")
    equal(saved("cells_done"), 0)


def test_every_cell_is_marked_as_the_chart_shows_it_at_length():
    for table in ({"hits_soft_17": True}, {"decks": 1}, {"decks": 2, "hole_card": False}):
        student = Student(**table)
        student.choose("Training")
        student.read_chart()
        student.start_drill("Every cell")
        student.answer_rightly(310)
        wipe_saves()


def test_progress_has_the_last_50_beside_the_lifetime():
    def practise(progress):
        progress.scores["soft"] = 48, 25
        for topic in ("table", "hard", "surrender", "count", "exam"):
            for number in range(100):
                progress.score(topic, number >= (60 if topic == "hard" else 0))

    student = having(practise)
    student.choose("Training", "Progress")
    student.expect("Hard totals 40% 80% Soft totals 52% Pairs not tried")
    student.pages("training/progress")


def test_quitting_or_a_power_cut_brings_back_the_same_daily_question():
    def pass_all(progress):
        progress.bests = dict.fromkeys(progress.bests, 100)

    student = having(pass_all)
    student.choose("Training")
    student.read_chart()
    student.choose("Course", "Index plays")
    student.read_indices()
    student.use("BACK", "BACK")
    chart, indices, asked = student.chart, student.indices, set()
    student.start_drill("Daily practice")
    for streak in range(24):
        student.wait()
        question = student.text(), tuple(student.cards())
        asked.add(student.text().split()[-1])
        if streak % 2:
            student = Student(seed=streak)
            student.chart, student.indices = chart, indices
            student.choose("Training")
        elif student.labels()["b"] == "MENU":
            student.use("MENU")
            student.choose("Quit the drill")
        else:
            student.use("QUIT", "QUIT")
        student.start_drill("Daily practice")
        student.wait()
        equal((student.text(), tuple(student.cards())), question)
        student.answer_rightly(1)
    at_most(10, len(asked))
    equal(saved("streak"), 24)


def test_going_on_after_both_buttons_loses_nothing_of_a_drill():
    student = Student().open_step("Bets")
    student.start_drill()
    student.answer_rightly(2)
    student.answer_wrongly()
    for then in ("NEXT", "OK"):
        student.wait()
        screen = student.text()
        student.use("QUIT", "NO")
        equal(student.text(), screen)
        student.use(then)


def test_two_aces_that_cant_be_split_are_soft_12_and_a_hold_is_no_stay():
    from blackjack.core.coach.drill import CELL_COUNT, nth_cell

    place = [at for at in range(CELL_COUNT) if nth_cell(at) == ("soft", 12, 2)][0]
    student = having(lambda progress: setattr(progress, "cells_done", place))
    student.choose("Training")
    student.start_drill("Every cell")
    student.use("NO SPLIT")
    student.expect("This pair can't be split")
    student.look("training/no_split")
    student.play("stay")
    student.wait()
    student.expect("Soft 12 v 2: hit")
