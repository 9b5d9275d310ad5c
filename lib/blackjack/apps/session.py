"""What every app is given."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..core.chance import Random
    from ..saves import Profile


class Session:
    """Whatever an app changes in `profile` or `settings` is saved at the next quiet moment."""

    def __init__(self, profile: "Profile", random: "Random") -> None:
        self.profile = profile
        self.settings = profile.settings
        self.random = random


class Leave(Exception):  # noqa: N818 (it is no error)
    """The player is leaving the table. Unless an app catches it, the title menu does."""
