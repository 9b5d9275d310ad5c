"""Gets the page's two libraries from npm's registry, at pinned versions, into the user's cache."""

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
from ..download import download
from ..errors import UserError
from ..files import write_whole

_NODE_VERSION = "22"
_TIMEOUT_SECONDS = 120
_LARGEST_PACKAGE = 64 << 20


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    sha256: str

    def cached(self) -> Path:
        return folders.cache() / "npm" / f"{self.name.rpartition('/')[2]}-{self.version}.tgz"

    def matches(self, data: bytes) -> bool:
        return hashlib.sha256(data).hexdigest() == self.sha256

    def is_cached(self) -> bool:
        return self.cached().is_file() and self.matches(self.cached().read_bytes())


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
    if not package.is_cached():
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
    registry = _chosen_registry(package)
    # An npm that is there already also knows the user's logins, proxies and certificates.
    if registry and not shutil.which("npm"):
        url = f"{registry.rstrip('/')}/{package.name}/-/{package.cached().name}"
        data = download(url, _LARGEST_PACKAGE, "check your npm registry setting, or install npm")
    else:
        data = _pack(package)
    if not package.matches(data):
        raise _failure(package, "the download doesn't match its checksum")
    package.cached().parent.mkdir(parents=True, exist_ok=True)
    write_whole({package.cached(): data})


def _chosen_registry(package: Package) -> str | None:
    """As npm finds it: a scope's own comes first, and the environment overrides ~/.npmrc."""
    npmrc = Path.home() / ".npmrc"
    lines = npmrc.read_text(encoding="utf-8-sig").splitlines() if npmrc.is_file() else []
    settings = {}
    for line in lines:
        name, _, value = line.partition("=")
        settings[name.strip()] = os.path.expandvars(value.strip().strip("\"'"))
    for name, value in os.environ.items():
        if name.lower().startswith("npm_config_"):
            settings[name.lower().removeprefix("npm_config_")] = value
    scope = package.name.rpartition("/")[0]
    return settings.get(f"{scope}:registry") or settings.get("registry")


def _pack(package: Package) -> bytes:
    wanted = f"{package.name}@{package.version}"
    with tempfile.TemporaryDirectory() as scratch:
        try:
            # Left to retry, npm takes over a minute to say that there is no network.
            result = run("pack", wanted, "--json", "--fetch-retries=0", cwd=Path(scratch))
        except subprocess.TimeoutExpired:
            raise _failure(package, f"npm gave no answer in {_TIMEOUT_SECONDS} s") from None
        packed = next(Path(scratch).glob("*.tgz"), None)
        if not packed:
            raise _failure(package, _cause(result))
        return packed.read_bytes()


def _failure(package: Package, cause: str) -> UserError:
    wanted = f"{package.name}@{package.version}"
    return UserError(f"couldn't fetch {wanted}, which only the page needs: {cause}")


def _cause(result: subprocess.CompletedProcess[str]) -> str:
    try:
        text = json.loads(result.stdout)["error"]["summary"]
    except (ValueError, KeyError, TypeError):
        text = result.stderr
    return next(iter(text.strip().splitlines()), f"npm ended with status {result.returncode}")
