"""The strategy drill, played at the same table and with the same gestures as Casino."""

from ...core import drill
from ...core.coach.progress import Progress
from ...runtime.flow import Question, Scene, Sound
from ...runtime.gestures import BOTH, Keys
from ...ui import sounds
from ...ui.table.felt import READING_MS, Felt
from ..session import Leave, Session
from ..table.asking import ask_action
from ..table.menu import TableMenu


async def run(session: Session, progress: Progress) -> None:
    """A right answer moves on by itself. A wrong one stays up until it has been read."""

    streak = 0
    while True:
        question = drill.Question(progress, session.settings.rules, session.random)
        felt = Felt(question.round)
        felt.catch_up()
        felt.news, felt.aside = "What's the best play?", f"STREAK {streak}"
        try:
            action = await ask_action(felt, TableMenu(session).open)
        except Leave:
            return
        if question.answer(action):
            streak += 1
            felt.banner = "RIGHT: " + action.upper()
            await Sound(sounds.WIN)
            await Scene(felt.draw, READING_MS)
        else:
            streak = 0
            felt.banner = "NO: THE PLAY IS " + question.right_action.upper()
            await Sound(sounds.LOSS)
            if await Question(felt.draw, Keys(stay="NEXT HAND", both="LEAVE")) == BOTH:
                return
