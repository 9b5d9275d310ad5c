"""MicroPython keeps every name that it has ever loaded, in pools that double in size."""

import re
import subprocess

import pytest

from blackjack_tools.install import bundle
from blackjack_tools.simulator import process

# Few Picos load any of these, and none loads them all.
SELDOM = "console|migration|board_file/|sh110|ssd1309|st7567"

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


# One more name needs a pool of 8 KB in one piece, or for the plain modules one of 15 KB. A Pico's
# broken-up heap may not have that.
@pytest.mark.parametrize(
    ("compiled", "most_names"), [(bundle.shrunk_modules, 1260), (bundle.modules, 2540)]
)
def test_the_whole_games_names_fit_in_the_small_pools(tmp_path, compiled, most_names):
    files = compiled()
    bundle.write_folder(bundle.device_files(b"", [files]), tmp_path)
    paths = (
        path.removesuffix(".mpy").removesuffix("/__init__")
        for path in files
        if path.endswith(".mpy")
    )
    modules = [path.replace("/", ".") for path in paths if not re.search(SELDOM, path)]
    command = [*process.command("4M"), "-c", LOAD_EVERYTHING, *modules]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    counted = re.search(r"n_qstr=(\d+)", result.stdout)
    assert counted, result.stdout + result.stderr
    print(counted[1], "names in", len(modules), "modules")
    assert len(modules) < int(counted[1]) <= most_names
