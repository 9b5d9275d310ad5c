"""blackjack play."""

import json
import os
import shutil
import sys
from argparse import Namespace
from pathlib import Path

from blackjack.board_file import parse

from .. import files, folders
from ..backup import in_folder
from ..errors import UserError, complain, warn
from ..install import boards, clone
from ..simulator import keys
from .arguments import Commands, add_board, add_command, integer
from .page import play_in_browser


def add_to(commands: Commands) -> None:
    parser = add_command(commands, play, "play the handheld's own firmware on this computer")
    parser.add_argument("--browser", action="store_true", help="in a web page, not this terminal")
    add_board(parser)
    parser.add_argument("--seed", type=integer, help="fix the deals")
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
    parser.add_argument("--json", action="store_true", help="print the last screen in words")


def play(args: Namespace) -> None:
    clone.warn_if_different()
    board = boards.load(args.board)
    if args.browser:
        play_in_browser(args, board)
    elif args.keys is None and sys.stdin.isatty():
        _play_live(args, board)
    else:
        _play_scripted(args, board)


def _play_live(args: Namespace, board: bytes) -> None:
    from ..simulator import process, unix_port

    for flag in ("screenshot", "json"):
        if getattr(args, flag):
            raise UserError(f"--{flag} needs --keys, or keys piped in")
    try:
        unix_port.find()
    except UserError as error:
        if os.environ.get("MICROPYTHON"):
            raise
        complain(f"playing in the browser instead, since {error}")
        play_in_browser(args, board)
        return
    # Not sooner: where there is no unix port, there may be no termios.
    from ..simulator import terminal

    console = terminal.open_console()
    save_dir = args.save_dir or folders.saves()
    in_folder.prepare_to_play(save_dir)
    with process.start("live", board, args.seed, save_dir) as running:
        terminal.play(running, console, keys.of_board(parse(board)))


def _play_scripted(args: Namespace, board: bytes) -> None:
    from ..simulator import pictures, process

    if args.screenshot:
        # Checked first, since the keys may change the saves.
        pictures.format_of(args.screenshot)
        files.refuse_overwrite(args.screenshot, [boards.find(args.board)])
    typed = args.keys
    if typed is None:
        typed = files.as_sent(sys.stdin).read(keys.LONGEST_SCRIPT + 1)
    script = keys.read(typed, parse(board))
    if args.save_dir:
        in_folder.prepare_to_play(args.save_dir)
    run = process.run_keys(script, board, args.seed, args.save_dir)
    pixels = run.frames[-1].pixels
    if args.screenshot:
        pictures.save_screenshot(pixels, args.screenshot)
    if args.json:
        print(json.dumps(run.words))
        return
    columns = shutil.get_terminal_size().columns if sys.stdout.isatty() else pictures.WIDTH
    lines = pictures.to_text(pixels, columns, pictures.HEIGHT)
    print("\n".join(lines))
    if len(lines[0]) > columns:
        warn(f"the terminal is too narrow for the picture, which needs {len(lines[0])} columns")
