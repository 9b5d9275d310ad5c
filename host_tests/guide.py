"""Follows docs/make-it-your-own.md to the letter, in a copy of the device's code."""

import re
import shutil

from blackjack_tools.install import art, bundle

from support import ROOT

_STEP = re.compile(r"```python\n# ([\w/.]+)(?:, (.*?))?\n(.*?)```", re.DOTALL)
# Each heading, and its pieces of code: the file, the place in it, and the code.
SECTIONS = {
    section.split("\n")[0]: steps
    for section in (ROOT / "docs" / "make-it-your-own.md").read_text().split("\n## ")
    if (steps := _STEP.findall(section))
}


def edited(text, place, code):
    """A step that has been taken already, as by whoever is running this, changes nothing."""
    if not place or code in text:
        return text if place else code
    how, _, line = place.partition(": ")
    if line:
        found = re.search(rf"^ *{re.escape(line)}.*\n", text, re.MULTILINE)
        return (
            text[: found.start() if how == "in place of" else found.end()]
            + code
            + text[found.end() :]
        )
    if how == "at the end":
        return f"{text}\n{code}"
    listed_in = how.removeprefix("at the end of ")
    end = text.index("\n)\n", text.index(f"\n{listed_in} = (")) + 1
    return text[:end] + code + text[end:]


def follow(last_section, clone):
    """Every section up to that one."""
    for name, steps in SECTIONS.items():
        for path, place, code in steps:
            file = clone / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(edited(file.read_text() if place else "", place, code))
        if name == last_section:
            return


def build_from(last_section, clone, monkeypatch):
    """From now on, the game is built from a copy in which the guide has been followed."""
    library = shutil.copytree(ROOT / "lib" / "blackjack", clone / "lib" / "blackjack")
    follow(last_section, clone)
    monkeypatch.setitem(bundle.PACKAGES, "blackjack", library)
    monkeypatch.setattr(art, "_FOLDER", library / "ui" / "art")


def height(card, aces_high=True):
    return 13 if card % 13 == 0 and aces_high else card % 13


def guess_higher(game, times, aces_high=True):
    """At Hi or Lo, checking the run against the cards. Returns every card that came."""
    cards, run = list(game.cards), 0
    for _ in range(times):
        game.use("HIGHER")
        is_called_wrong = "Wrong!" in game.text
        if is_called_wrong:
            assert f"run of {run}." in game.text
            game.use("OK")
        cards += game.cards
        assert is_called_wrong == (height(cards[-1], aces_high) < height(cards[-2], aces_high))
        run = 0 if is_called_wrong else run + 1
        assert f"Run: {run}" in game.text
    return cards
