"""The settings menus, made from the rows of options.py."""

from .. import VERSION
from ..core.coach.edge import edge_in_words
from ..options import RULES, SETTINGS
from ..saves.rows import LONGEST_GREETING
from ..ui.icons import POINTER
from ..ui.widgets.keyboard import Keyboard
from ..ui.widgets.menu import Menu, Row, option_row
from . import self_test
from .session import Session


async def run(session: Session) -> None:
    settings = session.settings

    async def change_greeting() -> None:
        keyboard = Keyboard("", "for the title", LONGEST_GREETING, has_space=True)
        greeting = await keyboard.answer(settings.greeting)
        if greeting is not None:
            settings.greeting = greeting

    def rows() -> "list[Row]":
        return (
            [Row("Casino rules", lambda: _change_rules(session), POINTER)]
            + [option_row(settings, option.key) for option in SETTINGS]
            + [Row("Greeting", change_greeting, settings.greeting or "None")]
            + [Row("Self-test", self_test.run, POINTER)]
        )

    await Menu("Settings", "Version " + VERSION).browse(rows)


async def _change_rules(session: Session) -> None:
    # A round that is open keeps the rules that it was dealt under.
    title, edge = (
        ("From next round", "Edge ") if session.profile.in_round() else ("Rules", "House edge ")
    )
    menu = Menu(title)
    settings = session.settings

    def rows() -> "list[Row]":
        menu.aside = edge + edge_in_words(settings.rules)
        return [option_row(settings, rule.key) for rule in RULES]

    await menu.browse(rows)
