"""Each fixture is a firmware to run the game on. A test is skipped if it can't be had."""

import pytest

from browser.conftest import chromium, page_file, visit  # noqa: F401

from . import builds


def _stock(model, name):
    if not builds.stock_images(model):
        pytest.skip(builds.NO_STOCK.format(name))
    return builds.stock_images(model)[0]


@pytest.fixture
def firmware():
    return _stock("pico", "an RPI_PICO")


@pytest.fixture
def pico_w():
    return _stock("pico-w", "an RPI_PICO_W")


@pytest.fixture(
    params=builds.stock_images() or [None], ids=lambda path: path.stem if path else "stock"
)
def every_stock(request, firmware):
    return request.param


@pytest.fixture(
    params=builds.stock_images() + builds.stock_images("pico-w") or [None],
    ids=lambda path: path.stem if path else "stock",
)
def every_firmware(request):
    """Those for a Pico W too."""
    return request.param or pytest.skip(builds.NO_STOCK.format("an RPI_PICO or RPI_PICO_W"))
