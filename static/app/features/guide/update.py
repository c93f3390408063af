"""The guide's handlers."""

from dataclasses import replace

from app.core.feature import Feature
from app.core.state import State
from app.features.guide.actions import (
    ChooseChapter,
    ChooseGame,
    ExplainBox,
    OpenGuide,
    OpenRules,
    ReadRules,
)
from app.features.guide.view import BoxCard, Guide, RulesInForce

feature = Feature()


@feature.on(OpenGuide)
def open_guide(state: State, _action: OpenGuide) -> State:
    return state.open(Guide(state.game.rules))


@feature.on(ReadRules)
def read_rules(state: State, action: ReadRules) -> State:
    return state.open(Guide(action.rules))


@feature.on_screen(Guide, ChooseChapter)
def choose_chapter(state: State, guide: Guide, action: ChooseChapter) -> State:
    return state.show(replace(guide, chapter=action.chapter))


@feature.on_screen(Guide, ChooseGame)
def choose_game(state: State, guide: Guide, action: ChooseGame) -> State:
    return state.show(replace(guide, rules=action.rules))


@feature.on(OpenRules)
def open_rules(state: State, _action: OpenRules) -> State:
    return state.open(RulesInForce())


@feature.on(ExplainBox)
def explain_box(state: State, action: ExplainBox) -> State:
    rules = state.game.rules
    return state.open(BoxCard(rules, next(box for box in rules.boxes if box.name == action.box)))
