"""Playing together: who is playing, and then a match of any of the three games."""

from ...core.player import Player
from ...options import OPTIONS
from ...runtime.loading import Scope
from ...saves.rows import GUEST
from ...ui.widgets.menu import choose
from ..session import Session
from .line_up import ask_who


async def gather(session: Session, game: str) -> "Player | None":
    """Returns whoever is to play alone. With company, the match is played here instead.

    With no `game` they choose one, and must have company.
    """
    profile = session.profile
    unfinished = [each for each in profile.matches() if game in (each, "")]
    if unfinished:
        items = [f"Resume {OPTIONS['match_game'].word(each)} match" for each in unfinished]
        chosen = await choose("WELCOME BACK", items + ["New game"])
        if chosen is None:
            return None
        if chosen < len(unfinished):
            with Scope():
                from .match import play_match

                await play_match(session, unfinished[chosen])
            return None
    while line_up := await ask_who(
        profile, fewest=1 if game else 2, usual=1 if game == "classic" else 2
    ):
        if line_up == (GUEST,):
            return Player()
        if len(line_up) == 1:
            profile.settings.player = line_up[0]
            return profile.player()
        with Scope():
            from .match import play_match
            from .setup import Setup

            setup = Setup(session.settings, game)
            if await setup.ask(len(line_up)):
                await play_match(session, setup.game(), setup)
                break
    return None
