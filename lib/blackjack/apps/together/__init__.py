"""Playing together: who is playing, and then a match of any of the three games."""

from micropython import const

from ...core.player import Player
from ...options import OPTIONS
from ...runtime.loading import Scope
from ...saves.rows import GUEST
from ...ui.widgets.menu import choose
from ..session import Session

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .setup import Terms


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
            await _play(session, unfinished[chosen], None)
            return None
    while line_up := await _ask_who(session, game):
        if line_up == (GUEST,):
            return Player()
        if len(line_up) == 1:
            profile.settings.player = line_up[0]
            return profile.player()
        if terms := await ask_terms(session, game, len(line_up)):
            await _play(session, terms[0], terms)
            break
    return None


# Each step is loaded alone, since a Casino match needs all the memory that there is.


async def _ask_who(session: Session, game: str) -> "tuple[int, ...]":
    with Scope():
        from .line_up import ask_who

        return await ask_who(session.profile, 1 if game else 2, 1 if game == "classic" else 2)


async def ask_terms(session: Session, game: str, players: int) -> "Terms | None":
    with Scope():
        from .setup import set_up

        return await set_up(session.settings, game, players)


async def _play(session: Session, game: str, terms: "Terms | None") -> None:
    with Scope():
        from .match import play_match

        await play_match(session, game, terms)
