"""What every drill shares: its first page, a run of questions, their marks, and the result."""

from micropython import const

from ...core.coach.progress import PASS_PERCENT
from ...runtime.flow import Pause, Save, Sound
from ...runtime.gestures import TAP_STAY, Keys
from ...ui import sounds
from ...ui.canvas import CENTRE, MIDDLE, WIDTH, Canvas, line_y
from ...ui.icons import CROSS, STAR, TICK
from ...ui.widgets.pages import read, turn_pages
from ..session import Leave
from .activity import Activity

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...runtime.flow import Flow

_MARK_MS = const(600)
_REMEMBERED = const(3)
_NEXT = Keys(stay="NEXT", both="QUIT")


class Mark:
    """The word after an answer: `draw` for a moment, and then a page, if there is a `why`."""

    def __init__(
        self, is_right: bool, draw: "Callable[[Canvas], None]", title: str = "", why: str = ""
    ) -> None:
        self.is_right = is_right
        self._draw = draw
        self._title = title
        self._why = why

    async def show(self, offer_to_quit: "Callable[[], Flow]") -> None:
        """A right answer needs no press, and a spare press can't dismiss a reason unread."""
        await Save()
        await Sound(sounds.WIN if self.is_right else sounds.LOSS)
        await Pause(self._draw, _MARK_MS)
        while self._why and await read(self._title, self._why, _NEXT, True) != TAP_STAY:
            await offer_to_quit()


def mark_number(given: "int | None", right: int, as_text: "Callable[[int], str]", why: str) -> Mark:
    """For the answer from a `Dial`. With none, the player has quit."""
    if given is None:
        raise Leave
    is_right = given == right

    def draw(canvas: Canvas) -> None:
        canvas.heading("RIGHT" if is_right else "WRONG", TICK if is_right else CROSS)
        canvas.text("The answer is", MIDDLE, line_y(0) + 2, CENTRE)
        canvas.big(as_text(right), MIDDLE, line_y(1) + 4, CENTRE)

    if is_right:
        return Mark(True, draw)
    return Mark(False, draw, "It is " + as_text(right), f"You said {as_text(given)}.\n{why}")


class Recent:
    """The last three questions. None comes back so soon, nor is one answer right four times."""

    def __init__(self) -> None:
        self._questions: list[object] = []
        self._answers: list[object] = []

    def admit(self, question: object, answer: object) -> bool:
        """Whether it may be asked next. If so, it is remembered."""
        if question in self._questions or self._answers.count(answer) == _REMEMBERED:
            return False
        self._questions = (self._questions + [question])[-_REMEMBERED:]
        self._answers = (self._answers + [answer])[-_REMEMBERED:]
        return True


class Drill(Activity):
    """Each kind gives its `ask`, and a `task` that says what to do. Only a test passes its step."""

    task = ""
    questions = 20
    is_test = True

    def __init__(self, *arguments: "Any") -> None:
        super().__init__(*arguments)
        self.recent = Recent()

    async def ask(self) -> Mark:
        raise NotImplementedError

    async def ask_alone(self) -> Mark:
        """One question that needs none before it, for daily practice."""
        return await self.ask()

    def notes(self) -> str:
        """Any pages to follow the first."""
        return ""

    async def run(self) -> None:
        progress = self.progress
        asked = self.questions
        right = 0
        needed = f"{(asked * PASS_PERCENT + 99) // 100} of {asked}"
        goal = f"\nTo pass, get {needed} right." if self.is_test else ""
        await self.begin(self.task + goal + self.notes())
        for number in range(1, asked + 1):
            self.aside = f"{number}/{asked}"
            mark = await self.ask()
            progress.score(self.topic, mark.is_right)
            if mark.is_right:
                right += 1
            if number == asked:
                # Before the last mark is shown, since the player may quit there.
                percent = 100 * right // asked
                is_best = self.is_test and progress.finish_drill(self.topic, percent)
            await mark.show(self.offer_to_quit)
        is_good = percent >= PASS_PERCENT
        if not self.is_test:
            title = "WELL DONE" if is_good else "FINISHED"
            note = "That was just practice"
        elif is_good:
            title = "PASSED"
            note = best_words(is_best, f"{progress.bests[self.topic]}%")
        else:
            title = "NOT PASSED"
            note = "You need " + needed
        await show_result(title, f"{right} OF {asked}", percent, is_good, note)


async def show_result(title: str, figure: str, percent: int, is_good: bool, note: str) -> None:
    """A large figure over a bar."""

    def draw(canvas: Canvas, _: int) -> None:
        canvas.heading(title)
        canvas.big(figure, MIDDLE, line_y(0) + 2, CENTRE)
        canvas.bar(WIDTH // 8, line_y(2) - 3, WIDTH * 3 // 4, percent, 100)
        canvas.text(note, MIDDLE, line_y(3), CENTRE)

    await Save()
    await Sound(sounds.NATURAL if is_good else sounds.PUSH)
    await turn_pages(draw, is_guarded=True)


def best_words(is_new: bool, best: str) -> str:
    return f"{STAR} Your best yet {STAR}" if is_new else "Your best is " + best
