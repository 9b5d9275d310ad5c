"""The saves on a Pico."""

from pathlib import PurePosixPath

from .. import folders
from ..install import connection
from ..install.remote import Remote
from . import in_folder, saves_zip
from .saves_zip import SAVE_FILE, Saves


def read(port: str) -> Saves:
    with connection.connect(port) as board:
        return _read(Remote(board))


def replace(port: str, saves: Saves) -> None:
    """The saves that were there are first kept as a zip on this computer."""
    with connection.connect(port) as board:
        pico = Remote(board)
        in_folder.keep(_read(pico), folders.saves())
        pico.send("restore", saves)


def _read(pico: Remote) -> Saves:
    listed = {PurePosixPath(entry[0]).name: entry for entry in pico.call("list_saves")}
    entries = {name: entry for name, entry in listed.items() if SAVE_FILE.fullmatch(name)}
    saves_zip.check_sizes((size for _, size, _ in entries.values()), "the Pico's saves folder")
    return {name: pico.read(entry) for name, entry in entries.items()}
