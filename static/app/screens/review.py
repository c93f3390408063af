"""A finished game, gone over with the coach."""

from app.coaching import reviewed
from app.figures import number
from app.i18n import _
from app.markup import Content, Node, h
from app.screens import Screen
from app.table import Table
from app.views import review as view
from app.views.grid import grid
from app.views.parts import button, choice, icon_button, progress
from yams.coach.review import Review
from yams.history.summary import Summary
from yams.match import Match

FIRST_FEW = 5  # Decisions listed until all are asked for.


class ReviewScreen(Screen):
    """It opens on the costliest decision of the first person at the table."""

    size = "page"

    def __init__(self, table: Table, match: Match) -> None:
        super().__init__(table)
        self.match = match
        self.review: Review | None = None
        self.done = self.seat = self.at = 0
        self.lists_all = False

    def title(self) -> str:
        return _("Review")

    async def load(self) -> None:
        if self.review:
            return
        record = self.match.record
        self.review = review = await reviewed(record, self.progressed)
        self.choose(next((seat for seat in review.seats if not record.level(seat)), 0))
        self.render()
        archive = await self.table.store.archive()
        await archive.note(Summary.of(self.match)._replace(mistakes=review.mistakes))

    def progressed(self, done: int) -> None:
        self.done = done
        self.render()

    def choose(self, seat: int) -> None:
        decisions = self.review.decisions(seat) if self.review else []
        self.seat, self.at = seat, decisions[0].number if decisions else 0

    def body(self) -> Content:
        if not (review := self.review):
            label = _("The coach is going over the game…")
            return None if self.problem else progress(label, self.done, len(self.match.positions))
        players = self.match.record.players
        seats = {str(seat): name for seat, name in enumerate(players)}
        several = len(players) > 1
        return [
            view.fortunes(review, players) if several else None,
            choice("seat", _("Whose game"), seats, str(self.seat)) if several else None,
            view.account(review, self.seat),
            view.graph(review, players, self.at),
            self.stepper(review),
            self.decisions(review),
        ]

    def stepper(self, review: Review) -> Node:
        step, last = review.steps[self.at], len(review.steps) - 1
        game, expected = step.before, number(step.expected, 1)
        name = game.players[game.seat]
        outlook = _("expect {total}", total=expected)
        if not review.exact:
            outlook = _("estimate {total}", total=expected)
        slider = h("input", type="range", name="at", max=last, value=self.at, aria_label=_("Move"))
        return h(
            "div.stepper",
            h(
                "div.slider",
                icon_button("step", "previous", _("Previous move"), data_arg=-1),
                slider,
                icon_button("step", "next", _("Next move"), data_arg=1),
            ),
            h(
                "div.position",
                h("span.option.small-print", h("bdi", name), " ", h("span", outlook)),
                " ",
                view.moment(step),
                role="status",
            ),
            button("retry", _("Retry this position"), disabled=step.grade is None),
            h("details", h("summary", _("The sheet then")), grid([game.turn.sheet], [name])),
        )

    def decisions(self, review: Review) -> Content:
        decisions = review.decisions(self.seat)
        listed = decisions if self.lists_all else decisions[:FIRST_FEW]
        rows = (
            h(
                "button.position",
                view.moment(step),
                type="button",
                data_action="go-to",
                data_arg=step.number,
                aria_current=step.number == self.at,
            )
            for step in listed
        )
        return [
            h("h3", _("Decisions, the costliest first")),
            h("p.small-print", view.accuracy(decisions)),
            h("div.decisions", rows),
            button("list-all", _("Show all"), kind="quiet") if listed != decisions else None,
        ]

    def changed(self, name: str, value: str) -> None:
        if name == "seat":
            self.choose(int(value))
        else:
            self.at = int(value)
        self.render()

    def on_step(self, by: str) -> None:
        self.at = min(max(self.at + int(by), 0), len(self.match.record.moves) - 1)
        self.render()

    def on_go_to(self, number: str) -> None:
        self.at = int(number)
        self.show_from(".stepper")

    def on_list_all(self) -> None:
        self.lists_all = True
        self.render()

    def on_retry(self) -> None:
        """Whoever made the move, it is the person's to make now."""
        position = self.match.rewound(self.at)
        levels = list(position.record.levels)
        if levels:
            levels[position.game.seat] = None
        self.close_all()
        self.table.act("practise", position.noting(levels=tuple(levels)), self.open)
