"""Arguments that several commands share."""

import argparse
import json
from argparse import Namespace
from collections.abc import Callable
from typing import Any, TypeAlias

from blackjack.core.rules import DECK_CHOICES, Rules

from ..install import boards

Commands: TypeAlias = "argparse._SubParsersAction[Any]"


def add_command(
    commands: Commands, run: Callable[[Namespace], None], summary: str
) -> argparse.ArgumentParser:
    """The command takes its name from the function that runs it."""
    parser: argparse.ArgumentParser = commands.add_parser(
        run.__name__, help=summary, description=summary
    )
    parser.set_defaults(run=run)
    return parser


def at_least(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        digits = text.replace(",", "").replace("_", "").strip()
        if not digits.isdecimal() or int(digits) < least:
            raise argparse.ArgumentTypeError(f"{text!r} isn't a whole number of {least} or more")
        return int(digits)

    return whole_number


def add_board(parser: argparse.ArgumentParser, default: str = boards.DEFAULT) -> None:
    presets = ", ".join(boards.presets())
    parser.add_argument(
        "--board", help=f"your own board file, or one of {presets} (default: {default})"
    )


def add_rules(parser: argparse.ArgumentParser) -> None:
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


def rules_of(args: Namespace) -> Rules:
    return Rules(args.decks, args.soft17 == "hit", args.das, args.surrender, args.payout == "6:5")


def report(args: Namespace, data: dict[str, Any], text: str) -> None:
    print(json.dumps(data) if args.json else text)
