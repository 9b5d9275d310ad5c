"""MicroPython keeps every name that it has ever loaded, in pools that double in size."""

import re
import subprocess

from blackjack_tools.install import bundle
from blackjack_tools.simulator import process

# One more needs a pool of 18 KB in one piece, which a Pico's broken-up heap may not have.
MOST_NAMES = 2540

LOAD_EVERYTHING = """
import micropython, sys
from blackjack_archive import Archive

class Machine:
    def __getattr__(self, name):
        return None

sys.modules["machine"] = Machine()
with Archive():
    for module in sys.argv[1:]:
        try:
            __import__(module)
        except ImportError as error:
            # Some modules are only for the type checker, and are never loaded.
            assert "typing" in str(error), error
micropython.qstr_info()
"""


def test_the_whole_games_names_fit_in_the_small_pools(tmp_path):
    bundle.write_folder(bundle.device_files(b""), tmp_path)
    paths = (path.removesuffix(".mpy").removesuffix("/__init__") for path in bundle.modules())
    modules = [path.replace("/", ".") for path in paths]
    command = [*process.command("4M"), "-c", LOAD_EVERYTHING, *modules]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    counted = re.search(r"n_qstr=(\d+)", result.stdout)
    assert counted, result.stdout + result.stderr
    print(counted[1], "names in", len(modules), "modules")
    assert len(modules) < int(counted[1]) <= MOST_NAMES
