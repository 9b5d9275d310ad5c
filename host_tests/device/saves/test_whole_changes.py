"""A reset, a deletion or a restore changes several files. A power cut leaves all or none of it."""

from blackjack.saves import PLAYER_RECORDS
from standin.system import os

from check import equal
from flash_chip import FlashChip, mount, new_flash
from rig import Rig
from saved import read, restart, two_saves, write

# The flash and its copies live on the heap here.
HEAP = "16M"
SPARE_TAG = 200
OLD = ("Owl", 30, [b"old 30"] * len(PLAYER_RECORDS))
NOTHING = [None] * len(PLAYER_RECORDS)


def with_owl():
    """The second player has both copies of every kind of record."""
    chip = new_flash()
    profile = restart()
    owl = profile.player(profile.add("Owl"))
    for owl.chips in (10, 20, 30):
        fill_records(profile, f"old {owl.chips}".encode())
        profile.write()
    return chip, restart()


def fill_records(profile, data):
    for kind in PLAYER_RECORDS:
        record = profile.record(kind + "2")
        record.fields[SPARE_TAG] = data
        record.wanted = True


def second_player(profile):
    if 1 not in profile.slots():
        return None
    records = [
        profile.record(kind + "2").fields[SPARE_TAG] if profile.has(kind + "2") else None
        for kind in PLAYER_RECORDS
    ]
    return profile.player(1).name, profile.player(1).chips, records


def cuts_while_writing(chip, profile):
    """Puts each state that a cut could leave in turn at /cut."""
    chip.cuts = []
    equal(profile.write(), True)
    for blocks in chip.cuts:
        mount(FlashChip(blocks), "/cut")
        yield restart("/cut/saves")


def outcomes(chip, profile):
    found = []
    for restarted in cuts_while_writing(chip, profile):
        state = second_player(restarted)
        equal((restarted.write(), restarted.damaged), (True, False))
        equal(second_player(restart("/cut/saves")), state)
        if state not in found:
            found.append(state)
    return found


def test_a_reset():
    chip, profile = with_owl()
    profile.reset(1)
    equal(outcomes(chip, profile), [OLD, ("Owl", 1000, NOTHING)])


def test_a_deletion():
    chip, profile = with_owl()
    profile.delete(1)
    equal(outcomes(chip, profile), [OLD, None])
    equal(os.listdir("saves"), ["player1.a"])


def test_a_new_player_gets_nothing_that_a_deleted_one_left_behind():
    chip, _ = with_owl()
    os.remove("saves/player2.a")
    os.remove("saves/player2.b")
    profile = restart()
    profile.add("Cat")
    equal(outcomes(chip, profile), [None, ("Cat", 1000, NOTHING)])


def test_what_is_played_after_a_reset_that_was_cut_short_is_kept():
    chip, profile = with_owl()
    profile.reset(1)
    for restarted in cuts_while_writing(chip, profile):
        fill_records(restarted, b"new")
        restarted.write()
        equal(second_player(restart("/cut/saves"))[2], [b"new"] * len(PLAYER_RECORDS))


def test_a_reset_that_could_not_be_written_is_written_later():
    chip, profile = with_owl()
    profile.reset(1)
    chip.failing = True
    equal(profile.write(), False)
    chip.failing = False
    profile.unload()
    equal((profile.write(), second_player(restart())), (True, ("Owl", 1000, NOTHING)))


def flash_with_folders(chips_in):
    """A flash with these folders. Each holds a player, with 111 or 222 chips."""
    two_saves()
    copies = {111: read("saves/player1.a"), 222: read("saves/player1.b")}
    new_flash()
    for folder, chips in chips_in.items():
        os.mkdir(folder)
        write(folder + "/player1.a", copies[chips])


def test_a_restore_cut_between_its_renames_is_finished_at_power_on():
    flash_with_folders({"saves.bak": 111, "saves.part": 222})
    equal(Rig().player().chips, 222)
    equal(sorted(name for name in os.listdir() if "saves" in name), ["saves", "saves.bak"])


def test_which_folder_is_played_after_a_restore_was_cut():
    for folders, chips in (
        ({"saves": 111, "saves.bak": 222, "saves.part": 222}, 111),
        ({"saves.bak": 222}, 222),
        ({"saves.bak": 111, "saves.bak9": 111, "saves.bak10": 222}, 222),
        # With nothing replaced yet, this one may be half written.
        ({"saves.part": 222}, 1000),
    ):
        flash_with_folders(folders)
        equal(restart().player().chips, chips, str(folders))
