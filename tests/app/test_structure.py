"""How the controller is put together. `lint-imports` checks its layers."""

import graphlib
import importlib
import pkgutil
import re

import grimp
import pytest

import app.features
from app import wiring
from app.core import handlers
from app.core.action import Action
from app.core.actions import MatchChanged
from app.core.feature import Feature, handlers_for
from tools.build.imports import reach, read_package
from tools.build.work import ROOT, STATIC

MODULES = read_package(STATIC / "app") | read_package(ROOT / "yams")
FOLDERS = {module.name for module in pkgutil.iter_modules(app.features.__path__)}
FEATURES = [
    handlers.feature,
    *(importlib.import_module(f"app.features.{name}.update").feature for name in FOLDERS),
]


def subclasses(kind):
    return [it for child in kind.__subclasses__() for it in (child, *subclasses(child))]


def actions():
    """Every action that the controller defines, whether or not anything imports it."""
    for name in MODULES:
        if name.startswith(("app.core", "app.shared", "app.features")):
            importlib.import_module(name)
    kinds = (it for it in subclasses(Action) if it.__module__.startswith("app."))
    return [it for it in kinds if it.__module__ != Action.__module__]


def test_every_feature_folder_is_wired():
    assert sorted([*wiring.FEATURES, "play"]) == sorted(FOLDERS)


def test_every_action_has_one_handler_but_match_changed_which_has_several():
    counts = {action: len(handlers_for(FEATURES, action)) for action in actions()}
    assert counts.pop(MatchChanged) > 1
    assert {action: count for action, count in counts.items() if count != 1} == {}


def test_a_data_action_comes_only_from_an_action():
    written_by_hand = re.compile(r"""\bdata_action\s*=(?!=)|["']data[-_]action["']""")
    found = {
        name
        for name, module in MODULES.items()
        for line in module.text.splitlines()
        if written_by_hand.search(line) and not line.startswith("class ")
    }
    assert found == {"app.core.action", "app.core.view", "app.browser.focus"}


def test_the_styles_and_scripts_name_only_actions_that_exist():
    names = {action.data_action for action in actions()}
    files = [*STATIC.rglob("*.css"), *STATIC.rglob("*.js"), *STATIC.glob("app/browser/*.py")]
    mention = re.compile(r'(?:data-action=|data-waiting=|action ===? )"([\w-]+)"')
    mentioned = {name for file in files for name in mention.findall(file.read_text("utf-8"))}
    assert {"roll", "hold", "shake", "hint"} <= mentioned <= names


def test_the_core_never_speaks_of_rooms():
    core = {name: module.text for name, module in MODULES.items() if name.startswith("app.core")}
    assert "app.core.app" in core
    assert [name for name, text in core.items() if re.search("room", text, re.IGNORECASE)] == []


def test_a_second_handler_for_an_action_is_refused():
    feature = Feature()
    feature.on(MatchChanged)(lambda state, _action: state)
    with pytest.raises(TypeError, match="MatchChanged has a handler already"):
        feature.on(MatchChanged)(lambda state, _action: state)


def test_no_import_cycle_counting_late_and_type_only_imports():
    graph = grimp.build_graph("app", "yams", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert "app.storage.archive" in imports["app.storage.games"]  # It is both late and type-only.
    graphlib.TopologicalSorter(imports).prepare()


def test_at_most_30_percent_of_the_lines_need_a_browser_to_import():
    lines = {name: it.text.count("\n") for name, it in MODULES.items() if name.startswith("app")}
    in_browser = [name for name in lines if "js" in reach([name], MODULES, later=False)]
    assert "app.main" in in_browser
    assert sum(lines[name] for name in in_browser) <= 0.3 * sum(lines.values())


def test_the_first_throw_waits_for_no_other_feature_and_not_for_the_coach():
    first = reach(["app.main"], MODULES, later=False) & MODULES.keys()
    modules = [name.split(".")[2:] for name in first if name.startswith("app.features.")]
    assert {feature for feature, *module in modules if module not in ([], ["actions"])} == {"play"}
    late = (
        "yams.coach",
        "yams.formats.files",
        "yams.formats.links",
        "yams.pad",
        "yams.together",
        "app.storage.archive",
        "app.storage.rooms",
    )
    assert not [name for name in first if name.startswith(late)]
