"""The settings. Each takes effect at once."""

import js

from app import i18n
from app.companions.computer import pace, pace_names
from app.i18n import _
from app.main import speak
from app.markup import Content, Node, h
from app.screens import Screen
from app.views.parts import choice, switch
from app.words import not_loaded


class SettingsScreen(Screen):
    """A field's name is the name of its setting."""

    def title(self) -> str:
        return _("Settings")

    def body(self) -> Content:
        languages = (
            h("option", name, value=tag, lang=tag, selected=tag == i18n.language())
            for tag, name in i18n.LANGUAGES.items()
        )
        buzzes = hasattr(js.navigator, "vibrate")
        training = _("The coach speaks up after a costly move. Such games set no records.")
        return [
            h("label.field.inline", _("Language"), h("select", languages, name="language")),
            self.switch("sound", _("Sound"), default=True),
            self.switch("haptics", _("Vibration"), default=True) if buzzes else None,
            self.switch("sort_dice", _("Sort the dice"), default=False),
            self.switch("shortcuts", _("Keyboard shortcuts"), default=True),
            self.switch("training", _("Training mode"), default=False, detail=training),
            choice("pace", _("The computer's pace"), pace_names(), pace(self.table.settings)),
        ]

    def switch(self, name: str, label: str, *, default: bool, detail: str = "") -> Node:
        return switch(name, label, on=self.table.settings.get(name, default), detail=detail)

    def changed(self, name: str, value: str) -> None:
        if name == "language":
            self.table.spawn(self.change_language(value))
            return
        self.table.settings.set(**{name: bool(value) if value in ("on", "") else value})
        self.table.look(sort_dice=self.table.settings.get("sort_dice", False))
        self.render()

    async def change_language(self, tag: str) -> None:
        try:
            await speak(tag)
        except OSError:
            self.say(not_loaded())
            return
        self.table.settings.set(language=tag)
        self.table.render()
        self.render()
