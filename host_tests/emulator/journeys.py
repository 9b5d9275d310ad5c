"""The ways through the game that the tests and the bench take. Each is given a `Navigator`."""

from .navigator import MOST_STEPS

BETWEEN_ROUNDS = ("DEAL", "BET")
# The steps left out have the same rows as the first.
_COURSE = {
    "Hard totals": ("Lesson", "Drill", "Chart"),
    "Running count": ("Lesson", "One card", "Two cards", "Whole deck"),
    "True count": ("Drill",),
    "Bets": ("Drill",),
    "Index plays": ("Drill", "The list"),
}
_MOST_PRESSES = 400


def play_round(game, bounce_ms=0):
    """Go on to the next hand that has a choice, and stay until its round is over."""
    game.go_on_until("HIT", bounce_ms=bounce_ms)
    game.go_on_until(*BETWEEN_ROUNDS, bounce_ms=bounce_ms)


def play_party(game, bounce_ms=0):
    """On a new device. Both players stay, which ends a round."""
    game.choose("Party")
    for _ in range(2):
        game.go_on_until("HIT", bounce_ms=bounce_ms)
        game.keys("s", bounce_ms)


def split_three_times(game):
    for _ in range(3):
        game.go_on_until("HIT")
        game.use("SPLIT")
    game.go_on_until("HIT")


def open_from_table_menu(game, row):
    game.keys("b")
    game.choose(row)


def read_from_table_menu(game, *rows):
    for row in rows:
        open_from_table_menu(game, row)
        game.go_on_until("HIT")


def take_a_lesson_at_the_table(game):
    open_from_table_menu(game, "How to play")
    game.go_on_until("HIT")
    game.use("HIT", "STAY")
    open_from_table_menu(game, "Leave")


def start_a_match(game):
    """With the saves of `five_friends`, up to its first question."""
    game.choose("Match")
    if game.chosen.startswith("Resume"):
        game.choose("New match")
    game.use("START")
    while "Casino" not in game.text:
        game.choose("Game")
    game.choose("Start")
    game.go_on_until("HIT")


def start_a_challenge(game, number):
    """Up to its first question."""
    game.choose("Challenge", "Enter a number")
    for digit in f"{number:04}":
        game.choose(digit)
    game.choose("Start")
    game.go_on_until("HIT", "INSURE")


def back_until(game, is_there):
    """Both buttons lead out of everything, but for the tables and what asks first."""
    for _ in range(MOST_STEPS):
        if is_there():
            return
        if game.labels.get("b") == "MENU":
            game.keys("b")
            game.choose(("Leave", "Quit"))
        else:
            game.keys("H" if game.labels.get("s") == "NO" and "H" in game.labels else "b")
    raise AssertionError(f"no way back from {game.text}")


def back_to(game, row):
    back_until(game, lambda: game.chosen.startswith(row))


def back_to_title(game):
    back_until(game, game.at_title)


def leave_and_resume(game, app):
    """A round is resumed by playing it again, which goes deep into the C stack."""
    back_to_title(game)
    game.choose(app, "Resume")


def classic(game):
    game.choose("Classic")
    game.go_on_until("HIT")
    read_from_table_menu(game, "Hint")
    play_round(game)


def casino(game):
    """A full table with the count coach, and all that its menu opens."""
    game.choose("Casino")
    read_from_table_menu(game, "Hint", "Odds", "All hands")
    take_a_lesson_at_the_table(game)
    split_three_times(game)
    game.use("STAY")
    # Staying on 11 is a mistake, which the coach works out the cost of.
    _read_on(game, "Average cost")
    game.go_on_until("HIT")
    read_from_table_menu(game, "Odds")
    play_round(game)
    game.use("BET")
    play_round(game)


def party(game):
    game.choose("Party")
    game.go_on_until("HIT")
    _read_on(game, "First to")


def how_to_play(game):
    game.choose("How to play")
    game.go_on_until("CHOOSE")


def match(game):
    """Five players, through a round of Casino to the standings."""
    start_a_match(game)
    leave_and_resume(game, "Match")
    game.go_on_until("HIT")
    read_from_table_menu(game, "Hint", "Odds", "All hands")
    take_a_lesson_at_the_table(game)
    _read_on(game, "rounds to go")


def tour(game):
    """The ending, and then a whole duel, with all that its menu opens."""
    game.choose("Tour")
    _read_on(game, "TOUR CHAMPION")
    game.keys("s")
    game.choose("Grand casino")
    game.go_on_until("HIT")
    back_to_title(game)
    game.choose("Tour")
    game.go_on_until("HIT")
    read_from_table_menu(game, "Hint", "Odds", "All hands")
    take_a_lesson_at_the_table(game)
    for _ in range(_MOST_PRESSES):
        if game.key_for("SCORE"):
            return
        game.keys("s")
    raise AssertionError(f"no end to the duel at {game.text}")


def challenge(game):
    """Staying on every hand leaves many mistakes to mark."""
    start_a_challenge(game, 1)
    game.keys("s")
    leave_and_resume(game, "Challenge")
    _read_on(game, "SCORE")
    game.keys("s s s")
    assert "Right answer" in game.text


def training(game):
    """Each kind of step, some questions of each drill, and the exam to its report."""
    game.choose("Training", "Course")
    for step, rows in _COURSE.items():
        game.choose(step)
        for row in rows:
            _try_out(game, row)
        game.keys("b")
    game.choose("The exam", "Take the exam")
    # Hitting every hand leaves the most plays to mark.
    for _ in range(_MOST_PRESSES):
        if "Counts" in game.text:
            break
        game.keys(game.key_for("HIT") or "s")
    _read_on(game, "Right answer")
    back_to(game, "Course")
    for row in ("Daily practice", "Chart", "Every cell", "Progress"):
        _try_out(game, row)


def _try_out(game, row):
    game.choose(row)
    for _ in range(6):
        if not game.key_for("CHOOSE"):
            game.keys("s")
    back_until(game, lambda: game.key_for("CHOOSE") and "TABLE MENU" not in game.text)


def players(game):
    game.choose("Players")
    game.keys("s")
    for row in ("Statistics", "Badges", "Card back", "Rename", "Emblem", "Reset"):
        game.choose(row)
        game.keys("s b" if row in ("Statistics", "Badges") else "b")
        assert game.chosen == row


def settings(game):
    game.choose("Settings")
    for row in ("Casino rules", "Greeting", "Self-test"):
        game.choose(row)
        game.keys("h b")
        assert game.chosen == row


def _read_on(game, words):
    for _ in range(_MOST_PRESSES):
        if words in game.text:
            return
        game.keys("s")
    raise AssertionError(f"no {words} at {game.text}")


# For each row of the title. The tables that need the most memory come last, when MicroPython's
# pool of names is at its fullest and the heap is most broken up.
APPS = {
    "Classic": classic,
    "Party": party,
    "How to play": how_to_play,
    "Players": players,
    "Settings": settings,
    "Challenge": challenge,
    "Training": training,
    "Tour": tour,
    "Match": match,
    "Casino": casino,
}


def any_other(game, row):
    """For a game that has been added, and has no journey of its own."""
    game.choose(row)
    for key in "shsHsSss" * 3:
        if not game.at_title():
            game.keys(key)


def play_everything(game):
    """With the saves of `everything`. Yields each app's name when it has been played."""
    added = [row for row in game.rows() if row not in APPS]
    for name in [*added, *APPS]:
        if name in APPS:
            APPS[name](game)
        else:
            any_other(game, name)
        back_to_title(game)
        yield name
