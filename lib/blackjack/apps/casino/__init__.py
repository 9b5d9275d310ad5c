"""Casino, for a player alone: from the bet to the result, round after round."""

from ...core.coach.chart import best_action
from ...core.table import Table
from ...runtime.gestures import TAP_STAY
from ...runtime.loading import Scope
from ...saves.table import open_table
from ...ui.table.felt import Felt
from ..session import Leave, Session
from ..table.asking import ask_action, ask_next
from ..table.betting import show_stakes
from ..table.menu import TableMenu
from .betting import take_bet
from .coaching import Coach
from .history import History


async def run(session: Session) -> None:
    session.profile.put_others_away()
    history = History()
    with open_table(session.profile, session.random, best_action) as table:
        coach = _coach_for(session, table)
        try:
            await _play(session, table, coach, history)
        except Leave:
            with Scope():
                from .summary import show_summary

                await show_summary(history, coach)


def _coach_for(session: Session, table: Table) -> Coach:
    if session.settings.coach == "off" and session.settings.show_count == "hidden":
        return Coach(table)
    from .watching import Watcher

    return Watcher(session, table)


async def _play(session: Session, table: Table, coach: Coach, history: History) -> None:
    """Until the player leaves."""
    menu = TableMenu(session, coach.advise).open
    player = session.profile.player()
    same_bet = False
    while True:
        felt = await _bet_and_deal(session, table, coach, same_bet)
        while table.in_round():
            action = await ask_action(felt, menu, coach.think(), player)
            coach.note(action)
            table.act(action)
            await felt.show()
            await coach.review(felt)
        seat = felt.round.seats[-1]
        history.add(seat.net())
        can_repeat = table.can_deal(seat.bet, session.settings.rules)
        stay_label = f"DEAL {seat.bet}" if can_repeat else "GO ON"
        gesture = await ask_next(felt, menu, stay_label, "BET", player)
        same_bet = can_repeat and gesture == TAP_STAY


async def _bet_and_deal(session: Session, table: Table, coach: Coach, same_bet: bool) -> Felt:
    """Or, if a round was left open, take it up again."""
    if table.round and table.in_round():
        felt = Felt(table.round, shoe=table.shoe, count=coach.count_words)
        felt.catch_up()
        return felt
    played = table.deal(await take_bet(session, table, coach, same_bet))
    felt = Felt(played, shoe=table.shoe, count=coach.count_words)
    await show_stakes(felt)
    await felt.show()
    return felt
