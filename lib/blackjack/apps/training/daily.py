"""Daily practice of the steps that have been passed."""

from micropython import const

from ...runtime.flow import Run
from .course import STEPS
from .drills import Drill

# Even, since the true count's questions come in twos.
_QUESTIONS_A_TOPIC = const(2)


class Daily(Drill):
    """Questions without end, from the first drill of each step that has been passed."""

    async def run(self) -> None:
        progress = self.progress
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
        while True:
            topic, title, activities = passed[self.random(len(passed))] if passed else STEPS[0]
            path = "training." + activities[0][1]
            await Run(path, self.session, progress, topic, title, self._ask_some)

    async def _ask_some(self, drill: Drill) -> None:
        progress = self.progress
        drill.rules = self.rules
        drill.recent = self.recent
        for _ in range(_QUESTIONS_A_TOPIC):
            drill.aside = f"Streak {progress.streak}"
            mark = await drill.ask()
            progress.score(drill.topic, mark.is_right)
            progress.extend_streak(mark.is_right)
            await mark.show()
