"""The list of puzzles, and the screen of one."""

from app.core.actions import Close
from app.core.state import Screen, State
from app.core.value import Value
from app.core.view import Dialog, Node
from app.features.analysis.actions import Analyse
from app.features.puzzles.actions import Answer, HoldInPuzzle, Judged, NextPuzzle
from app.shared.puzzles import DAILY, MISTAKES, Library
from app.text.i18n import _, ngettext, pgettext
from app.text.names import column_name, game_name
from app.text.narration import describe_throws_left
from app.text.themes import theme_name
from app.ui.dialog import dialog
from app.ui.markup import Content, h
from app.ui.moves import graded_move, occasion, turn_and_throw
from app.ui.tiles import box_tile, column_tiles
from app.ui.why import explanation
from app.ui.widgets import button, icon, pips, progress
from yams import Game
from yams.coach.teach.puzzles import Puzzle, Theme
from yams.moves import Keep, Nominate, Score
from yams.rules import Cell
from yams.turn import Reroll


class Loaded(Value):
    """The library, while a screen of puzzles is open."""

    player: str = ""  # Whose mistakes it has, if not the owner's.
    library: Library | None = None
    is_final: bool = False


class PuzzleList(Screen):
    """The daily puzzle, the player's mistakes, and the themes."""

    def draw(self, state: State) -> Dialog:
        library = state.part(Loaded).library
        body = (
            _topics(library, is_final=state.part(Loaded).is_final) if library else _loading(state)
        )
        return dialog(self, state, _("Puzzles"), body, size="page")


def _loading(state: State) -> Node | None:
    return None if state.problem else progress(_("Loading…"))


def _topics(library: Library, *, is_final: bool) -> Content:
    def entry(topic: str, icon_name: str, detail: str) -> Node:
        label = icon(icon_name), h("span", _topic_name(topic)), " ", h("small", detail)
        node = h("button.entry", label, type="button", disabled=not library.waiting(topic))
        return node.on_click(NextPuzzle(topic))

    answer, waiting = library.daily_answer, len(library.waiting(MISTAKES))
    daily = "" if not answer else _("solved") if answer.right else _("missed")
    mistakes = (
        ngettext("{count} to solve", "{count} to solve", waiting) if waiting else _("none today")
    )
    counts = {theme: library.learned(theme) for theme in Theme}
    about = _("A mistake from your games comes back until you get it right three times.")
    return [
        h("div.entries", entry(DAILY, "daily", daily), entry(MISTAKES, "review", mistakes)),
        h("p", about if is_final else _("The coach is going over your games…")),
        h("h3", _("Learned, by theme")),
        h(
            "div.entries",
            (entry(theme, "puzzles", "{} / {}".format(*counts[theme])) for theme in Theme),
        ),
    ]


def _topic_name(topic: str) -> str:
    names = {DAILY: _("Daily puzzle"), MISTAKES: _("Your mistakes")}
    return names.get(topic) or theme_name(Theme(topic))


class PuzzleScreen(Screen):
    """A position with its answer hidden and then, once it is answered, the coach's verdict."""

    topic: str
    puzzle: Puzzle | None = None  # None until the library is read, or if none waits.
    held: frozenset[int] = frozenset()
    answer: str = ""
    judged: Judged | None = None

    def draw(self, state: State) -> Dialog:
        library, title = state.part(Loaded).library, _topic_name(self.topic)
        if not (library and self.puzzle):
            body = h("p", _("No more puzzles here today.")) if library else _loading(state)
            return dialog(self, state, title, body, size="page")
        game = self.puzzle.game
        if self.judged:
            has_next = self.topic != DAILY and library.waiting(self.topic)
            onwards = (
                (NextPuzzle(self.topic), _("Next puzzle"))
                if has_next
                else (Close(PuzzleScreen), _("Done"))
            )
            footer = [button(Analyse(game), _("All moves")), button(*onwards, kind="primary")]
            return dialog(self, state, title, _verdict(self.judged, library), footer, size="page")
        return dialog(self, state, title, _question(game), self._dice(game), size="page")

    def _dice(self, game: Game) -> Content:
        turn = game.turn
        can_reroll = turn.reroll is Reroll.ALLOWED
        dice = (
            h(
                "button",
                pips(face),
                type="button",
                aria_label=_("Die {number} shows {face}", number=place + 1, face=face),
                aria_pressed=place in self.held,
                aria_keyshortcuts=place + 1,
                disabled=not can_reroll,
            ).on_click(HoldInPuzzle(place))
            for place, face in enumerate(turn.dice)
        )
        keep = Keep(tuple(turn.dice[place] for place in sorted(self.held)))
        reroll = button(
            Answer(str(keep)),
            _("Reroll"),
            " ",
            h("small", describe_throws_left(game)),
            kind="primary",
            disabled=len(self.held) == len(turn.dice),
        )
        return [h("div.puzzle-dice", dice), reroll if can_reroll else None]


def _question(game: Game) -> Content:
    turn, scorecard = game.turn, game.turn.scorecard
    column = scorecard.columns_in_play[0]  # The exact games play one at a time.

    def tile(cell: Cell) -> Node:
        if cell in scorecard.points:
            return box_tile(cell, scorecard.points[cell], None, data_written=True)
        if cell not in turn.entries:
            return box_tile(cell, None, None)
        points = turn.entries[cell].points
        move = Nominate(cell.box.name) if cell in turn.nominations else Score(cell.name)
        return box_tile(cell, points, Answer(str(move)), data_scores=bool(points))

    upper = f"{scorecard.tallies[column].upper} / {game.rules.bonus.target}"
    where = [game_name(game.rules), column_name(column) if game.rules.columns[1:] else ""]
    if turn.reroll is Reroll.ALLOWED:
        task = _("Hold dice and reroll, or write a box.")
    else:
        task = _("Nominate a box") if turn.nominations else _("Choose a box")
    return [
        h(
            "p",
            h("b", task),
            " ",
            h("small.occasion", " · ".join(filter(None, [*where, turn_and_throw(turn)]))),
        ),
        column_tiles(
            game.rules, column, tile, h("p.upper-sum", _("Upper sum"), " ", h("b", upper))
        ),
    ]


def verdict_words(judged: Judged) -> str:
    return pgettext("puzzle", "Right") if judged.right else _("There is a better move")


def _verdict(judged: Judged, library: Library) -> Content:
    step, after = judged.step, judged.progress
    when = None
    if not after.is_learned:
        days = after.days_left(library.today)
        when = ngettext("It comes back in {count} day.", "It comes back in {count} days.", days)
    heading = [icon("check") if judged.right else None, " ", verdict_words(judged)]
    return [
        h("h3.verdict", heading, data_right=judged.right),
        h(
            "div.position",
            occasion(step.before.turn),
            " ",
            graded_move(step),
            explanation(judged.why) if judged.why else None,
        ),
        h("p.small-print", theme_name(judged.puzzle.theme), " · " if when else None, when),
    ]
