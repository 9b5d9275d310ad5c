"""The `blackjack` command's arguments, and how it ends."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib import metadata
from pathlib import Path
from typing import NoReturn

from blackjack.core.player import STARTING_CHIPS
from blackjack.core.round import RuleError
from blackjack.core.rules import DECK_CHOICES, MIN_BET

from . import boards, commands
from .errors import UserError
from .stock import MODELS


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see {self.prog} --help)")


def _at_least(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        digits = text.replace(",", "").replace("_", "").strip()
        if not digits.isdecimal() or int(digits) < least:
            raise argparse.ArgumentTypeError(f"{text!r} isn't a whole number of {least} or more")
        return int(digits)

    return whole_number


def _add_board(parser: argparse.ArgumentParser, default: str = boards.DEFAULT) -> None:
    presets = ", ".join(boards.presets())
    parser.add_argument(
        "--board", help=f"your own board file, or one of {presets} (default: {default})"
    )


def _add_port(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", help="a serial port or BOOTSEL drive (default: the one found)")
    _add_board(parser, f"the one on the Pico, or else {boards.DEFAULT}")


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


def _add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    rules = parser.add_argument_group("Casino's table rules")
    switch = argparse.BooleanOptionalAction
    rules.add_argument("--decks", type=int, choices=DECK_CHOICES, default=6, help="default: 6")
    rules.add_argument(
        "--soft17",
        type=str.lower,
        choices=("stand", "hit"),
        default="stand",
        help="the dealer's play on soft 17 (default: stand)",
    )
    rules.add_argument(
        "--das", action=switch, default=True, help="double after split (default: yes)"
    )
    rules.add_argument(
        "--surrender", action=switch, default=True, help="late surrender (default: yes)"
    )
    rules.add_argument(
        "--payout", choices=("3:2", "6:5"), default="3:2", help="what a natural pays (default: 3:2)"
    )


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="blackjack", description="Pocket blackjack for a Raspberry Pi Pico.")
    parser.add_argument("--version", action="version", version=metadata.version("pico-blackjack"))
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(run: Callable[[argparse.Namespace], None], summary: str) -> argparse.ArgumentParser:
        subparser = subparsers.add_parser(run.__name__, help=summary, description=summary)
        subparser.set_defaults(run=run)
        return subparser

    play = command(commands.play, "play the handheld's own firmware in this terminal")
    _add_board(play)
    play.add_argument("--seed", type=int, help="fix the deals")
    play.add_argument(
        "--save-dir",
        type=Path,
        help="where saves go (default: your data folder, or nowhere with scripted keys)",
    )
    play.add_argument(
        "--keys", help='play these and print the last screen: "s s h" (h, s tap; H, S hold; b both)'
    )
    play.add_argument("--screenshot", type=Path, metavar="F.png", help="also save the last screen")

    flash = command(commands.flash, "install or update the game on a Pico, keeping its saves")
    _add_port(flash)
    _add_firmware(flash)
    flash.add_argument(
        "--yes", action="store_true", help="don't ask before replacing a Pico in BOOTSEL mode"
    )

    build = command(commands.build, "write the game as one UF2 file, or as a folder of files")
    target = build.add_mutually_exclusive_group(required=True)
    target.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="F.uf2",
        help="MicroPython and the game, to drag and drop",
    )
    target.add_argument("--folder", type=Path, help="the game's files, to copy with Thonny")
    _add_board(build)
    _add_firmware(build)

    doctor = command(commands.doctor, "check a Pico's firmware, panel and buttons")
    _add_port(doctor)
    doctor.add_argument(
        "--wait",
        type=_at_least(0),
        default=10,
        metavar="SECONDS",
        help="how long to wait for each press; 0 skips them (default: 10)",
    )

    console = command(commands.console, "play as a text dialogue")
    console.add_argument("game", type=str.lower, choices=("party", "classic"))

    replay = command(commands.replay, "play one round from stacked cards")
    replay.add_argument("game", type=str.lower, choices=("classic", "casino"))
    replay.add_argument("--cards", required=True, help='in the order dealt: "A 6 K 5"')
    replay.add_argument("--actions", default="", help='in the order played: "hit stay"')
    replay.add_argument("--bet", type=_at_least(0), default=MIN_BET, help="default: %(default)s")
    replay.add_argument(
        "--bankroll",
        type=_at_least(0),
        default=STARTING_CHIPS,
        help="chips before the bet (default: %(default)s)",
    )
    _add_rules(replay)

    advise = command(commands.advise, "the coach's play and odds for a hand, from a fresh shoe")
    advise.add_argument("--hand", required=True, help='your cards: "10 6"')
    advise.add_argument("--up", required=True, help="the dealer's face-up card")
    _add_rules(advise)

    simulate = command(commands.simulate, "measure the house edge against basic strategy")
    simulate.add_argument(
        "--rounds", type=_at_least(1), default=1_000_000, help="default: a million"
    )
    simulate.add_argument("--seed", type=int, help="make the run repeatable")
    _add_rules(simulate)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", newline=None)
    try:
        parser = _parser()
        args = parser.parse_args(arguments)
        if "run" in args:
            args.run(args)
        else:
            parser.print_help()
        sys.stdout.flush()
    except (UserError, RuleError) as error:
        return _fail(str(error))
    except BrokenPipeError:
        # The reader has gone. Without this, Python complains again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return 130
    return 0


def _fail(message: str) -> int:
    print(f"blackjack: {message}", file=sys.stderr)
    return 2
