"""The way to every screen. A test checks that none is missing."""

from e2e.playing import ROLL, to
from tests.menu import way_to
from tests.positions import TEN, played
from yams.match import Match
from yams.record import Record


def in_menu(name, *then):
    return [*way_to(name), *then]


def with_friends(*then):
    return [to("new-game"), to("friends"), *then]


def in_notebook(*then):
    return [to("standings"), ".league", to("notebook"), ".past-example", *then]


def in_editor(*then):
    return [to("new-game"), to("house-rules"), *then]


SPREADSHEET = b"Date,Alexandra,Marie-Antoinette de Lorraine,Notes\n2019-09-24,1204,998,rain"
EDITOR_PAGES = ["BoxCatalogue", "ColumnCatalogue", "DiceEditor", "BonusEditor", "SheetLink"]
# For each game on the table, the screens opened over it, by class, and the clicks that open them.
TOURS = {
    "under way": (
        played(moves=1),
        {
            "the table": [to("hint"), "[data-hint]"],
            "Menu": [to("menu")],
            "Learn": [to("menu"), to("learn")],
            "Licences": in_menu("settings", to("licences")),
            "NewGame": [to("new-game")],
            "PlayerList": with_friends(to("add")),
            "Ladder": [to("new-game"), to("ladder")],
            "MoreGames": [to("new-game"), to("more-games")],
            "BoxCard": [to("explain")],
            "RulesInForce": [to("explain"), to("rules")],
            "Guide": in_menu("guide"),
            "Daily": in_menu("daily"),
            "Backup": in_menu("data"),
            "SettingsScreen": in_menu("settings"),
            "RelayList": in_menu("settings", to("relays")),
            "Invite": with_friends(to("invite")),
            "Paste": with_friends(to("paste-invitation")),
        },
    ),
    "at study": (
        played(moves=1),
        {
            "Setup": in_menu("analysis"),
            "Analysis": [to("hint"), to("analyse")],
            "CourseScreen": in_menu("course"),
            "Crib": in_menu("course", to("crib")),
            "LessonScreen": in_menu(
                "course", to("lesson"), to("turn-page") + ":enabled", ".question"
            ),
            "PuzzleList": in_menu("puzzles"),
            "PuzzleScreen": in_menu("puzzles", to("next-puzzle")),
        },
    ),
    "in the editor": (
        played(moves=1),
        {
            "Editor": in_editor(),
            "BoxEditor": in_editor(to("open-box")),
            "ColumnEditor": in_editor(to("open-column")),
            **{name: in_editor(f'[data-arg="{name}"]') for name in EDITOR_PAGES},
        },
    ),
    "on ten columns": (played(TEN, moves=1), {"ColumnChooser": [to("offer")]}),
    "over": (
        played(players=["Player"]),
        {
            "the table": [],
            "ReviewScreen": [to("review"), ".stepper .explanation"],
            "MoreOffers": [to("more-offers")],
            "Challenge": [to("more-offers"), to("challenge")],
            "TextToCopy": [to("more-offers"), to("share-result"), "pre"],
            "Statistics": in_menu("statistics"),
            "GameList": in_menu("games"),
            "GameScorecards": in_menu("games", to("look-up"), to("ask")),
            "Rename": in_menu("games", to("look-up"), to("rename")),
            "OwnName": [],
            "Reply": [],
            "NextLesson": [],
        },
    ),
    "over, for five": (
        played(players=["Alexandra", "Maximilian", "Christophe", "Željko", "Bo"]),
        {
            "Standings": [to("standings"), ".league"],
            "Sharing": in_menu("standings", to("share-standings")),
            "Merging": in_menu("standings", to("merge-names")),
        },
    ),
    "with an old notebook": (
        played(players=["Ana", "Bo"]),
        {
            "Notebook": in_notebook(),
            "PastGameForm": in_notebook(to("add-past-game")),
            "Preview": [".past-sample"],
        },
    ),
    "on the pad": (
        Match.of(Record("yams", ("Ana", "Bo"), ("write sixes 18", "write ones 2"))),
        {
            "the table": [],
            "ScorePicker": ['[data-cell="fives"]'],
            "Correction": ['[data-cell="sixes"]'],
            "DiceKeypad": [ROLL],
            "PadPlayers": [to("pad-players")],
        },
    ),
    "on separate phones": (
        None,
        {
            "Players": [to("players")],
            "ByLink": [to("players"), to("by-link"), "[data-moves]"],
            "Deletion": [to("players"), to("delete-room")],
            "Lobby": [],
        },
    ),
    "in the last pass": (
        played("yamb", until=lambda game: game.turn.number == 37).roll(),
        {"LockWarning": [ROLL], "Crash": []},
    ),
}
