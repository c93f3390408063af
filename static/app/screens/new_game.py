"""New game: the rules, the players and the dice."""

from app.figures import number
from app.house import in_force, rules_name
from app.i18n import _
from app.lineup import NAME_LENGTH, Lineup, Seat, saved_rules
from app.markup import Content, Node, h
from app.screens import Screen
from app.table import Table
from app.views.parts import button, choice, icon, icon_button, select, switch
from app.words import game_name, level_name
from yams.levels import AVERAGES, LEVELS
from yams.rules import GAMES, Rules


class NewGame(Screen):
    """It opens on the last choices, so that the same again is one tap."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.lineup = Lineup.last(table.settings)

    def title(self) -> str:
        return _("New game")

    def offered(self) -> list[tuple[str, Rules]]:
        """The plain games, the saved house rules, and the ones chosen if they are neither."""
        chosen = self.lineup.rules
        offered = [(game_name(name), rules) for name, rules in GAMES.items()]
        offered += saved_rules(self.table.settings).items()
        if all(rules is not chosen for _name, rules in offered):
            offered.append((rules_name(chosen.name, chosen.options), chosen))
        return offered

    def body(self) -> Content:
        lineup, offered = self.lineup, self.offered()
        labels = {str(index): name for index, (name, _rules) in enumerate(offered)}
        chosen = [rules for _name, rules in offered].index(lineup.rules)
        about = " · ".join(in_force(lineup.rules)) or _pitch(lineup.rules.name)
        pad = _("Throw your own dice, and keep the score here.")
        return [
            h("div.games", choice("rules", _("Game"), labels, str(chosen))),
            h("div.aside", h("p.small-print", about), button("house-rules", _("House rules"))),
            h("h3", _("Players")),
            h("div.seats", map(self.seat, range(len(lineup.seats)))),
            self.more_seats() if len(lineup.seats) < lineup.rules.max_players else None,
            switch("real_dice", _("Score pad"), on=lineup.real_dice, detail=pad),
        ]

    def seat(self, at: int) -> Node:
        lineup = self.lineup
        name = h(
            "input",
            name=f"name {at}",
            value=lineup.seats[at].name,
            placeholder=lineup.default_name(at),
            maxlength=NAME_LENGTH,
            autocomplete="off",
            aria_label=_("Name of player {number}", number=at + 1),
        )
        who = _("Who plays seat {number}", number=at + 1)
        level = select(f"level {at}", self.levels(), lineup.level(at) or "", aria_label=who)
        remove = icon_button(
            "remove",
            "close",
            _("Remove player {number}", number=at + 1),
            data_arg=at,
            disabled=len(lineup.seats) == 1,
        )
        return h("div.seat", name, None if lineup.real_dice else level, remove)

    def levels(self) -> dict[str, str]:
        """Averages were measured in the plain games, so they are not given under house rules."""
        rules = self.lineup.rules

        def label(level: str) -> str:
            if rules.options:
                return level_name(level)
            average = number(AVERAGES[rules.name][level])
            return _("{level} (avg. {average})", level=level_name(level), average=average)

        return {"": _("Person"), **{level: label(level) for level in LEVELS}}

    def more_seats(self) -> Node:
        person = button("add", icon("plus"), _("Add a person"))
        computer = button("add", icon("computer"), _("Add a computer"), data_arg=LEVELS[1])
        return h("div.row", person, None if self.lineup.real_dice else computer)

    def footer(self) -> Content:
        match = self.table.match
        waits = match.record.id and match.record.moves and not match.game.over
        kept = _("The game on the table will wait for you in My games.")
        return [
            h("p.small-print", kept) if waits else None,
            button("start", _("Start"), kind="primary"),
        ]

    def changed(self, name: str, value: str) -> None:
        match name.split():
            case ["rules"]:
                self.lineup.rules = self.offered()[int(value)][1]
            case ["real_dice"]:
                self.lineup.real_dice = bool(value)
            case ["name", at]:
                self.lineup.seats[int(at)].name = value
            case ["level", at]:
                self.lineup.seats[int(at)].level = value or None
        self.render()

    def on_add(self, level: str | None = None) -> None:
        self.lineup.seats.append(Seat(level=level))
        self.render()

    def on_remove(self, at: str) -> None:
        del self.lineup.seats[int(at)]
        self.render()

    def on_house_rules(self) -> None:
        from app.screens.house_rules import HouseRules

        HouseRules(self.table, self.lineup, self.render).open()

    def on_start(self) -> None:
        match = self.table.store.fresh(self.lineup.record())
        self.lineup.remember(self.table.settings)
        self.close_all()
        self.table.begin(match)


def _pitch(rules: str) -> str:
    return {
        "yams": _("Five dice, thirteen boxes. Ten minutes."),
        "yamb": _("Six dice, four columns, one after the other."),
        "yamb-classic": _("Six dice, four columns, all in play at once."),
    }[rules]
