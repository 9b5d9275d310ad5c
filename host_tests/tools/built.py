"""Runs small programs on the unix port, as they are written and as they are built."""

import subprocess
import textwrap

from blackjack_tools.install import bundle, shrink
from blackjack_tools.simulator import process

# As the game does, it loads each by a string and frees it afterwards.
LOADER = """
import sys
def main():
    for name in {names!r}:
        before = set(sys.modules)
        try:
            __import__("blackjack.apps." + name)
            print(name, repr(getattr(sys.modules["blackjack.apps." + name], "run")()))
        except Exception as error:
            print(name, "raised", type(error).__name__)
        for path in set(sys.modules) - before:
            del sys.modules[path]
            package, _, child = path.rpartition(".")
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
"""
MAIN = """
from blackjack_archive import Archive
with Archive():
    from hal.boot import main
    main()
"""


def program(modules, apps, resident=()):
    """`modules` go in blackjack.apps. The `apps` among them are run, and `resident` never freed."""
    sources = {f"blackjack/apps/{name}": textwrap.dedent(text) for name, text in modules.items()}
    imports = "".join(f"from blackjack.apps import {name} as _{name}\n" for name in resident)
    packages = dict.fromkeys(["hal/__init__", "blackjack/__init__", "blackjack/apps/__init__"], "")
    return packages | {"hal/boot": imports + LOADER.format(names=tuple(apps))} | sources


def output_of(shrunk, folder):
    bundle.write_folder(bundle.device_files(b"", [bundle.compile_shrunk(shrunk)]), folder)
    command = [*process.command(), "-c", MAIN]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=60)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def compare(sources, folder):
    """Returns what the program printed, and the modules that the build left as written."""
    built = shrink.shrink(sources)
    as_written = output_of(shrink.Shrunk(sources, "", {}, []), folder / "written")
    assert output_of(built, folder / "built") == as_written
    return as_written, {name.removeprefix("blackjack.apps.") for name in built.left}
