"""blackjack backup and restore."""

import argparse
from argparse import Namespace
from pathlib import Path

from .. import files
from ..asking import ask
from ..backup import in_folder, saves_zip
from ..errors import UserError, printable
from ..simulator.standin.offered import OfferedSaves
from .arguments import Commands, add_command


def add_to(commands: Commands) -> None:
    _add_places(add_command(commands, backup, "copy the saves to a zip file"))
    parser = add_command(commands, restore, "replace the saves with those in a zip file")
    _add_places(parser)
    parser.add_argument("--yes", action="store_true", help="don't ask first")


def _add_places(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("zip", type=Path, metavar="F.zip", help="the same zip as the web page's")
    place = parser.add_mutually_exclusive_group()
    place.add_argument("--save-dir", type=Path, help="a saves folder, in place of a Pico")
    place.add_argument("--port", help="the Pico's serial port (default: the one found)")


def backup(args: Namespace) -> None:
    if args.save_dir:
        folder = in_folder.find(args.save_dir)
        files.refuse_overwrite(args.zip, in_folder.paths(folder).values())
        saves = in_folder.read(folder)
    else:
        from ..backup import on_pico

        saves = on_pico.read(_port(args))
    if not saves:
        raise UserError(f"there are no saves in {args.save_dir or 'the Pico'}")
    files.write_whole({args.zip: saves_zip.pack(saves)})
    _list_players(f"Wrote {args.zip}", saves)


def restore(args: Namespace) -> None:
    saves = saves_zip.read(args.zip)
    port = None if args.save_dir else _port(args)
    place = printable(f"in {args.save_dir}" if port is None else f"on the Pico at {port}")
    _list_players(f"Checked {args.zip}", saves)
    if not (args.yes or ask(f"Replace the saves {place} with these (y/N)? ")):
        raise UserError("nothing was changed: to restore, answer yes or give --yes")
    if port is None:
        in_folder.replace(args.save_dir, saves)
    else:
        from ..backup import on_pico

        on_pico.replace(port, saves)
    print(f"Restored the saves {place}.")


def _port(args: Namespace) -> str:
    from ..install import connection

    place = connection.find(args.port)
    if isinstance(place, Path):
        raise UserError(f"the Pico at {place} is in BOOTSEL mode: plug it in again without BOOTSEL")
    return place


def _list_players(heading: str, saves: saves_zip.Saves) -> None:
    offered = OfferedSaves(saves)
    print(printable(heading))
    # A newer version's players can't be read, but its files can still be copied.
    for line in [offered.problem()] if offered.profile.too_new else offered.players():
        print(f"  {printable(line)}")
