"""Casino, for a player alone: from the bet to the result, round after round."""

from ...core.rules import place_of_table
from ...core.table import Table
from ...runtime.flow import Run
from ...runtime.gestures import TAP_STAY
from ...saves.progress import open_progress
from ...saves.table import open_table
from ...ui.table.felt import Felt
from ...ui.table.results import announce
from ...ui.widgets.pages import show_title
from ..session import Leave, Session
from ..table.asking import ask_next
from ..table.badges import Badges
from .coach import Coach


async def run(session: Session) -> None:
    profile = session.profile
    with open_progress(profile) as progress, open_table(profile, session.random) as table:
        coach = Coach(session, table, progress)
        try:
            await _play(table, coach, Badges(profile.player(), progress))
        except Leave:
            table.clear()
            if coach.sitting.rounds:
                await Run("casino.summary.sum_up", coach.sitting)


async def _play(table: Table, coach: Coach, badges: Badges) -> None:
    """Until the player leaves. A round that was on the table is taken up where it stood."""
    await coach.give_the_count()
    same_bet = False
    while True:
        is_resumed = table.round is not None
        if not is_resumed:
            table.deal(await _bet(table, coach, same_bet))
        # As a flow of its own, so that its cards leave the heap when it ends.
        same_bet = await Run(_play_round, table, coach, badges, is_resumed)
        table.clear()


async def _play_round(table: Table, coach: Coach, badges: Badges, is_resumed: bool) -> bool:
    """The one on the table. True to deal the same bet again."""
    played = table.round
    assert played
    is_old_result = is_resumed and not table.in_round()
    felt = Felt(played, None, table.shoe, coach.count_words)
    felt.table = place_of_table(table.bettors.stakes)
    felt.is_paid = is_old_result
    await coach.play_round(felt, is_resumed)
    seat = played.seats[-1]
    if not is_old_result:
        coach.sitting.add_round(seat.net())
    await announce(felt)
    await badges.show_new()
    can_repeat = table.can_deal(seat.bet, coach.session.settings.rules)
    label = f"DEAL {seat.bet}" if can_repeat else "GO ON"
    gesture = await ask_next(felt, coach.open_menu, label, "BET", coach.learner)
    return can_repeat and gesture == TAP_STAY


async def _bet(table: Table, coach: Coach, same_bet: bool) -> int:
    """The betting takes a moment to load, which a plain deal of the same bet is spared."""
    player = coach.session.profile.player()
    if same_bet and not coach.has_questions and not player.new_tables():
        table.prepare(coach.session.settings.rules)
        return player.last_bet
    if not same_bet:
        await show_title("Your bet")
    bet: int = await Run("casino.betting.take_bet", table, coach, same_bet)
    return bet
