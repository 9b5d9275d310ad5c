"""Party: no dealer, and the closest to 21 wins. With company, it is a match."""

from . import match
from .session import Session


async def run(session: Session) -> None:
    await match.run(session, "party")
