"""Casino, for a player alone: from the bet to the result, round after round."""

from ...core.table import Table
from ...runtime.flow import Scene, Sound
from ...runtime.gestures import TAP_STAY
from ...saves.table import open_table
from ...ui import sounds
from ...ui.table.felt import GLANCE_MS, Felt
from ...ui.table.results import Results
from ..session import Session
from ..table.asking import ask_action, ask_next
from .betting import ask_bet
from .coaching import Coach
from .count import count_words


async def run(session: Session) -> None:
    with open_table(session.profile, session.random) as table:
        bet = 0
        while table.in_round() or (bet := bet or await ask_bet(session, table)):
            bet = await _play_round(session, table, bet)


async def _play_round(session: Session, table: Table, bet: int) -> int:
    """Returns the bet to make again at once, or 0."""
    rules, is_resumed = session.settings.rules, table.in_round()
    if not is_resumed:
        table.prepare(rules)
        table.deal(bet)
    assert table.round
    shoe = table.shoe
    count = (
        (lambda seen: count_words(shoe, seen)) if session.settings.show_count == "shown" else None
    )
    felt = Felt(table.round, shoe=shoe, count=count)
    coach = Coach(session, table, felt)
    if is_resumed:
        felt.catch_up()
    else:
        await Sound(sounds.CHIPS)
        # Long enough for the deal to be saved before any card is seen.
        await Scene(felt.draw, GLANCE_MS)
        await felt.show()
    while table.in_round():
        action = await ask_action(felt, coach.menu())
        mistake = coach.review(action)
        table.act(action)
        await mistake
        await felt.show()
    bet = felt.round.seat.bet
    again = table.can_deal(bet, rules)
    answer = await ask_next(felt, Results(felt), f"DEAL {bet}" if again else "GO ON", "BET")
    return bet if again and answer == TAP_STAY else 0
