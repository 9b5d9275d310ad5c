"""The rounds of a Party or Classic match, which have no chips."""

from ...core import plain_match
from ...core.match import Match
from ...runtime.flow import Save
from ...ui.table.felt import Felt
from ...ui.table.view import PARTY_CAPTION
from ..session import Session
from .turns import Turns


async def play_plain(session: Session, match: Match) -> None:
    while match.champion() is None:
        await _play_round(session, match)


async def _play_round(session: Session, match: Match) -> None:
    turns, is_resumed = Turns(session, match), match.actions is not None
    played = plain_match.deal(match, session.random)
    felt = Felt(played, turns.sitters)
    felt.caption = PARTY_CAPTION
    if is_resumed:
        felt.catch_up()
    else:
        # Cutting the power can't undo a card once seen.
        await Save()
        await felt.show()
    await turns.play(felt, lambda action: plain_match.act(match, played, action))
