"""The studio, as a student uses it."""

import base64

from browsing import expect, saves_of_a_player


class Studio:
    def __init__(self, context, file):
        self.page = context.new_page()
        self.page.on("dialog", lambda dialog: dialog.accept("mine"))
        saves = base64.b64encode(saves_of_a_player()).decode()
        keep = f"localStorage['pocketshark/saves'] ??= '{saves}'"
        # Not at once: Chromium can cut a file's page off from the store if it asks that early.
        once_parsed = "document.addEventListener('readystatechange', () => { try { %s } catch {} })"
        self.page.add_init_script(once_parsed % keep)
        self.page.goto(file.as_uri())
        self.problems = self.page.locator("#problems button")
        self.console = self.page.get_by_role("log")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def open(self, editor, path):
        self.button(editor).click()
        self.field("File").select_option(path)

    def wait_for_the_board(self):
        expect(self.page.locator("[role=status]")).to_contain_text("Real CircuitPython")

    def run(self):
        self.button("Run").click()
        self.wait_for_the_board()

    @property
    def board_ms(self):
        return int(self.page.locator(".handheld").get_attribute("data-ms"))

    def let_time_pass(self, ms):
        """By the board's own clock, however busy the computer is."""
        later = "ms => document.querySelector('.handheld').dataset.ms > ms"
        self.page.wait_for_function(later, arg=self.board_ms + ms)

    def press(self, key, then_ms=2000):
        self.page.locator(".case").press(key)
        self.let_time_pass(then_ms)

    def write_code(self, text):
        self.page.locator(".cm-content").fill(text)

    def download(self, button, folder):
        with self.page.expect_download() as started:
            self.button(button).click()
        started.value.save_as(folder / started.value.suggested_filename)
        return folder / started.value.suggested_filename

    def choose_file(self, button, name, data):
        with self.page.expect_file_chooser() as chooser:
            self.button(button).click()
        chooser.value.set_files({"name": name, "mimeType": "", "buffer": data})

    def read_message(self):
        text = self.page.get_by_role("dialog").inner_text()
        self.button("Close").click()
        return text
