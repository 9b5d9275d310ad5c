"""Importing from the archive, and from a source file under lib/ in its place."""

import os
import sys

import blackjack_archive

from check import equal, raises

ARCHIVE = blackjack_archive.__file__.replace("blackjack_archive.mpy", "blackjack.bin")


def write(path, text):
    folders = path.split("/")[:-1]
    for depth in range(1, len(folders) + 1):
        try:
            os.mkdir("/".join(folders[:depth]))
        except OSError:
            pass
    with open(path, "w") as file:
        file.write(text)


def fresh_archive(**options):
    for name in list(sys.modules):
        if name.startswith("blackjack."):
            del sys.modules[name]
    return blackjack_archive.Archive(ARCHIVE, **options)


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
    archive = fresh_archive()
    equal(archive.edits, [])
    with archive:
        raises(ImportError, __import__, "ssd1306")
        raises(ImportError, __import__, "blackjack.wirin")
        raises(ImportError, __import__, "blackjack.iring")


def test_edits_can_be_left_out():
    write("lib/blackjack/wiring.py", "1 / 0")
    with fresh_archive():
        raises(ZeroDivisionError, __import__, "blackjack.wiring")
    with fresh_archive(edits=False):
        from blackjack.wiring import Board
    equal(Board({}).panel, "auto")
