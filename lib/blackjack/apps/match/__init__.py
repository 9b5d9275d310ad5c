"""Match: who is playing, at what, and then from the first deal to the champion."""

from ...core.match import MATCHES, Match
from ...options import OPTIONS
from ...runtime.flow import Run
from ...runtime.gestures import BOTH, STAY_BUTTON, Keys
from ...saves.match import has_result, keep_result, open_match, update_matches
from ...ui.font import TEXT
from ...ui.table.felt import MENU
from ...ui.widgets.menu import Menu, Row, option_row
from ...ui.widgets.number import Digits
from ...ui.widgets.pages import confirm
from ..session import Session
from ..table.turns import Turns
from .standings import crown, show_standings

_GAMES = OPTIONS["match_game"]
_NAMES_WIDTH = 48
_AGAIN = Keys(stay="AGAIN", both="LEAVE", guarded=STAY_BUTTON)


async def run(session: Session, game: str = "") -> "Terms | None":
    """Resume or set up a match, and play it. With no `game`, they choose one.

    A game that is named can be played alone too. That is left to the caller, who gets its terms.
    """
    profile = session.profile
    update_matches(profile)
    rows = [
        Row("Resume " + _GAMES.word(each), each, _in_brief(profile.names_in_match(each)))
        for each in profile.matches()
        if game in (each, "")
    ]
    if rows:
        chosen = await Menu("UNFINISHED").choose(rows + [Row("New match", "")])
        if chosen:
            await _play(session, chosen, None)
        if chosen != "":
            return None
    while slots := await Run("match.line_up.ask_who_plays", profile, bool(game)):
        terms = Terms(session, game, slots)
        if await terms.agree():
            if len(slots) == 1:
                return terms
            await _play(session, terms.game(), terms)
            break
    return None


def _in_brief(names: "list[str]") -> str:
    """As many as fit beside a row's label."""
    words = ", ".join(names)
    return words if TEXT.width(words) <= _NAMES_WIDTH else f"{names[0][:5]} +{len(names) - 1}"


class Terms:
    """What is settled before the first deal. All but Party's `number` is remembered."""

    def __init__(self, session: Session, game: str, slots: "list[int]") -> None:
        self._session = session
        self._game = game
        self.slots = slots
        self.number: int | None = None
        self._is_agreed = False

    def game(self) -> str:
        return self._game or self._session.settings.match_game

    async def agree(self) -> bool:
        """False for back."""
        aside = f"{len(self.slots)} players" if self.slots[1:] else ""
        await Menu(self._game.upper() or "MATCH", aside).browse(self._rows)
        return self._is_agreed

    def _rows(self) -> "list[Row]":
        settings = self._session.settings
        kind = MATCHES[self.game()]
        rows = [Row("Start", self._start)]
        if not self._game:
            rows.append(option_row(settings, "match_game"))
        if self.slots[1:]:
            rows.append(option_row(settings, kind.goal_key))
        if kind.takes_a_number and self.number is None:
            rows.append(Row("Number", self._ask_number, "None"))
        elif kind.takes_a_number:
            rows.append(Row("Number", self._ask_number, f"{self.number:04}"))
            rows.append(Row("Use no number", self._drop_number))
        if has_result(self._session.profile, self.game()):
            rows.append(Row("Last result", self._show_last_result))
        return rows

    async def _start(self) -> bool:
        game = self.game()
        profile = self._session.profile
        self._is_agreed = True
        if self.slots[1:] and game in profile.matches():
            names = ", ".join(profile.names_in_match(game))
            text = f"The unfinished {_GAMES.word(game)} match will be lost: {names}."
            self._is_agreed = await confirm("REPLACE", text)
        return self._is_agreed

    async def _ask_number(self) -> None:
        number = await Digits(self.number or 0).answer()
        if number is not None:
            self.number = number

    async def _drop_number(self) -> None:
        self.number = None

    async def _show_last_result(self) -> None:
        with open_match(self._session.profile, self.game(), is_last_result=True) as match:
            if match.champion() is not None:
                await crown(match)
                await show_standings(match, Keys(stay="OK", both="BACK"))


class _MatchTurns(Turns):
    async def between_rounds(self, stay: str) -> None:
        while await show_standings(self.match, Keys(stay=stay, both=MENU)) == BOTH:
            await self.menu.open(None)


async def _play(session: Session, game: str, terms: "Terms | None") -> None:
    """With no `terms`, resume. Leaving raises `Leave`."""
    profile = session.profile
    settings = session.settings
    record = profile.match_record(game)
    if terms:
        record.clear()
    with open_match(profile, game) as match:
        if terms:
            _begin(session, match, terms)
        elif not match.names:
            return  # It was damaged, which the player is told next.
        settings.last_game = "match"
        settings.match_game = game
        is_resumed = not terms
        while await _MatchTurns(session, match, settings.rules).play(is_resumed):
            keep_result(profile, game)
            await crown(match)
            if await show_standings(match, _AGAIN) == BOTH:
                break
            match.start(match.goal)
            is_resumed = False
        record.clear()


def _begin(session: Session, match: Match, terms: Terms) -> None:
    match.enter(terms.slots, session.profile.players())
    match.start(getattr(session.settings, match.goal_key))
    match.number = terms.number if match.takes_a_number else None
