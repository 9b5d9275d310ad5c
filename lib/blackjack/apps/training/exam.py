"""The exam: whole shoes at a full table with no help."""

from micropython import const

from ...core.coach.chart import best_action
from ...core.coach.counting import bet_units, running_count, true_count
from ...core.coach.progress import PASS_PERCENT
from ...core.round import MAX_PLAYERS, Round
from ...core.rules import MIN_BET, signed
from ...core.shoe import Shoe
from ...core.table import Table
from ...runtime.flow import Pause, Save
from ...ui.canvas import Canvas, line_y
from ...ui.table.felt import Felt
from ...ui.widgets.menu import Row
from ..session import Leave
from ..table.asking import ask_action, ask_next
from ..table.counters_view import CountersView
from ..table.dials import CountCheck
from ..table.host import Host
from ..table.marking import Marker
from ..table.menu import TableMenu
from ..table.mistakes import Mistake, wrong_play
from .activity import Activity
from .exam_paper import BET, BETS, COUNTS, PLAYS, RUNNING, TRUE, Paper, Slip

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
    async def sit(self, paper: Paper) -> None:
        """Quitting raises `Leave`."""
        await self.begin(
            f"Your own rules, at a table of five. You need {PASS_PERCENT}% in each part: "
            "plays, bets and counts.\nSwitching off ends the exam." + self.about_surrender()
        )
        await _Examiner(self, paper).examine()


class _Examiner(Host):
    """It is also its table's purse, so that the player's own chips are never touched."""

    stakes = 1

    def __init__(self, exam: Exam, paper: Paper) -> None:
        menu = TableMenu(exam.session, gives_help=False)
        menu.way_out = Row("Quit the exam", exam.offer_to_quit)
        super().__init__(exam.session, menu.open)
        self._progress = exam.progress
        self._paper = paper
        self._rules = exam.rules.but(house_players=MAX_PLAYERS - 1)
        self._round = 0

    def purses(self) -> "list[int]":
        return [_CHIPS + self._paper.net]

    def settle(self, played: Round) -> None:
        paper = self._paper
        paper.net += played.seats[-1].net()
        paper.is_finished = self._round >= _FEWEST_ROUNDS and self._table.needs_shuffle(self._rules)
        if paper.is_finished:
            self._progress.finish_drill("exam", paper.score())

    async def examine(self) -> None:
        bet = MIN_BET
        last_check = 0
        while not self._paper.is_finished:
            await Pause(_draw_new_shoe, _SHUFFLE_MS)
            table = self._table = Table(self, self._rules, self.session.random, best_action)
            self._known_count = 0
            _stack(table.shoe, self._rules.shuffle_at, self.session.random)
            while not table.needs_shuffle(self._rules):
                self._round += 1
                check = CountCheck(table.shoe)
                if table.shoe.dealt and self._round >= last_check + _ROUNDS_A_CHECK:
                    last_check = self._round
                    await self._ask_counts(check)
                bet = await self._ask_bet(check, bet)
                await self._play(Felt(table.deal(bet), shoe=table.shoe))

    async def _play(self, felt: Felt) -> None:
        self._counters_view = CountersView(felt)
        await self.play_round(felt)
        await ask_next(felt, self.open_menu, "REPORT" if self._paper.is_finished else "GO ON")

    async def watch(self, felt: Felt) -> None:
        await self._counters_view.update(felt)

    async def decide(self, felt: Felt) -> str:
        marker = Marker(felt.round, felt.shoe, counts=True)
        action = await ask_action(felt, self.open_menu, None, marker.work)
        verdict = await marker.mark(action, felt.draw)
        verdict.mark_chart(self._progress, self._rules)
        mistake = None
        if not verdict.is_right:
            self._paper.cents_lost += verdict.cents
            situation = verdict.choice.situation
            running = signed(situation.running_count())
            counts = f"Running count {running}, true {signed(situation.true_count())}"
            mistake = wrong_play(verdict, felt.round, self._when(), counts)
        self._mark(PLAYS, mistake)
        return action

    def act(self, felt: Felt, action: str) -> None:
        self._table.act(action)

    async def _ask_counts(self, check: CountCheck) -> None:
        given = _unless_quit(await check.ask_running(self._known_count))
        self._mark(COUNTS, None if given == check.running else self._slip(RUNNING, given, check))
        self._known_count = check.running
        # The next question gives the answer away.
        await Save()
        given = _unless_quit(await check.ask_true())
        self._mark(COUNTS, None if given in check.fair else self._slip(TRUE, given, check))

    async def _ask_bet(self, check: CountCheck, last: int) -> int:
        bet = _unless_quit(await check.ask_bet(self._when(), last))
        is_fair = any(bet == MIN_BET * bet_units(true) for true in check.fair)
        self._mark(BETS, None if is_fair else self._slip(BET, bet, check))
        return bet

    def _slip(self, question: int, given: int, check: CountCheck) -> Slip:
        return Slip(question, self._round, given, check.running, check.halves, self._known_count)

    def _mark(self, part: int, mistake: "Mistake | Slip | None") -> None:
        self._paper.mark(part, mistake)
        self._progress.score("exam", mistake is None)

    def _when(self) -> str:
        return f"Round {self._round}"


def _unless_quit(answer: "int | None") -> int:
    if answer is None:
        raise Leave
    return answer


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
        early = random(peak)
        late = peak + random(len(cards) - peak)
        gain = running_count((cards[late],)) - running_count((cards[early],))
        if gain > 0:
            cards[early], cards[late] = cards[late], cards[early]
            running += gain


def _draw_new_shoe(canvas: Canvas) -> None:
    canvas.heading("NEW SHOE")
    canvas.paragraph("The cards are shuffled.\nCount from 0.", line_y(1))
