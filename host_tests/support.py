"""What the desktop tests share."""

import csv
import signal
import subprocess
import sys
from pathlib import Path

from blackjack.options import Rules

ROOT = Path(__file__).parents[1]
DATA = ROOT / "host_tests" / "data"
COMMAND = [sys.executable, "-m", "blackjack_tools"]


class MemoryStorage(dict):
    """A saves folder: each file's contents, by its name."""

    exists = dict.__contains__
    write = dict.__setitem__
    remove = dict.__delitem__

    def read(self, name, most):
        return self[name]

    def rename(self, name, new_name):
        self[new_name] = self.pop(name)


def rows(name):
    with (DATA / name).open(newline="") as file:
        return list(csv.DictReader(file))


def rules_of(row, decks=None):
    return Rules(
        decks=decks or int(row["decks"]),
        hits_soft_17=row["soft17"] == "hit",
        double_after_split=row.get("das") != "no",
        double_on=row.get("double_on", "any"),
        resplit_aces=row.get("resplit_aces") == "yes",
        hole_card=row.get("hole_card") != "none",
        surrender=row.get("surrender") != "no",
        pays_6_to_5=row.get("payout") == "6:5",
    )


def blackjack(*arguments, stdin=b"", timeout=120, **options):
    result = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        timeout=timeout,
        **options,
    )
    result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
    return result


def succeeds(*arguments, **options):
    result = blackjack(*arguments, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def refused(*arguments, **options):
    """The message, which must be one line with exit status 2."""
    result = blackjack(*arguments, **options)
    lines = [line for line in result.stderr.splitlines() if not line.startswith("Downloading")]
    assert (result.returncode, len(lines)) == (2, 1), result.stdout + result.stderr
    return lines[0]


def install_wheel(folder):
    """Returns the folder to import from. With no isolation or dependencies, nothing is fetched."""
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    (wheel,) = folder.glob("*.whl")
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", wheel]
    subprocess.run([*install, "--target", folder / "site"], check=True, capture_output=True)
    return folder / "site"


def hear_ctrl_c():
    """For `preexec_fn`. A shell's background jobs, as in CI, inherit an ignored SIGINT."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
