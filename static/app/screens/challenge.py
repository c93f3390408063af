"""Challenge a friend: a link that deals the same dice."""

from app import outside
from app.i18n import _
from app.lineup import NAME_LENGTH
from app.markup import Content, h
from app.screens import Screen
from app.table import Table
from app.views.parts import button, icon
from app.words import game_name
from yams.links import challenge_link
from yams.match import Match


class Challenge(Screen):
    """The link is shown too, for where neither sharing nor the clipboard is allowed."""

    def __init__(self, table: Table, match: Match) -> None:
        super().__init__(table)
        self.match, self.name = match, match.record.players[0]
        self.copied = False

    def title(self) -> str:
        return _("Challenge a friend")

    @property
    def link(self) -> str:
        name = self.name.strip() or _("Player")
        return challenge_link(outside.page_address(), self.match, name)

    def body(self) -> Content:
        name = h("input", name="name", value=self.name, maxlength=NAME_LENGTH, autocomplete="off")
        local = _(
            "This copy of Yams is on your device alone. Your friend can paste the link into "
            "theirs, under Export and import."
        )
        return [
            h("p", _("The link deals your dice, and sets the two games side by side at the end.")),
            h("label.field", _("Your name"), name),
            h("label.field", _("Link"), h("input", name="link", value=self.link, readonly=True)),
            None if outside.is_reachable_by_others() else h("p.small-print", local),
        ]

    def footer(self) -> Content:
        shares = outside.can_share()
        label = [icon("check"), _("Copied")] if self.copied else _("Copy the link")
        return [
            button("copy", label, kind="" if shares else "primary", aria_live="polite"),
            button("share", icon("share"), _("Share"), kind="primary") if shares else None,
        ]

    def changed(self, name: str, value: str) -> None:
        self.name, self.copied = value, False
        self.render()

    async def on_share(self) -> None:
        game, total = game_name(self.match.record.rules), self.match.game.total(0)
        boast = _("{game}: I made {total}. Can you do better on my dice?", game=game, total=total)
        if not await outside.share(boast, self.link):
            await self.on_copy()

    async def on_copy(self) -> None:
        self.copied = await outside.copy(self.link)
        if self.copied:
            self.render()
        else:
            self.say(_("The browser would not copy it. Select the link, and copy it yourself."))
