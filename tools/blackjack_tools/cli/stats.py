"""blackjack stats."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from .. import folders
from ..analysis.stats import SaveFiles, as_json, as_text
from ..backup import in_folder
from .arguments import Commands, add_command, report


def add_to(commands: Commands) -> None:
    parser = add_command(commands, stats, "show each player's chips, record and training")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--save-dir", type=Path, help="a saves folder (default: the simulator's)")
    source.add_argument("--port", help="read a Pico's saves from this serial port")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def stats(args: Namespace) -> None:
    found = _on_board(args.port) if args.port else _in_folder(args.save_dir)
    report(args, found, as_text(found))


def _in_folder(chosen: Path | None) -> dict[str, Any]:
    folder = in_folder.find(chosen) if chosen else folders.saves()
    if in_folder.is_being_restored(folder):
        saves = in_folder.read(folder)
        return as_json(SaveFiles(saves, lambda name, most: saves[name][:most]))
    paths = in_folder.paths(folder) if folder.is_dir() else {}

    def fetch(name: str, most: int) -> bytes:
        with paths[name].open("rb") as file:
            return file.read(most)

    return as_json(SaveFiles(paths, fetch))


def _on_board(port: str) -> dict[str, Any]:
    from ..install import connection

    with connection.connect(port) as board:
        listing = board.eval("os.listdir('saves') if 'saves' in os.listdir() else []")

        def fetch(name: str, most: int) -> bytes:
            board.exec(f"with open('saves/{name}', 'rb') as file: data = file.read({most})")
            return bytes(board.eval("data"))

        return as_json(SaveFiles(listing, fetch))
