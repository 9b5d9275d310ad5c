"""Marks a finished Challenge, and shows its score and its mistakes."""

from ...core.challenge import ROUNDS, Challenge, points_lost
from ...core.player import Player
from ...core.rules import PERFECT_SCORE
from ...runtime.flow import Pause, Save, Sound
from ...runtime.gestures import TAP_STAY, Keys
from ...saves import Profile
from ...saves.challenge import challenge_record, lose_result, open_result
from ...ui import icons, sounds
from ...ui.canvas import WIDTH, Canvas, line_y
from ...ui.widgets.pages import turn_pages
from ..table.badges import Badges
from ..table.marking import Marker
from ..table.mistakes import Mistake, wrong_play
from ..table.report import show_mistakes


async def finish(profile: Profile, slot: int, challenge: Challenge, badges: Badges) -> None:
    player = profile.player(slot)
    mistakes, score = await _mark(challenge)
    if challenge.is_first_try:
        player.note_first_try(challenge.number or 0, score)
    with open_result(profile, slot) as result:
        result.number = challenge.number
        result.is_first_try = challenge.is_first_try
        result.actions = challenge.actions
    # The score is saved before the Challenge is let go.
    await Save()
    challenge_record(profile, slot).clear()
    await Save()
    await badges.show_new()
    await Sound(sounds.PUSH if mistakes else sounds.NATURAL)
    await _show(player, challenge, score, mistakes)


async def reopen(profile: Profile, slot: int) -> None:
    with open_result(profile, slot) as result:
        try:
            result.round_on_table()
        except (ValueError, TypeError):
            lose_result(profile, slot)
            return
    mistakes, score = await _mark(result)
    await _show(profile.player(slot), result, score, mistakes)


async def _mark(challenge: Challenge) -> "tuple[list[Mistake], int]":
    """The mistakes, and the score."""

    def draw(canvas: Canvas) -> None:
        canvas.heading("MARKING")
        canvas.bar(WIDTH // 8, line_y(1) + 4, WIDTH * 3 // 4, index + 1, ROUNDS)

    mistakes = []
    score = PERFECT_SCORE
    for index, played, action in challenge.plays():
        await Pause(draw)
        verdict = await Marker(played).mark(action, draw)
        if not verdict.is_right:
            points = points_lost(verdict.cents)
            score -= points
            note = f"Points lost: {points}"
            mistakes.append(wrong_play(verdict, played, f"Round {index + 1}", note))
    return mistakes, max(0, score)


async def _show(
    player: Player, challenge: Challenge, score: int, mistakes: "list[Mistake]"
) -> None:
    best = "None yet" if player.best_challenge is None else str(player.best_challenge)
    if challenge.is_first_try and player.best_number == challenge.number:
        best = f"{icons.STAR} New: {best}"

    def draw(canvas: Canvas, _: int) -> None:
        title = "SCORE" if challenge.is_first_try else "PRACTICE"
        canvas.heading(f"{title} {score}", f"{challenge.number:04}")
        canvas.bar(0, line_y(0), WIDTH, score, PERFECT_SCORE)
        canvas.row(1, player.name, "First try" if challenge.is_first_try else "Doesn't count")
        canvas.row(2, "Mistakes", str(len(mistakes)))
        canvas.row(3, "Your best", best)

    keys = Keys(stay="MISTAKES" if mistakes else "OK", both="BACK")
    if await turn_pages(draw, 1, keys, is_guarded=True) == TAP_STAY:
        await show_mistakes(mistakes)
