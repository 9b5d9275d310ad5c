"""The whole course, played through with the buttons, and a picture of every page."""

import sys

from standin.world import world

from check import at_most, equal
from pupil import Pupil
from rig import STAY
from stacked import watch_rounds

TAGS = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, -1)


def at_step(title, **settings):
    pupil = Pupil(**settings)
    pupil.choose("Training", "Course", title)
    return pupil


def saved(field):
    """As it is after a power cut."""
    with Pupil().progress() as progress:
        return getattr(progress, field)


def saved_cells(pupil):
    with pupil.progress() as progress:
        return progress.weak_cells()


def charted(played):
    from blackjack.core.coach.chart import best_action

    return best_action(played)


def answer(pupil, action):
    """A question of yes or no is about insurance or surrender."""
    pupil.wait()
    if pupil.labels()["h"] == "YES":
        pupil.use("YES" if action in ("insure", "surrender") else "NO")
    else:
        pupil.play(action)


def finish(pupil, title, picture=""):
    """The step is passed, and the course moves on."""
    pupil.wait()
    pupil.expect("PASSED")
    pupil.expect("Personal best")
    pupil.look(picture)
    pupil.use("OK")
    pupil.expect("1 of 9 passed")
    pupil.point_at(title)
    pupil.expect(title + " ✓")


def test_the_menus():
    pupil = Pupil()
    pupil.choose("Training")
    pupil.look("training/menu")
    pupil.choose("Course")
    pupil.look("training/course")
    pupil.choose("Hard totals")
    pupil.look("training/step")
    equal(pupil.chosen(), "lesson")


def test_every_page_of_every_lesson():
    pupil = Pupil()
    pupil.choose("Training", "Course")
    for topic, title, _ in sys.modules["blackjack.apps.training.course"].STEPS:
        pupil.choose(title)
        pupil.look()
        pupil.choose("Lesson")
        for page in range(1, 10):
            pupil.look(f"lessons/{topic}_{page}")
            if pupil.labels()["s"] == "DONE":
                break
            pupil.use("MORE")
        pupil.use("DONE")
        assert pupil.chosen() != "lesson"
        assert "blackjack.apps.training.lessons" not in sys.modules
        pupil.use("BACK")
        assert "blackjack.core.coach.odds" not in sys.modules


def pass_by_the_chart(title, name):
    rounds = watch_rounds()
    pupil = at_step(title)
    pupil.choose("Drill")
    for number in range(20):
        pupil.wait()
        pupil.look("" if number else f"training/{name}_question")
        answer(pupil, charted(rounds[-1]))
        pupil.expect("Right")
    finish(pupil, title, "training/passed" if name == "hard" else "")
    equal((saved("scores")[name], saved("bests")[name]), ((20, 20), 100))
    equal(Pupil().player().chips, 1000)
    return rounds


def test_hard_totals():
    hands = [played.hand for played in pass_by_the_chart("Hard totals", "hard")]
    assert any(len(hand.cards) > 2 for hand in hands)
    assert not any(hand.soft for hand in hands)


def test_soft_totals():
    assert all(played.hand.soft for played in pass_by_the_chart("Soft totals", "soft"))


def test_pairs():
    assert all(played.hand.is_pair() for played in pass_by_the_chart("Pairs", "pair"))


def test_surrender_and_insurance():
    rounds = pass_by_the_chart("Surrender, insure", "surrender")
    assert {"surrender", "decline", "hit"} <= {charted(played) for played in rounds}


def test_wrong_answers_are_explained_and_marked_on_the_chart():
    rounds = watch_rounds()
    pupil = at_step("Hard totals")
    pupil.choose("Drill")
    for number in range(20):
        pupil.wait()
        right = charted(rounds[-1])
        pupil.play(right if number % 4 else "stay" if right == "hit" else "hit")
        pupil.look({0: "training/wrong", 1: "training/right"}.get(number, ""))
        if not number % 4:
            pupil.expect("Better: " + right)
            pupil.wait()
            pupil.look("" if number else "training/wrong_reason")
            # The second press is an accident, and must not answer the next question.
            world.press(STAY, 0, 60)
            world.press(STAY, 250, 60)
            pupil.run(400)
    pupil.wait()
    pupil.expect("15 OF 20")
    pupil.look("training/not_passed")
    pupil.use("OK")
    pupil.choose("Chart")
    pupil.use("MORE")
    pupil.look("training/chart_weak_cells")
    _, total, upcard = [cell for cell in saved_cells(pupil) if cell[1] > 12][0]
    # The corner of a weak cell's box is lit.
    assert pupil.game.canvas.frame.pixel(20 + 11 * ((upcard - 2) % 10), 8 + 8 * (total - 13))


def test_a_weak_cell_that_is_dealt_as_a_pair_can_still_be_made_up_for():
    rounds = watch_rounds()
    pupil = Pupil()
    with pupil.progress() as progress:
        progress.mark_cell(("soft", 12, 6), False)
    pupil.choose("Training", "Course", "Soft totals", "Drill")
    for _ in range(20):
        pupil.wait()
        pupil.play(charted(rounds[-1]))
    equal(saved("missed"), b"")


def test_a_drill_can_be_quit():
    pupil = at_step("Pairs")
    pupil.choose("Drill")
    pupil.wait()
    pupil.use("MENU")
    pupil.choose("Quit")
    equal((pupil.chosen(), saved("scores")["pair"]), ("drill", (0, 0)))


def test_the_chart_is_for_the_tables_rules():
    pupil = Pupil(hits_soft_17=True)
    pupil.choose("Training", "Chart")
    pupil.expect("11 D D D D D D D D D D")
    for page in range(1, 8):
        pupil.look(f"training/chart_{page}")
        if page < 7:
            pupil.use("MORE")
    pupil.expect("House edge 0.5%")


def count_passing_cards(pupil, picture, press=None):
    count = 0
    while pupil.sees("KEEP COUNT"):
        shown = pupil.cards()
        pupil.look(picture)
        picture = ""
        count += sum(TAGS[card % 13] for card in shown)
        if press:
            pupil.use(press)
        while pupil.cards() == shown:
            pupil.run(100)
    return count


def test_counting_cards_as_they_pass():
    pupil = at_step("Running count", count_pace="fast")
    pupil.look("training/count_menu")
    for label, picture in (("One card", "training/count_one"), ("Two cards", "training/count_two")):
        pupil.choose(label)
        pupil.look("training/count_ready" if label == "One card" else "")
        pupil.use("START")
        for run in range(5):
            while not pupil.sees("KEEP COUNT"):
                pupil.run(50)
            began = world.now_us
            count = count_passing_cards(pupil, "" if run else picture)
            at_most(
                abs(world.now_us - began - (5_000_000 if label == "One card" else 3_750_000)),
                400_000,
            )
            is_slip = label == "Two cards" and not run
            pupil.wait()
            pupil.look("training/count_question" if is_slip else "")
            pupil.dial(count + is_slip)
            if is_slip:
                pupil.wait()
                pupil.look("training/count_wrong")
                pupil.use("NEXT")
        pupil.wait()
        pupil.expect("5 OF 5" if label == "One card" else "4 OF 5")
        pupil.use("OK")
    equal(saved("scores")["count"], (10, 9))


def test_a_whole_deck_against_the_clock():
    pupil = at_step("Running count")
    pupil.choose("Whole deck")
    pupil.use("START")
    pupil.dial(count_passing_cards(pupil, "training/deck", "NEXT"))
    pupil.look("training/number_right")
    finish(pupil, "Running count", "training/deck_passed")
    at_most(abs(saved("deck_time") - 36), 2)


def test_decks_left_and_the_true_count():
    pupil = at_step("True count")
    pupil.choose("Drill")
    for number in range(10):
        pupil.wait()
        pupil.look("" if number else "training/decks_left")
        # By eye: how much of the tray's 89 columns the discards fill.
        filled = sum(pupil.game.canvas.frame.pixel(x, 48) for x in range(37, 126))
        halves = 12 - round(12 * filled / 89)
        pupil.dial(halves / 2 if number else 6)
        if not number:
            pupil.wait()
            pupil.look("training/decks_wrong")
            pupil.use("NEXT")
        pupil.wait()
        pupil.look("" if number else "training/true_count")
        pupil.dial(2 * pupil.number_after("RC ") // halves)
        pupil.expect("Right")
    finish(pupil, "True count")


def test_bets():
    pupil = at_step("Bets")
    pupil.choose("Drill")
    for number in range(10):
        pupil.wait()
        pupil.look("" if number else "training/bet")
        true = pupil.number_after("True count ")
        pupil.dial(min(80, max(10, 20 * (true - 1))) if number else 30)
        if not number:
            pupil.wait()
            pupil.look("training/bet_wrong")
            pupil.use("NEXT")
    finish(pupil, "Bets")


def counted(played, true):
    from blackjack.core.coach.indices import count_advice

    upcard = min(10, played.dealer.cards[0] % 13 + 1)
    return count_advice(played.rules, played.hand, upcard, played.open, true)[0]


def test_index_plays():
    rounds = watch_rounds()
    pupil = at_step("Index plays", decks=1)
    pupil.choose("The indices")
    for page in range(1, 7):
        pupil.look(f"training/indices_{page}")
        pupil.use("MORE")
    pupil.use("BACK")
    pupil.choose("Drill")
    pictures = {"YES": "training/index_yes_or_no", "HIT": "training/index_question"}
    for number in range(20):
        pupil.wait()
        pupil.look(pictures.pop(pupil.labels()["h"], ""))
        true = pupil.number_after("True count " if pupil.sees("count") else "True ")
        right = counted(rounds[-1], true)
        if number:
            answer(pupil, right)
            pupil.expect("Right")
        else:
            pupil.keys("h" if right in ("stay", "decline") else "s")
            pupil.wait()
            pupil.look("training/index_wrong")
            pupil.use("NEXT")
    finish(pupil, "Index plays")


def sit_the_exam(is_careful):
    """The pupil counts every card of the rounds so far, as one who watched them would."""
    rounds = watch_rounds()
    pupil = at_step("The exam", decks=4, speed=60)
    pupil.choose("Sit the exam")
    pictures = (
        {"Your bet": "training/exam_bet", "DEALER": "training/exam_table"} if is_careful else {}
    )
    while True:
        pupil.wait()
        for words in [words for words in pictures if pupil.sees(words)][:1]:
            pupil.look(pictures.pop(words))
        seen = []
        for played in rounds:
            seen += played.dealer.cards[: 1 if played.open else None]
            seen += [card for hand in played.hands() for card in hand.cards]
        running = sum(TAGS[card % 13] for card in seen)
        true = running * 52 // (208 - len(seen))
        if pupil.sees("Running count?"):
            pupil.dial(running if is_careful else running + 1)
        elif pupil.sees("True count?"):
            pupil.dial(true)
        elif pupil.sees("Your bet?"):
            pupil.dial(min(80, max(10, 20 * (true - 1))) if is_careful else 30)
        elif rounds[-1].open:
            pupil.play(counted(rounds[-1], true) if is_careful else rounds[-1].open[1])
        elif pupil.labels()["s"] == "GO ON":
            pupil.use("GO ON")
        else:
            pupil.use("REPORT")
            pupil.wait()
            at_most(156, len(seen))
            equal({len(played.seats) for played in rounds}, {5})
            return pupil


def test_a_perfect_exam():
    pupil = sit_the_exam(True)
    pupil.expect("PASSED")
    pupil.expect("100%")
    pupil.use("OK")
    pupil.look("training/exam_report")
    pupil.use("BACK")
    pupil.expect("1 of 9 passed")
    player = Pupil().player()
    equal((player.chips, player.casino.rounds()), (1000, 0))


def test_a_failed_exam_lists_its_mistakes():
    pupil = sit_the_exam(False)
    pupil.expect("KEEP AT IT")
    pupil.use("OK")
    pupil.expect("Bets 0 of")
    pupil.look("training/exam_report_failed")
    for page in range(6):
        pupil.use("MORE")
        pupil.look("" if page else "training/exam_mistakes")


def test_progress_has_the_last_50_beside_the_lifetime():
    pupil = Pupil()
    with pupil.progress() as progress:
        progress.scores["soft"] = 48, 25
        for topic in ("table", "hard", "surrender", "decks", "exam"):
            for number in range(100):
                progress.score(topic, number >= (60 if topic == "hard" else 0))
    pupil.profile.write()
    pupil = Pupil()
    pupil.choose("Training", "Progress")
    pupil.expect("Hard 40% 80% Soft 52% Pairs not tried")
    for page in range(1, 4):
        pupil.look(f"training/progress_{page}")
        pupil.use("MORE")
