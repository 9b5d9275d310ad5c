"""The site, from a plain web server."""

import http.server
import threading
from functools import partial

import pytest

from blackjack_tools.install import stock
from tools.test_image import firmware

from support import succeeds

pytestmark = pytest.mark.browser


@pytest.fixture
def address(tmp_path):
    (tmp_path / "stock.uf2").write_bytes(firmware(stock.MODELS["pico-w"]))
    succeeds("build", "--site", tmp_path / "site", "--firmware", tmp_path / "stock.uf2")
    handler = partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/site/"
        server.shutdown()


def test_a_kit_and_a_pico_lead_to_their_wiring_and_their_image(visit, address, tmp_path):
    visitor = visit(address=address, offline=False)
    visitor.sit_down("Classic")
    page = visitor.page
    page.get_by_label("Your kit").select_option("waveshare_oled_13")
    assert page.locator("#model option").all_text_contents() == ["Pico W"]
    picture = page.locator(".kit:visible img")
    picture.scroll_into_view_if_needed()
    picture.evaluate("image => image.decode()")
    assert "GP17 (pin 22)" in page.inner_text(".kit:visible")
    with page.expect_download() as started:
        page.click("#image")
    built = tmp_path / "site" / "images" / "blackjack-waveshare_oled_13-pico-w.uf2"
    assert started.value.path().read_bytes() == built.read_bytes()

    page.get_by_label("Your kit").select_option("macropad")
    assert not page.is_visible("#image")
    assert "no image for it" in page.inner_text(".kit:visible")
