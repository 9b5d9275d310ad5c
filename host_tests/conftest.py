"""Runs each test under device/ inside the MicroPython unix port, in a process of its own."""

import ast
import os
import subprocess
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings
from PIL import Image, ImageChops

from blackjack_tools.install import boards, bundle
from blackjack_tools.simulator import pictures, process, unix_port

HERE = Path(__file__).parent
DEVICE_TESTS = HERE / "device"
SCREENS = HERE / "screens"
# Twice a Pico's heap, since objects are nearly twice the size on a 64-bit port. The tests and the
# simulated hardware share it, so claims about memory come from the emulated Pico.
PICO_HEAP = "472K"
PASSED = "@passed"

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption(
        "--record", action="store_true", help="write the pictures instead of comparing"
    )


def pytest_configure(config):
    # Before the workers start, so that they don't all install it at once.
    os.environ["MICROPYTHON"] = str(unix_port.find())


def pytest_pycollect_makemodule(module_path, parent):
    if DEVICE_TESTS in module_path.parents:
        return DeviceFile.from_parent(parent, path=module_path)
    return None


_STAGED = pytest.StashKey()


def staged_files(config):
    """The device's files, the simulated hardware and the tests, compiled once for each worker."""
    if _STAGED not in config.stash:
        scratch = tempfile.TemporaryDirectory()
        config.add_cleanup(scratch.cleanup)
        folder = config.stash[_STAGED] = Path(scratch.name)
        process.stage(folder, boards.load(None))
        bundle.write_folder(bundle.compile_folder(DEVICE_TESTS, "tests"), folder)
    return config.stash[_STAGED]


def run_in_micropython(config, script, heap=PICO_HEAP, timeout=120, folder=""):
    """Its output. A crash, a hang or an early exit fails the test.

    The script can import from device/, and from `folder` inside it.
    """
    files = staged_files(config)
    path = os.pathsep.join(str(files / part) for part in ("", "lib", "tests", f"tests/{folder}"))
    archive = str(files / bundle.ARCHIVE)
    mount = f"import blackjack_archive\nwith blackjack_archive.Archive({archive!r}): pass"
    script = f"{mount}\nimport standin; standin.install()\n{script}\nprint({PASSED!r})"
    with tempfile.TemporaryDirectory() as flash:
        try:
            result = subprocess.run(
                [*process.command(heap), "-c", script],
                cwd=flash,
                env={**os.environ, "MICROPYPATH": path, "HOST_TESTS": str(HERE)},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                timeout=timeout,
            )
        except subprocess.TimeoutExpired:
            pytest.fail(f"no result after {timeout} s", pytrace=False)
    lines = result.stdout.splitlines()
    if result.returncode or lines[-1:] != [PASSED]:
        shown = "\n".join(line for line in lines if not line.startswith("@screen"))
        pytest.fail(f"{shown}\nexit status {result.returncode}", pytrace=False)
    return lines[:-1]


class DeviceFile(pytest.File):
    """A file may set HEAP. A test whose name ends in _at_length is marked slow."""

    def collect(self):
        heap = PICO_HEAP
        for node in ast.parse(self.path.read_text()).body:
            if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "HEAP":
                heap = ast.literal_eval(node.value)
            elif isinstance(node, ast.FunctionDef) and node.name.startswith("test_"):
                yield DeviceTest.from_parent(self, name=node.name, heap=heap)


class DeviceTest(pytest.Item):
    def __init__(self, *, heap, **kwargs):
        super().__init__(**kwargs)
        self.heap = heap
        self.is_slow = self.name.endswith("_at_length")
        if self.is_slow:
            self.add_marker(pytest.mark.slow)

    def runtest(self):
        script = f"from {self.path.stem} import {self.name}\n{self.name}()"
        timeout = 1800 if self.is_slow else 120
        folder = self.path.parent.relative_to(DEVICE_TESTS)
        for line in run_in_micropython(self.config, script, self.heap, timeout, folder):
            if line.startswith("@screen"):
                _, name, pixels = line.split()
                self.compare_screen(name, pictures.to_image(bytes.fromhex(pixels)))
            else:
                print(line)

    def compare_screen(self, name, image):
        recorded = SCREENS / f"{name}.png"
        if self.config.getoption("record"):
            recorded.parent.mkdir(parents=True, exist_ok=True)
            image.save(recorded, optimize=True)
        elif not recorded.exists() or ImageChops.logical_xor(Image.open(recorded), image).getbbox():
            actual = Path(tempfile.mkdtemp(), recorded.name)
            image.save(actual)
            message = f"{actual} isn't {recorded}. If the new one is right, run: make pictures"
            pytest.fail(message, pytrace=False)

    def reportinfo(self):
        return self.path, None, self.name
