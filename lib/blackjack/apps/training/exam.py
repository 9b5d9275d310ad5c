"""A whole shoe at a full table with no help, and then a report."""

from micropython import const

from ...core.coach.chart import best_action
from ...core.coach.counting import SPREAD, bet_units
from ...core.coach.drill import counting_rules, with_changes
from ...core.coach.grading import WRONG, Verdict
from ...core.coach.odds import Odds
from ...core.coach.reasons import instruction, situation
from ...core.coach.view import view_of
from ...core.round import MAX_PLAYERS
from ...core.rules import MIN_BET, STARTING_CHIPS
from ...core.table import Table
from ...runtime.loading import Scope
from ...ui.canvas import signed
from ...ui.icons import CHIP
from ...ui.table.felt import Felt
from ..table.asking import ask_action, ask_next
from ..table.count_check import CountCheck
from ..table.quiz import ask_from, pause
from .dealing import menu
from .drills import answered

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...core.round import Round
    from .step import Activity, Step

_BETS = range(MIN_BET, MIN_BET * SPREAD + 1, MIN_BET)
_ROUNDS_A_CHECK = const(4)
# Enough that no run of losses in one shoe can leave a play unpaid for.
_CHIPS = 10 * STARTING_CHIPS


def activities(step: "Step") -> "list[Activity]":
    return [("Sit the exam", step.best(), lambda: Exam(step).run())]


class Exam:
    """It is also its table's purse, so that the player's own chips are never touched."""

    stakes = 1

    def __init__(self, step: "Step") -> None:
        self.step = step
        self.net = self.cents_lost = 0
        # For each kind of thing marked: how many were asked, and how many were right.
        self.marks = {"Plays": [0, 0], "Bets": [0, 0], "Counts": [0, 0]}
        # The round of each mistake, what was asked, and the right answer.
        self.mistakes: list[tuple[int, str, str]] = []
        self._rounds = 0

    def purses(self) -> "list[int]":
        return [_CHIPS + self.net]

    def settle(self, played: "Round") -> None:
        self.net += played.seats[-1].net()

    async def run(self) -> None:
        await self._play_shoe()
        with Scope():
            from .report import show_report

            await show_report(self)

    async def _play_shoe(self) -> None:
        rules = counting_rules(self.step.settings.rules)
        rules = with_changes(rules, house_players=MAX_PLAYERS - 1)
        table = Table(self, rules, self.step.random, best_action)
        bet = MIN_BET
        while not table.needs_shuffle(rules):
            self._rounds += 1
            check = CountCheck(table.shoe)
            if not self._rounds % _ROUNDS_A_CHECK:
                self._mark("Counts", await check.ask_running(), "Running", signed(check.running))
                self._mark("Counts", await check.ask_true(), "True count", signed(check.true))
            bet = await self._take_bet(check, bet)
            felt = Felt(table.deal(bet), shoe=table.shoe)
            await felt.show()
            while table.in_round():
                await self._take_play(table, felt)
            await ask_next(felt, menu, "REPORT" if table.needs_shuffle(rules) else "GO ON")

    async def _take_bet(self, check: CountCheck, last: int) -> int:
        aside = f"Round {self._rounds}"
        bet = answered(
            await ask_from(lambda c: check.draw(c, "Your bet?", aside), _BETS, last // MIN_BET - 1)
        )
        is_fair = any(bet == MIN_BET * bet_units(true) for true in check.fair)
        advised = CHIP + str(MIN_BET * bet_units(check.true))
        self._mark("Bets", is_fair, f"Bet at {signed(check.true)}", advised)
        return bet

    async def _take_play(self, table: Table, felt: Felt) -> None:
        assert table.round
        odds = Odds(view_of(table.round, table.shoe))
        work = odds.work()
        action = await ask_action(felt, menu, work)
        table.act(action)
        await felt.show()
        await pause(felt.draw, 0, work)
        verdict = Verdict(odds, action, True)
        self.cents_lost += verdict.cents * (verdict.mark == WRONG)
        self._mark(
            "Plays", verdict.mark != WRONG, situation(odds.view), instruction(verdict.advised)
        )

    def _mark(self, kind: str, is_right: "bool | None", asked: str, answer: str) -> None:
        """A question that was skipped is wrong."""
        self.step.progress.score(self.step.topic, bool(is_right))
        self.marks[kind][0] += 1
        if is_right:
            self.marks[kind][1] += 1
        else:
            self.mistakes.append((self._rounds, asked, answer))
