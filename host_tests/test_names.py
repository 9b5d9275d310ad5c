"""MicroPython keeps every name that it has ever loaded, in pools that double in size."""

import re
import subprocess

import pytest

from blackjack_tools.install import bundle
from blackjack_tools.simulator import process
from emulator import journeys

# Few Picos load any of these, and none loads them all.
SELDOM = "console|migration|board_file\\.|sh110|ssd1309|st7567"
LARGE_APPS = ("training", "tour|match|party", "challenge|players")

LOAD_EVERYTHING = """
import micropython, sys
from blackjack_archive import Archive

class Machine:
    def __getattr__(self, name):
        return None

sys.modules["machine"] = Machine()
with Archive():
    for module in sys.argv[1:]:
        __import__(module)
micropython.qstr_info()
"""


def names_in(files, modules, folder):
    bundle.write_folder(bundle.device_files(b"", [files]), folder)
    modules = [name for name in modules if not re.search(SELDOM, name)]
    command = [*process.command("4M"), "-c", LOAD_EVERYTHING, *modules]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    counted = re.search(r"n_qstr=(\d+)", result.stdout)
    assert counted, result.stdout + result.stderr
    print(counted[1], "names in", len(modules), "modules")
    assert int(counted[1]) > len(modules)
    return int(counted[1])


def added_games():
    """Those with no journey. Whoever added one can edit on the computer, and needn't be stopped."""
    title = (bundle.PACKAGES["blackjack"] / "apps" / "title.py").read_text()
    rows = re.findall(r'\("(\w+)", "([^"]+)", \w+\)', title)
    return [rf"{module}\b" for module, label in rows if label not in journeys.APPS]


def test_the_whole_games_names_fit_in_the_small_pools(tmp_path):
    """One more needs a pool of 8 KB in one piece, which a Pico's broken-up heap may not have."""
    names = names_in(bundle.shrunk_modules(), bundle.shrunk_game().entrances, tmp_path)
    assert names <= 1260, (
        f"the game has {names - 1260} too many names. Give new attributes and methods a name "
        "that starts with _, or one that another class has already."
    )


@pytest.mark.parametrize("group", LARGE_APPS)
def test_with_an_edit_on_the_pico_the_small_apps_and_any_large_one_fit_them(tmp_path, group):
    """The plain modules have twice the names, and their next pool is 15 KB."""
    others = [other for other in LARGE_APPS if other != group] + added_games()
    left_out = "|".join(rf"apps\.({other})" for other in others)
    files = bundle.modules()
    modules = [
        path.removesuffix(".mpy").removesuffix("/__init__").replace("/", ".") for path in files
    ]
    wanted = [name for name in modules if not re.search(left_out, name)]
    assert names_in(files, wanted, tmp_path) <= 2540
