"""Gets the page's two libraries with npm, at pinned versions, into the user's cache."""

import hashlib
import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

from .. import conda, folders
from ..errors import UserError

_NODE_VERSION = "22"
_TIMEOUT_SECONDS = 120


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    sha256: str

    def cached(self) -> Path:
        return folders.cache() / "npm" / f"{self.name.rpartition('/')[2]}-{self.version}.tgz"

    def matches(self, path: Path) -> bool:
        return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == self.sha256


MICROPYTHON = Package(
    "@micropython/micropython-webassembly-pyscript",
    "1.27.0",
    "303919763c8ebfe5923b9da66226c20dce44ad72b604b225fb39338ea15367af",
)
FFLATE = Package(
    "fflate", "0.8.4", "fb742a2bbbd6a68afe814a60ae109e18433e2fee4a6a4980f3dec0141306c952"
)


def read(package: Package, name: str) -> bytes:
    """One of a package's files."""
    if not package.matches(package.cached()):
        _fetch(package)
    with tarfile.open(package.cached()) as archive:
        file = archive.extractfile(f"package/{name}")
        assert isinstance(file, io.BufferedReader)
        return file.read()


def run(*arguments: str, cwd: Path) -> subprocess.CompletedProcess[str]:
    """Run the npm on PATH, or else conda-forge's."""
    path = os.environ.get("PATH", "")
    if not shutil.which("npm"):
        prefix = conda.prefix("nodejs", _NODE_VERSION)
        # npm looks for node on PATH too.
        path = f"{prefix if sys.platform == 'win32' else prefix / 'bin'}{os.pathsep}{path}"
        if not shutil.which("npm", path=path):
            conda.install("nodejs", _NODE_VERSION, "the page needs its npm, so install Node.js")
    return subprocess.run(
        [shutil.which("npm", path=path) or "npm", *arguments],
        cwd=cwd,
        env={**os.environ, "PATH": path},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
        timeout=_TIMEOUT_SECONDS,
        check=False,
    )


def _fetch(package: Package) -> None:
    """Only a download that matches its checksum is cached."""
    wanted = f"{package.name}@{package.version}"
    failure = f"couldn't fetch {wanted}, which only the page needs"
    package.cached().parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=package.cached().parent) as scratch:
        try:
            # Left to retry, npm takes over a minute to say that there is no network.
            result = run("pack", wanted, "--json", "--fetch-retries=0", cwd=Path(scratch))
        except subprocess.TimeoutExpired:
            raise UserError(f"{failure}: npm gave no answer in {_TIMEOUT_SECONDS} s") from None
        download = next(Path(scratch).glob("*.tgz"), None)
        if not download:
            raise UserError(f"{failure}: {_cause(result)}")
        if not package.matches(download):
            raise UserError(f"{failure}: the download doesn't match its checksum")
        download.replace(package.cached())


def _cause(result: subprocess.CompletedProcess[str]) -> str:
    try:
        text = json.loads(result.stdout)["error"]["summary"]
    except (ValueError, KeyError, TypeError):
        text = result.stderr
    return next(iter(text.strip().splitlines()), f"npm ended with status {result.returncode}")
