"""The handlers of the settings screen."""

from dataclasses import replace

from app.core.actions import Refused
from app.core.effects import Effect, Services, effect
from app.core.feature import Feature
from app.core.language import load_language
from app.core.state import State
from app.features.settings.actions import (
    Choose,
    ChooseLanguage,
    LanguageLoaded,
    LicencesLoaded,
    NameOwner,
    OpenLicences,
    OpenSettings,
    Switch,
)
from app.features.settings.view import THEME, Licences, SettingsScreen
from app.shared.solo import is_own_name
from app.shared.stored import annotate
from app.storage.settings import NAME, Setting
from app.text.errors import download_failed
from app.text.i18n import LANGUAGES, _

LANGUAGE = Setting("language", "", tuple(LANGUAGES))  # The boot script reads it.

feature = Feature()


@feature.on(OpenSettings)
def open_settings(state: State, _action: OpenSettings) -> State:
    return state.open(SettingsScreen())


@feature.on(Switch)
def switch(state: State, action: Switch) -> State:
    return state.set(action.setting, action.on)


@feature.on(Choose)
def choose(state: State, action: Choose) -> State:
    return state.set(action.setting, action.choice)


@feature.on(NameOwner)
def name_owner(state: State, action: NameOwner) -> State:
    """Keep the name, and give it to the owner's solo game if that is under way on the table."""
    [player, *others] = state.game.players
    if not (others or state.game.over) and is_own_name(state.settings, player):
        state = annotate(state, state.match, players=(action.name.strip() or _("Player"),))
    return state.set(NAME, action.name)


@feature.task
def follow_the_language(state: State) -> Effect | None:
    """Fetch the language in the settings, which an import may have changed."""
    tag = state.settings[LANGUAGE]
    return fetch_language(tag) if tag and tag != state.language else None


@feature.task
def follow_the_theme(state: State) -> Effect:
    return show_theme(state.settings[THEME])


@effect
def show_theme(services: Services, theme: str) -> None:
    services.browser.display.show_theme(theme)


@feature.on(ChooseLanguage)
def choose_language(state: State, action: ChooseLanguage) -> State:
    return state.then(fetch_language(action.tag))


@effect
async def fetch_language(services: Services, tag: str) -> None:
    try:
        await load_language(services.browser, tag)
    except OSError:
        services.send(Refused(download_failed()))
    else:
        services.send(LanguageLoaded(tag))


@feature.on(LanguageLoaded)
def use_language(state: State, action: LanguageLoaded) -> State:
    return replace(state, language=action.tag).set(LANGUAGE, action.tag)


@feature.on(OpenLicences)
def open_licences(state: State, _action: OpenLicences) -> State:
    return state.open(Licences()).then(load_licences())


@effect
async def load_licences(services: Services) -> None:
    try:
        services.send(LicencesLoaded(await services.browser.assets.licences()))
    except OSError:
        services.send(Refused(download_failed()))


@feature.on(LicencesLoaded)
def show_licences(state: State, action: LicencesLoaded) -> State:
    return state.show(Licences(action.text))
