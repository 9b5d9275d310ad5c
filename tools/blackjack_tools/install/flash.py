"""Installs the game on a board that runs MicroPython."""

from rich.progress import BarColumn, DownloadColumn, Progress

from blackjack.board_file import parse

from ..errors import printable
from . import boards, bundle, connection
from .remote import Remote


def flash(port: str, board_file: bytes | None) -> None:
    """With no `board_file`, the wiring already on the board is kept. Saves are never touched."""
    with connection.connect(port) as board:
        pico = Remote(board)
        print(printable(f"Found {pico.firmware}, at {port}."))
        files = bundle.device_files(board_file or _current_wiring(pico))
        for note in _install(pico, files):
            print(note)
        for edit in pico.call("describe_edits"):
            print(f"Kept: {printable(edit)}.")
        print(f"Verified {len(files)} files. Restarting into the game.")


def read_wiring(pico: Remote) -> bytes | None:
    """None if the Pico has no board.py, or has some other program's."""
    entry = pico.call("find_wiring")
    if entry is None:
        return None
    source = pico.read(entry)
    is_ours = pico.call("has_game") or not parse(source).problems
    return source if is_ours else None


def _current_wiring(pico: Remote) -> bytes:
    source = read_wiring(pico)
    if source is None:
        return boards.load(None)
    kept = boards.keep(source, "the Pico's board.py (replace it with --board)")
    print("Keeping the wiring in its board.py.")
    return kept


def _install(pico: Remote, files: bundle.Files) -> list[str]:
    with Progress("Copying", BarColumn(), DownloadColumn()) as progress:
        # It stays hidden if the Pico has everything already.
        task = progress.add_task("", visible=False)

        def show(sent: int, total: int) -> None:
            progress.update(task, completed=sent, total=total, visible=True)

        return pico.send("install", files, show)
