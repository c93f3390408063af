"""The settings screen, and that of the licences."""

from functools import partial

from app.core.state import Screen, State
from app.core.view import Dialog, Node
from app.features.backup.actions import OpenBackup
from app.features.menu.actions import Go
from app.features.relays.actions import OpenRelays
from app.features.settings.actions import Choose, ChooseLanguage, NameOwner, OpenLicences, Switch
from app.shared.room_widgets import notifications_switch
from app.storage.settings import HAPTICS, NAME, PACE, SHORTCUTS, SORT_DICE, SOUND, TRAINING, Setting
from app.text.i18n import LANGUAGES, _, pgettext
from app.ui.dialog import dialog
from app.ui.fields import name_field, radio_group, switch
from app.ui.markup import h
from app.ui.widgets import button, icon, progress

THEME = Setting("theme", "system", ("system", "light", "dark"))  # The boot script reads it.


class SettingsScreen(Screen):
    """The owner's name, the language, the theme, the switches, and the computer's pace."""

    def draw(self, state: State) -> Dialog:
        def toggle(setting: Setting[bool], label: str, detail: str = "") -> Node:
            on = state.settings[setting]
            return switch(setting.key, label, partial(Switch, setting), on=on, detail=detail)

        def choice(setting: Setting[str], label: str, choices: dict[str, str]) -> Node:
            chosen = state.settings[setting]
            return radio_group(setting.key, label, choices, chosen, partial(Choose, setting))

        options = (
            h("option", name, value=tag, lang=tag, selected=tag == state.language)
            for tag, name in LANGUAGES.items()
        )
        languages = h("select", options, name="language").on_input(ChooseLanguage)
        paces = {
            "slow": pgettext("pace", "Slow"),
            "normal": pgettext("pace", "Normal"),
            "fast": pgettext("pace", "Fast"),
        }
        themes = {
            "system": pgettext("theme", "Automatic"),
            "light": pgettext("theme", "Light"),
            "dark": pgettext("theme", "Dark"),
        }
        training = _("The coach speaks up after a costly move. Such games set no records.")
        name = name_field("name", state.settings[NAME], NameOwner, placeholder=_("Player"))
        body = [
            h("label.field", _("Your name"), name),
            h("label.field.inline", _("Language"), languages),
            choice(THEME, _("Theme"), themes),
            toggle(SOUND, _("Sound")),
            toggle(HAPTICS, _("Vibration")) if state.device.can_vibrate else None,
            toggle(SORT_DICE, _("Sort the dice")),
            toggle(SHORTCUTS, _("Keyboard shortcuts")),
            toggle(TRAINING, _("Training mode"), training),
            choice(PACE, _("The computer's pace"), paces),
            notifications_switch(state),
            button(OpenRelays(), _("Relays")),
            _links(state.device.single_file_url),
        ]
        footer = button(Go(OpenBackup()), icon("export"), _("Export and import"))
        return dialog(self, state, _("Settings"), body, footer)


def _links(single_file: str | None) -> Node:
    return h(
        "p.small-print.links",
        single_file and h("a", _("Download as one file"), href=single_file, download=True),
        h("button", _("Licences"), type="button").on_click(OpenLicences()),
    )


class Licences(Screen):
    """The licence notices: a screen, since an installed app has no way back from a file."""

    text: str = ""

    def draw(self, state: State) -> Dialog:
        waiting = None if state.problem else progress(_("Loading…"))
        body = h("pre", self.text, lang="en") if self.text else waiting
        return dialog(self, state, _("Licences"), body, size="page")
