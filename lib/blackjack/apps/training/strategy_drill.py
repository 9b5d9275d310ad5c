"""The strategy drill, played at the same table and with the same gestures as Casino."""

from ...core import drill
from ...core.coach.progress import Progress
from ...core.round import SURRENDER
from ...runtime.flow import Question, Sound
from ...runtime.gestures import BOTH, Keys
from ...ui import sounds
from ...ui.canvas import RIGHT, WIDTH, Canvas
from ...ui.table.felt import Felt
from ..session import Leave, Session
from ..table.asking import ask_action


async def run(session: Session, progress: Progress) -> None:
    """A right answer moves on by itself. A wrong one stays up until it has been read."""

    def draw_streak(canvas: Canvas, felt: Felt) -> None:
        canvas.text("WHAT'S THE", WIDTH, 0, RIGHT)
        canvas.text("BEST PLAY?", WIDTH, 8, RIGHT)
        canvas.text(f"STREAK {streak}", WIDTH, 41, RIGHT)

    streak = 0
    while True:
        question = drill.Question(progress, session.settings.rules, session.random)
        felt = Felt(question.round, draw_streak)
        felt.catch_up()
        prompt = "BOTH: SURRENDER OR LEAVE" if SURRENDER in felt.round.open else "BOTH: LEAVE"
        try:
            action = await ask_action(felt, prompt)
        except Leave:
            return
        if question.answer(action):
            streak += 1
            felt.remark = "RIGHT: " + action.upper()
            await Sound(sounds.WIN)
            await felt.pause(4)
        else:
            streak = 0
            felt.remark = "NO: THE PLAY IS " + question.right_action.upper()
            await Sound(sounds.LOSS)
            if await Question(felt.draw, Keys(stay="NEXT HAND", both="LEAVE")) == BOTH:
                return
