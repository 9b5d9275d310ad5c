"""The site's three buttons in Chromium, with Web Serial joined to an emulated Pico."""

import itertools
import os
import subprocess

import pytest

from blackjack_tools.backup import saves_zip
from blackjack_tools.install import boards, bundle
from blackjack_tools.page import site
from browser.host import Host
from browser.owner import Owner
from browser.test_keeping_saves import zip_of
from tools.test_flash import contents

from . import builds, player, saves
from .on_cable import PATIENT, PicoOnCable
from .pico import Pico, programmed, with_files
from support import COMMAND, DATA, ROOT

pytestmark = pytest.mark.emulator
THIRD_RELEASE = "3f35281"
# It has an open Casino round.
SAVES = contents(DATA / "saves_v3_badges")
OTHER_SAVES = contents(DATA / "saves_v3_matches")


@pytest.fixture
def plug_in(visit, firmware, tmp_path):
    host = Host(tmp_path / "host", site.render(boards.DEFAULT, {"pico": firmware}))
    yield lambda flash: Owner(visit, host.address, PicoOnCable(flash), script=PATIENT)
    host.stop()


@pytest.fixture
def released_files(tmp_path):
    """What the third release installs, made by its own code."""
    archive = subprocess.run(["git", "archive", THIRD_RELEASE], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip("this copy of the project has no history")
    subprocess.run(["tar", "-x", "-C", tmp_path], input=archive.stdout, check=True)
    env = os.environ | {"PYTHONPATH": f"{tmp_path}/lib:{tmp_path}/tools"}
    subprocess.run([*COMMAND, "build", "--folder", "built"], cwd=tmp_path, env=env, check=True)
    return contents(tmp_path / "built")


def in_folder(files):
    return {f"saves/{name}": data for name, data in files.items()}


def saves_on(pico):
    """Those that the game would start with."""
    files = pico.files()
    folder = "saves/" if any(name.startswith("saves/") for name in files) else "saves.part/"
    return {name.removeprefix(folder): files[name] for name in files if name.startswith(folder)}


def open_round_on(flash):
    probe = player.with_probe({})
    game = player.Player(Pico(with_files(flash, probe), player.board_of({})))
    game.choose("Casino")
    assert game.key_for("HIT")
    return game.cards


def pull_before(owner, request):
    """The nth that the page sends."""
    sent = itertools.count()
    owner.cable.is_pulled_at = lambda data: next(sent) == request


def pull_during_the_commit(owner, share):
    def is_pulled_at(data):
        if b'["commit"]' in data:
            owner.cable.pico.unplug_during(data, share)
        return b'["commit"]' in data

    owner.cable.is_pulled_at = is_pulled_at


@pytest.mark.parametrize("model", ["firmware", "pico_w"])
def test_it_installs_on_a_bare_micropython(plug_in, request, model):
    owner = plug_in(programmed(request.getfixturevalue(model).read_bytes()))
    assert "installed and verified" in owner.install()
    pico = owner.cable.pico
    assert pico.files() == player.game_files()
    pico.pico.run_until(lambda: player.shows_title(pico.pico), 1500, 50)


# A half-replaced game flashes the LED. A Pico W has that on its radio, which is not emulated.
@pytest.mark.parametrize(
    ("model", "requests", "shares"),
    [("pico_w", (1, 4, 6, 8, 11, 20), ()), ("firmware", (30,), (0, 0.5))],
)
def test_an_update_keeps_an_open_round_wherever_the_cable_is_pulled(
    plug_in, released_files, request, model, requests, shares
):
    firmware = request.getfixturevalue(model)
    owner = plug_in(builds.flash_with(firmware, released_files | in_folder(SAVES)))
    pico = owner.cable.pico
    for nth in requests:
        pull_before(owner, nth)
        assert "was unplugged" in owner.install()
        assert pico.files().items() >= (released_files | in_folder(SAVES)).items()
    for share in shares:
        pull_during_the_commit(owner, share)
        assert "was unplugged" in owner.install()
        assert saves_on(pico) == SAVES
    owner.cable.is_pulled_at = lambda data: False
    assert "Its saves and wiring are kept" in owner.install()
    pico.unplug()
    new = player.game_files() | {bundle.BOARD: released_files[bundle.BOARD]}
    assert pico.files().items() >= new.items()
    untouched = builds.flash_with(firmware, new | in_folder(SAVES))
    assert open_round_on(pico.flash) == open_round_on(untouched)


def test_a_restore_leaves_the_old_saves_or_the_new_wherever_the_cable_is_pulled(plug_in, firmware):
    """With no game on it, since checking the game's version would take most of the time."""
    before = builds.flash_with(firmware, in_folder(SAVES))
    owner = plug_in(before)
    pico = owner.cable.pico
    pulls = [(pull_before, request) for request in (7, 17, 19, 22, 30, 41, 52)]
    pulls += [(pull_during_the_commit, share) for share in (0, 0.2, 0.4, 0.6, 0.99)]
    found = []
    for pull, when in pulls:
        pico.flash = before
        pull(owner, when)
        assert "was unplugged" in owner.restore(zip_of(OTHER_SAVES))
        found.append([SAVES, OTHER_SAVES].index(saves_on(pico)))
    assert set(found) == {0, 1}
    owner.cable.is_pulled_at = lambda data: False
    assert "restored and verified" in owner.restore(zip_of(OTHER_SAVES))
    assert saves_on(pico) == OTHER_SAVES


@pytest.mark.parametrize("model", ["firmware", "pico_w"])
def test_a_game_goes_to_the_page_and_back(plug_in, request, model):
    files = player.game_files() | in_folder(SAVES)
    owner = plug_in(builds.flash_with(request.getfixturevalue(model), files))
    pico = owner.cable.pico
    assert "chips" in owner.press("Back up")
    assert saves_zip.read(owner.downloaded()) == SAVES
    owner.play_the_backup()
    owner.visitor.sit_down("Casino")
    assert owner.visitor.sees("10 of spades") and owner.visitor.sees("6 of diamonds")
    owner.visitor.use("STAY")
    assert "restored and verified" in owner.restore_the_pages_game()
    profile = saves.profile_on(pico.pico)
    assert (profile.in_round(), profile.player().casino.rounds()) == (False, 6)
