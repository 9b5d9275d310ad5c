"""The JavaScript of the page and of the emulator is typed, linted and formatted."""

import pytest

from blackjack_tools.page import document, npm
from emulator import link

CHECKERS = {
    "typescript@7.1.2": "tsc --project .",
    "@biomejs/biome@2.6.11": "biome check --error-on-warnings .",
}


def check(package, folder):
    command = ("exec", "--yes", "--prefer-offline", "--package", package, "--")
    result = npm.run(*command, *CHECKERS[package].split(), cwd=folder)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize("package", CHECKERS)
def test_the_pages_scripts(package):
    check(package, document.WEB)


@pytest.mark.parametrize("package", CHECKERS)
def test_the_emulators_scripts(package):
    link.install()
    check(package, link.SCRIPTS)
