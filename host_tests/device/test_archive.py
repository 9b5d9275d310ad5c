"""Importing from the archive, and from a source file under lib/ in its place."""

import os
import sys

import blackjack_archive
from blackjack.board_file import parse
from standin.world import world

from check import capture_serial, contains, equal, raises
from rig import stop_after

BOARD = "SDA = 4\nSCL = 5\nHIT = 14\nSTAY = 15\n"
ARCHIVE = blackjack_archive.__file__.replace("blackjack_archive.mpy", "blackjack.bin")
with open(ARCHIVE, "rb") as whole:
    SIZE = whole.seek(0, 2)


def write(path, text):
    folders = path.split("/")[:-1]
    for depth in range(1, len(folders) + 1):
        try:
            os.mkdir("/".join(folders[:depth]))
        except OSError:
            pass
    with open(path, "w") as file:
        file.write(text)


def forget_the_game():
    for name in list(sys.modules):
        if name.split(".")[0] in ("blackjack", "hal"):
            del sys.modules[name]


def fresh_archive():
    forget_the_game()
    return blackjack_archive.Archive(ARCHIVE)


def test_a_source_file_under_lib_runs_in_place_of_the_archives():
    write("lib/blackjack/core/cards.py", "from .mine.extra import WORD")
    write("lib/blackjack/core/mine/extra.py", "WORD = 'edited'")
    with fresh_archive():
        import blackjack.core.cards
        import blackjack.wiring
    equal(blackjack.core.cards.WORD, "edited")
    equal(blackjack.wiring.Board({}).panel, "auto")


def test_other_files_under_lib_are_left_alone():
    for path in ("lib/ssd1306.py", "lib/other/hal.py", "lib/blackjack/wiring.py.bak"):
        write(path, "1 / 0")
    with fresh_archive():
        __import__("blackjack.wiring")
        raises(ImportError, __import__, "ssd1306")
        raises(ImportError, __import__, "blackjack.wirin")
        raises(ImportError, __import__, "blackjack.iring")
        raises(ImportError, __import__, "blackjack.cor.cards")
        raises(ImportError, __import__, "blackjack.core.wiring")


def copy_archive(left_out=0, ending=b""):
    with open(ARCHIVE, "rb") as archive, open("blackjack.bin", "wb") as copy:
        for left in range(SIZE - left_out, 0, -4096):
            copy.write(archive.read(min(left, 4096)))
        copy.write(ending)


def run_main(milliseconds, has_led=True):
    """main.py itself, beside the files of a Pico. Returns what it printed."""
    write("board.py", BOARD)
    world.set_up(parse(BOARD.encode()), 1)
    world.has_led = has_led
    forget_the_game()
    serial = capture_serial()
    stop_after(milliseconds)
    raises(KeyboardInterrupt, __import__, "main")
    return serial


def check_that_it_asks_for_the_files():
    serial = run_main(1000)
    contains(serial[0], "Can't read blackjack.bin. Copy the game's files to the Pico again.")


def test_a_missing_archive_is_to_be_copied_again():
    check_that_it_asks_for_the_files()


def test_a_board_with_no_led_goes_on_saying_so():
    equal(len(run_main(4000, has_led=False)), 2)


def test_so_is_one_that_is_cut_short():
    for left_out in (1, SIZE // 2, SIZE - 3, SIZE):
        copy_archive(left_out)
        check_that_it_asks_for_the_files()


def test_so_is_one_from_another_version():
    copy_archive(left_out=1, ending=b"9")
    check_that_it_asks_for_the_files()


def test_main_py_starts_the_game():
    copy_archive()
    equal((run_main(300), world.panel.is_lit()), ([], True))


def check_that_the_panel_names(path, line, kind):
    copy_archive()
    write("lib/" + path, "# Mine.\n" + line)
    serial = run_main(1000)
    contains(serial[-1], path + '", line 2')
    from hal.faults import fault_picture

    cause = serial[-1].strip().split("\n")[-1]
    contains(cause, kind)
    message = f"{path.split('/')[-1]}, line 2\n{cause}\nSwitch off and on."
    equal(world.panel.picture(), bytes(fault_picture("GAME ERROR", message)))


def test_an_error_in_an_edit_shows_its_file_and_line():
    check_that_the_panel_names("blackjack/apps/title.py", "1 / 0", "ZeroDivisionError")


def test_even_if_the_edit_is_to_what_draws_the_message():
    check_that_the_panel_names("blackjack/ui/canvas.py", "def (", "SyntaxError")


def test_or_to_what_starts_the_game():
    check_that_the_panel_names("hal/boot.py", "import nothing", "ImportError")
