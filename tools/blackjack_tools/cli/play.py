"""blackjack play."""

import shutil
import sys
from argparse import Namespace
from pathlib import Path

from .. import folders
from ..errors import UserError
from ..install import boards
from .arguments import Commands, add_board, add_command


def add_to(commands: Commands) -> None:
    parser = add_command(commands, play, "play the handheld's own firmware in this terminal")
    add_board(parser)
    parser.add_argument("--seed", type=int, help="fix the deals")
    parser.add_argument(
        "--save-dir",
        type=Path,
        help="where saves go (default: your data folder, or nowhere with scripted keys)",
    )
    parser.add_argument(
        "--keys", help='play these and print the last screen: "s s h" (h, s tap; H, S hold; b both)'
    )
    parser.add_argument(
        "--screenshot", type=Path, metavar="F.png", help="also save the last screen"
    )


def play(args: Namespace) -> None:
    from ..simulator import pictures, process, unix_port

    board = boards.load(args.board)
    if args.keys is None and sys.stdin.isatty():
        if args.screenshot:
            raise UserError("--screenshot needs --keys, or keys piped in")
        if not sys.stdout.isatty():
            raise UserError("the output isn't a terminal: give --keys to play without one")
        unix_port.find()  # Fails clearly where there is no unix port, and so no termios.
        from ..simulator import terminal

        with process.start("live", board, args.seed, args.save_dir or folders.saves()) as running:
            terminal.play(running)
        return
    keys = process.parse_keys(sys.stdin.read() if args.keys is None else args.keys)
    pixels = process.run_keys(keys, board, args.seed, args.save_dir)[-1].pixels
    columns = shutil.get_terminal_size().columns if sys.stdout.isatty() else pictures.WIDTH
    print("\n".join(pictures.to_text(pixels, columns, pictures.HEIGHT)))
    if args.screenshot:
        pictures.save_screenshot(pixels, args.screenshot)
