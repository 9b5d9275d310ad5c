"""What every screen is, and what they all share."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..core.chance import Random
    from ..core.coach.progress import Progress
    from ..core.player import Player
    from ..saves import Profile
    from .canvas import Canvas

FRAME_MS = 14
# The labels of an animation: any press finishes it, and does nothing else.
SKIP = ("SKIP", "SKIP", "", "", "")
# For a screen that paints the bottom row itself.
NO_LABELS = ("", "", "", "", "")


class Session:
    """The stack of open screens, and the profile that they play with."""

    def __init__(self, profile: "Profile", random: "Random") -> None:
        self.profile = profile
        self.settings = profile.settings
        self.random = random
        self.screens: list[Screen] = []
        self.needs_redraw = True
        self.tune: tuple[int, ...] = ()

    def progress(self) -> "Progress":
        from ..saves.progress import open_progress

        record = self.profile.training_record(self.settings.player)
        for part in record.parts.values():
            part.collect()
        progress: Progress = open_progress(self.profile).value
        return progress

    def player(self) -> "Player":
        return self.profile.player()

    def open(self, screen: "Screen") -> None:
        self.screens.append(screen)

    def replace(self, screen: "Screen") -> None:
        self.screens[-1] = screen

    def back(self) -> None:
        self.screens.pop()

    def home(self) -> None:
        del self.screens[1:]

    def play(self, tune: "tuple[int, ...]") -> None:
        if self.settings.sound:
            self.tune = tune

    def frames(self) -> int:
        """How many frames a card takes to slide in, at the chosen speed."""
        return int(12 * self.settings.speed + 50) // 100


class Screen:
    """`labels` has the text for each gesture, in the order of `gestures`.

    A screen that moves sets `script` to a generator, which changes the screen's state and
    yields the milliseconds until its next turn. It runs only while the screen is on top.
    """

    labels: "tuple[str, ...]" = ("", "OK", "", "", "")
    script: "Iterator[int] | None" = None

    def __init__(self, session: Session) -> None:
        self.session = session

    def draw(self, canvas: "Canvas") -> None:
        """Paint a blank canvas. Called after every gesture, and on `session.needs_redraw`."""
        raise NotImplementedError

    def draw_moving(self, canvas: "Canvas") -> None:
        """Paint what changes at each turn of the script, over what `draw` left."""

    def get_ready(self) -> None:
        """Slow work to do in a quiet moment, so that the next gesture is answered at once."""

    def finish_script(self) -> None:
        for _ in self.script or ():
            pass
        self.script = None

    def on(self, gesture: int) -> None:
        raise NotImplementedError
