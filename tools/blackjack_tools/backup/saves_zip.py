"""The zip of a saves folder. page/web/zip.js makes and reads the same one."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path

from ..errors import UserError, warn
from ..simulator.standin.offered import OfferedSaves

Saves = dict[str, bytes]

FOLDER = "saves"
# A record's two copies, and any that were set aside.
SAVE_FILE = re.compile(r"[a-z]\w{0,30}\.[ab](\.bad\d{1,9})?", re.ASCII)
_LARGEST_KB = 256
_LARGEST = _LARGEST_KB * 1024
_TOO_LARGE = f"it holds over {_LARGEST_KB} KB, far more than any saves"
_UNREADABLE = "it is damaged, or isn't a zip file"
_LONGEST_PATH = 60


class _UnfitError(Exception):
    """Why a zip is refused."""


def check_sizes(sizes: Iterable[int], place: object) -> None:
    """Before a folder's files are read."""
    if sum(sizes) > _LARGEST:
        raise UserError(f"can't copy the saves in {place}: {_TOO_LARGE}")


def pack(saves: Saves) -> bytes:
    """A damaged file is set aside in the zip, as the game would do, so that the rest restores."""
    offered = OfferedSaves(saves)
    if offered.profile.damaged and offered.profile.write():
        warn("a save is damaged: the zip has it as a .bad file, beside what can still be used")
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in sorted(offered.files.items()):
            archive.writestr(f"{FOLDER}/{name}", contents)
    return data.getvalue()


def read(path: Path) -> Saves:
    """Refuses a zip unless the game can use all of it."""
    with path.open("rb") as file:
        data = file.read(_LARGEST + 1)
    try:
        saves = _unpack(data)
        if problem := OfferedSaves(saves).problem():
            raise _UnfitError(problem)
    except _UnfitError as error:
        raise UserError(f"can't restore {path}: {error}. Nothing was changed") from None
    return saves


def _unpack(data: bytes) -> Saves:
    """The one set of saves in a zip, wherever it is. A computer may have put it in capitals."""
    sets: dict[str, Saves] = {}
    for path, contents in _entries(data):
        # Some Windows programs write their own kind of slash.
        *folders, name = re.split(r"[/\\]", path.lower())
        if ".." in folders:
            raise _UnfitError(f"{path[:_LONGEST_PATH]} leads outside the zip")
        if SAVE_FILE.fullmatch(name):
            place = "/".join(folder for folder in folders if folder != ".")
            saves = sets.setdefault(place, {})
            if name in saves:
                raise _UnfitError(f"it holds {name} twice")
            saves[name] = contents
    if len(sets) > 1:
        first, second, *_ = (place[:_LONGEST_PATH] or "its top folder" for place in sorted(sets))
        where = f"in {first} and in {second}"
        raise _UnfitError(f"it holds more than one set of saves, {where}: zip only one")
    return next(iter(sets.values()), {})


def _entries(data: bytes) -> list[tuple[str, bytes]]:
    if len(data) > _LARGEST:
        raise _UnfitError(_TOO_LARGE)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = archive.infolist()
            if sum(entry.file_size for entry in entries) > _LARGEST:
                raise _UnfitError(_TOO_LARGE)
            for entry in entries:
                # Only these two are unpacked a little at a time, whatever size they claim.
                is_plain = entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
                # With one length damaged, the entries that follow pass for a comment.
                if not is_plain or b"PK\1\2" in entry.comment:
                    raise _UnfitError(_UNREADABLE)
            return [(entry.filename, archive.open(entry).read(_LARGEST + 1)) for entry in entries]
    except (zipfile.BadZipFile, zlib.error, EOFError, OverflowError, RuntimeError, ValueError):
        raise _UnfitError(_UNREADABLE) from None
