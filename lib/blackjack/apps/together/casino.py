"""The rounds of a Casino match: everyone bets in turn, and plays from one shoe."""

from ...core.match import Match
from ...core.table import Table
from ...runtime.gestures import BOTH
from ...runtime.loading import Scope, load_ahead
from ...saves.table import open_match_table
from ...ui.table.felt import Felt
from ..session import Session
from ..table.asking import show_stakes
from .turns import Turns


async def play_casino(session: Session, match: Match) -> None:
    with Scope():
        kept = open_match_table(session.profile, match, session.random)
    with kept as table:
        while match.champion() is None:
            turns = Turns(session, match)
            if table.round and table.in_round():
                felt = Felt(table.round, turns.sitters, table.shoe)
                felt.catch_up()
            else:
                with Scope():
                    bets = await _take_bets(session, match, table, turns)
                felt = Felt(table.deal(*bets), turns.sitters, table.shoe)
                await show_stakes(felt)
                await felt.show()
            await turns.play(felt, table.act)


async def _take_bets(session: Session, match: Match, table: Table, turns: Turns) -> "list[int]":
    if table.prepare(session.settings.rules):
        from ..table.shuffle import show_shuffle

        await show_shuffle(table.shoe.decks)
    await turns.hand_over(0, "Your bet", meanwhile=load_ahead("blackjack.apps.table.betting"))
    from ..table.betting import BetDial

    bets: list[int] = []
    news = ""
    for seat, (who, chips) in enumerate(zip(turns.seating, match.purses())):
        dial = BetDial(chips, match.bets[who], table.shoe)
        await turns.hand_over(seat, "Your bet", news)
        while await dial.ask(" ".join(turns.sitters[seat]), "BET") == BOTH:
            turns.holder = None
            await turns.hand_over(seat, "Your bet", news)
        bets.append(dial.bet)
        news = f"{match.names[who]} bets {dial.bet}"
    return bets
