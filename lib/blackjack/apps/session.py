"""What every app is given, and how what it changes gets saved."""

from micropython import const

from ..core.player import Player
from ..saves import Profile
from ..ui.widgets.pages import tell

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..core.chance import Random
    from ..runtime.flow import Flow

_DAMAGED = "Damaged save", "It was set aside. Whatever could still be read is in use."
_TOO_NEW = "Newer save", "Update the game to open it. Till then it is kept, and nothing is saved."
_FAILING = "Not saving", "The storage is full or failing. You can play on, but it won't be kept."
_UNREADABLE = (
    "Can't read a save",
    "It is kept, and will be tried again. Till then, what you play may not be saved.",
)


class Leave(Exception):  # noqa: N818 (it is no error)
    """The player is leaving the table. Unless an app catches it, the title menu does."""


class Session:
    """Whatever an app changes in `profile` or `settings` is saved at the next quiet moment."""

    def __init__(self, profile: Profile, random: "Random") -> None:
        self.profile = profile
        self.settings = profile.settings
        self.random = random
        # A Challenge that the host has asked for, until that app takes it.
        self.challenge: int | None = None
        self.is_failing = profile.too_new or profile.unreadable
        self._has_warned = False

    def learner(self) -> "Player | None":
        """Whom to give tips to, in a game played alone."""
        return self.profile.player() if self.settings.tips else None

    def save(self) -> None:
        self.is_failing = not self.profile.write()
        if not self.is_failing:
            self._has_warned = False

    def warning(self) -> "Flow | None":
        """A flow to cut in with, if the player must be told something."""
        has_news = self.profile.damaged or self.is_failing != self._has_warned
        return self.warn() if has_news else None

    async def warn(self) -> None:
        """Say what has gone wrong with the saves since the last time, if anything has."""
        damaged = self.profile.damaged
        self.profile.damaged = False
        began_failing = self.is_failing and not self._has_warned
        self._has_warned = self.is_failing
        if damaged:
            await tell(*_DAMAGED)
        if began_failing and self.profile.unreadable:
            await tell(*_UNREADABLE)
        elif began_failing:
            await tell(*(_TOO_NEW if self.profile.too_new else _FAILING))
