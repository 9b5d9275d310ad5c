"""A match, from the first deal to the champion."""

from micropython import const

from ...core.match import Match
from ...runtime.loading import Scope
from ...saves import Profile
from ...saves.match import open_match
from ...saves.rows import GUEST
from ..session import Leave, Session

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .setup import Terms


async def play_match(session: Session, game: str, terms: "Terms | None") -> None:
    """Start a match for the line-up, or with no `terms` resume one. Leaving raises `Leave`."""
    record = session.profile.match_record(game)
    if terms:
        record.clear()
    with open_match(session.profile, game) as match:
        if terms:
            _enter(match, session.profile, terms)
        elif not match.names:
            return  # It was damaged, which the player is told next.
        elif match.champion() is None:
            await _show_standings(match, "RESUME")
        while True:
            await _play_rounds(session, match)
            await _crown(match)
            try:
                await _show_standings(match, "AGAIN")
            except Leave:
                record.clear()
                raise
            match.start(match.names, match.emblems, match.goal)


def _enter(match: Match, profile: Profile, terms: "Terms") -> None:
    _, goal, match.number = terms
    slots = profile.settings.line_up
    match.slots = [slot for slot in slots if slot != GUEST]
    players = [profile.player(slot) for slot in match.slots]
    count = len(slots) - len(players)
    guests = [f"Guest {number + 1}" for number in range(count)] if count != 1 else ["Guest"]
    names = [player.name for player in players] + guests
    match.start(names, [player.emblem for player in players] + [""] * count, goal)


async def _play_rounds(session: Session, match: Match) -> None:
    with Scope():
        if match.game == "casino":
            from .casino import play_casino

            await play_casino(session, match)
        else:
            from .plain import play_plain

            await play_plain(session, match)


async def _show_standings(match: Match, stay: str) -> None:
    with Scope():
        from .standings import show_standings

        await show_standings(match, stay)


async def _crown(match: Match) -> None:
    with Scope():
        from .champion import crown

        await crown(match)
