"""blackjack flash, build and doctor."""

import argparse
from argparse import Namespace
from pathlib import Path

from ..errors import UserError
from ..install import boards
from ..install.stock import MODELS
from .arguments import Commands, add_board, add_command, at_least


def add_to(commands: Commands) -> None:
    parser = add_command(commands, flash, "install or update the game on a Pico, keeping its saves")
    _add_port(parser)
    _add_firmware(parser)
    parser.add_argument(
        "--yes", action="store_true", help="don't ask before replacing a Pico in BOOTSEL mode"
    )

    parser = add_command(commands, build, "write the game as one UF2 file, or as a folder of files")
    target = parser.add_mutually_exclusive_group(required=True)
    target.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="F.uf2",
        help="MicroPython and the game, to drag and drop",
    )
    target.add_argument("--folder", type=Path, help="the game's files, to copy with Thonny")
    add_board(parser)
    _add_firmware(parser)

    parser = add_command(commands, doctor, "check a Pico's firmware, panel and buttons")
    _add_port(parser)
    parser.add_argument(
        "--wait",
        type=at_least(0),
        default=10,
        metavar="SECONDS",
        help="how long to wait for each press; 0 skips them (default: 10)",
    )


def _add_port(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", help="a serial port or BOOTSEL drive (default: the one found)")
    add_board(parser, f"the one on the Pico, or else {boards.DEFAULT}")


def _add_firmware(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--firmware",
        type=Path,
        metavar="STOCK.uf2",
        help="MicroPython to use, in place of a download",
    )
    parser.add_argument(
        "--model", type=str.lower, choices=MODELS, help="which Pico to download it for"
    )


def flash(args: Namespace) -> None:
    from ..install import bootsel, bundle, connection
    from ..install import flash as flashing

    board = boards.load(args.board) if args.board else None
    place = connection.find(args.port)
    if isinstance(place, Path):
        files = bundle.device_files(board or boards.load(None))
        bootsel.install(place, files, args.firmware, args.model, args.yes)
    else:
        flashing.flash(place, board)


def build(args: Namespace) -> None:
    from ..install import bundle, image

    if args.folder and (args.firmware or args.model):
        raise UserError("--firmware and --model go with -o, not with --folder")
    files = bundle.device_files(boards.load(args.board))
    if args.folder:
        for copy in bundle.write_folder(files, args.folder):
            print(f"Kept the file that was there as {copy}.")
        print(f"Wrote {', '.join(files)} to {args.folder}. Copy them to the Pico.")
        return
    if args.firmware and args.output.resolve() == args.firmware.resolve():
        raise UserError(
            f"-o would overwrite the firmware file {args.firmware}: choose another name"
        )
    args.output.write_bytes(image.build(files, args.firmware, args.model))
    print(
        f"Wrote {args.output}. Hold BOOTSEL while you plug the Pico in, then drop it on the drive."
    )
    print("It replaces everything on the Pico, saves included. To update, use blackjack flash.")


def doctor(args: Namespace) -> None:
    from ..install import connection
    from ..install.doctor import examine

    board = boards.load(args.board) if args.board else None
    place = connection.find(args.port)
    if isinstance(place, Path):
        raise UserError(
            f"the Pico at {place} is in BOOTSEL mode: replug it, or run blackjack flash"
        )
    if not examine(place, board, args.wait):
        raise SystemExit(1)
