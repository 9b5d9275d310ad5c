import os
import subprocess
import sys

from support import ROOT, succeeds


def test_the_wheel_plays_outside_the_checkout(tmp_path):
    # With no isolation and no dependencies, nothing is downloaded.
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    site = tmp_path / "site"
    install = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-index",
        "--target",
        site,
        wheel,
    ]
    subprocess.run(install, check=True, capture_output=True)
    outside = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(site)}}
    where = "from blackjack_tools import folders as f; print(f.LIBRARY, f.FIRMWARE, f.BOARDS)"
    places = subprocess.check_output([sys.executable, "-c", where], text=True, **outside)
    assert places.count(str(site)) == 3
    keys = ("play", "--seed", "1", "--keys", "s s h s")
    assert succeeds(*keys, **outside) == succeeds(*keys)
