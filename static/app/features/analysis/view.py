"""The analysis: a position, and all its moves from the best down."""

from dataclasses import replace

from app.core.state import Screen, State
from app.core.view import Dialog, Node
from app.features.analysis.actions import (
    ChangePosition,
    ChangeTurn,
    CopyPosition,
    PlayOn,
    Ranked,
    SharePosition,
)
from app.features.course.actions import OpenLesson
from app.shared.citations import citation_link
from app.text.i18n import _, isolated, pgettext
from app.text.names import box_name, rules_name
from app.text.numbers import number, odds
from app.text.throws import describe_throws_left
from app.ui.dialog import dialog
from app.ui.fields import select, switch
from app.ui.grid import grid
from app.ui.link import link_buttons, link_field
from app.ui.markup import Content, h
from app.ui.moves import describe_aim, final_total, move_label
from app.ui.throw_field import throw_field
from app.ui.widgets import button, inline_dice, progress
from yams.coach import Advice, valuation_for
from yams.formats.position import Position
from yams.rules import Access
from yams.turn import Turn


class Analysis(Screen):
    """A position's ranking or, if it is impossible, the reason."""

    position: Position
    players: tuple[str, ...] = ()
    ranked: Ranked | None = None
    refusal: str = ""
    copied: bool = False

    def draw(self, state: State) -> Dialog:
        dice = self.position.dice
        body = [
            h("p.entered", inline_dice(sorted(dice))) if dice else None,
            self._turn_fields() if dice and self.position.kept is None else None,
            self._findings(state, self.ranked) if self.ranked else self._waiting(state),
        ]
        can_play = self.ranked and not self.ranked.game.over
        footer = [
            button(ChangePosition(), _("Change")),
            button(PlayOn(), _("Play on from here"), kind="primary", disabled=not can_play),
        ]
        return dialog(self, state, _("Analysis"), body, footer, size="page")

    def _waiting(self, state: State) -> Node | None:
        if self.refusal:
            return h(
                "p.refusal", _("This position is impossible."), " ", self.refusal, role="alert"
            )
        return None if state.problem else progress(_("The coach is ranking the moves…"))

    def _turn_fields(self) -> Content:
        """The throw and, where the rules ask, the nomination and whether dice were held."""
        position, rules = self.position, self.position.rules
        most = max(Turn(scorecard, ()).throws for scorecard in position.scorecards)
        boxes = {"": "–"} | {box.name: box_name(box) for box in rules.boxes}
        nominated = select(
            "nominated",
            boxes,
            position.nominated,
            lambda box: ChangeTurn(replace(position, nominated=box)),
        )
        held = switch(
            "held",
            _("Some dice were held"),
            lambda on: ChangeTurn(replace(position, held=on)),
            on=position.held,
        )
        column = rules.column_with(Access.NOMINATION)
        can_nominate = any(column in scorecard.columns_in_play for scorecard in position.scorecards)
        return [
            throw_field(
                _("Throw"),
                max(most, position.throw),
                position.throw,
                lambda throw: ChangeTurn(replace(position, throw=throw)),
            ),
            h("label.field.inline", _("Nominated box"), nominated) if can_nominate else None,
            held if rules.all_thrown_matters and position.throw > 1 else None,
        ]

    def _findings(self, state: State, ranked: Ranked) -> Content:
        game, device = ranked.game, state.device
        facts = [
            rules_name(game.rules),
            isolated(game.players[game.seat]) if len(game.players) > 1 else "",
            _("Game over")
            if game.over
            else _("Turn {turn} of {turns}", turn=game.turn.number, turns=len(game.rules.cells)),
            describe_throws_left(game.turn) if game.rules.saved_throws and not game.over else "",
            _("Total so far: {total}", total=game.total(game.seat)),
        ]
        exact = valuation_for(game.rules).is_exact(game.turn.scorecard)
        sheets = (
            grid([scorecard], [name])
            for scorecard, name in zip(game.scorecards, game.players, strict=True)
        )
        return [
            h("p.small-print", " · ".join(filter(None, facts))),
            _prospects(ranked),
            _ranking(ranked) if ranked.moves else h("p", final_total(ranked.expected, exact=exact)),
            h("details", h("summary", _("Score sheet")), sheets),
            h(
                "label.field",
                _("As text"),
                h("input", name="line", value=self.position, readonly=True),
            ),
            link_field(self.position.link(device.address), device),
            h("div.row", link_buttons(CopyPosition(), SharePosition(), device, copied=self.copied)),
        ]


def _prospects(ranked: Ranked) -> Node | None:
    """The best move, with the chance of what it plays for and of the bonus, and its principle."""
    aim, bonus = ranked.prospects or (None, None)
    if not (aim or ranked.citation) and bonus is None:
        return None
    return h(
        "div.position",
        h("b", move_label(ranked.game, ranked.moves[0].move)),
        h("p", describe_aim(aim, ranked.game.rules)) if aim else None,
        None if bonus is None else h("p", _("{chance} chance of the bonus.", chance=odds(bonus))),
        citation_link(ranked.citation, OpenLesson),
    )


def _ranking(ranked: Ranked) -> Content:
    moves, for_the_win = ranked.moves, ranked.moves[0].win is not None
    most = max(advice.expected for advice in moves)

    def row(advice: Advice) -> Node:
        gives_up = round(most - advice.expected, 1)
        return h(
            "tr",
            h("th", move_label(ranked.game, advice.move), scope="row"),
            h("td", odds(advice.win or 0, 1)) if for_the_win else None,
            h("td", number(advice.expected, 1)),
            None if for_the_win else h("td", number(-gives_up, 1) if gives_up else None),
            data_move=advice.move,
        )

    total = _("Average final total") if moves[0].exact else _("Estimated final total")
    is_exact = all(advice.win_exact for advice in moves)
    chance = _("Chance of winning") if is_exact else _("Chance of winning (estimate)")
    figures = [chance, total] if for_the_win else [total, _("Gives up")]
    head = h("tr", (h("th", text, scope="col") for text in (pgettext("choice", "Move"), *figures)))
    table = h("table.figures.moves", h("thead", head), h("tbody", map(row, moves)))
    if not any(advice.direction for advice in moves):
        return table
    return [
        h("p.small-print", _("The order also counts the turn that a nomination forces.")),
        table,
    ]
