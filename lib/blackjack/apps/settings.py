"""The settings menus."""

from ..options import RULES
from ..ui import icons
from ..ui.widgets.options import browse
from . import self_test
from .session import Session


async def run(session: Session) -> None:
    async def rules() -> None:
        title = "NEXT ROUND" if session.profile.in_round() else "RULES"
        keys = [rule.key for rule in RULES if rule.key != "house_players"]
        await browse(title, session.settings, keys)

    await browse(
        "SETTINGS",
        session.settings,
        [
            ("Casino rules", icons.POINTER, rules),
            "sound",
            "brightness",
            "speed",
            "flip",
            ("Self-test", icons.POINTER, self_test.run),
        ],
    )
