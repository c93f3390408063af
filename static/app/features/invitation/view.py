"""The screens that come before a room: the host's first, and the one to paste a link in."""

from app.core.state import Screen, State
from app.core.view import Dialog
from app.features.invitation.actions import MakeInvitation, OpenInvitation
from app.features.invitation.consent import notice
from app.features.invitation.lobby import own_typed_name
from app.features.relays.actions import OpenRelays
from app.shared.house_rules import rules_title
from app.shared.rooms import chosen_relays
from app.storage.settings import Settings
from app.text.i18n import _
from app.ui.dialog import dialog
from app.ui.fields import kept_name_field
from app.ui.link import paste_field
from app.ui.markup import h
from app.ui.widgets import button, progress
from yams.rules import Rules


class Invite(Screen):
    """The host's first screen, which says what will be contacted before anything is."""

    rules: Rules
    named_relays: tuple[str, ...] = ()  # By the page's address, in place of the setting.
    host_name: str | None = None  # Once the player has agreed, and the relays are being checked.

    def relays(self, settings: Settings) -> tuple[str, ...]:
        return self.named_relays or chosen_relays(settings)

    def draw(self, state: State) -> Dialog:
        if self.host_name is not None:
            return dialog(self, state, _("Invite friends"), progress(_("Checking the relays…")))
        typed = own_typed_name(state.settings)
        name = kept_name_field("name", typed, state.settings, placeholder=_("Player"))
        body = [
            h("h3", rules_title(state.settings, self.rules)),
            h("label.field", _("Your name"), name),
            h("p", notice(self.relays(state.settings))),
        ]
        footer = [
            None if self.named_relays else button(OpenRelays(), _("Relays")),
            button(MakeInvitation(), _("Make the invitation"), kind="primary"),
        ]
        return dialog(self, state, _("Invite friends"), body, footer)


class Paste(Screen):
    """A field for an invitation that would open in another browser, as it does on iOS."""

    def draw(self, state: State) -> Dialog:
        field = paste_field("pasted", state.settings, OpenInvitation())
        return dialog(self, state, _("Invitation"), field)
