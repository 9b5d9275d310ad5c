"""Installs the game on a board that runs MicroPython."""

import hashlib
import stat
from collections.abc import Iterator

from mpremote.transport_serial import SerialTransport
from rich.progress import BarColumn, DownloadColumn, Progress

from blackjack.board_file import parse

from ..errors import UserError, printable
from . import boards, bundle, connection
from .bundle import ARCHIVE, BOARD, MAIN, Files

_CHUNK_SIZE = 1024


def flash(port: str, board_file: bytes | None) -> None:
    """With no `board_file`, the wiring already on the board is kept. Saves are never touched."""
    with connection.connect(port) as device:
        print(f"Found {connection.check_version(device)}, at {port}.")
        files = bundle.device_files(board_file or _current_wiring(device))
        if changes := outdated(device, files):
            _install(device, changes)
        for edit in edits(device):
            print(f"Kept: {printable(describe_edit(edit))}.")
        print(f"Verified {len(files)} files. Restarting into the game.")


def outdated(device: SerialTransport, files: Files) -> Files:
    """Those of the files that are missing from the board, or different there."""
    return {name: data for name, data in files.items() if not _holds(device, name, data)}


def read_wiring(device: SerialTransport) -> bytes | None:
    """None if the Pico has no board.py, or has some other program's."""
    if not device.fs_exists(BOARD):
        return None
    source = bytes(device.fs_readfile(BOARD))
    is_ours = device.fs_exists(ARCHIVE) or not parse(source).problems
    return source if is_ours else None


def edits(device: SerialTransport) -> list[str]:
    """The source files under lib/ that blackjack_archive runs in place of the game's own."""
    tops = [f"lib/{top}" for top in bundle.PACKAGES]
    return sorted(path for top in tops if device.fs_isdir(top) for path in _sources(device, top))


def describe_edit(path: str) -> str:
    return f"{path} runs in place of the game's own, until you delete it"


def _sources(device: SerialTransport, folder: str) -> Iterator[str]:
    # Not fs_listdir, which can't take a name with a quote in it.
    for name, mode in device.eval(f"[entry[:2] for entry in os.ilistdir({folder!r})]"):
        if stat.S_ISDIR(mode):
            yield from _sources(device, f"{folder}/{name}")
        elif name.endswith(".py"):
            yield f"{folder}/{name}"


def _holds(device: SerialTransport, name: str, data: bytes) -> bool:
    if not device.fs_exists(name):
        return False
    return bool(device.fs_hashfile(name, "sha256", _CHUNK_SIZE) == hashlib.sha256(data).digest())


def _current_wiring(device: SerialTransport) -> bytes:
    source = read_wiring(device)
    if source is None:
        return boards.load(None)
    kept = boards.keep(source, "the Pico's board.py (replace it with --board)")
    print("Keeping the wiring in its board.py.")
    return kept


def _install(device: SerialTransport, files: Files) -> None:
    """Nothing is replaced until everything has arrived, so an interruption breaks nothing."""
    with Progress("Copying", BarColumn(), DownloadColumn()) as progress:
        task = progress.add_task("", total=sum(map(len, files.values())))
        copied = 0
        for name, data in files.items():
            device.fs_writefile(
                f"{name}.part",
                data,
                _CHUNK_SIZE,
                lambda written, _, start=copied: progress.update(task, completed=start + written),
            )
            copied += len(data)
            if not _holds(device, f"{name}.part", data):
                raise UserError(f"{name} doesn't read back as it was written: run this again")
    for name in files:
        if name in (MAIN, BOARD) and device.fs_exists(name):
            copy = next(copy for copy in bundle.backup_names(name) if not device.fs_exists(copy))
            device.exec(f"os.rename({name!r}, {copy!r})")
            print(f"Kept the Pico's own {name} as {copy}.")
        device.exec(f"os.rename('{name}.part', {name!r})")
