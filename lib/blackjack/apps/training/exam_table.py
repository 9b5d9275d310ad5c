"""A whole shoe at a full table, with no help."""

from micropython import const

from ...core.coach.chart import best_action
from ...core.coach.counting import SPREAD, bet_units
from ...core.coach.indices import advice
from ...core.coach.view import view_of
from ...core.round import MAX_PLAYERS
from ...core.rules import MIN_BET
from ...core.table import Table
from ...ui.canvas import signed
from ...ui.icons import CHIP
from ...ui.table.felt import Felt
from ..table import quiz
from ..table.asking import ask_action, ask_next
from ..table.count_check import CountCheck
from .dealing import menu
from .paper import BETS, COUNTS, PLAYS, Paper
from .step import Step, answered

_BETS = range(MIN_BET, MIN_BET * SPREAD + 1, MIN_BET)
_ROUNDS_A_CHECK = const(4)


async def play_shoe(step: Step, paper: Paper) -> None:
    rules = step.counting_rules(house_players=MAX_PLAYERS - 1)
    table = Table(paper, rules, step.random, best_action)
    bet = MIN_BET
    while not table.needs_shuffle(rules):
        paper.round += 1
        check = CountCheck(table.shoe)
        if not paper.round % _ROUNDS_A_CHECK:
            paper.mark(COUNTS, await check.ask_running(), "Running count", signed(check.running))
            paper.mark(COUNTS, await check.ask_true(), "True count", signed(check.true))
        bet = await _take_bet(paper, check, bet)
        played = table.deal(bet)
        felt = Felt(played, shoe=table.shoe)
        await felt.show()
        while played.open:
            view = view_of(played, table.shoe)
            action = await ask_action(felt, menu)
            table.act(action)
            await felt.show()
            if action == advice(view, True)[0]:
                paper.mark(PLAYS, True)
            else:
                paper.unmarked.append((paper.round, view, action))
        await ask_next(felt, menu, "REPORT" if table.needs_shuffle(rules) else "GO ON")


async def _take_bet(paper: Paper, check: CountCheck, last: int) -> int:
    aside = f"Round {paper.round}"
    bet = answered(
        await quiz.ask_from(lambda c: check.draw(c, "Your bet?", aside), _BETS, last // MIN_BET - 1)
    )
    is_fair = any(bet == MIN_BET * bet_units(true) for true in check.fair)
    advised = CHIP + str(MIN_BET * bet_units(check.true))
    paper.mark(BETS, is_fair, f"Bet at {signed(check.true)}", advised)
    return bet
