"""Saves that are damaged, make no sense, can't be read, or come from a newer version."""

import random

from blackjack.saves.fields import join_fields, split_fields
from blackjack.saves.match import open_match
from blackjack.saves.progress import open_progress
from blackjack.saves.record import VERSION, seal
from blackjack.saves.table import open_table
from standin.system import os

from check import equal
from flash_chip import new_flash
from saved import files, flash_with, read, restart, two_saves, write
from stacked import stack_shoes

HEAP = "2M"


def test_any_damage_is_set_aside_and_the_last_good_save_used():
    good = two_saves()
    flipped = [
        good[: bit // 8] + bytes([good[bit // 8] ^ 1 << bit % 8]) + good[bit // 8 + 1 :]
        for bit in range(8 * len(good))
    ]
    truncated = [good[:length] for length in range(len(good))]
    for bad in (
        flipped + truncated + [good + b"\0", seal(b"\x09short", 9), seal(b"\x09short", 9, 2)]
    ):
        write("saves/player1.b", bad)
        profile = restart()
        equal((profile.damaged, profile.too_new, profile.player().chips), (True, False, 111))
        profile.write()
        equal((read("saves/player1.b.bad1"), restart().damaged), (bad, False))
        os.remove("saves/player1.b.bad1")


def test_every_bad_copy_is_kept():
    two_saves()
    for text in (b"first", b"second"):
        write("saves/player1.b", text)
        restart().write()
    equal([read(f"saves/player1.b.bad{copy}") for copy in (1, 2)], [b"first", b"second"])


def play_a_round(profile):
    with open_progress(profile) as progress, open_table(profile, random.randrange) as table:
        equal(progress.weak_cells(), [])
        table.prepare(profile.settings.rules)
        played = table.deal(profile.player().last_bet)
        while played.open:
            table.act(played.open[1])
    return played.seat.net()


def test_one_bad_field_of_format_2_costs_that_field_and_the_record_is_kept():
    for sample in ("bet25", "drill_hand", "short_training", "bad_table"):
        flash_with("saves_faulty/" + sample)
        original = read("saves/player1.a")
        profile = restart()
        equal((profile.player().name, profile.player().chips), ("ANN", 5000), sample)
        net = play_a_round(profile)
        equal((profile.damaged, profile.write()), (True, True), sample)
        equal([data for name, data in files().items() if ".bad" in name], [original], sample)
        profile = restart()
        equal((profile.player().chips, profile.damaged), (5000 + net, False), sample)


def spoil(name, tag):
    flash_with("saves_v3")
    fields = split_fields(read("saves/" + name)[7:-4])
    fields[tag] = b"\xff\xff"
    write("saves/" + name, seal(join_fields(fields), 1))
    return read("saves/" + name)


def test_one_bad_field_of_format_3_costs_that_field_and_the_record_is_kept():
    whole = {"name": "Ada", "emblem": "Owl", "peak_chips": 6000, "last_bet": 100, "chips": 5230}
    for tag, lost in (
        (1, "name"),
        (2, "emblem"),
        (4, "peak_chips"),
        (6, "last_bet"),
        (64, ""),
        (65, ""),
    ):
        original = spoil("player1.a", tag)
        profile = restart()
        with open_table(profile, None) as table:
            equal((bool(table.round), table.shoe.dealt > 0), (tag < 64, tag != 64))
        changed = [
            name for name, value in whole.items() if getattr(profile.player(), name) != value
        ]
        equal((changed, profile.damaged), ([lost] if lost else [], True))
        profile.write()
        equal((read("saves/player1.a.bad1"), restart().damaged), (original, False))


def test_a_match_that_makes_no_sense_is_kept_aside_and_ended():
    original = spoil("match_casino.a", 4)
    profile = restart()
    with open_match(profile, "casino") as match:
        equal((match.names, profile.damaged), ([], True))
    profile.write()
    equal((read("saves/match_casino.a.bad1"), restart().matches()), (original, ["party"]))


def test_the_serial_number_goes_round():
    flash_with("saves_faulty/serial_max")
    for chips in (10, 20, 30):
        profile = restart()
        profile.player().chips = chips
        profile.write()
        equal(restart().player().chips, chips)


def test_an_oversized_file_is_set_aside_unread():
    import gc

    two_saves()
    with open("saves/player1.b", "wb") as file:
        for _ in range(500):
            file.write(bytes(1000))
    gc.collect()
    gc.disable()
    before = gc.mem_alloc()
    profile = restart()
    equal((gc.mem_alloc() - before < 100_000, profile.player().chips), (True, 111))
    gc.enable()
    profile.write()
    equal(os.stat("saves/player1.b.bad1")[6], 500_000)


def test_a_save_of_a_format_that_no_release_wrote_is_set_aside():
    two_saves()
    write("saves/player1.b", seal(b"\3ADA\1\5\0\0", 9, 1))
    profile = restart()
    equal((profile.player().chips, profile.damaged), (111, True))


def test_no_number_is_too_large_to_be_read_back():
    new_flash()
    profile = restart()
    player = profile.player()
    player.chips = 2**30
    player.fresh_starts = 2**40
    player.casino.wins = 2**30 + 1
    profile.write()
    profile = restart()
    player = profile.player()
    equal([player.chips, player.fresh_starts, player.casino.wins], [2**30 - 1] * 3)
    equal(profile.damaged, False)


def test_chips_that_a_release_saved_past_the_largest_number_are_the_largest():
    new_flash()
    os.mkdir("saves")
    write("saves/player1.a", seal(join_fields({3: b"\x80\x80\x80\x80\x04"}), 1))
    profile = restart()
    equal((profile.player().chips, profile.damaged), (2**30 - 1, False))


def test_a_win_takes_chips_no_further_than_can_be_saved():
    new_flash()
    profile = restart()
    profile.player().chips = 2**30 - 5
    stack_shoes("10 9 10 9")
    equal((play_a_round(profile), profile.player().chips), (10, 2**30 - 1))


def test_beside_a_newer_save_nothing_is_written():
    two_saves()
    write("saves/player1.a", seal(b"from the future", 3, VERSION + 1))
    before, profile = files(), restart()
    profile.delete(0)
    profile.settings.sound = False
    equal((profile.too_new, profile.write(), files()), (True, False, before))


def test_other_files_in_the_folder_are_left_alone():
    new_flash()
    os.mkdir("saves")
    write("saves/new", b"mine")
    restart().write()
    equal((sorted(files()), read("saves/new")), (["new", "player1.a"], b"mine"))
