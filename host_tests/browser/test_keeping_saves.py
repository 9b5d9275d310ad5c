"""Saves in the browser: reloads, tabs, refused storage, and the zip that goes to a Pico."""

import io
import json
import zipfile

import pytest

from blackjack.saves.record import VERSION, seal

from support import DATA, succeeds

pytestmark = pytest.mark.browser

RELEASED = {path.name: path.read_bytes() for path in (DATA / "saves_v2").iterdir()}
NO_LOCKS = "delete Navigator.prototype.locks"
KEY = "pico-blackjack/saves"
BLOCK = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })"
FILL = """for (let size = 1 << 23; size; size >>= 1)
  try { localStorage.full = (localStorage.full ?? "") + "x".repeat(size) } catch {}"""


def zip_of(files, folder="saves/"):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(folder + name, contents)
    return data.getvalue()


def offer(visitor, data, name="saves.zip"):
    visitor.page.set_input_files("#zip", {"name": name, "mimeType": "", "buffer": data})


def load(visitor, data):
    """Says yes, and returns the question."""
    questions = []
    visitor.page.once("dialog", lambda dialog: (questions.append(dialog.message), dialog.accept()))
    with visitor.page.expect_event("load"):
        offer(visitor, data)
    visitor.settle()
    return questions[0]


def download(visitor):
    with visitor.page.expect_download() as started:
        visitor.page.click("#download")
    return started.value.path()


def open_round(visitor):
    visitor.sit_down("Casino")
    return visitor.text()


def test_a_reload_in_mid_round_keeps_the_cards(visit):
    visitor = visit("")
    table = open_round(visitor)
    visitor.reload()
    assert visitor.sees("resume")
    assert open_round(visitor) == table


def test_a_second_tab_waits_for_the_first(visit):
    first = visit()
    table = open_round(first)
    stored = first.stored()
    second = visit("#seed=2", beside=first, wait=False)
    second.page.wait_for_selector("#elsewhere")
    for key in "ssss":
        second.by_keys(key)
    assert second.stored() == stored

    first.page.close()
    second.settle()
    assert open_round(second) == table


def test_a_second_tab_can_take_over(visit):
    first = visit()
    table = open_round(first)
    second = visit("#seed=2", beside=first, wait=False)
    second.page.click("#play-here")
    second.settle()
    first.page.wait_for_selector("#elsewhere")
    assert open_round(second) == table


def test_with_no_locks_a_stale_tab_writes_nothing(visit):
    first = visit(script=NO_LOCKS)
    second = visit("#seed=2", script=NO_LOCKS, beside=first)
    open_round(first)
    stored = first.stored()
    second.press_until("s", lambda: second.sees("not sav"))
    assert "another tab" in second.says()
    assert second.stored() == stored


def test_a_screen_is_not_called_ready_while_a_warning_is_about_to_cut_in(visit):
    """Whoever acted on that screen would dismiss the warning, which is given only once."""
    visitor = visit("#seed=2", script=BLOCK, prepare=lambda page: page.clock.install())
    visitor.page.clock.pause_at(visitor.page.evaluate("Date.now()") / 1000 + 5)
    visitor.page.evaluate("""() => {
      const screen = document.getElementById("screen-text");
      window.ready = new Set();
      new MutationObserver(() => "ready" in screen.dataset && ready.add(screen.textContent))
        .observe(screen, { attributes: true, childList: true });
    }""")
    title = visitor.text()
    # This deals a natural, and its tune plays before anything is saved.
    visitor.by_keys("s")
    for _ in range(200):
        visitor.page.clock.run_for(16)
    assert visitor.sees("not sav")
    assert set(visitor.page.evaluate("[...ready]")) - {title} == {visitor.text()}


def test_a_page_that_is_left_lets_go_of_the_saves_and_starts_again_if_brought_back(visit):
    """As in an old Safari, the page that is left stays alive."""
    first = visit()
    first.page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }))")
    second = visit(beside=first)
    table = open_round(second)
    second.page.close()
    with first.page.expect_event("load"):
        first.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    first.settle()
    assert open_round(first) == table


def test_with_no_storage_from_the_start_it_plays_and_says_why_a_load_fails(visit):
    visitor = visit(script=BLOCK)
    visitor.press_until("s", lambda: visitor.sees("not sav"))
    visitor.press_until("s", visitor.has_the_turn)
    visitor.page.once("dialog", lambda dialog: dialog.accept())
    offer(visitor, zip_of(RELEASED))
    visitor.page.wait_for_selector("#saves-message:has-text('storage is blocked')")


@pytest.mark.parametrize("why", ["blocked", "full"])
def test_when_storage_fails_it_says_why_and_downloads_the_game_being_played(visit, why):
    visitor = visit()
    # So that an older game is stored.
    visitor.sit_down("Classic")
    visitor.reload()
    assert visitor.stored()
    visitor.point_at("Casino")
    visitor.page.evaluate(f"() => {{ {BLOCK if why == 'blocked' else FILL} }}")
    visitor.press_until("s", lambda: visitor.sees("not sav"))
    visitor.press_until("s", visitor.has_the_turn)
    table = visitor.text()
    saved = download(visitor).read_bytes()
    assert f"storage is {why}" in visitor.says()

    other = visit("#seed=2")
    load(other, saved)
    assert open_round(other) == table


def test_after_the_sites_data_is_cleared_play_and_loads_are_still_kept(visit):
    visitor = visit()
    visitor.page.evaluate("localStorage.clear()")
    table = open_round(visitor)
    assert visitor.says() == ""
    visitor.reload()
    assert open_round(visitor) == table
    visitor.page.evaluate("localStorage.clear()")
    load(visitor, zip_of(RELEASED))
    assert "Loaded" in visitor.says()


@pytest.mark.parametrize("entry", ["{not json", "", "null", "[1]", '{"player1.a": "xyz"}'])
def test_a_damaged_entry_is_set_aside_and_the_game_starts(visit, entry):
    visitor = visit()
    visitor.page.evaluate(f"entry => localStorage['{KEY}'] = entry", entry)
    visitor.reload()
    assert "were damaged" in visitor.says()
    assert visitor.stored()[f"{KEY}.bad"] == entry
    load(visitor, zip_of(RELEASED))
    assert "damaged" not in visitor.says()


def test_the_good_files_of_a_damaged_entry_are_used(visit):
    visitor = visit()
    table = open_round(visitor)
    entry = json.loads(visitor.stored()[KEY]) | {"player2.a": 7}
    visitor.page.evaluate(f"entry => localStorage['{KEY}'] = entry", json.dumps(entry))
    visitor.reload()
    assert open_round(visitor) == table


@pytest.mark.parametrize("size", [(320, 568), (844, 340), (1280, 720)])
def test_a_load_says_so_once_with_the_handheld_in_view(visit, size):
    visitor = visit(viewport={"width": size[0], "height": size[1]})
    visitor.page.locator("#load").scroll_into_view_if_needed()
    player = load(visitor, zip_of(RELEASED)).splitlines()[-1]
    assert "Loaded saves.zip" in visitor.says() and player in visitor.says()
    assert visitor.has_in_view("#handheld") and visitor.has_in_view("#notes")
    handheld = visitor.page.locator("#handheld").bounding_box()
    assert visitor.page.locator("#message").bounding_box()["y"] > handheld["y"] + handheld["height"]
    visitor.page.wait_for_selector("#message", state="hidden")
    visitor.reload()
    assert visitor.says() == ""


def test_saves_go_out_to_the_firmware_and_into_another_browser(visit, tmp_path):
    visitor = visit()
    table = open_round(visitor)
    saved = download(visitor)
    with zipfile.ZipFile(saved) as archive:
        archive.extractall(tmp_path)
    stats = json.loads(succeeds("stats", "--save-dir", tmp_path / "saves", "--json"))
    assert stats["players"][0]["open_round"]

    other = visit("#seed=2")
    load(other, saved.read_bytes())
    assert open_round(other) == table


@pytest.mark.parametrize("folder", ["saves/", "", "Pico backup/saves/", "saves\\", "./SAVES/"])
def test_a_released_picos_saves_come_in_however_they_were_zipped(visit, folder):
    stats = json.loads(succeeds("stats", "--save-dir", DATA / "saves_v2", "--json"))
    visitor = visit()
    litter = {".DS_Store": b"\0", "__MACOSX/._player1.a": b"\0"}
    files = {name.upper() if "2" in name else name: data for name, data in RELEASED.items()}
    question = load(visitor, zip_of(files | litter, folder))
    for player in stats["players"]:
        assert f"{player['name']}: {player['chips']:,} chips" in question
    visitor.choose("Players")
    assert all(visitor.sees(player["name"]) for player in stats["players"])


def test_a_no_or_a_wrong_file_changes_nothing(visit):
    visitor = visit()
    table = open_round(visitor)
    stored, good = visitor.stored(), zip_of(RELEASED)
    twice = {f"{copy}/{name}": data for copy in "ab" for name, data in RELEASED.items()}
    # With no handler for it, the question is answered no.
    for data, words in (
        (good, "^Nothing was changed"),
        (b"", "as a zip"),
        (zip_of({"notes.txt": b"hello"}), "no player"),
        (good[: len(good) // 2], "as a zip"),
        (zip_of(RELEASED | {"player1.a": b"BJ nonsense"}), "damaged"),
        (zip_of({"player9.a": RELEASED["player1.a"]}), "no player"),
        (bytes(5_000_000), "over 256 KB"),
        (zip_of({"player1.a": seal(b"", 1, VERSION + 1)}), "newer version"),
        (zip_of({"player1.a": bytes(50_000_000)}), "over 256 KB"),
        (zip_of(twice), "more than one"),
        (zip_of({"a/player1.a": b"", "b/player2.a": b""}), "more than one"),
        (zip_of(RELEASED | {"PLAYER1.A": b""}), "more than one"),
    ):
        offer(visitor, data, "<b>saves.zip")
        visitor.page.wait_for_selector(f"#saves-message:text-matches('{words}')")
        assert (visitor.stored(), visitor.text()) == (stored, table)
    assert "<b>saves.zip" in visitor.page.text_content("#saves-message")
