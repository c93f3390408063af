"""A player's skill: what their mistakes cost, which the luck of the dice has no part in."""

from collections import Counter
from collections.abc import Mapping, Sequence

from app.core.view import Node
from app.features.puzzles.actions import OpenPuzzles
from app.features.statistics.principles import principles
from app.features.statistics.sections import lately
from app.shared.levels import is_measured, level_name
from app.shared.opponents import opponent_name
from app.text.i18n import _, ngettext
from app.text.numbers import number
from app.text.themes import theme_name
from app.ui.charts import fact, trend_chart
from app.ui.markup import Content, h
from app.ui.widgets import icon
from yams.coach.course import course_for
from yams.coach.play.levels import AVERAGES, LEVELS
from yams.coach.teach.puzzles import Theme
from yams.history.statistics import RECENT, Career, mean

COSTLIEST = 3  # How many themes are listed, on a sheet with no course.


def skill(career: Career, *, reviewing: bool) -> Content:
    """The section on skill. Games with help are left out, as the coach chose some moves."""
    own = [(game, seat) for game, seat, *_rest in career.games if not game.helped]
    costs = [game.mistakes[seat] for game, seat in own if game.mistakes]
    themes = [game.themes[seat] for game, seat in own if game.themes][-2 * RECENT :]
    course = course_for(career.rules)
    status = _("The coach is going over your games…") if reviewing else ""
    if not costs:
        status = status or _("Finish a game with dice and without help, to see your skill.")
    return [
        h("h3", _("Skill")),
        _facts(career, costs) if costs else None,
        _themes(career, themes) if any(themes) and not course else [None, None],
        trend_chart(costs, _("Points lost to mistakes")),
        principles(course, own) if course else None,
        h("p.small-print", status, role="status") if status else None,
    ]


def _facts(career: Career, costs: Sequence[float]) -> Node:
    latest, half = costs[-RECENT:], min(len(costs) // 2, RECENT)
    games = ngettext("in {count} game", "a game, in your last {count}", len(latest))
    return h(
        "dl.facts",
        fact(_("Points lost to mistakes"), number(mean(latest)), games),
        lately(mean(costs[-2 * half : -half]) - mean(costs[-half:]), half) if half > 1 else None,
        _level(career, mean(latest)) if is_measured(career.rules) else None,
    )


def _level(career: Career, cost: float) -> Node:
    """The computer level whose mistakes cost most nearly the same."""
    averages = AVERAGES[career.rules.name]
    costs = {level: averages[LEVELS[-1]] - averages[level] for level in LEVELS}
    level = min(LEVELS, key=lambda level: abs(costs[level] - cost))
    strength = level_name(level, career.rules)
    return fact(_("You play most like"), opponent_name(level), strength)


def _themes(career: Career, games: Sequence[Mapping[str, float]]) -> Content:
    costs: Counter[str] = Counter()
    for game in games:
        costs.update(game)

    def entry(theme: Theme) -> Node:
        cost = _("{points} a game", points=number(costs[theme] / len(games), 1))
        label = icon("puzzles"), h("span", theme_name(theme)), " ", h("small", cost), icon("next")
        action = OpenPuzzles(theme, career.player, career.rules)
        return h("button.entry", label, type="button").on_click(action)

    costliest = sorted((theme for theme in Theme if costs[theme]), key=lambda theme: -costs[theme])[
        :COSTLIEST
    ]
    return [
        h("p.small-print", _("What costs you most. Tap a theme for its puzzles.")),
        h("div.entries", map(entry, costliest)),
    ]
