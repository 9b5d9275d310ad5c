"""Daily practice of the steps that have been passed.

A saved number fixes each question, so that quitting or a power cut brings the same one back.
"""

from ...core.chance import from_number
from ...runtime.flow import Run, Save
from ...saves.rows import LARGEST_NUMBER
from .course import STEPS
from .drills import Drill, Recent


class _TooSoonError(Exception):
    """That question was asked only just now."""


class _NoSecondTries(Recent):
    """A drill's second try would depend on the questions before, which aren't saved."""

    def admit(self, question: object, answer: object) -> bool:
        if not super().admit(question, answer):
            raise _TooSoonError
        return True


class Daily(Drill):
    """Questions without end, from the first drill of each step that has been passed."""

    keeps_its_place = True

    async def run(self) -> None:
        progress = self.progress
        self.recent = _NoSecondTries()
        # The exam is no drill, and a table without surrender has no use for that step.
        passed = [
            step
            for step in STEPS[:-1]
            if progress.has_passed(step[0]) and (step[0] != "surrender" or self.rules.surrender)
        ]
        source = "the steps you passed" if passed else "step 1, until you pass more"
        await self.begin(
            f"Questions from {source}. Your streak is how many you get right in a row. "
            f"Best: {progress.best_streak}.{self.about_surrender()}"
        )
        if progress.daily_number is None:
            self._draw_a_number()
        while True:
            await Save()
            self.random = from_number(progress.daily_number or 0, 0)
            topic, title, activities = passed[self.random(len(passed))] if passed else STEPS[0]
            path = "training." + activities[0][1]
            await Run(path, self.session, progress, topic, title, self._put_a_question)

    async def _put_a_question(self, drill: Drill) -> None:
        progress = self.progress
        drill.rules = self.rules
        drill.recent = self.recent
        drill.random = self.random
        drill.keeps_its_place = True
        drill.aside = f"Streak {progress.streak}"
        try:
            mark = await drill.ask_alone()
        except _TooSoonError:
            self._draw_a_number()
            return
        progress.score(drill.topic, mark.is_right)
        progress.extend_streak(mark.is_right)
        self._draw_a_number()
        await mark.show(self.offer_to_quit)

    def _draw_a_number(self) -> None:
        self.progress.daily_number = self.session.random(LARGEST_NUMBER + 1)
