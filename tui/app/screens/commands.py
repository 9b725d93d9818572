"""The list of every command, narrowed by typing."""

from collections.abc import Awaitable, Callable
from functools import partial

from tui.app.screens.form import FormScreen
from tui.app.screens.page import Page
from tui.forms.form import Field, Form, Leave, pick
from tui.forms.title import title_form


class CommandsScreen(FormScreen):
    """Offers the named keys of the page beneath it, and the lines of the title menu."""

    def __init__(self, page: Page) -> None:
        self._commands: dict[str, Callable[[], Awaitable[object]]] = {}
        fields = []
        for key in page.named_keys():
            name = key.description
            if not key.action.startswith(("move", "pick", "app.", "commands")):
                self._commands[name] = partial(page.app.run_action, key.action, page)
                fields.append(Field(name, None, key.key_display or "", key.tooltip, heading="Here"))
        for field in title_form().fields:
            if field.label not in self._commands:
                self._commands[field.label] = partial(self._from_title, field)
                fields.append(field._replace(heading="From the title menu"))
        super().__init__(lambda: Form("Commands", fields, search=True))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "commands" and super().check_action(action, parameters)

    async def choose(self, index: int) -> None:
        command = self._commands[self.shown.fields[index].label]
        await self.app.follow(Leave.BACK)
        await command()

    async def _from_title(self, field: Field) -> None:
        await self.app.follow(Leave.TO_TITLE)
        await self.app.follow(self.app.page.attempt(partial(pick, field)))
