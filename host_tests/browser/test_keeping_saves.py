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
    assert second.stored() == stored


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })",
        "for (let size = 1 << 23; size; size >>= 1)"
        " try { localStorage.full = (localStorage.full ?? '') + 'x'.repeat(size) } catch {}",
    ],
    ids=["refused", "full"],
)
def test_without_storage_the_game_says_so_and_plays_on(visit, script):
    visitor = visit(script=script)
    visitor.press_until("s", lambda: visitor.sees("not sav"))
    assert visitor.page.is_visible("#unsaved")
    visitor.press_until("s", visitor.has_the_turn)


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


@pytest.mark.parametrize("folder", ["saves/", "", "Pico backup/saves/", "saves\\"])
def test_a_released_picos_saves_come_in_however_they_were_zipped(visit, folder):
    stats = json.loads(succeeds("stats", "--save-dir", DATA / "saves_v2", "--json"))
    visitor = visit()
    litter = {".DS_Store": b"\0", "__MACOSX/._player1.a": b"\0"}
    question = load(visitor, zip_of(RELEASED | litter, folder))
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
    ):
        offer(visitor, data, "<b>saves.zip")
        visitor.page.wait_for_selector(f"#saves-message:text-matches('{words}')")
        assert (visitor.stored(), visitor.text()) == (stored, table)
    assert "<b>saves.zip" in visitor.page.text_content("#saves-message")
