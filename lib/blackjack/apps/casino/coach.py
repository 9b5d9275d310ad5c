"""The coach at the table: it marks each play, and shows or gives the count."""

from micropython import const

from ...core.coach.counting import running_count, true_count
from ...core.coach.grading import CLOSE, SHARP, WRONG, Choice, Verdict
from ...core.coach.progress import Progress
from ...core.coach.situation import name_of_hand, name_of_play
from ...core.rules import signed
from ...core.table import Table
from ...runtime.flow import Sound
from ...ui import sounds
from ...ui.icons import CHIP, CROSS, STAR, TICK
from ...ui.table.felt import Felt
from ...ui.widgets.pages import tell
from ..session import Session
from ..table.asking import ask_action
from ..table.counters_view import CountersView, tell_count
from ..table.host import Host
from ..table.marking import Marker
from ..table.menu import TableMenu
from .sitting import Sitting

# The count is asked for after this many rounds, and up to as many again.
_ROUNDS_A_CHECK = const(4)


class Coach(Host):
    """Switched off, it says nothing, but still keeps the run of right plays and the count."""

    def __init__(self, session: Session, table: Table, progress: Progress) -> None:
        settings = session.settings
        self.counts = settings.coach == "count"
        menu = TableMenu(session, counts=self.counts)
        super().__init__(session, menu.open)
        self._player = menu.helped = session.profile.player()
        self.learner = session.learner()
        self.declines_insurance = not settings.asks_insurance
        self.progress = progress
        self.sitting = Sitting()
        self.shows_count = settings.show_count == "shown"
        # The last running count that the player was told, or gave.
        self.known_count = 0
        self._is_on = settings.coach != "off"
        self._asks_count = settings.show_count == "asked" or (self.counts and not self.shows_count)
        # Whether it asks or marks anything between rounds.
        self.has_questions = self.counts or self._asks_count
        self._table = table
        self._rounds_to_check = _ROUNDS_A_CHECK
        # Some discards, and their count.
        self._counted = b"", 0
        # On the play whose cards are being shown.
        self._verdict: Verdict | None = None

    async def decide(self, felt: Felt) -> str:
        """The play is marked before it is made, so that the two are saved together."""
        marker = Marker(felt.round, felt.shoe, self.counts)
        action = await ask_action(felt, self.open_menu, self.learner, marker.work)
        verdict = await marker.mark(action, felt.draw)
        if not self._player.had_help:
            self._player.count_play(verdict.keeps_a_run())
            if self._is_on:
                self.progress.score("table", verdict.is_right)
                verdict.mark_chart(self.progress, verdict.choice.situation.rules)
        self._player.had_help = 0
        if self._is_on:
            self.sitting.add_mark(verdict.is_right, 0 if verdict.is_right else verdict.cents)
            self._verdict = verdict
        return action

    def act(self, felt: Felt, action: str) -> None:
        self._table.act(action)

    def begin_round(self, felt: Felt) -> None:
        self._counters_view = CountersView(felt)

    async def watch(self, felt: Felt) -> None:
        if self._asks_count:
            told = await self._counters_view.update(felt)
            if told is not None:
                self.known_count = told
        if verdict := self._verdict:
            self._verdict = None
            await _comment(felt, verdict)

    async def give_the_count(self) -> None:
        """On sitting down: nobody is judged on cards that they had no chance to count."""
        table = self._table
        shoe = table.shoe
        played = table.round
        if self._asks_count and shoe.dealt and (played or not table.needs_shuffle(table.rules)):
            self.known_count = running_count(shoe.cards[: shoe.dealt])
            if played and played.open and played.rules.hole_card:
                self.known_count -= running_count(played.dealer.cards[1:])
            await tell_count(self.known_count, "This shoe is already in play.", played is not None)

    def is_time_to_check(self) -> bool:
        """Whether to ask for the count. Call it once between each two rounds."""
        self._rounds_to_check -= 1
        if not self._table.shoe.dealt:
            self.known_count = 0
            return False
        if not self._asks_count or self._rounds_to_check >= 0:
            return False
        self._rounds_to_check = _ROUNDS_A_CHECK + self.session.random(_ROUNDS_A_CHECK) - 1
        return True

    def count_words(self, discards: bytes, seen: "list[int]") -> str:
        """What stands beside the shoe, with these cards gone from it."""
        if not self.shows_count:
            return ""
        if discards is not self._counted[0]:
            self._counted = discards, running_count(discards)
        running = self._counted[1] + running_count(seen)
        true = true_count(running, len(self._table.shoe.cards) - len(discards) - len(seen))
        return f"RC {signed(running)} TC {signed(true)}"

    def words_at_the_bet(self) -> str:
        shoe = self._table.shoe
        if self._asks_count and not shoe.dealt:
            return "NEW SHOE"
        return self.count_words(bytes(shoe.cards[: shoe.dealt]), [])


async def _comment(felt: Felt, verdict: Verdict) -> None:
    choice = verdict.choice
    advised = name_of_play(choice.advised)
    if verdict.mark == WRONG:
        await Sound(sounds.PUSH)
        text = f"{verdict.reason()}\n{CROSS} Average cost: {_in_chips(verdict.cents)}"
        await tell(f"{name_of_hand(choice.situation)}: {advised}", text, is_guarded=True)
    elif verdict.mark == SHARP:
        worth = _in_chips(verdict.cents) + " more" if verdict.cents else "as much"
        text = f"The usual play is to {advised}, but in this shoe yours is worth {worth}."
        await tell("Well spotted!", f"{STAR} {text}", is_guarded=True)
    elif verdict.mark == CLOSE:
        await felt.say(TICK + " Too close to call")
    elif choice.counting and verdict.action != Choice(choice.situation, False).advised:
        await felt.say(STAR + " Right, by the count")


def _in_chips(cents: int) -> str:
    if cents >= 1000:
        return f"{CHIP}{(cents + 50) // 100}"
    return f"{CHIP}{cents // 100}.{cents % 100:02}"
