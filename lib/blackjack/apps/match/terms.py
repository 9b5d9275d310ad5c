"""What is settled before a match's first deal: who plays, at what, and to what goal."""

from ...core.match import MATCHES
from ...options import OPTIONS
from ...runtime.flow import Run
from ...runtime.gestures import Keys
from ...saves.match import has_result, open_match
from ...ui.font import TEXT
from ...ui.widgets.digits import Digits
from ...ui.widgets.menu import Menu, Row, option_row
from ...ui.widgets.pages import confirm
from ..session import Session
from .standings import show_standings

_GAMES = OPTIONS["match_game"]
_NAMES_WIDTH = 48


async def agree(session: Session, game: str) -> "tuple[str, list[int], int | None] | None":
    """The game, the slots and Party's number, or None for back. To resume, there are no slots."""
    profile = session.profile
    rows = [
        Row("Resume " + _GAMES.word(each), each, _in_brief(profile.names_in_match(each)))
        for each in profile.matches()
        if game in (each, "")
    ]
    chosen = await Menu("UNFINISHED").choose(rows + [Row("New match", "")]) if rows else ""
    if chosen != "":
        return (chosen, [], None) if chosen else None
    while slots := await Run("match.line_up.ask_who_plays", profile, bool(game)):
        terms = _Terms(session, game, slots)
        if await terms.agree():
            return terms.game(), slots, terms.number
    return None


def _in_brief(names: "list[str]") -> str:
    """As many as fit beside a row's label."""
    words = ", ".join(names)
    return words if TEXT.width(words) <= _NAMES_WIDTH else f"{names[0][:5]} +{len(names) - 1}"


class _Terms:
    """All but Party's `number` is remembered."""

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
                await Run("match.champion.crown", match)
                await show_standings(match, Keys(stay="OK", both="BACK"))
