"""The site's Install or update, Back up and Restore, against the unix port's REPL.

emulator/test_from_the_page.py does the same with the real MicroPython.
"""

import pytest

from blackjack_tools.backup import saves_zip
from blackjack_tools.install import boards, bundle, stock
from blackjack_tools.page import site
from tools.test_flash import NO_ROOM, OLD_MICROPYTHON, contents
from tools.test_image import firmware

from .cable import UnixPico
from .host import Host
from .owner import Owner
from .test_keeping_saves import RELEASED, zip_of
from support import DATA

pytestmark = pytest.mark.browser

SAVED = {f"saves/{name}": data for name, data in RELEASED.items()}
OTHER_SAVES = contents(DATA / "saves_v3")


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    (folder / "stock.uf2").write_bytes(firmware(stock.MODELS["pico"]))
    host = Host(folder, site.render(None, {"pico": folder / "stock.uf2"}))
    yield host.address
    host.stop()


@pytest.fixture
def owner(visit, address, tmp_path):
    """Their Pico's flash is tmp_path."""
    return Owner(visit, address, UnixPico(tmp_path))


def game(kit):
    return bundle.device_files(boards.load(kit))


def test_a_new_pico_needs_its_kit_chosen_and_keeps_its_own_files(owner, tmp_path):
    own = {"main.py": b"print('mine')", "board.py": b"import sys\nsys.exit()"}
    bundle.write_folder(own, tmp_path)
    assert "no wiring of its own yet. Choose your kit" in owner.install()
    assert contents(tmp_path) == own

    said = owner.install("picobox")
    assert "installed and verified" in said and "main.py as main.py.bak" in said
    kept = {f"{name}.bak": data for name, data in own.items()}
    assert contents(tmp_path) == game("picobox") | kept


def test_an_update_keeps_the_saves_the_wiring_and_the_edits_and_shows_progress(owner, tmp_path):
    typed = {"board.py": b"# Mine\r\nsda = GP0\r\nscl = GP1\r\nhit = 2\r\nstay = 3\r\n"}
    own = SAVED | typed | {"lib/hal/<b>.py": b""}
    bundle.write_folder(game(None) | own | {bundle.ARCHIVE: b"an older release"}, tmp_path)
    owner.page.evaluate("""() => {
      const bar = document.querySelector("progress");
      window.shown = [];
      new MutationObserver(() => bar.hidden || shown.push(bar.value))
        .observe(bar, { attributeFilter: ["value"] });
    }""")
    assert "lib/hal/<b>.py runs in place of the game's own" in owner.install()
    assert contents(tmp_path) == game(None) | own
    shown = owner.page.evaluate("shown")
    assert len(shown) > 50 and shown == sorted(shown) and shown[-1] == 1
    assert not owner.page.is_visible("progress")


def test_a_mistake_in_the_picos_wiring_is_named_and_a_kit_replaces_it(owner, tmp_path):
    wrong = boards.load(None) + b"BUZER = 3"
    bundle.write_folder(game(None) | {"board.py": wrong}, tmp_path)
    assert "BUZER = 3 is not a setting" in owner.install()
    owner.install("gfx_pack")
    assert contents(tmp_path) == game("gfx_pack") | {"board.py.bak": wrong}


def test_a_backup_is_the_commands_zip_and_can_be_played_here(owner, tmp_path):
    assert "there are no saves on this Pico" in owner.press("Back up")
    bundle.write_folder(SAVED | {"saves/flipped": b""}, tmp_path)
    player = owner.press("Back up").splitlines()[1]
    assert saves_zip.read(owner.downloaded()) == RELEASED
    owner.play_the_backup()
    assert "Loaded the Pico's game" in owner.visitor.says() and player in owner.visitor.says()


def test_a_backup_of_damaged_saves_can_be_restored(owner, tmp_path):
    bundle.write_folder(SAVED | {"saves/player2.b": b"garbage"}, tmp_path)
    assert "A save is damaged" in owner.press("Back up")
    restored = saves_zip.read(owner.downloaded())
    assert (restored["player2.b.bad1"], restored["player2.a"]) == (
        b"garbage",
        RELEASED["player2.a"],
    )


def test_a_restore_asks_first_and_keeps_what_it_replaces(owner, tmp_path):
    bundle.write_folder(game(None) | SAVED, tmp_path)
    assert "it holds no player's save" in owner.choose_zip(zip_of({"notes.txt": b""}))
    assert "Replace the saves on the Pico" in owner.choose_zip(zip_of(OTHER_SAVES))
    assert owner.press("Cancel") == "Nothing was changed."
    assert contents(tmp_path) == game(None) | SAVED

    said = owner.restore(zip_of(OTHER_SAVES))
    assert "restored and verified" in said and "version" not in said
    assert contents(tmp_path / "saves") == OTHER_SAVES
    assert contents(tmp_path / "saves.bak") == saves_zip.read(owner.downloaded()) == RELEASED


def test_the_pages_game_goes_to_a_pico_which_is_told_of_its_other_version(owner, tmp_path):
    owner.visitor.sit_down("Classic")
    assert "doesn't have this page's version" in owner.restore_the_pages_game()
    owner.page.click("#download")
    assert contents(tmp_path / "saves") == saves_zip.read(owner.downloaded())


@pytest.mark.parametrize("job", ["install", "restore"])
def test_what_goes_wrong_is_said_plainly_and_another_try_finishes(owner, tmp_path, job):
    before = game(None) | SAVED | {bundle.ARCHIVE: b"an older release"}
    bundle.write_folder(before, tmp_path)
    try_it = owner.install if job == "install" else lambda: owner.restore(zip_of(OTHER_SAVES))
    for pico, cause in (
        (None, "no Pico was chosen"),
        (UnixPico(tmp_path, setup=""), "this board isn't a Pico"),
        (UnixPico(tmp_path, setup=OLD_MICROPYTHON), "MicroPython 1.22.2, and the game needs 1.23"),
        (UnixPico(tmp_path, setup=NO_ROOM), "flash is full"),
    ):
        owner.cable.pico = pico
        assert cause in try_it()
        assert contents(tmp_path) == before

    owner.cable.pico = UnixPico(tmp_path)
    owner.cable.is_busy = True
    assert "Close Thonny" in try_it()
    owner.cable.is_busy = False
    owner.cable.is_pulled_at = lambda data: b'["end_file"]' in data
    assert "was unplugged" in try_it()
    assert contents(tmp_path).items() >= before.items()
    owner.cable.is_pulled_at = lambda data: False
    assert "and verified" in try_it()


def test_a_port_where_nothing_answers(owner, tmp_path):
    owner.cable.pico = UnixPico(tmp_path, setup="import os; os.system('head -c 99 > /dev/null')")
    assert "no MicroPython answers" in owner.press("Back up")


def test_a_browser_with_no_web_serial_is_told_what_to_use(visit, address):
    page = visit(address=address, offline=False, script="delete Navigator.prototype.serial").page
    said = page.wait_for_selector("#no-serial").inner_text()
    assert all(words in said for words in ("Chrome", "Firefox", "blackjack flash"))
    assert page.get_by_role("button", name="Install or update").is_disabled()


def test_a_pico_can_be_backed_up_while_another_tab_has_the_game(visit, address, tmp_path):
    bundle.write_folder(SAVED, tmp_path)
    first = visit(address=address, offline=False)
    owner = Owner(visit, address, UnixPico(tmp_path), beside=first, wait=False)
    assert "chips" in owner.press("Back up")
