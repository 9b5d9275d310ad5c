"""Party: no dealer, and the closest to 21 wins. With company, it is a match."""

from ..runtime.flow import Run
from . import match
from .session import Session


async def run(session: Session) -> None:
    alone = await match.run(session, "party")
    if alone:
        await Run("party_alone.play", session, alone.slots[0], alone.number)
