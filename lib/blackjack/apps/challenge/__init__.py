"""The Challenge: twenty deals that a number fixes, scored by what the mistakes cost."""

from ...core.challenge import ROUNDS, Challenge
from ...core.round import RuleError
from ...core.rules import PERFECT_SCORE
from ...runtime.flow import Run, Save
from ...saves.challenge import (
    challenge_record,
    has_played,
    note_played,
    open_challenge,
    open_result,
)
from ...saves.progress import open_progress
from ...saves.rows import LARGEST_NUMBER, PLAYER_SLOTS
from ...ui.portraits import icon_of
from ...ui.table.felt import Felt
from ...ui.table.results import announce
from ...ui.widgets.digits import Digits
from ...ui.widgets.menu import Menu, Row
from ...ui.widgets.pages import confirm, show_title, tell
from ..session import Session
from ..table.asking import ask_next
from ..table.badges import Badges
from ..table.host import Host
from ..table.menu import TableMenu

_NEW_PLAYER = -1


async def run(session: Session) -> None:
    await _Lobby(session).browse()


class _Lobby:
    """The Challenge's menu. Any player may take a try, whoever it is that plays alone."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._profile = session.profile
        self._menu = Menu("CHALLENGE")
        # Who took the last try.
        self._slot = session.settings.player
        self._number = self._draw_number()

    async def browse(self) -> None:
        asked_for = self._session.challenge
        self._session.challenge = None
        if asked_for is not None:
            self._number = asked_for
            numbers = [challenge.number for _, challenge in self._unfinished()]
            self._menu.at = (numbers + [asked_for]).index(asked_for)
        await self._menu.browse(self._rows)

    def _rows(self) -> "list[Row]":
        rows = [self._resume_row(slot, challenge) for slot, challenge in self._unfinished()]
        rows.append(Row("Start", self._start, f"Number {self._number:04}"))
        rows.append(Row("Enter a number", self._enter_number))
        rows.append(Row("Scores", lambda: Run("challenge.scores.show", self._profile)))
        with open_result(self._profile, self._slot) as result:
            if result.number is not None:
                rows.append(Row("Last result", self._reopen, self._profile.player(self._slot).name))
        return rows

    def _resume_row(self, slot: int, challenge: Challenge) -> Row:
        at = min(ROUNDS, challenge.finished + 1)
        whose = f"{self._profile.player(slot).name}, {at}/{ROUNDS}"
        return Row("Resume", lambda: self._play(slot, None), whose)

    def _unfinished(self) -> "list[tuple[int, Challenge]]":
        """Each with its player's slot."""
        found = []
        for slot in self._profile.challengers():
            with open_challenge(self._profile, slot) as challenge:
                if challenge.number is not None:
                    found.append((slot, challenge))
        return found

    def _draw_number(self) -> int:
        """One that the player hasn't played, while there are any."""
        first = self._session.random(LARGEST_NUMBER + 1)
        for step in range(LARGEST_NUMBER + 1):
            number = (first + step) % (LARGEST_NUMBER + 1)
            if not has_played(self._profile, self._slot, number):
                break
        return number

    async def _enter_number(self) -> None:
        number = await Digits(0).answer()
        if number is not None:
            self._number = number
            self._menu.at = len(self._profile.challengers())

    async def _start(self) -> None:
        slot = await self._ask_whose_try()
        if slot is not None and await self._may_start(slot):
            await self._play(slot, self._number)
            self._number = self._draw_number()

    async def _ask_whose_try(self) -> "int | None":
        profile = self._profile
        rows = []
        for slot in profile.slots():
            player = profile.player(slot)
            kind = "Practice" if has_played(profile, slot, self._number) else "First try"
            rows.append(Row(f"{icon_of(player.emblem)} {player.name}", slot, kind))
        if len(rows) < PLAYER_SLOTS:
            rows.append(Row("New player", _NEW_PLAYER))
        menu = Menu("Whose try?", f"No. {self._number:04}", profile.slots().index(self._slot))
        chosen: int | None = await menu.choose(rows)
        if chosen == _NEW_PLAYER:
            chosen = await Run("naming.add_player", profile)
        return chosen

    async def _may_start(self, slot: int) -> bool:
        player = self._profile.player(slot)
        if slot in self._profile.challengers():
            text = f"{player.name}'s unfinished try will be lost, and its number can't count again."
            if not await confirm("REPLACE", text):
                return False
        if has_played(self._profile, slot, self._number):
            text = f"{player.name} has played {self._number:04} before, so this try can't count."
            return await tell("Just for practice", text, "DEAL")
        if player.best_challenge is not None:
            return True
        text = (
            f"{ROUNDS} deals, with no hints. You start on {PERFECT_SCORE} points, and lose what "
            "your mistakes cost. Luck doesn't count.\f"
            "To surrender, use the menu.\n"
            "A friend with your number gets the same deals."
        )
        return await tell("CHALLENGE", text, "DEAL")

    async def _play(self, slot: int, number: "int | None") -> None:
        """With no `number`, resume. Leaving raises `Leave`, and keeps the Challenge."""
        profile = self._profile
        self._slot = slot
        self._menu.at = 0
        record = challenge_record(profile, slot)
        if number is not None:
            record.clear()
        with open_progress(profile, slot) as progress:
            badges = Badges(profile.player(slot), progress)
        binding = open_challenge(profile, slot)
        with binding as challenge:
            if number is not None:
                challenge.number = number
                challenge.is_first_try = not has_played(profile, slot, number)
                # Or a power cut could use the number up, and leave nothing to resume.
                await Save()
            host = _Host(self._session, slot, challenge)
            try:
                played = challenge.round_on_table()
            except RuleError:
                binding.give_up()
                return
            note_played(profile, slot, challenge.number)
            if played:
                await host.play_on(Felt(played), number is None, badges)
            await Run("challenge.result.finish", profile, slot, challenge, badges)

    async def _reopen(self) -> None:
        await show_title("MARKING")
        await Run("challenge.result.reopen", self._profile, self._slot)


class _Host(Host):
    def __init__(self, session: Session, slot: int, challenge: Challenge) -> None:
        super().__init__(session, TableMenu(session, gives_help=False).open)
        self._player = session.profile.player(slot)
        self._challenge = challenge

    async def play_on(self, felt: Felt, is_resumed: bool, badges: Badges) -> None:
        """From the round on this felt to the last."""
        challenge = self._challenge
        while True:
            felt.aside = f"ROUND {challenge.finished + 1}/{ROUNDS}"
            felt.has_stakes = False
            await self.play_round(felt, is_resumed)
            await announce(felt)
            await badges.show_new()
            is_last = challenge.finished + 1 == ROUNDS
            await ask_next(felt, self.open_menu, "SCORE" if is_last else "DEAL")
            challenge.finished += 1
            if is_last:
                return
            felt = Felt(challenge.deal(challenge.finished))
            is_resumed = False

    def act(self, felt: Felt, action: str) -> None:
        felt.round.act(action)
        self._challenge.actions.append(action)
        # Cards that the player knew earn nothing.
        if felt.round.is_over() and self._challenge.is_first_try:
            self._player.note_feats(felt.round.seat)
