"""Every question that the counting drills can ask, and players who only guess.

These run the drills with no handheld, and answer for the dial and the table's keys.
"""

import random

from blackjack.apps.training import counting, exam, hands
from blackjack.apps.training.drills import Recent
from blackjack.apps.training.exam_paper import PARTS, Paper
from blackjack.core.coach.progress import Progress
from blackjack.options import Settings
from blackjack.runtime.flow import Question
from blackjack.ui.canvas import Canvas
from blackjack.ui.widgets.number import Dial

from check import at_most, contains, equal
from rig import set_up_world
from student import bet_at, count_of, halves_in_tray

CANVAS = Canvas()


class Session:
    def __init__(self, source, **chosen):
        self.random, self.settings = source, Settings()
        for key, value in chosen.items():
            setattr(self.settings, key, value)


def words_of(draw):
    CANVAS.clear()
    draw(CANVAS)
    return " ".join(part for part in CANVAS.drawn if isinstance(part, str))


def drive(flow, watch=lambda question: None):
    """Presses STAY on every page, until the flow ends or `watch` says to stop."""
    reply = None
    try:
        while True:
            request, reply = flow.send(reply), None
            if isinstance(request, Question):
                for _ in request.meanwhile or ():
                    pass
                if watch(request):
                    return None
                reply = "stay" if request.keys.stay else None
    except StopIteration as end:
        return end.value


def answer_dials(choose):
    async def answer(dial):
        return choose(dial)

    Dial.answer = answer


def every_draw():
    """Sources of random numbers that between them give each run of numbers that is asked for."""
    picks = []
    while True:
        limits = []

        def source(limit, limits=limits, picks=picks):
            limits.append(limit)
            return picks[len(limits) - 1] if len(limits) <= len(picks) else 0

        yield source, limits
        picks += [0] * (len(limits) - len(picks))
        while picks and picks[-1] + 1 == limits[len(picks) - 1]:
            picks.pop()
        if not picks:
            return
        picks[-1] += 1


def check_every_question(ask, work_out, answers):
    """`work_out` reads the screen, and gives the answer and what its correction must say."""
    questions, given, dials = 0, [0], []
    answer_dials(lambda dial: dials.append(dial) or given[0])
    for source, limits in every_draw():
        questions += 1
        ask(source)
        right, correction = work_out(words_of(dials[-1].draw))
        assert right in answers
        for given[0] in answers:  # noqa: B020
            limits.clear()
            dials.clear()
            mark = ask(source)
            equal(mark.is_right, given[0] == right, correction)
            if abs(answers.index(given[0]) - answers.index(right)) == 1:
                pages = []
                drive(mark.show(None), lambda page, pages=pages: pages.append(words_of(page.draw)))
                for words in correction:
                    contains(" ".join(pages), words)
    return questions


def after(words, text):
    return text.split(words)[1].split()[0]


def plus(number):
    return f"+{number}" if number > 0 else str(number)


def test_every_picture_of_the_discards():
    def work_out(text):
        whole = int(after("USED OF ", text))
        halves = halves_in_tray(CANVAS, whole)
        left, used = f"{halves / 2:g}", f"{whole - halves / 2:g}"
        return halves, (
            "It is " + left,
            f"about {used}.",
            f"{whole} - {used} = {left}",
        )

    for decks, pictures in ((1, 27), (2, 27), (4, 63), (6, 99), (8, 135)):

        def ask(source, decks=decks):
            drill = counting.TrueCount(Session(source, decks=decks), Progress(), "decks", "")
            return drive(drill.ask())

        equal(check_every_question(ask, work_out, list(range(1, 17))), pictures)


def test_every_true_count():
    drill = counting.TrueCount(Session(None, decks=8), Progress(), "decks", "")

    def ask(source):
        # The picture before it settles the decks left, but its unevenness plays no part.
        drill.random = lambda limit: 0 if limit == 9 and is_picture else source(limit)
        for is_picture in (True, False):  # noqa: B007
            mark = drive(drill.ask())
        return mark

    def work_out(text):
        running, decks = after("Running ", text), after("Decks left ", text)
        true = int(int(running) // float(decks))
        return true, ("It is " + plus(true), f"{running} divided by {decks} ", f"is {plus(true)}.")

    equal(check_every_question(ask, work_out, list(range(-4, 9))), 495)


def test_every_bet():
    def work_out(text):
        true = int(after("True count ", text))
        units = bet_at(true) // 10
        rule = f"({true} - 1) x 2 = {units} units" if 2 <= true <= 5 else f"{units} unit"
        return bet_at(true), (f"It is {bet_at(true)}", "true count is " + plus(true), rule)

    def ask(source):
        return drive(counting.Bets(Session(source), Progress(), "bets", "").ask())

    equal(check_every_question(ask, work_out, list(range(10, 81, 10))), 8)


def test_only_the_count_of_the_cards_shown_is_right():
    random.seed(1)
    counts = []

    def watch(question):
        text = words_of(question.draw)
        if "Count from " in text:
            counts[:] = [int(after("Count from ", text))]
        counts.append(count_of([part for part in CANVAS.drawn if isinstance(part, int)]))

    for kind in (counting.OneCard, counting.TwoCards):
        for length in (10, 20, 40):
            drill = kind(Session(random.randrange, count_length=length), Progress(), "count", "")
            for error in (0, 1, 0, -1, 2, 0) * 2:
                answer_dials(lambda _, error=error: sum(counts) + error)
                equal(drive(drill.ask(), watch).is_right, not error)


def test_no_count_is_likely_enough_to_guess_three_decks_in_a_row():
    set_up_world()
    shown = []

    def watch(question):
        words_of(question.draw)
        shown.extend(part for part in CANVAS.drawn if isinstance(part, int))
        return "WRONG" in CANVAS.drawn

    answer_dials(lambda _: 99)
    drive(counting.WholeDeck(Session(random.randrange), Progress(), "count", "").run(), watch)
    # The chance of each number of low and high cards among those kept back.
    chances = {(0, 0): 1}
    for drawn in range(52 - len(shown)):
        before, chances = chances, {}
        for (low, high), chance in before.items():
            for key, left in (
                ((low + 1, high), 20 - low),
                ((low, high + 1), 20 - high),
                ((low, high), 12 - (drawn - low - high)),
            ):
                chances[key] = chances.get(key, 0) + chance * left / (52 - drawn)
    counts = range(-10, 11)
    best = max(sum(p for (low, high), p in chances.items() if low - high == n) for n in counts)
    print(f"count: the best guess passes {100 * best**3:.2f}% of tries")
    at_most(best**3, 0.01)


def test_a_question_waits_for_three_others():
    recent = Recent()
    admitted = [recent.admit(question, turn) for turn, question in enumerate("aabacada")]
    equal(admitted, [True, False, True, False, True, False, True, True])


def test_no_answer_is_right_four_times_running():
    recent = Recent()
    admitted = [recent.admit(turn, answer) for turn, answer in enumerate("hhhhsh")]
    equal(admitted, [True, True, True, False, True, True])


def play_as(action):
    """A fixed play where it is open, or else the nearest. With none, any open play."""

    async def ask_action(felt, menu, *_):
        is_open = felt.round.open
        if action is None:
            return random.choice(is_open)
        return [play for play in (action, "hit", "decline", "stay") if play in is_open][0]

    hands.ask_action = exam.ask_action = ask_action


def passes_of(kind, topic, tries, **table):
    """One player tries again and again. A try ends as soon as it can't pass."""
    progress, passes = Progress(), 0
    for _ in range(tries):
        drill = kind(Session(random.randrange, **table), progress, topic, "")
        progress.scores[topic], progress.bests[topic] = (0, 0), 0

        def has_failed(_, allowed=drill.questions // 10):
            asked, right = progress.scores[topic]
            return asked - right > allowed

        drive(drill.run(), has_failed)
        passes += progress.has_passed(topic)
    return passes


def bluff_the_drills(tries, **table):
    random.seed(2)
    for topic in ("hard", "soft", "pair", "surrender", "index"):
        kind, passes = hands.IndexPlays if topic == "index" else hands.Hands, {}
        for action in ("hit", "stay", "double", "split", "surrender", None):
            play_as(action)
            passes[action] = passes_of(kind, topic, tries, **table)
        print(topic, table, f"passes in {tries} tries:", passes)
        at_most(max(passes.values()), tries // 100, topic)
    guesses = {
        "decks": (counting.TrueCount, [0], [1], [2], [3], [4], range(4), range(-2, 7)),
        "bets": (counting.Bets, [10], [20], [40], [60], [80], [10, 10, 20, 40, 60, 80]),
    }
    for topic, (kind, *habits) in guesses.items():
        passes = []
        for habit in habits:
            answer_dials(lambda _, habit=habit: random.choice(habit))
            passes.append(passes_of(kind, topic, tries, **table))
        print(topic, table, f"passes in {tries} tries:", passes)
        at_most(max(passes), tries // 100, topic)


def bluff_the_exam(tries, **table):
    """Each part must stop a bluffer by itself."""
    random.seed(3)
    for action, bets, counts in (
        ("stay", [10], None),
        ("hit", [80], [0]),
        ("double", [40], [2]),
        (None, [10, 20, 40, 60, 80], range(-2, 7)),
    ):
        play_as(action)
        answer_dials(
            lambda dial, bets=bets, counts=counts: random.choice(
                bets if dial.count == 8 else counts or [dial.at - dial.count // 2]
            )
        )
        passes = dict.fromkeys(("Plays", "Bets", "Counts", "all"), 0)

        for _ in range(tries):
            paper = Paper()
            drive(exam.Exam(Session(random.randrange, **table), Progress(), "exam", "").sit(paper))
            passes["all"] += paper.score() >= 90
            for part, name in enumerate(PARTS):
                passes[name] += paper.percent(part) >= 90
        print("exam", table, action, bets, counts, f"passes in {tries} tries:", passes)
        equal(passes["all"], 0)
        at_most(max(passes.values()), tries // 100)


def test_bluffing_passes_nothing():
    bluff_the_drills(5)
    bluff_the_exam(3)


def test_bluffing_passes_nothing_at_length():
    for table in ({}, {"decks": 1}):
        bluff_the_drills(200, **table)
        bluff_the_exam(100, **table)
