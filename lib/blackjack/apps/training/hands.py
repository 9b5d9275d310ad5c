"""The drills that deal a hand: the chart's four steps, every cell of it, and the index plays."""

from micropython import const

from ...core.coach.chart import HARD, PAIR, SOFT, best_action
from ...core.coach.drill import CELL_COUNT, choose_cell, deal_cell, nth_cell, weak_cells_of
from ...core.coach.indices import count_advice, index_plays, insurance_index
from ...core.coach.situation import name_of_hand, name_of_play, situation_in
from ...core.games.casino import CasinoRound
from ...core.round import INSURE, STAY, SURRENDER
from ...core.rules import signed
from ...ui.icons import CROSS, TICK
from ...ui.table.felt import Felt
from ...ui.widgets.menu import Row
from ..table.asking import ask_action
from ..table.marking import Marker
from ..table.menu import TableMenu
from .drills import Drill, Mark, show_result

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...core.coach.indices import IndexPlay

# How many hits a hand has had: a third have more than two cards.
_HITS = (0, 0, 0, 0, 0, 0, 1, 1, 2)
_ONE_INSURANCE_IN = const(5)
# The better the hand, the more tempting it is to insure.
_TO_INSURE = ((HARD, 19, 1), (PAIR, 10, 1), (SOFT, 21, 1), (HARD, 12, 1))
_TWO_TENS = const(20)
_ONE_MISSED_IN = const(3)


class _AtTheTable(Drill):
    """A hand is played with the table's own keys and menu."""

    def notes(self) -> str:
        return self.about_surrender()

    def lay_out(self, played: CasinoRound) -> Felt:
        felt = Felt(played)
        felt.catch_up()
        felt.aside = self.aside
        felt.has_stakes = INSURE in played.open
        if played.hand.is_pair() and not played.seat.spare:
            felt.news = "No chips left to split"
        self.menu = TableMenu(self.session, gives_help=False)
        self.menu.way_out = Row("Quit the drill", self.offer_to_quit)
        return felt


def _mark_wrong(felt: Felt, hand: str, given: str, advised: str, why: str) -> Mark:
    felt.banner = f"{CROSS} Better: {name_of_play(advised)}"
    text = f"{why}\n{CROSS} Your answer: {name_of_play(given)}"
    return Mark(False, felt.draw, f"{hand}: {name_of_play(advised)}", text)


def _mark_right(felt: Felt, remark: str = "") -> Mark:
    felt.banner = TICK + " Right"
    return Mark(True, felt.draw, "Also right", remark)


class Hands(_AtTheTable):
    task = "Choose the best play for each hand."

    def deal(self) -> CasinoRound:
        random = self.random
        weak = weak_cells_of(self.topic, self.progress)
        is_step_four = self.topic == "surrender"
        while True:
            insures = is_step_four and not random(_ONE_INSURANCE_IN)
            cell = _TO_INSURE[random(4)] if insures else choose_cell(self.topic, weak, random)
            hits = 0 if is_step_four else min(self.rules.decks, _HITS[random(len(_HITS))])
            played = deal_cell(cell, self.rules, random, hits, insures)
            play = best_action(played)
            # All other plays count as one there, so that it can't be passed without surrendering.
            if self.recent.admit(cell, play == SURRENDER if is_step_four else play):
                return played

    async def ask(self) -> Mark:
        played = self.deal()
        felt = self.lay_out(played)
        marker = Marker(played)
        action = await ask_action(felt, self.menu.open, None, marker.work)
        verdict = await marker.mark(action, felt.draw)
        advised = verdict.choice.advised
        own_rules = self.session.settings.rules
        if own_rules.surrender or not self.rules.surrender:
            verdict.mark_chart(self.progress, own_rules)
        if not verdict.is_right:
            hand = name_of_hand(verdict.choice.situation)
            return _mark_wrong(felt, hand, action, advised, verdict.reason())
        remark = f"The chart says to {advised}, but with these cards your play is about as good."
        return _mark_right(felt, "" if action == advised else remark)


class EveryCell(Hands):
    """The whole chart once. It is long, so it keeps its place."""

    keeps_its_place = True

    def deal(self) -> CasinoRound:
        cell = nth_cell(self.progress.cells_done)
        return deal_cell(cell, self.rules, self.random)

    async def run(self) -> None:
        progress = self.progress
        done = progress.cells_done % CELL_COUNT
        await self.begin(
            f"One hand for each cell of the chart. You can quit and come back: {done} of "
            f"{CELL_COUNT} are done." + self.notes()
        )
        for number in range(done + 1, CELL_COUNT + 1):
            self.aside = f"{number}/{CELL_COUNT}"
            mark = await self.ask()
            progress.score(nth_cell(progress.cells_done)[0], mark.is_right)
            progress.cells_done = number % CELL_COUNT
            await mark.show(self.offer_to_quit)
        note = f"Cells still to learn: {len(progress.weak_cells())}"
        await show_result("FINISHED", f"{CELL_COUNT} CELLS", 100, True, note)


class IndexPlays(_AtTheTable):
    task = "Choose the best play for each hand, at the true count shown."
    # Those that were missed, and will be asked again.
    _due: "tuple[IndexPlay, ...]" = ()

    async def ask(self) -> Mark:
        rules = self.rules
        random = self.random
        plays = [(19, 1, INSURE, insurance_index(rules))] + index_plays(rules)
        while True:
            pool = self._due if self._due and not random(_ONE_MISSED_IN) else plays
            total, upcard, play, index = asked = pool[random(len(pool))]
            cell = (PAIR, 10, upcard) if total == _TWO_TENS else (HARD, total, upcard)
            # With two cards, surrender would be decided first.
            hits = 1 if play == STAY and total >= 15 and rules.surrender else 0
            played = deal_cell(cell, rules, random, hits, play == INSURE)
            true = index - 2 + random(4)
            below = count_advice(rules, played.hand, upcard, played.open, index - 1)[0]
            advised = play if true >= index else below
            if self.recent.admit(cell, advised):
                break
        felt = self.lay_out(played)
        if play == INSURE:
            # The question takes the middle line.
            felt.aside = "True count " + signed(true)
        felt.news = "True count " + signed(true)
        action = await ask_action(felt, self.menu.open)
        self._due = tuple(other for other in self._due if other != asked)
        if action == advised:
            return _mark_right(felt)
        self._due += (asked,)
        why = (
            f"At {signed(index)} or above, {play}.\nBelow {signed(index)}, {name_of_play(below)}.\n"
            f"The true count was {signed(true)}."
        )
        return _mark_wrong(felt, name_of_hand(situation_in(played)), action, advised, why)
