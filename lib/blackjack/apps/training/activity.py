"""What a row of Training opens: a lesson, a chart, a drill or the exam."""

from micropython import const

from ...core.coach.progress import TOTALS, Progress
from ...ui.icons import BOTH
from ...ui.widgets.pages import tell, wants_to_quit
from ..session import Leave, Session

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...runtime.flow import Flow


class Activity:
    """Raising `Leave` goes back to its menu.

    `rules` are the player's own, except for surrender, which waits for its step.
    """

    # Whether it can be taken up again where it was left.
    keeps_its_place = False

    def __init__(
        self,
        session: Session,
        progress: Progress,
        topic: str,
        title: str,
        instead_of_run: "Callable[[Any], Flow] | None" = None,
    ) -> None:
        self._instead_of_run = instead_of_run
        # Where the question stands in the run, such as "3/20".
        self.aside = ""
        self.session = session
        self.random = session.random
        self.progress = progress
        self.topic = topic
        self.title = title
        self.rules = session.settings.rules
        if topic == "surrender":
            self.rules = self.rules.but(surrender=True, hole_card=True)
        elif topic in TOTALS and not progress.has_passed("surrender"):
            self.rules = self.rules.but(surrender=False)

    def __iter__(self) -> "Flow":
        """This lets `Run` start an activity by the name of its class."""
        return self._instead_of_run(self) if self._instead_of_run else self.run()

    async def run(self) -> None:
        raise NotImplementedError

    async def begin(self, text: str) -> None:
        if not await tell(self.title, text, "START"):
            raise Leave

    async def offer_to_quit(self) -> None:
        if self.keeps_its_place or await wants_to_quit():
            raise Leave

    def about_rules(self) -> str:
        """How `rules` differ from the player's own, if they do."""
        if self.rules.surrender == self.session.settings.rules.surrender:
            return ""
        if self.rules.surrender:
            return (
                "Your table has no surrender. So this step uses the rules of a table that has it."
            )
        return "Surrender is left out until you pass step 4."

    def about_surrender(self) -> str:
        """Pages to add to the first, wherever hands are played."""
        text = "\f" + self.about_rules() if self.about_rules() else ""
        if self.rules.surrender:
            text += f"\fAt the table, both buttons ({BOTH}) open a menu. To give up a hand, "
            text += "choose Surrender at its end."
        return text
