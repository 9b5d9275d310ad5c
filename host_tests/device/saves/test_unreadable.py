"""A file that can't be read just now isn't damaged: it is left alone, and tried again."""

from blackjack.saves.match import open_match
from blackjack.saves.progress import open_progress
from hal.storage import Storage
from ui.inspection import inspect

from check import equal
from rig import Rig, record_screen, seasoned
from saved import files, flash_with, restart, two_saves
from stacked import stack_shoes

# The flash lives on the heap here.
HEAP = "4M"
WIN = "10 10 10 9 "

# For each file, how many more reads of it will fail.
failures = {}
_read = Storage.read


def _faltering_read(storage, name, most):
    if failures.get(name):
        failures[name] -= 1
        raise OSError(5)
    return _read(storage, name, most)


Storage.read = _faltering_read


def break_files(*names):
    failures.update(dict.fromkeys(names, 1_000_000))


def files_of(record):
    return {name: data for name, data in files().items() if name.startswith(record)}


def test_one_failed_read_costs_nothing():
    two_saves()
    failures["player1.b"] = 1
    profile = restart()
    equal((profile.player().chips, profile.write(), profile.damaged), (222, True, False))


def test_it_is_neither_renamed_nor_written_over_and_the_others_are_saved():
    for record in ("settings", "player1", "player5", "training1"):
        flash_with("saves_v3")
        before = files_of(record)
        break_files(record + ".a")
        profile = restart()
        profile.settings.greeting = "Hello"
        profile.player(0).chips = 5010
        profile.player(4).chips = 50
        with open_progress(profile, 0) as progress:
            progress.deck_time = 300
        equal((profile.write(), profile.damaged, files_of(record)), (False, False, before))
        failures.clear()
        profile = restart()
        with open_progress(profile, 0) as progress:
            is_saved = {
                "settings": profile.settings.greeting == "Hello",
                "player1": profile.player(0).chips == 5010,
                "player5": profile.player(4).chips == 50,
                "training1": progress.deck_time == 300,
            }
        equal([name for name in is_saved if not is_saved[name]], [record])


def test_play_is_kept_if_it_was_only_the_older_copy():
    two_saves()
    break_files("player1.a")
    profile = restart()
    profile.player().chips += 10
    equal(profile.write(), False)
    failures.clear()
    equal((profile.write(), restart().player().chips), (True, 232))


def test_play_from_the_older_copy_never_replaces_the_newer():
    two_saves()
    break_files("player1.b")
    profile = restart()
    profile.player().chips += 10
    profile.read_again()
    equal(profile.player().chips, 121)
    failures.clear()
    equal((profile.write(), restart().player().chips), (False, 222))
    profile.read_again()
    profile.player().chips += 10
    equal((profile.write(), restart().player().chips), (True, 232))


def test_the_settings_come_back_with_their_player():
    flash_with("saves_v2_rounds")
    break_files("settings.a")
    profile = restart()
    settings = profile.settings
    settings.greeting = "Not kept"
    failures.clear()
    profile.read_again()
    equal((settings.player, settings.decks, settings.greeting), (2, 2, ""))
    equal((profile.player() is profile.player(2), profile.write()), (True, True))


def test_a_player_who_cannot_be_read_is_not_half_reset():
    flash_with("saves_v3")
    before = files()
    break_files("player1.a")
    profile = restart()
    profile.reset(0)
    profile.delete(0)
    equal(profile.add("Cat"), 1)
    profile.write()
    failures.clear()
    profile.write()
    for name in ("player1.a", "training1.a"):
        equal(files_of(name[:-2]), {name: before[name]})


def test_a_player_who_cannot_be_read_keeps_their_seat_in_a_match():
    flash_with("saves_v3")
    profile = restart()
    with open_match(profile, "classic") as match:
        match.enter([0, 4], profile.players())
        match.start(3)
    profile.write()
    break_files("player1.a")
    with open_match(restart(), "classic") as match:
        equal((match.names[0], match.slots[0]), ("Ada", 0))


def test_saving_goes_on_after_a_bad_moment_at_power_on():
    two_saves()
    failures["player1.b"] = 2
    rig = Rig()
    rig.expect("Can't read a save")
    inspect(rig.game._request.draw)
    record_screen("saves/unreadable")
    rig.use("OK")
    rig.choose("Casino")
    seasoned(rig.player())
    stack_shoes(WIN)
    rig.use("DEAL", "STAY")
    equal((restart().player().chips, rig.game.saver.is_failing), (232, False))


def test_the_player_is_told_that_play_may_not_be_saved_and_gets_their_chips_back():
    two_saves()
    break_files("player1.a", "player1.b")
    rig = Rig()
    rig.expect("may not be saved")
    rig.use("OK")
    rig.choose("Casino")
    seasoned(rig.player())
    stack_shoes(WIN)
    rig.use("DEAL", "STAY")
    failures.clear()
    rig.use("MENU")
    equal(rig.game.saver.is_failing, True)
    rig.choose("Leave table")
    while not rig.at_title():
        rig.keys("s")
    rig.choose("Players")
    rig.expect("222")
    equal((restart().player().chips, rig.game.saver.is_failing), (222, False))
