"""The fields for a link to give away, and for a friend's."""

from app.core.action import Action
from app.core.ports import DeviceInfo
from app.core.typed import PASTED
from app.core.view import Node
from app.storage.settings import Settings
from app.text.i18n import _
from app.ui.fields import paste_target
from app.ui.markup import Content, h
from app.ui.widgets import button, icon


def link_field(link: str, device: DeviceInfo, **attributes: object) -> Content:
    """A link is shown, for where sharing and the clipboard are refused."""
    local = _(
        "This copy of Yams is on your device alone. Your friend can paste the link into "
        "theirs, under Export and import in Settings."
    )
    field = h("input", name="link", value=link, readonly=True, **attributes)
    return [
        h("label.field", _("Link"), field),
        None if device.is_public else h("p.small-print", local),
    ]


def link_buttons(copy: Action, share: Action, device: DeviceInfo, *, copied: bool) -> Content:
    label = [icon("check"), _("Copied")] if copied else _("Copy the link")
    return [
        button(copy, label, kind="" if device.can_share else "primary", aria_live="polite"),
        button(share, icon("share"), _("Share"), kind="primary") if device.can_share else None,
    ]


def paste_field(name: str, settings: Settings, follow: Action) -> Node:
    field = paste_target(name, PASTED, settings, inputmode="url")
    label = h("label.field", _("Paste a friend's link"), field)
    return h("div.aside", label, button(follow, _("Open")))
