"""The exam. Its table, marking and report each take a lot of memory, so they load in turn."""

from ...runtime.loading import Scope
from .paper import Paper
from .step import Step


async def test(step: Step) -> None:
    paper = Paper()
    with Scope():
        await _sit(step, paper)
    with Scope():
        cents_lost = await _mark(paper)
    from .report import show_report

    await show_report(step, paper, cents_lost)


async def _sit(step: Step, paper: Paper) -> None:
    from .exam_table import play_shoe

    await play_shoe(step, paper)


async def _mark(paper: Paper) -> int:
    from .marking import mark_plays

    return await mark_plays(paper)
