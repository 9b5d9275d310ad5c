"""Match: who is playing, at what, and then from the first deal to the champion."""

from ...runtime.flow import Run
from ...runtime.gestures import BOTH, STAY_BUTTON, Keys
from ...saves.match import keep_result, open_match, update_matches
from ...ui.table.felt import MENU
from ..session import Session
from ..table.turns import Turns
from .standings import show_standings

_AGAIN = Keys(stay="AGAIN", both="LEAVE", guarded=STAY_BUTTON)


async def run(session: Session, game: str = "") -> None:
    """Resume or set up a match, and play it. With no `game`, they choose one.

    Party is the one game that is named, and it can be played alone too.
    """
    update_matches(session.profile)
    if terms := await Run("match.terms.agree", session, game):
        game, slots, number = terms
        if len(slots) == 1:
            await Run("party_alone.play", session, slots[0], number)
        else:
            await _play(session, game, slots, number)


class _MatchTurns(Turns):
    async def between_rounds(self, stay: str) -> None:
        while await show_standings(self.match, Keys(stay=stay, both=MENU)) == BOTH:
            await self.menu.open(None)


async def _play(session: Session, game: str, slots: "list[int]", number: "int | None") -> None:
    """With no `slots`, resume. Leaving raises `Leave`."""
    profile = session.profile
    settings = session.settings
    record = profile.match_record(game)
    if slots:
        record.clear()
    with open_match(profile, game) as match:
        if slots:
            match.enter(slots, profile.players())
            match.start(getattr(settings, match.goal_key))
            match.number = number if match.takes_a_number else None
        elif not match.names:
            return  # It was damaged, which the player is told next.
        settings.last_game = "match"
        settings.match_game = game
        is_resumed = not slots
        while await _MatchTurns(session, match, settings.rules).play(is_resumed):
            keep_result(profile, game)
            await Run("match.champion.crown", match)
            if await show_standings(match, _AGAIN) == BOTH:
                break
            match.start(match.goal)
            is_resumed = False
        record.clear()
