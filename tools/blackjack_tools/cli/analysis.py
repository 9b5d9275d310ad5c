"""blackjack advise and simulate."""

import sys
from argparse import Namespace

from ..analysis import notation
from .arguments import Commands, add_command, add_rules, at_least, report, rules_of


def add_to(commands: Commands) -> None:
    parser = add_command(
        commands, advise, "the coach's play and odds for a hand, from a fresh shoe"
    )
    parser.add_argument("--hand", required=True, help='your cards: "10 6"')
    parser.add_argument("--up", required=True, help="the dealer's face-up card")
    add_rules(parser)

    parser = add_command(commands, simulate, "measure the house edge against basic strategy")
    parser.add_argument("--rounds", type=at_least(1), default=1_000_000, help="default: a million")
    parser.add_argument("--seed", type=int, help="make the run repeatable")
    add_rules(parser)


def advise(args: Namespace) -> None:
    from ..analysis.advise import advise

    advice = advise(notation.parse_cards(args.hand), notation.parse_cards(args.up), rules_of(args))
    report(args, advice.as_json(), advice.as_text())


def simulate(args: Namespace) -> None:
    from rich.console import Console
    from rich.progress import Progress

    from ..analysis.simulate import simulate

    with Progress(
        console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    ) as progress:
        task = progress.add_task("Playing", total=args.rounds)
        result = simulate(
            rules_of(args), args.rounds, args.seed, lambda done: progress.advance(task, done)
        )
    report(args, result.as_json(), result.as_text())
