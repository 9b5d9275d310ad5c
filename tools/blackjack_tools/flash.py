"""Installs the game on a board that runs MicroPython."""

import hashlib
from pathlib import PurePosixPath

from mpremote.transport_serial import SerialTransport
from rich.progress import BarColumn, DownloadColumn, Progress

from blackjack.wiring import Board

from . import boards, bundle, connection
from .bundle import BOARD, MAIN, Files
from .errors import UserError

_PARTIAL = "blackjack.part"
_CHUNK_SIZE = 1024
# At the top of the flash, these would be imported in place of lib/blackjack.
_RIVALS = ("blackjack", "blackjack.py", "blackjack.mpy")
_SURVEY = """
import binascii, hashlib
def survey(path):
    try:
        is_folder = os.stat(path)[0] & 0x4000
    except OSError:
        return {}
    found = {}
    if is_folder:
        for name in os.listdir(path):
            found.update(survey(path + '/' + name))
    else:
        digest = hashlib.sha256()
        with open(path, 'rb') as file:
            while chunk := file.read(1024):
                digest.update(chunk)
        found[path] = binascii.hexlify(digest.digest()).decode()
    return found
"""


def flash(port: str, board_file: bytes | None) -> None:
    """With no `board_file`, the wiring already on the board is kept."""
    with connection.connect(port) as device:
        print(f"Found {connection.check_version(device)}, at {port}.")
        installed = survey(device)
        files = bundle.device_files(board_file or _current_wiring(device, installed))
        if outdated(files, installed):
            _install(device, files, installed)
            if wrong := outdated(files, survey(device)):
                raise UserError(f"{wrong[0]} doesn't read back as it was written: run this again")
        print(f"Verified {len(files)} files. Restarting into the game.")


def survey(device: SerialTransport) -> dict[str, str]:
    """The SHA-256 of each file in the places that the game uses. Saves aren't among them."""
    device.exec(_SURVEY)
    found: dict[str, str] = {}
    for path in (MAIN, BOARD, *bundle.CODE_FOLDERS):
        found |= device.eval(f"survey({path!r})")
    return found


def outdated(files: Files, installed: dict[str, str]) -> list[str]:
    """The paths that are missing, different, or shouldn't be there."""
    wanted = {path: hashlib.sha256(data).hexdigest() for path, data in files.items()}
    paths = [*wanted, *(path for path in installed if _is_leftover(path, files))]
    return [path for path in paths if wanted.get(path) != installed.get(path)]


def _is_leftover(path: str, files: Files) -> bool:
    """Compiled code of another release, or a source that would be run in place of ours."""
    if path.endswith(".mpy"):
        return path not in files and path.startswith("lib/blackjack/")
    return path.removesuffix(".py") + ".mpy" in files


def _current_wiring(device: SerialTransport, installed: dict[str, str]) -> bytes:
    if BOARD in installed:
        source = bytes(device.fs_readfile(BOARD))
        # Until the game is installed, a board.py may belong to some other program.
        if "hal/boot.mpy" in installed or not Board(source).problems:
            boards.check(source, "the board's board.py (replace it with --board)")
            print("Keeping the wiring in its board.py.")
            return source
    return boards.load(None)


def _install(device: SerialTransport, files: Files, installed: dict[str, str]) -> None:
    changes = outdated(files, installed)
    # main.py goes first and comes back last, so a half-installed game never runs.
    if MAIN in installed and MAIN in changes:
        _keep_copy(device, MAIN)
    elif MAIN in installed:
        device.fs_rmfile(MAIN)
    for path in changes:
        if path.endswith(".mpy") and path not in files:
            device.fs_rmfile(path)
        elif path.endswith(".py") and path in installed and path != MAIN:
            _keep_copy(device, path)
    for path in filter(device.fs_exists, _RIVALS):
        _keep_copy(device, path)
    to_copy = [path for path in files if path in changes or path == MAIN]
    for folder in sorted({str(up) for path in to_copy for up in PurePosixPath(path).parents[:-1]}):
        if not device.fs_exists(folder):
            device.fs_mkdir(folder)
    with Progress("Copying", BarColumn(), DownloadColumn()) as progress:
        task = progress.add_task("", total=sum(len(files[path]) for path in to_copy))
        for path in to_copy:
            device.fs_writefile(_PARTIAL, files[path], chunk_size=_CHUNK_SIZE)
            device.exec(f"os.rename({_PARTIAL!r}, {path!r})")
            progress.advance(task, len(files[path]))


def _keep_copy(device: SerialTransport, path: str) -> None:
    copy = next(name for name in bundle.backup_names(path) if not device.fs_exists(name))
    device.exec(f"os.rename({path!r}, {copy!r})")
    print(f"Kept the board's own {path} as {copy}.")
