"""Every badge is earned by play, is shown once with no press, and outlives a power cut."""

from blackjack.core.badges import BADGES
from blackjack.core.coach.chart import best_action
from blackjack.core.shoe import Shoe
from blackjack.ui.table.cards import BACKS
from standin.system import os

from challenger import Challenger
from check import equal
from stacked import stack_shoes
from student import Student

HEAP = "700K"
NAMES = [name for name, _ in BADGES]
WIN, LOSS, PUSH = "J Q K 9 ", "J Q 9 K ", "J Q K 10 "
NATURAL = "A 9 K 9 "
SWEEP = "8 7 8 10 A 10 "
# For each badge that one round can earn: the cards, and the plays.
HANDS = (
    ("Blackjack", NATURAL, ""),
    ("Clean sweep", SWEEP, "split stay stay"),
    ("Five-card 21", "2 10 3 10 4 5 7 ", "hit hit hit"),
    ("Three sevens", "7 10 7 10 7 ", "hit"),
)
NEAR_MISSES = (
    ("8 7 8 10 A 9 ", "split stay stay"),
    ("2 10 3 10 4 5 6 ", "hit hit hit stay"),
    ("2 10 3 10 9 7 ", "hit hit"),
    ("7 10 6 10 8 ", "hit"),
    ("A 7 A 10 K 5 ", "split"),
)


def announced(player):
    """The badges that go by, with no press."""
    names = []
    while player.sees("NEW BADGE"):
        name = [part for part in player.game.canvas.drawn if part in NAMES][0]
        if name not in names:
            names.append(name)
            player.look("badges/new" if name == "Clean sweep" else "")
        player.run(250)
    return names


def owned():
    """By the pages under Players, after a power cut."""
    player = Student()
    player.choose("Players")
    player.keys("s")
    player.choose("Badges")
    return [name for name, page in zip(NAMES, player.pages()[1:]) if "✓" in page]


def seated(game="Casino", chips=1000, bet=10, **settings):
    """At the bet. Classic has none, and deals as it is chosen."""
    player = Student(**settings)
    player.player().chips, player.player().last_bet = chips, bet
    player.point_at(game)
    if game == "Casino":
        player.keys("s")
    return player


def play(player, cards, plays="stay"):
    """One round, from the bet or the last result. Returns the badges that it brought."""
    # Cards that were decided ahead would come before the stacked ones.
    Shoe.look_ahead = lambda shoe, count: None
    stack_shoes(cards)
    player.keys("s")
    while player.sees("YOUR BET"):
        player.keys("s")
    for action in plays.split():
        player.play(action)
    names = announced(player)
    assert player.labels()["s"].split()[0] in ("DEAL", "GO"), player.text()
    return names


def test_a_memorable_hand_earns_its_badge_once():
    player = seated()
    for cards, plays in NEAR_MISSES:
        equal(play(player, cards, plays), [], cards)
        play(player, LOSS)
    for count, (name, cards, plays) in enumerate(HANDS):
        equal(play(player, cards, plays), [name])
        equal(owned(), [hand[0] for hand in HANDS[: count + 1]])
        player = seated()
        assert not player.sees("NEW BADGE")
        equal(play(player, cards, plays), [])
        play(player, LOSS)


def test_a_power_cut_during_the_moment_keeps_the_badge():
    player = seated()
    stack_shoes(NATURAL)
    player.use("DEAL")
    player.expect("NEW BADGE")
    equal(owned(), ["Blackjack"])
    # It was cut short, so it is announced again, and then no more.
    player = seated()
    player.expect("NEW BADGE Blackjack")
    player.run(2000)
    seated().expect("Blackjack! You win")


def test_five_wins_in_a_row_in_classic():
    player = seated("Classic")
    for cards in [WIN] * 4 + [LOSS] + [WIN] * 3 + [PUSH]:
        equal(play(player, cards), [])
    player = seated("Classic")
    equal([play(player, WIN) for _ in range(3)], [[], ["Hot streak"], []])
    equal(owned(), ["Hot streak"])


def test_fifty_right_plays_in_a_row():
    def play_rightly(rounds):
        # Five right plays in each.
        return [play(player, "2 J 3 Q 2 3 4 5 ", "hit hit hit hit stay") for _ in range(rounds)]

    player = seated(decks=8, speed=60)
    play_rightly(1)
    play(player, "10 10 2 10")
    equal(play_rightly(4), [[]] * 4)
    player = seated()
    player.use("BET")
    equal(play_rightly(7), [[]] * 5 + [["Steady hand"], []])
    equal(owned(), ["Steady hand"])


def test_reaching_the_higher_tables():
    for name, chips in (("High table", 5000), ("Royal table", 25000)):
        player = seated(chips=chips - 20)
        equal([play(player, cards) for cards in (WIN, WIN, LOSS)], [[], [name], []])
        player = seated(chips=chips - 10)
        equal([play(player, cards) for cards in (WIN, LOSS)], [[], []])
    equal(owned(), ["High table", "Royal table"])


def test_a_flawless_challenge():
    for number, is_new in ((8, True), (9, False)):
        player = Challenger(speed=60)
        player.begin(number)
        player.play_rounds(best_action)
        equal(announced(player), ["Flawless"] if is_new else [])
        player.expect("SCORE 1000")
        assert "Flawless" in owned()
    # Splits were won on the way, and a Challenge's hands count as any others do.
    equal(owned(), ["Clean sweep", "Flawless"])


def in_step(title):
    student = Student(speed=60)
    student.choose("Training")
    student.read_chart()
    student.choose("Course", title)
    return student


def passed(student):
    student.wait()
    assert student.text().startswith("PASSED"), student.text()
    student.use("BACK")
    return announced(student)


def test_the_first_four_steps_of_the_course_at_length():
    news = []
    for title in ("Surrender, insure", "Hard totals", "Soft totals", "Pairs", "Pairs"):
        student = in_step(title)
        student.start_drill()
        student.answer_rightly(20)
        news.append(passed(student))
    equal(news, [[], [], [], ["By the book"], []])
    equal(owned(), ["By the book"])


def test_the_running_count():
    for news in (["Card counter"], []):
        student = in_step("Running count")
        student.start_drill("Whole deck")
        for _ in range(3):
            student.count_a_deck()
        equal(passed(student), news)
        equal(owned(), ["Card counter"])


def test_the_exam():
    for news in (["Graduate"], []):
        student = in_step("Index plays")
        student.settings.decks = 2
        student.read_indices()
        student.use("BACK", "BACK")
        student.read_chart()
        student.choose("Course", "The exam")
        student.take_the_exam()
        equal(passed(student), news)
        equal(owned(), ["Graduate"])


def copy_saves(sample):
    source = os.getenv("HOST_TESTS") + "/data/" + sample + "/"
    os.mkdir("saves")
    for name in os.listdir(source):
        with open(source + name, "rb") as file, open("saves/" + name, "wb") as copy:
            copy.write(file.read())


def test_an_old_save_has_what_it_proves():
    copy_saves("saves_v3")
    player = Student()
    player.choose("Players", "Ada", "Badges")
    player.expect("3 of 12")
    player.look("badges/some")
    equal(
        [name for name, page in zip(NAMES, player.pages()[1:]) if "✓" in page],
        ["Blackjack", "Hot streak", "High table"],
    )


def with_every_badge():
    player = Student()
    fox = player.player()
    fox.feats, fox.best_challenge, fox.peak_chips = 15, 1000, 25_000
    fox.overall.naturals = fox.overall.best_streak = 5
    with player.progress() as progress:
        progress.bests = dict.fromkeys(progress.bests, 100)
        progress.finish_deck(300)
    return player


def test_every_badge_has_a_picture_and_says_how_it_is_earned():
    player = with_every_badge()
    player.choose("Players", "Fox", "Badges")
    pages = player.pages("badges/page", 2)
    equal([how in page for (_, how), page in zip(BADGES, pages[1:])], [True] * len(BADGES))
    player.use("BACK", "BACK", "BACK")
    player.choose("Casino")
    assert not player.sees("★")


def shows_back(player, back):
    """The dealer's hidden card, in a round of Classic."""
    stack_shoes(WIN)
    player.choose("Classic")
    pixel = player.game.canvas.frame.pixel
    return all(BACKS[back].pixel(x, y) == pixel(51 + x, y) for x in range(19) for y in range(22))


def test_a_card_back_can_be_chosen_once_its_badge_is_earned():
    player = Student()
    player.choose("Players", "Fox", "Card back", "Back 2")
    player.expect("Needs Clean sweep")
    player.look("badges/back_locked")
    equal(play(seated(), SWEEP, "split stay stay"), ["Clean sweep"])
    player = Student()
    player.choose("Players", "Fox", "Card back", "Back 2")
    assert shows_back(Student(), 1)
    player = Student()
    player.choose("Players", "Fox", "Reset")
    player.use("RESET", "BACK")
    assert shows_back(player, 0)
    for back in range(len(BACKS)):
        with_every_badge().choose("Players", "Fox", "Card back", f"Back {back + 1}")
        player = Student()
        assert shows_back(player, back)
        player.look("badges/back" if back == 4 else "")
