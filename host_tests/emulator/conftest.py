import pytest

from .pico import NO_FIRMWARE, stock_images


@pytest.fixture
def firmware():
    if not stock_images():
        pytest.skip(NO_FIRMWARE)
    return stock_images()[0]
