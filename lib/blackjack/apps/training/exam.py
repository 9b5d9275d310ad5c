"""The exam: whole shoes at a full table with no help."""

from micropython import const

from ...core.coach.chart import best_action
from ...core.coach.counting import bet_reason, bet_units, running_count, true_count
from ...core.coach.grading import Choice
from ...core.coach.progress import PASS_PERCENT, Progress
from ...core.coach.situation import situation_in
from ...core.round import MAX_PLAYERS, Round
from ...core.rules import MIN_BET, signed
from ...core.shoe import Shoe
from ...core.table import Table
from ...runtime.flow import Pause, Save, Sound
from ...ui import sounds
from ...ui.canvas import Canvas, line_y
from ...ui.table.felt import Felt
from ...ui.widgets.menu import Row
from ...ui.widgets.pages import confirm
from ..session import Leave, Session
from ..table.asking import ask_action, ask_next
from ..table.counters_view import CountersView
from ..table.dials import CountCheck
from ..table.host import Host
from ..table.marking import mark_play
from ..table.menu import TableMenu
from .drills import Activity
from .exam_paper import BETS, COUNTS, Paper

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...core.chance import Random

# Enough that no run of losses can leave a play unpaid for.
_CHIPS = const(10_000)
# Another shoe is dealt while there have been fewer rounds than this.
_FEWEST_ROUNDS = const(12)
_ROUNDS_A_CHECK = const(3)
_HIGH_COUNT = const(4)
_SHUFFLE_MS = const(1200)


class Exam(Activity):
    async def run(self) -> None:
        await self.begin(
            f"Your own rules, at a table of five. You need {PASS_PERCENT}% in each part: "
            "plays, bets and counts.\nSwitching off ends the exam." + self.about_surrender()
        )
        paper = await _Examiner(self.session, self.progress).examine()
        await Sound(sounds.NATURAL if paper.score() >= PASS_PERCENT else sounds.PUSH)
        await paper.show()


class _Examiner(Host):
    """It is also its table's purse, so that the player's own chips are never touched."""

    stakes = 1

    def __init__(self, session: Session, progress: Progress) -> None:
        menu = TableMenu(session, gives_help=False)
        menu.way_out = Row("Quit the exam", _offer_to_quit)
        super().__init__(session, menu.open)
        self._progress = progress
        self._paper = Paper(progress)
        self._rules = session.settings.rules.but(house_players=MAX_PLAYERS - 1)

    def purses(self) -> "list[int]":
        return [_CHIPS + self._paper.net]

    def settle(self, played: Round) -> None:
        self._paper.net += played.seats[-1].net()
        if self._is_finished():
            self._progress.finish_drill("exam", self._paper.score())

    async def examine(self) -> Paper:
        """Quitting raises `Leave`."""
        paper = self._paper
        bet = MIN_BET
        last_check = 0
        while paper.round < _FEWEST_ROUNDS:
            await Pause(_draw_new_shoe, _SHUFFLE_MS)
            table = self._table = Table(self, self._rules, self.session.random, best_action)
            self._known_count = 0
            _stack(table.shoe, self._rules.shuffle_at, self.session.random)
            while not table.needs_shuffle(self._rules):
                paper.round += 1
                check = CountCheck(table.shoe)
                if table.shoe.dealt and paper.round >= last_check + _ROUNDS_A_CHECK:
                    last_check = paper.round
                    await self._ask_counts(check)
                bet = await self._ask_bet(check, bet)
                felt = Felt(table.deal(bet), shoe=table.shoe)
                await self.play_round(felt)
                await ask_next(felt, self.open_menu, "REPORT" if self._is_finished() else "GO ON")
        return paper

    def begin_round(self, felt: Felt) -> None:
        self._counters_view = CountersView(felt)

    async def watch(self, felt: Felt) -> None:
        await self._counters_view.update(felt)

    async def decide(self, felt: Felt) -> str:
        assert self._table.round
        choice = Choice(situation_in(self._table.round, self._table.shoe), counting=True)
        action = await ask_action(felt, self.open_menu, None, choice.work)
        verdict = await mark_play(choice, action, felt.draw)
        verdict.mark_chart(self._progress, self._rules)
        self._paper.mark_play(verdict, self._table.round)
        return action

    def act(self, felt: Felt, action: str) -> None:
        self._table.act(action)

    def _is_finished(self) -> bool:
        return self._paper.round >= _FEWEST_ROUNDS and self._table.needs_shuffle(self._rules)

    async def _ask_counts(self, check: CountCheck) -> None:
        paper = self._paper
        while (given := await check.ask_running(self._known_count, "QUIT")) is None:
            await _offer_to_quit()
        if not paper.mark(COUNTS, given == check.running):
            why = f"At the last check or shuffle, it was {signed(self._known_count)}."
            paper.note(COUNTS, "Running count", signed(given), signed(check.running), why)
        self._known_count = check.running
        # The next question gives the answer away.
        await Save()
        while (given := await check.ask_true("QUIT")) is None:
            await _offer_to_quit()
        if not paper.mark(COUNTS, given in check.fair):
            paper.note(COUNTS, "True count", signed(given), signed(check.true), check.working)

    async def _ask_bet(self, check: CountCheck, last: int) -> int:
        paper = self._paper
        while (bet := await check.ask_bet(f"Round {paper.round}", last)) is None:
            await _offer_to_quit()
        if not paper.mark(BETS, any(bet == MIN_BET * bet_units(true) for true in check.fair)):
            why = f"Running count {signed(check.running)}.\n{bet_reason(check.true)}"
            paper.note(BETS, "Bet", str(bet), str(MIN_BET * bet_units(check.true)), why)
        return bet


def _stack(shoe: Shoe, shuffle_at: int, random: "Random") -> None:
    """Shuffle, then bring low cards forward until the count is high somewhere before half way.

    Most shoes never call for a large bet, and would be passed by always making the smallest.
    """
    cards = shoe.cards
    shoe.look_ahead(len(cards))
    sixth = len(cards) * shuffle_at // 600
    peak = 2 * sixth + random(sixth)
    running = running_count(cards[:peak])
    while true_count(running, len(cards) - peak) < _HIGH_COUNT:
        early, late = random(peak), peak + random(len(cards) - peak)
        gain = running_count((cards[late],)) - running_count((cards[early],))
        if gain > 0:
            cards[early], cards[late] = cards[late], cards[early]
            running += gain


async def _offer_to_quit() -> None:
    if await confirm("QUIT", "The exam will end here, with no pass and no report."):
        raise Leave


def _draw_new_shoe(canvas: Canvas) -> None:
    canvas.heading("NEW SHOE")
    canvas.paragraph("The cards are shuffled.\nCount from 0.", line_y(1))
