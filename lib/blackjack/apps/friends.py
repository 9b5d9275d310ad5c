"""Friends: a match of whichever game they choose."""

from .session import Session
from .together import gather


async def run(session: Session) -> None:
    await gather(session, "")
