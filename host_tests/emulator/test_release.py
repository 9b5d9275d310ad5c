"""What `make release` made."""

import pytest

from . import player
from .pico import Pico, programmed
from support import ROOT

pytestmark = pytest.mark.emulator
RELEASE = ROOT / "dist" / "release"


@pytest.mark.skipif(not RELEASE.is_dir(), reason="no release: run make release")
def test_the_release_boots():
    image = RELEASE / "images" / "new-pico-only-blackjack-breadboard-pico.uf2"
    pico = Pico(programmed(image.read_bytes()), player.board_of({}))
    pico.run(1000)
    assert player.shows_title(pico)
