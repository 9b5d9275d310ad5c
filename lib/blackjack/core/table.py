"""A Casino table: a shoe, the rules, and the round being played."""

from ..options import Rules
from .games.casino import CasinoRound, check_bet
from .round import Round, RuleError, Seat
from .rules import MAX_HANDS, MIN_BET, largest_bet
from .shoe import Shoe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from .chance import Random

    RobotPlay = Callable[[CasinoRound], str]

    class Bettors(Protocol):
        """Whose chips are played for: a `Player`, or everyone in a `Match`."""

        stakes: int

        def purses(self) -> list[int]:
            """The chips of each who will bet, in the order of their seats."""

        def settle(self, played: Round) -> None: ...


# Cards decided ahead and saved, so an action made again after a power cut draws the same ones.
_LOOK_AHEAD = 16


def robot_seat(bet: int) -> Seat:
    """A robot, with chips enough to insure, and to split and double every hand."""
    return Seat(bet, bet * (2 * MAX_HANDS + 1), is_robot=True)


class Table:
    """Chips change hands only as a round ends, all at once, so an open round holds none of them.

    A lone player has the company of `rules.house_players` robots, if `robot_play` is given to
    choose their actions. They sit first, so the player is always `round.seats[-1]`.
    """

    def __init__(
        self,
        bettors: "Bettors",
        rules: Rules,
        random: "Random",
        robot_play: "RobotPlay | None" = None,
    ) -> None:
        self.rules = rules
        self.shoe = Shoe(rules.decks, random)
        self.round: CasinoRound | None = None
        self.bettors = bettors
        self._random = random
        self.robot_play = robot_play

    def in_round(self) -> bool:
        return bool(self.round and self.round.open)

    def clear(self) -> None:
        """Take a finished round off the table. An open one stays."""
        if not self.in_round():
            self.round = None

    def needs_shuffle(self, rules: Rules) -> bool:
        return rules.decks != self.shoe.decks or self.shoe.is_low(rules.shuffle_at)

    def can_deal(self, bet: int, rules: Rules) -> bool:
        """Whether a lone player can bet this again at once, with no shuffle first."""
        stakes = self.bettors.stakes
        most = largest_bet(self.bettors.purses()[0], stakes)
        return bet <= most and not bet % (MIN_BET * stakes) and not self.needs_shuffle(rules)

    def prepare(self, rules: Rules) -> bool:
        """Get ready for bets, under `rules`. True if that meant a shuffle."""
        self._check_between_rounds()
        self.round = None
        self.rules = rules
        if not self.needs_shuffle(rules):
            return False
        self.shoe = Shoe(rules.decks, self._random)
        return True

    def deal(self, *bets: int) -> CasinoRound:
        """Takes a bet for each of the bettors' purses."""
        self._check_between_rounds()
        purses = self.bettors.purses()
        stakes = self.bettors.stakes
        if len(bets) != len(purses):
            raise RuleError(f"{len(purses)} must bet, not {len(bets)}")
        company = self.rules.house_players if self.robot_play and len(bets) == 1 else 0
        seats = [robot_seat(MIN_BET * stakes) for _ in range(company)]
        for bet, chips in zip(bets, purses):
            check_bet(bet, chips, stakes)
            seats.append(Seat(bet, chips))
        self.shoe.discard()
        self.round = CasinoRound(self.shoe.draw, self.rules, seats)
        self._play_on(self.round)
        return self.round

    def act(self, action: str) -> None:
        if self.round is None:
            raise RuleError("no round has been dealt")
        self.round.act(action)
        self._play_on(self.round)

    def _check_between_rounds(self) -> None:
        if self.in_round():
            raise RuleError("a round is still open")

    def _play_on(self, played: CasinoRound) -> None:
        """Play for the robots until a person has a choice, or the round is over."""
        while played.open and played.seat.is_robot:
            assert self.robot_play
            played.act(self.robot_play(played))
        if played.open:
            self.shoe.look_ahead(_LOOK_AHEAD + 4 * (len(played.seats) - 1))
        else:
            self.bettors.settle(played)
