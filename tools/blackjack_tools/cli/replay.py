"""blackjack console and replay."""

import sys
from argparse import Namespace

from blackjack import console as dialogues
from blackjack.core.games.casino import CasinoRound, check_bet
from blackjack.core.games.classic import ClassicRound
from blackjack.core.round import Seat
from blackjack.core.rules import MAX_BET, MIN_BET, STARTING_CHIPS, TABLE_NAMES, TABLES

from ..analysis import notation
from ..analysis import replay as replaying
from ..errors import UserError, printable, warn
from ..files import as_sent
from .arguments import (
    Commands,
    add_command,
    add_rules,
    at_least,
    report,
    rule_flags_given,
    rules_of,
)


def add_to(commands: Commands) -> None:
    parser = add_command(commands, console, "play as a text dialogue")
    parser.add_argument("game", type=str.lower, choices=("party", "classic"))

    parser = add_command(commands, replay, "play one round from stacked cards")
    parser.add_argument("game", type=str.lower, choices=("classic", "casino"))
    parser.add_argument("--cards", required=True, help='in the order dealt: "A 6 K 5"')
    parser.add_argument("--actions", default="", help='in the order played: "hit stay"')
    parser.add_argument("--bet", type=at_least(0), help=f"default: {MIN_BET}")
    parser.add_argument(
        "--bankroll",
        type=at_least(0),
        help=f"chips before the bet (default: {STARTING_CHIPS}, or more at a higher table)",
    )
    add_rules(parser)


def console(args: Namespace) -> None:
    play = dialogues.party if args.game == "party" else dialogues.classic
    play(input if sys.stdin.isatty() else _ask_a_pipe)


def _ask_a_pipe(question: str) -> str:
    print(question, end="", flush=True)
    answer = as_sent(sys.stdin).readline()
    if not answer:
        raise EOFError
    # A terminal shows what was typed. Without one, the dialogue would lack its answers.
    print(printable(answer.strip()))
    return answer


def replay(args: Namespace) -> None:
    cards = notation.parse_cards(args.cards)
    actions = notation.parse_actions(args.actions)
    if args.game == "classic":
        chips = [f"--{name}" for name in ("bet", "bankroll") if getattr(args, name) is not None]
        if unused := chips + rule_flags_given(args):
            warn(f"Classic has fixed rules and no chips, so it ignores {', '.join(unused)}")
        played = replaying.play(ClassicRound, cards, actions)
    else:
        rules = rules_of(args)
        bet = MIN_BET if args.bet is None else args.bet
        stakes = _stakes_for(bet)
        bankroll = STARTING_CHIPS * stakes if args.bankroll is None else args.bankroll
        check_bet(bet, bankroll, stakes)
        seats = [Seat(bet, bankroll)]
        played = replaying.play(lambda draw: CasinoRound(draw, rules, seats), cards, actions)
    report(args, replaying.as_json(played), replaying.as_text(played))


def _stakes_for(bet: int) -> int:
    """Those of the lowest table that takes the bet."""
    limits = []
    for (stakes, _), name in zip(TABLES, TABLE_NAMES):
        least = MIN_BET * stakes
        most = MAX_BET * stakes
        if bet in range(least, most + 1, least):
            return stakes
        limits.append(f"of {least} up to {most} ({name})")
    raise UserError(f"no table takes a bet of {bet}: it must be a multiple {', or '.join(limits)}")
