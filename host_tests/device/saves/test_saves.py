"""Saves on real littlefs: power cuts, wear, damage, newer and older versions, a full flash."""

import random

from blackjack.core.player import TOPICS, Player
from blackjack.core.strategy import best_action
from blackjack.saves import Saves, codec
from blackjack.saves.record import seal
from hal.storage import Storage
from standin.system import os
from standin.world import world

from check import at_most, contains, equal
from flash_chip import FlashChip, mount, new_flash
from rig import HIT, Rig, record_screen
from stacked import stack_shoes

# The flash and its copies live on the heap here.
HEAP = "16M"
KEYS = {"hit": "h", "stay": "s", "double": "H", "split": "S", "insure": "h", "decline": "s"}


def state(profile):
    players = [player and codec.encode_player(player) for player in profile.players]
    return codec.encode_settings(profile.settings), players


def read(name):
    with open(name, "rb") as file:
        return file.read()


def write(name, data):
    with open(name, "wb") as file:
        file.write(data)


def play_casino(rig, rounds, choose):
    world.idle_us = 50_000
    player = rig.session.player()
    goal = player.rounds() + rounds
    rig.choose("CASINO")
    while player.rounds() < goal:
        action = choose(rig.screen().round) if player.in_round() else "stay"
        if action == "surrender":
            rig.keys("b h s")
        else:
            rig.keys(KEYS[action])


def any_action(played):
    return random.choice(played.open)


def seasoned_player():
    player = Player("WWWWWWWW")
    player.chips = player.peak_chips = 8_888_888
    player.wins = player.losses = player.pushes = player.naturals = 50_000
    player.scores = dict.fromkeys(TOPICS, (50_000, 40_000))
    player.missed = [1300] * 16
    return player


def test_power_cut_at_every_write_and_erase_of_200_rounds():
    random.seed(1)
    chip = new_flash()
    rig = Rig()
    saves = rig.app._saves
    real_write = saves.write
    before = [state(saves.profile)]
    outcomes = [0, 0]

    def write_with_cuts():
        chip.cuts = []
        equal(real_write(), True)
        after = state(saves.profile)
        for blocks in chip.cuts:
            mount(FlashChip(blocks), "/cut")
            restarted = Saves(Storage("/cut/saves"))
            found = state(restarted.profile)
            equal((restarted.damaged, found in (before[0], after)), (False, True))
            outcomes[found == after] += 1
            restarted.profile.player().chips += 10
            equal(restarted.write(), True)
            equal(state(Saves(Storage("/cut/saves")).profile), state(restarted.profile))
        before[0] = after
        return True

    saves.write = write_with_cuts
    play_casino(rig, 200, any_action)
    print(f"{sum(outcomes)} cuts: {outcomes[0]} restarted before the save, {outcomes[1]} after")
    at_most(400, min(outcomes))
    equal(Saves(Storage()).profile.player().rounds(), 200)


def test_a_cut_while_deleting_never_brings_back_an_older_state():
    chip = new_flash()
    saves = Saves(Storage())
    doomed = saves.profile.players[1] = Player("GONE")
    for chips in (10, 20, 30):
        doomed.chips = chips
        saves.write()
    saves.profile.delete(1)
    chip.cuts = []
    saves.write()
    found = set()
    for blocks in chip.cuts:
        mount(FlashChip(blocks), "/cut")
        player = Saves(Storage("/cut/saves")).profile.players[1]
        found.add(player and player.chips)
    equal(found, {30, None})


def test_play_costs_at_most_one_erase_in_three_rounds():
    for name, others in (("one new player", 0), ("four seasoned players", 4)):
        chip = new_flash()
        rig = Rig()
        for slot in range(others):
            player = rig.session.profile.players[slot] = seasoned_player()
            for player.table in (b"\x06" + bytes(30), b"\x06\x01" + bytes(29)):
                rig.app._saves.write()
        chip.erases = 0
        play_casino(rig, 1000, best_action)
        print(f"{chip.erases} erases in 1000 rounds, with {name}")
        at_most(chip.erases, 333)


def test_an_open_round_resumes_with_the_same_cards_and_stakes():
    new_flash()
    rig = Rig()
    stack_shoes("8 A 8 6 3 K")
    rig.choose("CASINO")
    rig.keys("h s h S H")
    picture = world.panel.picture()
    rig = Rig(seed=2)
    rig.keys("s")
    equal(world.panel.picture(), picture)
    equal((rig.screen().round.spare_chips, rig.session.player().chips), (930, 1000))


def test_an_action_made_again_after_a_cut_draws_the_same_cards():
    chip = new_flash()
    rig = Rig()
    stack_shoes("2 6 3 2")
    rig.choose("CASINO")
    rig.keys("s")
    before_the_action = dict(chip.blocks)
    pictures = set()
    for seed in (2, 3, 4):
        mount(FlashChip(dict(before_the_action)), "/flash")
        os.chdir("/flash")
        Rig(seed=seed).keys("s H")
        pictures.add(world.panel.picture())
    equal(len(pictures), 1)


def test_a_result_is_saved_before_it_is_shown():
    new_flash()
    rig = Rig()
    stack_shoes("10 10 10 9")
    rig.choose("CASINO")
    rig.keys("s")
    rig.press("s")
    while not rig.screen().shows_result():
        saved = Saves(Storage()).profile.player().chips
        rig.run(5)
    equal(saved, 1010)


def two_saves():
    """The newer copy, which is player1.b, has 222 chips, and the older 111."""
    new_flash()
    saves = Saves(Storage())
    for saves.profile.player().chips in (111, 222):
        saves.write()
    return read("saves/player1.b")


def test_any_damage_is_set_aside_and_the_last_good_save_used():
    good = two_saves()
    flipped = [
        good[: bit // 8] + bytes([good[bit // 8] ^ 1 << bit % 8]) + good[bit // 8 + 1 :]
        for bit in range(8 * len(good))
    ]
    truncated = [good[:length] for length in range(len(good))]
    for bad in flipped + truncated + [good + b"\0", seal(b"\x09short", 9)]:
        write("saves/player1.b", bad)
        saves = Saves(Storage())
        equal((saves.damaged, saves.too_new, saves.profile.player().chips), (True, False, 111))
        equal(read("saves/player1.b.bad1"), bad)
        os.remove("saves/player1.b.bad1")


def test_the_player_is_told_of_damage_once_and_every_bad_copy_is_kept():
    two_saves()
    for copy in (1, 2):
        write("saves/player1.b", b"")
        rig = Rig()
        equal(rig.screen_name(), "Notice")
        contains(os.listdir("saves"), f"player1.b.bad{copy}")
    record_screen("save_damaged")
    equal(Rig().screen_name(), "Title")


def test_unusable_cards_cost_no_chips():
    new_flash()
    rig = Rig()
    rig.session.player().table = b"\x01" + bytes(4) + b"\xff" * 40
    rig.choose("CASINO")
    record_screen("save_cards_lost")
    rig.keys("s")
    equal((rig.screen_name(), rig.session.player().chips), ("Betting", 1000))


def test_a_newer_save_is_never_overwritten():
    two_saves()
    write("saves/player1.a", seal(b"from the future", 3, codec.VERSION + 1))
    files = {name: read("saves/" + name) for name in os.listdir("saves")}
    rig = Rig()
    record_screen("save_newer")
    rig.keys("s")
    play_casino(rig, 3, best_action)
    equal({name: read("saves/" + name) for name in os.listdir("saves")}, files)


def test_with_the_flash_full_play_goes_on_and_says_so():
    new_flash()
    try:
        for number in range(400):
            write(f"filler{number}", bytes(40_000 if number < 34 else 4000))
    except OSError:
        pass
    rig = Rig()
    stack_shoes("K 10 9 8")
    rig.keys("h")
    record_screen("save_failing")
    rig.keys("s s s")
    record_screen("save_failing_table")
    rig.keys("s")
    equal(rig.session.player().chips, 1010)
    os.remove("filler0")
    rig.keys("h")
    equal(Saves(Storage()).profile.player().chips, 1010)


def test_with_the_flash_failing_the_last_good_save_survives():
    chip = new_flash()
    rig = Rig()
    play_casino(rig, 2, best_action)
    saved = state(rig.session.profile)
    chip.failing = True
    rig.keys("s")
    equal(rig.screen_name(), "Notice")
    rig.keys("s s s s s s s s")
    at_most(3, rig.session.player().rounds())
    mount(FlashChip(chip.blocks), "/cut")
    equal(state(Saves(Storage("/cut/saves")).profile), saved)


def open_sample(folder):
    new_flash()
    os.mkdir("saves")
    source = os.getenv("HOST_TESTS") + "/data/" + folder
    for name in os.listdir(source):
        write("saves/" + name, read(source + "/" + name))
    rig = Rig()
    player, settings = rig.session.player(), rig.session.settings
    equal((player.name, player.chips, player.peak_chips, player.last_bet), ("ADA", 1025, 1075, 50))
    equal((player.wins, player.losses, player.pushes, player.naturals), (1, 1, 0, 1))
    equal((settings.sound, settings.brightness, settings.rules.fields()), (0, 2, [8, 1, 1, 1, 0]))
    equal([bool(each) for each in rig.session.profile.players], [True, True, False, False])
    rig.keys("s")
    hands = rig.screen().round.hands
    equal([(hand.cards, hand.stake) for hand in hands], [([7, 41, 34], 100), ([33, 22], 50)])
    rig.keys("s")
    equal(state(Saves(Storage()).profile), state(rig.session.profile))
    return player, settings


def test_a_version_1_save_opens_whole():
    player, settings = open_sample("saves_v1")
    equal((player.scores["hard"], player.missed, settings.coach), ((0, 0), [], 0))


def test_a_version_2_save_opens_whole():
    player, settings = open_sample("saves_v2")
    equal([player.scores[topic] for topic in TOPICS], [(300, 290), (5, 4), (3, 2), (2, 1), (9, 7)])
    equal(player.missed, [1286, 1286, 200])
    equal((settings.coach, settings.show_count, settings.count_pace), (0, 1, 2))
    equal(settings.count_length, 1)


def test_a_result_is_saved_while_the_hold_that_made_it_is_still_down():
    new_flash()
    rig = Rig()
    stack_shoes("10 9 6 10 10")
    rig.keys("h s s")
    world.set_button(HIT, True)
    rig.run(2000)
    equal(Saves(Storage()).profile.player().chips, 980)


def test_a_deal_is_saved_before_its_first_card_is_seen():
    new_flash()
    rig = Rig()
    rig.session.settings.speed = 2
    stack_shoes("10 9 6 10")
    rig.keys("h s")
    rig.press("s", bounce_ms=10)
    while rig.screen().felt._arriving is None:
        saved = Saves(Storage()).profile.player().in_round()
        rig.run(1)
    equal(saved, True)
