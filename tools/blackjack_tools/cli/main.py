"""Gathers the commands, runs one, and turns a failure into one line."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import metadata
from typing import NoReturn

from blackjack.core.round import RuleError

from ..errors import UserError, complain
from . import analysis, install, play, replay, stats


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see {self.prog} --help)")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="blackjack", description="Pocket blackjack for a Raspberry Pi Pico.")
    parser.add_argument("--version", action="version", version=metadata.version("pico-blackjack"))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for group in (play, install, replay, analysis, stats):
        group.add_to(commands)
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
    complain(message)
    return 2
