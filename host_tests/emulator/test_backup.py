"""A game goes from the emulated Pico to the page and back, by `backup` and `restore`."""

import json

import pytest

from blackjack_tools.backup import saves_zip
from blackjack_tools.install import bundle
from browser.test_keeping_saves import download, load

from . import player, saves
from .pico import mounted
from .test_over_usb import plugged_in
from support import DATA, succeeds

pytestmark = pytest.mark.emulator


def folder_on(flash, name):
    volume = mounted(flash)
    names = volume.listdir(name) if name in volume.listdir("/") else ()
    return {file: volume.open(f"{name}/{file}", "rb").read() for file in names}


def stats(files, folder):
    bundle.write_folder(files, folder)
    return json.loads(succeeds("stats", "--save-dir", folder, "--json"))


def wait_for_restart(pico):
    # Until it restarts, the panel still shows the title from before.
    pico.run_until(lambda: not player.has_labels(pico), 1000, 20)
    pico.run_until(lambda: player.shows_title(pico), 1500, 50)


def watch_for_cuts(pico):
    """What a power cut would leave as `saves` and `saves.bak`, each time that the flash changes."""
    left = []

    def look():
        flash = pico.flash()
        left.append((folder_on(flash, "saves"), folder_on(flash, "saves.bak")))

    pico.on_flash_write = look
    return left


def test_an_open_round_and_a_match_go_to_the_page_and_back(firmware, visit, tmp_path, monkeypatch):  # noqa: F811
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    match = {"saves/match_casino.a": (DATA / "saves_v3" / "match_casino.a").read_bytes()}
    pico, port = plugged_in(firmware, player.game_files() | saves.seasoned("2 10 3 9 4") | match)
    old = folder_on(pico.flash(), "saves")
    status, output = port.blackjack("backup", tmp_path / "pico.zip")
    assert status == 0, output
    wait_for_restart(pico)

    visitor = visit()
    load(visitor, (tmp_path / "pico.zip").read_bytes())
    visitor.sit_down("Casino")
    assert visitor.sees("2 of") and visitor.sees("3 of")
    visitor.use("HIT")
    from_page = download(visitor)
    new = saves_zip.read(from_page)

    cuts = watch_for_cuts(pico)
    status, output = port.blackjack("restore", from_page, "--yes")
    assert status == 0, output
    print(f"{len(cuts)} states of the flash, {cuts.count(({}, old))} of them between the renames")
    assert len(cuts) > len(new)
    assert all(cut in ((old, {}), ({}, old), (new, old)) for cut in cuts)
    pico.on_flash_write = None
    wait_for_restart(pico)

    before = stats(old, tmp_path / "before")
    after = stats(folder_on(pico.flash(), "saves"), tmp_path / "after")
    assert after["players"][0]["open_round"]["hands"] == [{"cards": ["2", "3", "4"], "stake": 500}]
    assert after["matches"] == before["matches"] != []
    assert after["players"][1:] == before["players"][1:]
