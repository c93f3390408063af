"""The handlers that belong to no feature: screens, notes, and news of the game and the browser."""

import asyncio
from dataclasses import replace

from app.core.actions import (
    Amended,
    Begin,
    ChangedInOtherTab,
    CheckOtherTabs,
    Close,
    DamagedSavesFound,
    Dismiss,
    DownloadDelayed,
    FeaturesLoaded,
    MatchChanged,
    Moved,
    Refused,
    SavingChanged,
    SettingsChanged,
    VisibilityChanged,
)
from app.core.downloads import reporting_delay
from app.core.effects import Effect, Services, effect
from app.core.feature import Feature
from app.core.state import State
from app.core.typed import Type, keep_text
from app.text.i18n import _, ngettext

feature = Feature()


@feature.on(Close)
def close(state: State, action: Close) -> State:
    return state.close(action.screen or type(state.screens[-1])) if state.screens else state


@feature.on(Dismiss)
def dismiss(state: State, action: Dismiss) -> State:
    return state.dismiss(action.topic)


@feature.on(Type)
def type_text(state: State, action: Type) -> State:
    return state.then(keep_text(action.typed, action.text))


@feature.on(Begin)
def begin(state: State, action: Begin) -> State:
    return state.close().begin(action.match)


@feature.on(Moved)
def show_move(state: State, action: Moved) -> State:
    return state.show_move(action.match)


@feature.on(Amended)
def show_amendment(state: State, action: Amended) -> State:
    return state.show_match(action.match)


@feature.on(Refused)
def show_refusal(state: State, action: Refused) -> State:
    return replace(state, problem=action.reason) if state.screens else state.note(action.reason)


@feature.on(FeaturesLoaded)
def take_features(state: State, _action: FeaturesLoaded) -> State:
    """Tell the new features which game is on the table."""
    return replace(state, has_all_features=True).send(MatchChanged(before=None))


@feature.task
def say_why_the_computer_waits(state: State) -> Effect | None:
    waits = state.table.computers_turn and not state.has_all_features
    return wait_for_features() if waits else None


@effect
async def wait_for_features(services: Services) -> None:
    with reporting_delay(services.send):
        await asyncio.Future()  # It is cancelled when they have come.


@feature.on(DownloadDelayed)
def report_delay(state: State, action: DownloadDelayed) -> State:
    text = _("Waiting for a part of Yams to download. Check the connection.")
    return state.note(text, topic="download") if action.delayed else state.dismiss("download")


@feature.on(SettingsChanged)
def take_settings(state: State, action: SettingsChanged) -> State:
    return replace(state, settings=action.settings)


@feature.on(SavingChanged)
def warn_unless_saving(state: State, action: SavingChanged) -> State:
    state = replace(state, saving=action.saving)
    warning = _("This game is not being saved: the browser's storage is full or blocked.")
    return state.dismiss("saving") if action.saving else state.note(warning, topic="saving")


@feature.on(DamagedSavesFound)
def report_damage(state: State, action: DamagedSavesFound) -> State:
    news = ngettext(
        "{count} saved game was damaged, and has been set aside.",
        "{count} saved games were damaged, and have been set aside.",
        action.count,
    )
    return state.note(news, topic="damage")


@feature.on(VisibilityChanged)
def note_visibility(state: State, action: VisibilityChanged) -> State:
    return replace(state, hidden=action.hidden)


@feature.on(CheckOtherTabs)
def check_other_tabs(state: State, _action: CheckOtherTabs) -> State:
    return state.then(catch_up()).then(catch_up_with_archive())


@effect
def catch_up(services: Services) -> None:
    if services.games.catch_up():
        services.send(ChangedInOtherTab(services.games.owner.match))


@effect
async def catch_up_with_archive(services: Services) -> None:
    if await services.games.catch_up_with_archive():
        services.send(ChangedInOtherTab(services.games.owner.match))


@feature.on(ChangedInOtherTab)
def follow_other_tab(state: State, action: ChangedInOtherTab) -> State:
    mine, theirs = state.match.record, action.match.record
    if (mine.id, mine.moves) == (theirs.id, theirs.moves):
        return state.show_match(action.match)
    return state.begin(action.match).note(_("This game has moved on in another tab."))
