"""A whole shoe at a full table, with no help."""

from ...core.games.casino import CasinoRound
from ...core.round import MAX_PLAYERS
from ...core.rules import MIN_BET
from ...core.table import Table
from ...runtime.loading import Scope
from ...ui.table.felt import Felt
from ..table.asking import ask_action, ask_next
from .menu import menu
from .paper import Paper, snapshot
from .step import Step


async def play_shoe(step: Step, paper: Paper) -> None:
    rules = step.counting_rules(house_players=MAX_PLAYERS - 1)
    table = Table(paper, rules, step.random, _house_play)
    paper.rules, bet = rules, MIN_BET
    while not table.needs_shuffle(rules):
        paper.round += 1
        bet = await _ask_questions(paper, table, bet)
        await _play_round(paper, table, bet)


async def _play_round(paper: Paper, table: Table, bet: int) -> None:
    with Scope():
        played = table.deal(bet)
    felt = Felt(played, shoe=table.shoe)
    await felt.show()
    while played.open:
        action = await ask_action(felt, menu)
        paper.plays.append(snapshot(played, table.shoe, paper.round, action))
        with Scope():
            table.act(action)
        await felt.show()
    await ask_next(felt, menu, "REPORT" if table.needs_shuffle(table.rules) else "GO ON")


def _house_play(played: CasinoRound) -> str:
    """The house plays first, so the chart needn't stay in memory for the rest of the round."""
    from ...core.coach.chart import best_action

    return best_action(played)


async def _ask_questions(paper: Paper, table: Table, last_bet: int) -> int:
    with Scope():
        from .exam_questions import ask_before_round

        return await ask_before_round(paper, table.shoe, last_bet)
