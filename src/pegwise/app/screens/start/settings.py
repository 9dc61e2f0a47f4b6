"""The settings screen: the look, how much help a game gives, and who plays."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.menus import Option
from pegwise.app.flow.settings import OFF, ON
from pegwise.app.screens.common.items import Item, ItemMenuScreen
from pegwise.app.screens.start.players import PlayersScreen, name_form
from pegwise.app.view.controls import Entry, Icon, Message, Tone
from pegwise.app.view.events import Event, SetField
from pegwise.app.view.pictures import sample_pegs
from pegwise.app.view.views import Look, OnPegs
from pegwise.core.rules import NAMED
from pegwise.wording.messages import _
from pegwise.wording.sentence import Face

_COUNTS_AS_HINT = "This counts as a hint: while it is on, your games aren't ranked and don't add to a streak."


class _Setting(NamedTuple):
    field: str  # the name of a field of `Settings`
    label: str
    values: tuple[str, ...]
    is_a_hint: bool = False
    picture: tuple[Face, ...] = ()


_SETTINGS = (
    _Setting("look", "Look", tuple(Look)),
    _Setting("on_pegs", "On the pegs", tuple(OnPegs), picture=sample_pegs(NAMED["classic"])),
    _Setting("crosses_out", "Cross out after a guess with no marks", (OFF, ON)),
    _Setting("counts_codes", "Show how many codes are left", (OFF, ON), is_a_hint=True),
    _Setting("warns", "Warn when a guess can't be the code", (OFF, ON), is_a_hint=True),
    _Setting("sound", "Sound", (OFF, ON)),
)
_LOOKS = ("look", "on_pegs")  # the settings that only a front end with pictures has


def _labels_of(setting: _Setting) -> tuple[str, ...]:
    return tuple(_("Numbers") if value is OnPegs.KEYS else value.capitalize() for value in setting.values)


class SettingsScreen(ItemMenuScreen):
    """A menu in which choosing a setting steps it to its next value. `more` has the platform's own items."""

    def __init__(self, flow: Flow, more: Sequence[Item]) -> None:
        players = Entry("P", _("Players"), _("Your name, and who else plays here."), icon=Icon.PEOPLE)
        super().__init__(flow, "Settings", [Item(players, PlayersScreen), *more])
        is_offered = dict.fromkeys(_LOOKS, flow.has_looks) | {"sound": flow.has_sound}
        self._settings = [setting for setting in _SETTINGS if is_offered.get(setting.field, True)]

    def options(self) -> list[Option]:
        settings: list[Option] = []
        for setting in self._settings:
            value = getattr(self.flow.settings, setting.field)
            index = value if isinstance(value, bool) else setting.values.index(value)
            labels = _labels_of(setting)
            following = setting.values[(index + 1) % len(labels)]
            key = str(_SETTINGS.index(setting) + 1)  # the same in every front end
            section = _("How it looks") if setting.field in _LOOKS else _("While you play")
            entry = Entry(key, setting.label, labels[index], setting.picture, labels, section=section)
            settings.append((entry, partial(self._save_setting, setting, following)))
        others = super().options()
        return settings + [(entry._replace(section=_("Your games")), action) for entry, action in others]

    def unlisted_keys(self) -> dict[str, Callable[[], object]]:
        return {"N": lambda: self.flow.show(name_form(self.flow))}

    def handle(self, event: Event) -> None:
        """Set a setting whose value was picked directly, and handle other events as any menu does."""
        settings = self._settings
        match event:
            case SetField(index, text) if index < len(settings) and text in _labels_of(settings[index]):
                self.selected, setting = index, settings[index]
                self._save_setting(setting, setting.values[_labels_of(setting).index(text)])
            case _:
                super().handle(event)

    def _save_setting(self, setting: _Setting, value: str) -> None:
        """Save a setting's new value, and warn the player of any side effect that it has."""
        self.flow.store.save_settings(**{setting.field: str(value)})
        self.flow.load_settings()
        self.message = Message()
        if setting.is_a_hint and value == ON:
            self.message = Message(_COUNTS_AS_HINT, Tone.HINT)
        elif (setting.field, value) == ("look", Look.SYSTEM):
            self.message = Message(_("The Amiga game and the Psion game will have their own looks."))
