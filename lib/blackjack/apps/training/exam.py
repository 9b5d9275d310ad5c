"""The exam. Its table and its report each take a lot of memory, so they are loaded in turn."""

from ...runtime.loading import Scope
from .paper import Paper
from .step import Step


async def test(step: Step) -> None:
    paper = Paper()
    with Scope():
        await _sit(step, paper)
    from .report import show_report

    await show_report(step, paper)


async def _sit(step: Step, paper: Paper) -> None:
    from .exam_table import play_shoe

    await play_shoe(step, paper)
