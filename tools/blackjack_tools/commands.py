"""What each subcommand does with its arguments. Slow imports wait until they are needed."""

import json
import shutil
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from blackjack import console as dialogues
from blackjack.core.casino import CasinoRound
from blackjack.core.classic import ClassicRound
from blackjack.core.rules import Rules

from . import boards, folders, notation
from . import replay as replaying
from .errors import UserError


def play(args: Namespace) -> None:
    from . import pictures, simulator, unix_port

    board = boards.load(args.board)
    if args.keys is None and sys.stdin.isatty():
        if args.screenshot:
            raise UserError("--screenshot needs --keys, or keys piped in")
        if not sys.stdout.isatty():
            raise UserError("the output isn't a terminal: give --keys to play without one")
        unix_port.find()  # Fails clearly where there is no unix port, and so no termios.
        from . import terminal

        with simulator.start("live", board, args.seed, args.save_dir or folders.saves()) as process:
            terminal.play(process)
        return
    keys = simulator.parse_keys(sys.stdin.read() if args.keys is None else args.keys)
    pixels = simulator.run_keys(keys, board, args.seed, args.save_dir)[-1].pixels
    columns = shutil.get_terminal_size().columns if sys.stdout.isatty() else pictures.WIDTH
    print("\n".join(pictures.to_text(pixels, columns, pictures.HEIGHT)))
    if args.screenshot:
        pictures.save_screenshot(pixels, args.screenshot)


def console(args: Namespace) -> None:
    def ask(question: str) -> str:
        answer = input(question).lstrip("\ufeff")
        if not sys.stdin.isatty():
            # A terminal shows what was typed. Without one, the dialogue would lack its answers.
            print(answer.strip())
        return answer

    (dialogues.party if args.game == "party" else dialogues.classic)(ask)


def replay(args: Namespace) -> None:
    cards, actions = notation.parse_cards(args.cards), notation.parse_actions(args.actions)
    if args.game == "classic":
        played = replaying.play(ClassicRound, cards, actions)
    else:
        rules = _rules(args)
        played = replaying.play(
            lambda draw: CasinoRound(draw, rules, args.bet, args.bankroll), cards, actions
        )
    _report(args, replaying.as_json(played), replaying.as_text(played))


def advise(args: Namespace) -> None:
    from .advise import advise

    advice = advise(notation.parse_cards(args.hand), notation.parse_cards(args.up), _rules(args))
    _report(args, advice.as_json(), advice.as_text())


def simulate(args: Namespace) -> None:
    from rich.console import Console
    from rich.progress import Progress

    from .simulate import simulate

    with Progress(
        console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    ) as progress:
        task = progress.add_task("Playing", total=args.rounds)
        result = simulate(
            _rules(args), args.rounds, args.seed, lambda done: progress.advance(task, done)
        )
    _report(args, result.as_json(), result.as_text())


def build(args: Namespace) -> None:
    from . import bundle, image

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


def flash(args: Namespace) -> None:
    from . import bootsel, bundle, connection
    from . import flash as flashing

    board = boards.load(args.board) if args.board else None
    place = connection.find(args.port)
    if isinstance(place, Path):
        files = bundle.device_files(board or boards.load(None))
        bootsel.install(place, files, args.firmware, args.model, args.yes)
    else:
        flashing.flash(place, board)


def doctor(args: Namespace) -> None:
    from . import connection
    from .doctor import examine

    board = boards.load(args.board) if args.board else None
    place = connection.find(args.port)
    if isinstance(place, Path):
        raise UserError(
            f"the Pico at {place} is in BOOTSEL mode: replug it, or run blackjack flash"
        )
    if not examine(place, board, args.wait):
        raise SystemExit(1)


def _rules(args: Namespace) -> Rules:
    return Rules(args.decks, args.soft17 == "hit", args.das, args.surrender, args.payout == "6:5")


def _report(args: Namespace, data: dict[str, Any], text: str) -> None:
    print(json.dumps(data) if args.json else text)
