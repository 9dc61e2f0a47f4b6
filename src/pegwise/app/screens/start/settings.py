"""The settings screen: the language, the look, how much help a game gives, and who plays."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.menus import Option
from pegwise.app.flow.settings import OFF, ON
from pegwise.app.screens.common.items import Item, ItemMenuScreen
from pegwise.app.screens.common.names import ask_for_name
from pegwise.app.screens.start.players import PlayersScreen
from pegwise.app.view.controls import Entry, Icon, Message, Tone
from pegwise.app.view.events import Event, SetField
from pegwise.app.view.pictures import sample_pegs
from pegwise.app.view.views import Look, OnPegs, View
from pegwise.core.rules import NAMED
from pegwise.wording.languages import language_in_use, language_names
from pegwise.wording.messages import _, pgettext


class _Setting(NamedTuple):
    section: str
    key: str  # the same in every front end
    field: str  # the name of a field of `Settings`
    label: str
    choices: dict[str, str]  # the label of each value, by the value as it is saved
    value: str


def _settings(flow: Flow) -> Iterator[_Setting]:
    """Yield each setting that has an effect in this front end."""
    if not flow.fixed_language:
        yield _Setting("", "L", "language", _("Language"), language_names(), flow.language)
    if flow.has_looks:
        looks: dict[str, str] = {
            # Translators: This look is light or dark, as the device is set.
            Look.SYSTEM: pgettext("look", "System"),
            Look.LIGHT: pgettext("look", "Light"),
            Look.DARK: pgettext("look", "Dark"),
            Look.AMIGA: "Amiga",
            Look.PSION: "Psion",
        }
        on_pegs: dict[str, str] = {
            OnPegs.KEYS: _("Numbers"),
            OnPegs.SHAPES: _("Shapes"),
            OnPegs.NOTHING: _("Nothing"),
        }
        yield _Setting(_("How it looks"), "1", "look", _("Look"), looks, flow.settings.look)
        yield _Setting(_("How it looks"), "2", "on_pegs", _("On the pegs"), on_pegs, flow.settings.on_pegs)
    yield _switch(flow, "3", "crosses_out", _("Cross out after a guess with no marks"))
    yield _switch(flow, "4", "counts_codes", _("Show how many codes are left"))
    yield _switch(flow, "5", "warns", _("Warn when a guess can't be the code"))
    if flow.has_sound:
        yield _switch(flow, "6", "sound", _("Sound"))


def _switch(flow: Flow, key: str, field: str, label: str) -> _Setting:
    choices: dict[str, str] = {OFF: pgettext("setting", "Off"), ON: pgettext("setting", "On")}
    return _Setting(
        _("While you play"), key, field, label, choices, ON if getattr(flow.settings, field) else OFF
    )


def _players_entry(flow: Flow) -> Entry:
    return Entry("P", _("Players"), _("Your name, and who else plays here."), icon=Icon.PEOPLE)


class SettingsScreen(ItemMenuScreen):
    """A menu in which choosing a setting steps it to its next value. `more` has the platform's own items."""

    def __init__(self, flow: Flow, more: Sequence[Item]) -> None:
        super().__init__(flow, "", [Item(_players_entry, PlayersScreen), *more])

    def view(self) -> View:
        # The language can change while this screen is open, so it keeps no words.
        view = super().view()._replace(title=_("Settings"))
        if self.message or self.flow.language == language_in_use():
            return view
        text = _(
            "{language} couldn't be loaded, so this is in English. Pegwise will try again next time.",
            language=language_names()[self.flow.language],
        )
        return view._replace(message=Message(text))

    def options(self) -> list[Option]:
        options: list[Option] = []
        for setting in _settings(self.flow):
            values, labels = list(setting.choices), tuple(setting.choices.values())
            index = values.index(setting.value)
            picture = sample_pegs(NAMED["classic"]) if setting.field == "on_pegs" else ()
            entry = Entry(setting.key, setting.label, labels[index], picture, labels, section=setting.section)
            options.append((entry, partial(self._save_setting, setting, values[(index + 1) % len(values)])))
        others = super().options()
        return options + [(entry._replace(section=_("Your games")), action) for entry, action in others]

    def unlisted_keys(self) -> dict[str, Callable[[], object]]:
        return {"N": partial(ask_for_name, self.flow, self.flow.store.player)}

    def handle(self, event: Event) -> None:
        """Set a setting whose value was picked directly, and handle other events as any menu does."""
        picks = {
            SetField(index, label): (index, setting, value)
            for index, setting in enumerate(_settings(self.flow))
            for value, label in setting.choices.items()
        }
        if isinstance(event, SetField) and event in picks:
            self.selected, setting, value = picks[event]
            self._save_setting(setting, value)
        else:
            super().handle(event)

    def _save_setting(self, setting: _Setting, value: str) -> None:
        """Save a setting's new value, and warn the player of any side effect that it has."""
        self.flow.store.save_settings(**{setting.field: str(value)})
        self.flow.load_settings()
        self.message = Message()
        if setting.field in ("counts_codes", "warns") and value == ON:
            warning = _(
                "This counts as a hint: while it is on, your games aren't ranked and don't add to a streak."
            )
            self.message = Message(warning, Tone.HINT)
        elif (setting.field, value) == ("look", Look.SYSTEM):
            self.message = Message(_("The Amiga game and the Psion game will have their own looks."))
