"""blackjack console and replay."""

import sys
from argparse import Namespace

from blackjack import console as dialogues
from blackjack.core.games.casino import CasinoRound, check_bet
from blackjack.core.games.classic import ClassicRound
from blackjack.core.round import Seat
from blackjack.core.rules import MIN_BET, STARTING_CHIPS

from ..analysis import notation
from ..analysis import replay as replaying
from ..errors import warn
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
        help=f"chips before the bet (default: {STARTING_CHIPS})",
    )
    add_rules(parser)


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
        chips = [f"--{name}" for name in ("bet", "bankroll") if getattr(args, name) is not None]
        if unused := chips + rule_flags_given(args):
            warn(f"Classic has fixed rules and no chips, so it ignores {', '.join(unused)}")
        played = replaying.play(ClassicRound, cards, actions)
    else:
        rules = rules_of(args)
        bet = MIN_BET if args.bet is None else args.bet
        bankroll = STARTING_CHIPS if args.bankroll is None else args.bankroll
        check_bet(bet, bankroll)
        seats = [Seat(bet, bankroll)]
        played = replaying.play(lambda draw: CasinoRound(draw, rules, seats), cards, actions)
    report(args, replaying.as_json(played), replaying.as_text(played))
