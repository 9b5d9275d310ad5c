"""`backup` and `restore`: in a folder, and through mpremote to the unix port's REPL."""

import io
import itertools
import os
import shutil
import zipfile

import filelock
import pytest
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport
from test_flash import board, contents

from blackjack.saves.record import VERSION, seal
from blackjack_tools import folders
from blackjack_tools.backup import in_folder, on_pico, saves_zip
from blackjack_tools.cli.main import main
from blackjack_tools.errors import UserError
from blackjack_tools.install import bundle

from support import DATA, refused, succeeds

OLD, NEW = contents(DATA / "saves_v2"), contents(DATA / "saves_v3")


def zip_of(files, folder="saves/", method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, held in files.items():
            archive.writestr(name if name.startswith(("/", "..", "_")) else folder + name, held)
    return data.getvalue()


def run(*arguments):
    return main([str(argument) for argument in arguments])


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The working folder has new.zip, and OLD in pico/saves."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(folders, "saves", lambda: tmp_path / "data")
    (tmp_path / "new.zip").write_bytes(zip_of(NEW))
    bundle.write_folder(OLD, tmp_path / "pico" / "saves")


@pytest.fixture
def saves(tmp_path):
    return tmp_path / "pico" / "saves"


@pytest.mark.parametrize("sample", ["saves_v2", "saves_v2_rounds", "saves_v3", "saves_v3_badges"])
def test_every_format_goes_from_one_folder_to_another(tmp_path, sample):
    assert run("backup", "b.zip", "--save-dir", DATA / sample) == 0
    assert run("restore", "b.zip", "--save-dir", "there", "--yes") == 0
    assert in_folder.read(tmp_path / "there") == contents(DATA / sample)


def test_it_lists_the_players_asks_and_can_be_undone(saves):
    (saves / "notes.txt").write_text("mine")
    command = ("restore", "new.zip", "--save-dir", saves)
    for answer in (b"", b"n\n"):
        assert "nothing was changed" in refused(*command, stdin=answer)
    assert contents(saves) == OLD | {"notes.txt": b"mine"}

    said = succeeds(*command, stdin=b"y\n")
    name = succeeds("stats", "--save-dir", saves).partition(" (")[0]
    assert said.index(name) < said.index("(y/N)") < said.index("replaced-1.zip")
    assert in_folder.read(saves) == NEW
    assert run("restore", saves / "replaced-1.zip", "--save-dir", saves, "--yes") == 0
    assert in_folder.read(saves) == OLD
    assert saves_zip.read(saves / "replaced-2.zip") == NEW
    assert (saves / "notes.txt").read_text() == "mine"


BAD_ZIPS = {
    "empty": (b"", "isn't a zip"),
    "cut short": (zip_of(NEW)[:-30], "damaged"),
    "bad record": (zip_of(NEW | {"player1.b": b"BJ nonsense"}), "damaged"),
    "bad match": (zip_of(NEW | {"match_party.a": NEW["match_party.a"][:-1]}), "damaged"),
    "bzip2": (zip_of(NEW, method=zipfile.ZIP_BZIP2), "damaged"),
    "large": (bytes(300_000), "over 256 KB"),
    "large inside": (zip_of(NEW | {"player2.a": bytes(5_000_000)}), "over 256 KB"),
    "newer": (zip_of(NEW | {"player1.a": seal(b"", 1, VERSION + 1)}), "newer version"),
    "newer record": (zip_of(NEW | {"unheard_of.a": seal(b"", 1, VERSION + 1)}), "newer version"),
    "no player": (zip_of({"settings.a": NEW["settings.a"]}), "no player"),
    "above": (zip_of(NEW | {"../main.py": b""}), "outside the zip"),
    "back out": (zip_of(NEW | {"x/../../main.py": b""}), "outside the zip"),
    "absolute": (zip_of(NEW | {"/saves/player1.a": b""}), "more than one set"),
    "two sets": (zip_of(NEW | {"old/player1.a": OLD["player1.a"]}), "in saves and in saves/old"),
    "two cases": (zip_of(NEW | {"PLAYER1.A": OLD["player1.a"]}), "player1.a twice"),
}


@pytest.mark.parametrize("kind", BAD_ZIPS)
@pytest.mark.parametrize("place", [("--save-dir", "pico/saves"), ("--port", "none")])
def test_a_bad_zip_is_refused_before_anything_changes(tmp_path, capsys, kind, place):
    data, cause = BAD_ZIPS[kind]
    (tmp_path / "bad.zip").write_bytes(data)
    before = contents(tmp_path)
    assert run("restore", "bad.zip", *place, "--yes") == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert contents(tmp_path) == before


def test_no_damaged_byte_of_a_zip_changes_what_is_restored(tmp_path):
    good, path, refusals = zip_of(OLD), tmp_path / "bad.zip", 0
    for at in range(len(good)):
        path.write_bytes(good[:at] + bytes([good[at] ^ 1]) + good[at + 1 :])
        try:
            assert saves_zip.read(path) == OLD, at
        except UserError:
            refusals += 1
    assert refusals > len(good) // 2


@pytest.mark.parametrize(
    "folder", ["saves/", "saves\\", "", "./saves/", "backup/saves/", "pico-blackjack/", "SAVES/"]
)
def test_one_set_of_saves_opens_wherever_it_is_in_a_zip(tmp_path, folder):
    added = {"_top/": b"", ".DS_Store": b"\0", ".lock": b"", "__MACOSX/saves/._player1.a": b"\0"}
    (tmp_path / "again.zip").write_bytes(zip_of(NEW | added, folder))
    assert saves_zip.read(tmp_path / "again.zip") == NEW


IN_CAPITALS = {name.upper() if "5" in name else name: data for name, data in NEW.items()}


def test_a_player_whose_files_are_in_capitals_is_restored(tmp_path):
    (tmp_path / "capitals.zip").write_bytes(zip_of(IN_CAPITALS))
    assert saves_zip.read(tmp_path / "capitals.zip") == NEW


@pytest.mark.parametrize("inside", ["", "saves", "backup/saves"])
def test_an_unzipped_backup_can_be_read_and_zipped_again(tmp_path, capsys, inside):
    bundle.write_folder(IN_CAPITALS, tmp_path / "unzipped" / inside)
    assert run("stats", "--save-dir", DATA / "saves_v3") == 0
    clean = capsys.readouterr()
    assert run("stats", "--save-dir", "unzipped") == 0
    assert capsys.readouterr() == clean
    assert run("backup", "b.zip", "--save-dir", "unzipped") == 0
    assert saves_zip.read(tmp_path / "b.zip") == NEW


def test_a_folder_with_two_sets_of_saves_gets_a_message(tmp_path, capsys):
    bundle.write_folder(NEW, tmp_path / "pico" / "saves.bak")
    assert run("stats", "--save-dir", "pico") == 2
    assert "more than one set of saves" in capsys.readouterr().err


def test_the_game_is_given_its_files_by_their_own_names(tmp_path, capsys):
    bundle.write_folder(IN_CAPITALS, tmp_path / "unzipped" / "saves")
    in_folder.prepare_to_play(tmp_path / "unzipped" / "saves")
    assert contents(tmp_path / "unzipped" / "saves").items() >= NEW.items()
    in_folder.prepare_to_play(tmp_path / "unzipped")
    assert "this starts a new game" in capsys.readouterr().err


def test_a_backup_of_damaged_saves_can_be_restored(saves, tmp_path, capsys):
    (saves / "player2.b").write_bytes(b"garbage")
    assert run("backup", "b.zip", "--save-dir", saves) == 0
    assert "a save is damaged" in capsys.readouterr().err
    restored = saves_zip.read(tmp_path / "b.zip")
    assert (restored["player2.b.bad1"], restored["player2.a"]) == (b"garbage", OLD["player2.a"])
    assert contents(saves) == OLD | {"player2.b": b"garbage"}


def test_what_backup_refuses(saves, tmp_path, capsys):
    (tmp_path / "empty").mkdir()
    (tmp_path / "huge").mkdir()
    (tmp_path / "huge" / "player1.a").write_bytes(bytes(300_000))
    for output, folder, cause in (
        ("new.zip", "none", "there is no folder"),
        ("new.zip", "empty", "there are no saves"),
        ("new.zip", "huge", "over 256 KB"),
        (saves / "player1.a", saves, "would overwrite"),
    ):
        assert run("backup", output, "--save-dir", folder) == 2
        assert cause in capsys.readouterr().err
    assert (saves_zip.read(tmp_path / "new.zip"), contents(saves)) == (NEW, OLD)


def test_a_folder_that_is_being_played_is_not_replaced(saves, capsys):
    with filelock.FileLock(saves / ".lock"):
        assert run("restore", "new.zip", "--save-dir", saves, "--yes") == 2
    assert "play is using" in capsys.readouterr().err
    assert in_folder.read(saves) == OLD


def interrupt_at(step, patch, owner, names, interrupt):
    """Call `interrupt` just before that many calls of the named functions have been made."""
    steps = itertools.count()

    def counted(real):
        def call(*arguments, **options):
            if next(steps) == step:
                interrupt()
            return real(*arguments, **options)

        return call

    for name in names:
        patch.setattr(owner, name, counted(getattr(owner, name)))


def test_a_restore_in_a_folder_stopped_at_any_step_loses_nothing(saves, tmp_path, monkeypatch):
    killed = tmp_path / "killed"

    def ctrl_c():
        # The copy is what a kill would have left, with no chance to tidy up.
        shutil.copytree(saves, killed)
        raise KeyboardInterrupt

    for step in itertools.count():
        with monkeypatch.context() as patch:
            interrupt_at(step, patch, os, ("replace", "unlink", "fsync"), ctrl_c)
            if run("restore", "new.zip", "--save-dir", saves, "--yes") == 0:
                break
        assert in_folder.read(saves) in (OLD, NEW)
        played = shutil.copytree(killed, tmp_path / f"played{step}")
        in_folder.prepare_to_play(played)
        on_disk = {name: path.read_bytes() for name, path in in_folder.paths(played).items()}
        assert on_disk == in_folder.read(killed) == in_folder.read(played)
        assert on_disk in (OLD, NEW)
        assert in_folder.read(killed) == OLD or saves_zip.read(killed / "replaced-1.zip") == OLD
        assert run("restore", "new.zip", "--save-dir", killed, "--yes") == 0
        assert in_folder.read(killed) == NEW
        shutil.rmtree(killed)
        shutil.rmtree(saves)
        bundle.write_folder(OLD, saves)
    assert step > len(NEW)


def test_play_and_stats_take_up_a_restore_that_was_cut_short(saves, tmp_path):
    shutil.copy(tmp_path / "new.zip", saves / "restoring.zip")
    assert "Ada: 5,230" in succeeds("stats", "--save-dir", saves)
    succeeds("play", "--save-dir", saves, "--keys", "")
    assert not (saves / "restoring.zip").exists()
    assert "Ada: 5,230" in succeeds("stats", "--save-dir", saves)


def test_a_yes_may_be_piped_in_as_utf_16(saves):
    succeeds("restore", "new.zip", "--save-dir", saves, stdin="y\r\n".encode("utf-16"))
    assert in_folder.read(saves) == NEW


def test_saves_come_off_a_pico_and_others_go_on(saves, tmp_path):
    with board(saves.parent) as port:
        assert run("backup", "b.zip", "--port", port) == 0
    with board(saves.parent) as port:
        assert run("restore", "new.zip", "--port", port, "--yes") == 0
    assert contents(saves) == NEW
    assert contents(saves.with_name("saves.bak")) == OLD
    assert saves_zip.read(tmp_path / "b.zip") == OLD
    assert saves_zip.read(tmp_path / "data" / "replaced-1.zip") == OLD


def test_a_restore_on_a_pico_stopped_at_any_step_changes_nothing(saves, monkeypatch):
    """Each try starts on what the last one left, and the last of them runs to its end."""
    few = {name: NEW[name] for name in ("player1.a", "player5.a", "settings.a")}

    def unplug():
        raise TransportError("unplugged")

    with board(saves.parent) as port:
        for step in itertools.count():
            with monkeypatch.context() as patch:
                interrupt_at(step, patch, SerialTransport, ["exec"], unplug)
                try:
                    on_pico.replace(port, few)
                    break
                except UserError as error:
                    assert "run this again" in str(error)
            assert contents(saves) == OLD
    assert step > 20
    assert contents(saves) == few


def test_a_power_cut_between_a_picos_two_renames_is_fixed_by_another_restore(saves):
    """The first restore had all arrived, so its saves are the ones that the second sets aside."""
    first = NEW | {"player3.a": b"from the first"}
    saves.rename(saves.with_name("saves.bak"))
    bundle.write_folder(first, saves.with_name("saves.part"))
    with board(saves.parent) as port:
        assert run("restore", "new.zip", "--port", port, "--yes") == 0
    assert (contents(saves), contents(saves.with_name("saves.bak"))) == (NEW, first)
