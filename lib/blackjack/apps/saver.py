"""Saves the profile for the engine, and tells the player when something is wrong with it."""

from micropython import const

from ..ui.widgets.notice import tell

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..runtime.engine import Flow
    from ..saves import Profile

_DAMAGED = "DAMAGED SAVE", "IT WAS SET ASIDE. THE\nLAST GOOD SAVE IS IN USE,\nIF THERE WAS ONE."
_TOO_NEW = "NEWER SAVE", "UPDATE THE GAME TO OPEN\nIT. TILL THEN IT IS KEPT,\nAND NOTHING IS SAVED."
_FAILING = "NOT SAVING", "THE FLASH IS FULL OR\nFAILING. YOU CAN PLAY ON,\nBUT IT WON'T BE KEPT."


class Saver:
    def __init__(self, profile: "Profile") -> None:
        self.is_failing = profile.too_new
        self._profile = profile
        self._has_warned = False

    def save(self) -> "Flow | None":
        """Returns a flow to cut in with, if the player must be told something."""
        self.is_failing = not self._profile.write()
        self._has_warned &= self.is_failing
        has_news = self._profile.damaged or self.is_failing != self._has_warned
        return self.warn() if has_news else None

    async def warn(self) -> None:
        """Say what has gone wrong since the last time, if anything has."""
        damaged, self._profile.damaged = self._profile.damaged, False
        began_failing, self._has_warned = self.is_failing and not self._has_warned, self.is_failing
        if damaged:
            await tell(*_DAMAGED)
        if began_failing:
            await tell(*(_TOO_NEW if self._profile.too_new else _FAILING))
