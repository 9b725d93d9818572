"""The least that a Textual app can be: one line, repainted at each key."""

from textual.app import App
from textual.widgets import Static


class Empty(App):
    presses = 0

    def compose(self):
        yield Static("Pressed 0")

    def on_key(self):
        self.presses += 1
        self.query_one(Static).update(f"Pressed {self.presses}", layout=False)


Empty().run()
