"""The saves in a folder of this computer. Any other file in it is left alone."""

import itertools
import os
from pathlib import Path

from ..errors import UserError, warn
from ..files import write_whole
from ..simulator.process import sole_use
from . import saves_zip
from .saves_zip import FOLDER, SAVE_FILE, Saves

# While this is in a folder, a restore is under way, and these are the folder's saves.
_STAGED = "restoring.zip"


def find(folder: Path) -> Path:
    """Where the saves are: in this folder, or inside it, as when a backup has been unzipped."""
    if _has_saves(folder):
        return folder
    inner = itertools.chain(folder.glob("*/"), folder.glob("*/*/"))
    places = sorted(place for place in inner if _may_list(place) and _has_saves(place))
    if len(places) > 1:
        where = f"in {places[0]} and in {places[1]}"
        raise UserError(f"there is more than one set of saves, {where}: give one of those")
    return places[0] if places else folder


def paths(folder: Path) -> dict[str, Path]:
    """Each file, by the game's name for it. A computer may have put that in capitals."""
    if not folder.is_dir():
        raise UserError(f"there is no folder {folder}")
    found: dict[str, Path] = {}
    for path in sorted(folder.iterdir()):
        name = path.name.lower()
        if SAVE_FILE.fullmatch(name) and path.is_file():
            if name in found:
                raise UserError(f"{folder} has both {found[name].name} and {path.name}: remove one")
            found[name] = path
    return found


def is_being_restored(folder: Path) -> bool:
    return (folder / _STAGED).is_file()


def read(folder: Path) -> Saves:
    if is_being_restored(folder):
        return saves_zip.read(folder / _STAGED)
    found = paths(folder)
    saves_zip.check_sizes((path.stat().st_size for path in found.values()), folder)
    return {name: path.read_bytes() for name, path in found.items()}


def replace(folder: Path, saves: Saves) -> None:
    """If the computer stops part of the way, the next `play` finishes the job."""
    with sole_use(folder):
        old = read(folder)
        keep(old, folder)
        try:
            _write_to_disk({folder / _STAGED: saves_zip.pack(saves)})
            _put(folder, saves)
        except BaseException:
            _put(folder, old)
            raise


def prepare_to_play(folder: Path) -> None:
    """The game itself knows only its own files, by their own names."""
    if not folder.is_dir():
        return
    has_capitals = any(path.name != name for name, path in paths(folder).items())
    if has_capitals or is_being_restored(folder):
        with sole_use(folder):
            _put(folder, read(folder))
    inner = folder / FOLDER
    if not _has_saves(folder) and inner.is_dir() and _has_saves(inner):
        warn(f"this starts a new game: to play the saves in {inner}, give that as --save-dir")


def keep(old: Saves, folder: Path) -> None:
    """Writes saves that are about to be replaced as a zip, from which they can be restored."""
    if not old:
        return
    folder.mkdir(parents=True, exist_ok=True)
    names = (folder / f"replaced-{number}.zip" for number in itertools.count(1))
    path = next(name for name in names if not name.exists())
    _write_to_disk({path: saves_zip.pack(old)})
    print(f"Kept the saves that were there as {path}", flush=True)


def _has_saves(folder: Path) -> bool:
    return bool(paths(folder)) or is_being_restored(folder)


def _may_list(path: Path) -> bool:
    return path.is_dir() and os.access(path, os.R_OK | os.X_OK)


def _put(folder: Path, saves: Saves) -> None:
    """Make these the folder's files, which ends any restore."""
    for name, path in paths(folder).items():
        if name not in saves:
            path.unlink()
        elif path.name != name:
            path.rename(folder / name)
    there = {name: path.read_bytes() for name, path in paths(folder).items()}
    _write_to_disk({folder / name: data for name, data in saves.items() if there.get(name) != data})
    (folder / _STAGED).unlink(missing_ok=True)


def _write_to_disk(contents: dict[Path, bytes]) -> None:
    """They must be on the disk before the only other copy goes."""
    write_whole(contents)
    for path in contents:
        with path.open("rb+") as file:
            os.fsync(file.fileno())
