"""A plain web server, on loopback."""

import http.server
import threading
from functools import partial

from blackjack_tools.install import bundle


class _Handler(http.server.SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path(self.server.holding_page or path)

    def log_message(self, *details):
        pass


class Host:
    """It serves the files from a folder called site."""

    def __init__(self, folder, files):
        self.folder = folder / "site"
        bundle.write_folder(files, self.folder)
        # A browser asks for this when it shows a picture by itself.
        (folder / "favicon.ico").touch()
        handler = partial(_Handler, directory=folder)
        self._server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
        self._server.holding_page = None
        self.address = f"http://127.0.0.1:{self._server.server_port}/site/"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def hold(self):
        """Answer every address with a page of the host's own, as if all were well."""
        (self.folder / "soon.html").write_text("<title>Back soon</title>")
        self._server.holding_page = "/site/soon.html"

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
