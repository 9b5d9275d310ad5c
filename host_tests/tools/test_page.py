"""`build --page`, `build --site` and `play --browser`, as far as they go without a browser."""

import base64
import html
import json
import os
import platform
import re
import sys
import webbrowser
from pathlib import Path
from xml.etree import ElementTree

import pytest
from test_image import firmware

from blackjack.board_file import parse
from blackjack.wiring import PINS
from blackjack_tools import conda, folders
from blackjack_tools.cli.main import main
from blackjack_tools.errors import UserError
from blackjack_tools.install import boards, bundle, image, stock
from blackjack_tools.page import npm
from blackjack_tools.page.kit_notes import NOTES
from blackjack_tools.page.wiring_picture import Wiring
from blackjack_tools.simulator import unix_port
from browser.host import Host

from support import ROOT, blackjack, refused, succeeds


def test_the_page_is_one_file_with_the_games_own_modules_in_it(tmp_path):
    succeeds("build", "--page", tmp_path / "game.html", "--board", "picobox")
    page = (tmp_path / "game.html").read_text(encoding="utf-8")
    inside = json.loads(re.search(r'id="firmware">(.*?)</script>', page)[1])["files"]
    for name, contents in bundle.device_files(boards.load("picobox"), [bundle.modules()]).items():
        assert base64.b64decode(inside[name]) == contents
    assert re.findall(r'(?:src|href)="(?!data:)', page) == []
    assert "Damien P. George" in page
    assert len(page) < 1_500_000


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("""echo '{"error": {"summary": "no route to host"}}'; exit 1""", "no route to host"),
        ("echo 'node is too old' >&2; exit 1", "node is too old"),
        ("echo other > other.tgz", "doesn't match its checksum"),
    ],
)
def test_a_runtime_that_cant_be_had_is_one_line(tmp_path, monkeypatch, capsys, script, cause):
    (tmp_path / "npm").write_text(f"#!/bin/sh\n{script}\n")
    (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(folders, "cache", lambda: tmp_path / "cache")
    # What is in the cache is checked too.
    npm.MICROPYTHON.cached().parent.mkdir(parents=True)
    npm.MICROPYTHON.cached().write_bytes(b"damaged")
    (tmp_path / "game.html").write_text("the last one")
    assert main(["build", "--page", str(tmp_path / "game.html")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert (tmp_path / "game.html").read_text() == "the last one"
    assert npm.MICROPYTHON.cached().read_bytes() == b"damaged"


@pytest.mark.parametrize(
    ("npmrc", "variable"),
    [
        ("; mine\nregistry = {good}\n", ""),
        ("registry={bad}\n", "{good}"),
        ('@micropython:registry="{good}"\n', "{bad}"),
    ],
)
def test_without_npm_a_chosen_registry_needs_no_node(tmp_path, monkeypatch, npmrc, variable):
    package = npm.MICROPYTHON
    script = npm.read(package, "micropython.mjs")
    tarball = {f"{package.name}/-/{package.cached().name}": package.cached().read_bytes()}
    host = Host(tmp_path, tarball)
    places = {"good": host.address, "bad": f"{host.address}nothing/"}
    (tmp_path / ".npmrc").write_text(npmrc.format(**places))
    environment = {"HOME": str(tmp_path), "PATH": ""}
    if variable:
        environment["NPM_CONFIG_REGISTRY"] = variable.format(**places)
    monkeypatch.setattr(os, "environ", environment)
    monkeypatch.setattr(folders, "cache", lambda: tmp_path / "cache")
    monkeypatch.setattr(conda, "install", lambda *_: pytest.fail("Node.js was installed"))
    try:
        assert npm.read(package, "micropython.mjs") == script
    finally:
        host.stop()


def test_the_page_is_never_written_over_its_board_file(tmp_path):
    board = tmp_path / "mine.py"
    board.write_bytes(boards.load(None))
    assert "overwrite" in refused("build", "--page", board, "--board", board)


@pytest.fixture
def opened(monkeypatch, tmp_path):
    monkeypatch.setattr(folders, "page", lambda: tmp_path / "blackjack.html")
    addresses = []
    monkeypatch.setattr(webbrowser, "open", lambda address: not addresses.append(address))
    return addresses


def test_play_opens_the_page_at_the_seed(opened, tmp_path, capsys):
    assert main(["play", "--browser", "--seed", "5", "--save-dir", str(tmp_path)]) == 0
    page = folders.page()
    assert opened == [f"{page.as_uri()}#seed=5"]
    assert b'id="screen-text"' in page.read_bytes()
    assert "--save-dir has no effect" in capsys.readouterr().err


def test_play_goes_to_the_browser_where_there_is_no_unix_port(opened, monkeypatch, capsys):
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr(platform, "machine", lambda: "arm64")
    monkeypatch.setattr(unix_port, "find", unix_port.find.__wrapped__)
    monkeypatch.setattr(unix_port, "_is_usable", lambda program: False)
    # One that was asked for by name is not passed over.
    assert (main(["play"]), opened) == (2, [])
    monkeypatch.delenv("MICROPYTHON")
    assert (main(["play"]), len(opened)) == (0, 1)
    assert "in the browser instead" in capsys.readouterr().err


def offers(site):
    """For each kit, the title and the file of each image."""
    page = (site / "index.html").read_text(encoding="utf-8")
    found = re.findall(r'data-kit="(.*?)" data-images="(.*?)"', page)
    kits = {kit: json.loads(html.unescape(images)) for kit, images in found}
    linked = {site / path for images in kits.values() for path in images.values()}
    assert linked == set(site.glob("images/new-pico-only-*.uf2"))
    official = {site / path for path in re.findall(r'href="(micropython/.*?)"', page)}
    assert official and linked | official == set(site.rglob("*.uf2"))
    return kits


def test_a_site_offers_the_given_firmware_to_the_kits_that_it_suits(tmp_path):
    given, site = tmp_path / "download (1).uf2", tmp_path / "site"
    given.write_bytes(firmware(stock.MODELS["pico2-w"]))
    result = blackjack("build", "--site", site, "--firmware", given, "--model", "pico2")
    (warning,) = result.stderr.splitlines()
    assert "offered for a Pico 2 W" in warning
    kits = offers(site)
    assert sorted(kits) == boards.presets()
    for kit, images in kits.items():
        assert list(images) == ([] if kit in stock.KIT_MODELS else ["Pico 2 W"])
        assert ElementTree.parse(site / "wiring" / f"{kit}.svg").getroot().tag.endswith("svg")
    expected = image.build(bundle.device_files(boards.load("picobox")), given, None)
    assert (site / kits["picobox"]["Pico 2 W"]).read_bytes() == expected


def test_a_site_leaves_out_what_it_couldnt_download(tmp_path, monkeypatch, capsys):
    to_be_had = {}

    def fetch(model):
        if model.build not in to_be_had:
            raise UserError(f"couldn't download {model.build}")
        model.cached().write_bytes(to_be_had[model.build])
        return stock.read(model.cached())

    monkeypatch.setattr(stock, "fetch", fetch)
    monkeypatch.setattr(stock.Model, "cached", lambda model: tmp_path / f"{model.build}.uf2")
    site = tmp_path / "site"
    assert main(["build", "--site", str(site)]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1
    assert not site.exists()

    to_be_had["RPI_PICO_W"] = firmware(stock.MODELS["pico-w"])
    to_be_had["ADAFRUIT_FEATHER_RP2040"] = firmware(stock.MODELS["pico"])
    assert main(["build", "--site", str(site)]) == 0
    assert "nothing for a Pico 2 W" in capsys.readouterr().err
    kits = offers(site)
    assert (list(kits["breadboard"]), list(kits["macropad"])) == (["Pico W"], ["Feather"])


def test_a_board_files_words_stay_text_in_the_site(tmp_path):
    given, board = tmp_path / "stock.uf2", tmp_path / 'a"b.py'
    given.write_bytes(firmware(stock.MODELS["pico"]))
    board.write_bytes(b"# <i>Mine</i>\n# <u>$notes</u>\n" + boards.load(None))
    succeeds("build", "--site", tmp_path / "site", "--firmware", given, "--board", board)
    assert list(offers(tmp_path / "site")) == ["a-b"]
    page = Path(tmp_path, "site", "index.html").read_text(encoding="utf-8")
    assert "&lt;i&gt;Mine" in page and "&lt;u&gt;$notes" in page


@pytest.mark.parametrize("preset", boards.presets())
def test_the_picture_has_a_wire_for_each_pin_of_the_board_file(preset):
    board = parse(boards.load(preset))
    wiring = Wiring(board, preset not in stock.KIT_MODELS)
    wired = {pin.name for part in wiring.parts for pin in part.wires.values()}
    # The fault light is part of a board, and is never wired.
    pins = {getattr(board, name.lower()) for name in PINS if name.lower() != "led"} - {None}
    assert wired == {f"GP{pin}" for pin in pins} | {"3V3", "GND"}


@pytest.mark.parametrize("preset", NOTES)
def test_a_presets_notes_name_its_buttons_and_no_setting(preset):
    assert preset in boards.presets()
    assert "HIT" in NOTES[preset] and "STAY" in NOTES[preset]
    assert set(re.findall(r"\b[A-Z_]{3,}\b", NOTES[preset])) == {"HIT", "STAY"}


def test_every_preset_in_the_manual_has_notes():
    manual = (ROOT / "docs" / "hardware.md").read_text()
    assert {preset for preset in boards.presets() if f"| `{preset}` |" in manual} == set(NOTES)


def test_a_buzzer_that_the_visitor_wires_has_its_resistor():
    board = parse(boards.load("breadboard"))
    assert "220 Ω" in Wiring(board, True).svg()
    assert "220 Ω" not in Wiring(board, True, is_ready_made=True).svg()


def test_the_pins_are_numbered_as_on_a_pico():
    def table(preset):
        wiring = Wiring(parse(boards.load(preset)), True)
        return {
            part.name: [wiring.describe(pin) for pin in part.wires.values()]
            for part in wiring.parts
        }

    assert table("breadboard") == {
        "Panel": ["GP4 (pin 6)", "GP5 (pin 7)", "3V3 (pin 36)", "GND (pin 8)"],
        "HIT": ["GP14 (pin 19)", "GND (pin 18)"],
        "STAY": ["GP15 (pin 20)", "GND (pin 18)"],
        "Buzzer": ["GP16 (pin 21)", "GND (pin 23)"],
    }
    assert table("kitronik_air_quality")["HIT"] == ["GP12 (pin 16)", "3V3 (pin 36)"]
