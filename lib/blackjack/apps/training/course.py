"""The ladder of steps, and its menus."""

from ...core.coach.progress import PASS_PERCENT, PASS_SECONDS, Progress, in_seconds
from ...options import DRILLS
from ...runtime.flow import Run
from ...ui.icons import TICK
from ...ui.widgets.menu import Menu, Row, option_row
from ...ui.widgets.pages import show_title
from ..session import Leave, Session
from ..table.badges import Badges
from .exam_paper import Paper

_COUNTING = (
    ("One card", "counting.OneCard"),
    ("Two cards", "counting.TwoCards"),
    ("Whole deck", "counting.WholeDeck"),
)
# The topic, its title, and the rows of its menu after the lesson: a label, and an `Activity`.
# This file reads it only by index, so that it can stay out of the heap.
STEPS: "tuple[tuple[str, str, tuple[tuple[str, str], ...]], ...]" = (
    ("hard", "Hard totals", (("Drill", "hands.Hands"), ("Chart", "chart.Chart"))),
    ("soft", "Soft totals", (("Drill", "hands.Hands"), ("Chart", "chart.Chart"))),
    ("pair", "Pairs", (("Drill", "hands.Hands"), ("Chart", "chart.Chart"))),
    ("surrender", "Surrender, insure", (("Drill", "hands.Hands"), ("Chart", "chart.Chart"))),
    ("count", "Running count", _COUNTING),
    ("decks", "True count", (("Drill", "counting.TrueCount"),)),
    ("bets", "Bets", (("Drill", "counting.Bets"),)),
    ("index", "Index plays", (("Drill", "hands.IndexPlays"), ("The list", "chart.Indices"))),
    ("exam", "The exam", ()),
)


class Course:
    def __init__(self, session: Session, progress: Progress) -> None:
        self._session = session
        self._progress = progress
        self._badges = Badges(session.profile.player(), progress)
        self._paper = Paper()

    def row(self, label: str, topic: str, title: str, path: str) -> Row:
        """One that opens an `Activity`, whose `path` is its module and its class.

        It closes its menu if that has just passed a step.
        """

        async def open_activity() -> bool:
            had_passed = self._progress.has_passed(topic)
            await self._run(path, topic, title)
            await self._badges.show_new()
            return self._progress.has_passed(topic) and not had_passed

        return Row(label, open_activity)

    async def _run(self, path: str, topic: str, title: str, *more: object) -> None:
        await show_title(title)
        try:
            await Run("training." + path, self._session, self._progress, topic, title, *more)
        except Leave:
            pass

    async def _take_the_exam(self) -> None:
        paper = self._paper = Paper()
        await self._run("exam.Exam", "exam", "The exam", lambda exam: exam.sit(paper))
        if paper.is_finished:
            await self._show_the_report()
        await self._badges.show_new()

    async def _show_the_report(self) -> None:
        await Run("training.exam_report.show", self._paper)

    async def browse(self) -> None:
        """Any step can be opened. The cursor waits on the first that hasn't been passed."""

        def row(place: int, mark: str) -> Row:
            return Row(STEPS[place][1], lambda: self._browse_step(place), mark)

        def rows() -> "list[Row]":
            passed = [self._progress.has_passed(STEPS[place][0]) for place in range(len(STEPS))]
            suggested = passed.index(False) if False in passed else len(STEPS) - 1
            aside = f"{sum(passed)} of {len(STEPS)} passed"
            if aside != menu.aside:
                menu.aside = aside
                menu.at = suggested
            return [
                row(place, TICK if has_passed else "Next" if place == suggested else "")
                for place, has_passed in enumerate(passed)
            ]

        menu = Menu("COURSE")
        await menu.browse(rows)

    async def _browse_step(self, place: int) -> None:
        progress = self._progress
        topic, title, activities = STEPS[place]

        def make_rows() -> "list[Row]":
            # After the lesson, STAY goes on to the drill.
            if menu.count > 1 and not menu.at:
                menu.at = 1
            rows = [self.row("Lesson", topic, title, "lessons.Lesson")]
            rows += [self.row(label, topic, title, path) for label, path in activities]
            if topic == "count":
                best = "Best " + in_seconds(progress.deck_time)
                rows[3].value = best if progress.deck_time else f"Pass: {PASS_SECONDS} s"
                return rows + [option_row(self._session.settings, option.key) for option in DRILLS]
            if topic == "exam":
                rows.append(Row("Take the exam", self._take_the_exam))
                if self._paper.is_finished:
                    rows.append(Row("Last report", self._show_the_report))
            percent = progress.bests[topic]
            rows[1].value = f"Best {percent}%" if percent else f"Pass: {PASS_PERCENT}%"
            return rows

        was_tried = progress.scores[topic][0] > 0
        menu = Menu(f"{place + 1}. {title}", at=1 if was_tried else 0)
        await menu.browse(make_rows)
