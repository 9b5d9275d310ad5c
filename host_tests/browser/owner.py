"""Someone at the site's "Your Pico", with a Pico on a cable."""

from .cable import Cable

_LONGEST_JOB_MS = 900_000


class Owner:
    def __init__(self, visit, address, pico, **device):
        self.visitor = visit(address=address, prepare=self._plug_in, offline=False, **device)
        self.page = self.visitor.page
        self.cable.pico = pico
        self.downloads = []
        self.page.on("download", lambda download: self.downloads.append(download))

    def _plug_in(self, page):
        self.cable = Cable(page, None)

    def press(self, label):
        """Returns what the page says once it has finished."""
        self.page.locator("#your-pico").get_by_role("button", name=label).click()
        return self.told()

    def told(self):
        idle = "#pico-controls:not([disabled]) ~ * #pico-message:not(:empty)"
        return self.page.wait_for_selector(idle, timeout=_LONGEST_JOB_MS).inner_text()

    def install(self, kit=""):
        self.page.select_option("#wiring", kit)
        return self.press("Install or update")

    def choose_zip(self, data):
        asked = self.press("Restore")
        with self.page.expect_file_chooser() as opened:
            self.page.get_by_role("button", name="A backup's zip").click()
        opened.value.set_files({"name": "saves.zip", "mimeType": "", "buffer": data})
        self.page.get_by_text(asked).wait_for(state="detached")
        return self.told()

    def restore(self, data):
        self.choose_zip(data)
        return self.press("Replace them")

    def restore_the_pages_game(self):
        self.press("Restore")
        self.press("This page's game")
        return self.press("Replace them")

    def play_the_backup(self):
        self.page.once("dialog", lambda dialog: dialog.accept())
        with self.page.expect_event("load"):
            self.page.get_by_role("button", name="Play that game in this page").click()
        self.visitor.settle()

    def downloaded(self):
        """The latest file."""
        while not self.downloads:
            self.page.wait_for_event("download")
        return self.downloads.pop().path()
