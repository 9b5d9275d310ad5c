"""blackjack flash, build and doctor."""

import argparse
from argparse import Namespace
from pathlib import Path

from blackjack.board_file import parse

from .. import files
from ..errors import UserError, warn
from ..install import boards, clone, stock
from .arguments import Commands, add_board, add_command, at_least, warn_of_unused
from .page import build_page, build_site

_LONGEST_WAIT_SECONDS = 3600


def add_to(commands: Commands) -> None:
    parser = add_command(commands, flash, "install or update the game on a Pico, keeping its saves")
    _add_port(parser)
    _add_firmware(parser)
    parser.add_argument(
        "--yes", action="store_true", help="don't ask before replacing a Pico in BOOTSEL mode"
    )

    parser = add_command(commands, build, "write the game as a UF2 file, a folder or a web page")
    target = parser.add_mutually_exclusive_group(required=True)
    target.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="F.uf2",
        help="MicroPython and the game, to drop on a new Pico (it erases saves)",
    )
    target.add_argument("--folder", type=Path, help="the game's files, to copy with Thonny")
    target.add_argument("--page", type=Path, metavar="F.html", help="the handheld in one web page")
    target.add_argument(
        "--site", type=Path, metavar="DIR", help="the page, with an installer for a Pico"
    )
    add_board(parser)
    _add_firmware(parser)

    parser = add_command(commands, doctor, "check a Pico's firmware, panel and buttons")
    _add_port(parser)
    parser.add_argument(
        "--wait",
        type=_seconds,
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
        "--model", type=str.lower, choices=stock.MODELS, help="which board to download it for"
    )


def _seconds(text: str) -> int:
    if (seconds := at_least(0)(text)) > _LONGEST_WAIT_SECONDS:
        raise argparse.ArgumentTypeError(f"the longest wait is {_LONGEST_WAIT_SECONDS} seconds")
    return seconds


def flash(args: Namespace) -> None:
    from ..install import bootsel, bundle, connection
    from ..install import flash as flashing

    clone.warn_if_different()
    board = None if args.board is None else boards.load(args.board)
    place = connection.find(args.port)
    if isinstance(place, Path):
        contents = bundle.device_files(board or boards.load(None))
        bootsel.install(place, contents, args.firmware, _model(args), args.yes)
    else:
        warn_of_unused(args, "firmware model yes", "unless the Pico is in BOOTSEL mode")
        flashing.flash(place, board)


def build(args: Namespace) -> None:
    clone.warn_if_different()
    if args.folder:
        _build_folder(args)
    elif args.page:
        build_page(args)
    elif args.site:
        build_site(args)
    else:
        _build_image(args)


def _build_folder(args: Namespace) -> None:
    from ..install import bundle

    warn_of_unused(args, "firmware model", "with --folder")
    board = args.board
    if board is None and _holds_wiring(args.folder):
        board = str((args.folder / bundle.BOARD).absolute())
        print("Keeping the wiring in its board.py.")
    contents = bundle.device_files(boards.load(board))
    source = boards.find(board)
    # The folder's own board.py stays as it was typed, if the Pico can read it so.
    if files.is_same_file(args.folder / bundle.BOARD, source):
        typed = source.read_bytes()
        contents[bundle.BOARD] = contents[bundle.BOARD] if parse(typed).problems else typed
    for copy in bundle.write_folder(contents, args.folder, [source] if args.board else []):
        print(f"Kept the file that was there as {copy}.")
    print(f"Wrote {', '.join(contents)} to {args.folder}. Copy them to the Pico.")


def _holds_wiring(folder: Path) -> bool:
    """Not if its board.py is some other program's."""
    from ..install import bundle

    path = folder / bundle.BOARD
    return path.is_file() and ((folder / bundle.ARCHIVE).exists() or boards.is_sound(path))


def _build_image(args: Namespace) -> None:
    from ..install import bundle, image

    contents = bundle.device_files(boards.load(args.board))
    model = _model(args)
    stock_file = args.firmware or stock.MODELS[model or stock.DEFAULT].cached()
    files.refuse_overwrite(args.output, [stock_file, boards.find(args.board)])
    _write_image(args.output, image.build(contents, args.firmware, model), model or args.firmware)
    print("It replaces everything on the Pico, saves included. To update, use blackjack flash.")


def _write_image(output: Path, data: bytes, chosen_model: object) -> None:
    from ..install import bootsel

    if bootsel.model_of(output.parent):
        bootsel.copy(data, output)
        return
    files.write_whole({output: data})
    print(f"Wrote {output}. Hold BOOTSEL while you plug the Pico in, then drop it on the drive.")
    if not chosen_model:
        print("It is for the first Pico. For a W or a Pico 2, give --model.")


def _model(args: Namespace) -> str | None:
    """The one asked for, or else the one that the kit is built on, unless a file is given."""
    built_on = stock.KIT_MODELS.get(boards.find(args.board).stem)
    if built_on and args.model not in (None, built_on):
        warn(f"--board {args.board} is built on --model {built_on}, not {args.model}")
    return args.model or (None if args.firmware else built_on)


def doctor(args: Namespace) -> None:
    from ..install import connection
    from ..install.doctor import examine

    board = None if args.board is None else boards.load(args.board)
    place = connection.find(args.port)
    if isinstance(place, Path):
        raise UserError(
            f"the Pico at {place} is in BOOTSEL mode: replug it, or run blackjack flash"
        )
    if not examine(place, board, args.wait):
        raise SystemExit(1)
