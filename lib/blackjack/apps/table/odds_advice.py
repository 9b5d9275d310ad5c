"""The words of the odds screen's page of advice."""

from ...core.coach.counting import signed
from ...core.coach.odds import Odds
from ...core.coach.reasons import index_reason, instruction, reason


def put_into_words(
    odds: Odds, counts: bool, play: str, index: "int | None"
) -> "tuple[str, str, str]":
    """A heading, its aside, and the reason."""
    view = odds.view
    aside = f"RC{signed(view.running_count())} TC{signed(view.true_count())}" if counts else ""
    if odds.values[odds.best()] > odds.values[play]:
        best = instruction(odds.best())
        why = f"That is the general rule, but these very cards say: {best}. Either is right."
    else:
        why = reason(odds, play) if index is None else index_reason(view.true_count(), index)
    return f"{'Chart' if index is None else 'Count'}: {instruction(play)}", aside, why
