"""HOW TO PLAY: the aim, three lessons and a last word.

They are loaded in turn, since the table that it was opened from may still be in memory.
"""

from ...runtime.loading import Scope
from ..session import Leave, Session


async def run(session: Session) -> None:
    await _read(is_done=False)
    try:
        await _learn()
    except Leave:
        return
    session.profile.player().first_meeting("double")
    await _read(is_done=True)


async def _read(is_done: bool) -> None:
    with Scope():
        from .pages import see_off, welcome

        await (see_off() if is_done else welcome())


async def _learn() -> None:
    with Scope():
        from .teaching import teach_all

        await teach_all()
