"""What holds across all the games."""

from standin.world import world

from check import at_most, equal
from rig import Rig, record_screen, seasoned
from stacked import stack_shoes, watch_rounds

# Some of these keep two handhelds in memory.
HEAP = "700K"


def test_stay_alone_moves_every_game_forward():
    rounds = watch_rounds()
    for game in ("Classic", "Casino", "Party"):
        rounds.clear()
        rig = Rig()
        rig.player().chips = 10
        rig.choose(game)
        rig.keys("s" * 60)
        at_most(8, len([played for played in rounds if played.is_over()]), game)
        del rig


def test_the_title_opens_on_classic_and_then_on_the_last_game():
    rig = Rig()
    equal(rig.chosen(), "classic")
    rig.choose("Party")
    rig.use("BACK")
    rig.choose("Settings")
    equal(Rig().chosen(), "party")


def test_one_stay_on_a_new_device_gives_cards():
    rig = Rig()
    stack_shoes("KH 9S 8C 7D")
    rig.keys("s")
    equal(len(rig.cards()), 4)


def test_classic_keeps_a_tally_of_the_sitting_and_counts_for_the_player():
    rig = Rig()
    seasoned(rig.player())
    stack_shoes("AH KS 6C 8D 3D   AS 9H JC 5D   10D 7C 6S QH QD")
    rig.choose("Classic")
    record_screen("classic/soft_17")
    rig.use("HIT", "STAY")
    record_screen("classic/win")
    rig.use("DEAL")
    rig.run(1600)
    rig.use("DEAL", "HIT")
    record_screen("classic/bust")
    equal([rig.sees(words) for words in ("WON 2", "LOST 1", "PUSHED")], [True, True, False])
    fox = Rig().player()
    equal((fox.classic.wins, fox.classic.naturals, fox.chips), (2, 1, 1000))
    equal((fox.overall.rounds(), fox.casino.rounds()), (3, 0))


def test_deals_differ_at_every_power_on():
    rounds, deals = watch_rounds(), set()
    for _ in range(5):
        rig = Rig(seed=None)
        rig.player().classic_cards = b""
        rig.keys("s")
        deals.add(tuple(event[-1] for event in rounds[-1].events))
    equal(len(deals), 5)


def test_a_card_slides_in_within_a_quarter_second_and_then_all_is_still():
    rig = Rig()
    seasoned(rig.player())
    rig.choose("Settings", "Game speed", "Game speed")
    rig.expect("Slow")
    rig.use("BACK")
    stack_shoes("2 10 3 9 4")
    rig.choose("Classic")
    rig.press("h")
    equal(rig.game.busy, True)
    rig.run(210)
    equal(rig.labels()["h"], "HIT")
    rig.run(30)
    changes = world.panel.changes
    rig.run(20_000)
    equal(world.panel.changes, changes)


def ms_to_play(rig, keys):
    """From the result of one round to that of the next, pressing as soon as each question is up."""
    rig.look_first(keys[0])
    began = world.now_us
    for key in keys:
        rig.press(key)
        while rig.game.is_in_scene or not rig.labels():
            rig.run(5)
        rig.run(50)
    rig.look_first("s")
    return (world.now_us - began) // 1000


def test_a_round_alone_takes_few_presses_and_little_time():
    """No more of either than in the second release. Sliding chips hold up no press."""
    for game, cards, keys, ending, most_ms in (
        ("Casino", "10 7 10 10", "ss", "You win", 1209),
        ("Casino", "10 6 2 10 5 4", "shs", "Dealer wins", 1934),
        ("Casino", "10 10 6 9 K", "sh", "Over 21", 2244),
        ("Casino", "6 5 5 10 9 3", "sH", "You win", 3121),
        ("Classic", "10 6 2 10 5 4", "shs", "Dealer wins", 1874),
    ):
        rig = Rig()
        seasoned(rig.player())
        stack_shoes("10 9 8 9 " + cards)
        rig.choose(game)
        while not rig.sees("Push:"):
            rig.keys("s")
        took = ms_to_play(rig, keys)
        print(cards, took, "ms")
        at_most(took, most_ms, cards)
        rig.expect(ending)
        rig.profile.reset(0)
        rig.profile.write()
        del rig
