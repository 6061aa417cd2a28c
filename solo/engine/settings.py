"""A campaign's settings, checked against what its game offers."""

from collections.abc import Iterable, Mapping
from typing import Any

from solo.engine.game import Game, Setting
from solo.errors import SoloError, did_you_mean
from solo.text import one_line
from solo.words.world import ERAS, TERRAINS

WRITING = Setting("writing", ("full", "brief", "all"))
CAPTIONS = Setting("captions", ("full", "few", "off"))
DICE = Setting("dice", ("auto", "own"))
WORLD = (
    Setting("era", ERAS, is_optional=True),
    Setting("terrain", TERRAINS, is_optional=True),
    Setting("without"),
)
CARDS = Setting("cards", ("auto", "own"))
EVERY_GAME = (WRITING, CAPTIONS, *WORLD)
# Names that a pack's own settings cannot take.
SHARED = tuple(each.name for each in (*EVERY_GAME, DICE, CARDS))


def settings_of(game: Game[Any]) -> dict[str, Setting]:
    return {setting.name: setting for setting in (*game.settings, *EVERY_GAME)}


def split_settings(pairs: Iterable[str]) -> dict[str, str]:
    chosen = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals:
            raise SoloError(f"A setting is written KEY=VALUE, such as writing=brief, not '{pair}'.")
        chosen[name.strip().casefold().replace("-", "_")] = value
    return chosen


def complete_settings(game: Game[Any], chosen: Mapping[str, str] | None = None) -> dict[str, str]:
    """Every setting of the game, defaults included, so that a later default cannot change a campaign."""
    known = settings_of(game)
    settings = {
        name: each.choices[0] if each.choices and not each.is_optional else each.default
        for name, each in known.items()
    }
    for name, value in (chosen or {}).items():
        if name in known:
            settings[name] = _checked(known[name], one_line(value))
        elif name not in game.lacks:
            raise SoloError(
                f"{game.id} has no setting '{name}'.{did_you_mean(name, known)} It has {', '.join(known)}."
            )
        elif value != "auto":
            raise SoloError(f"{name}={value} does not apply: {game.lacks[name]}")
    return settings


def _checked(setting: Setting, value: str) -> str:
    if setting.choices and (value or not setting.is_optional):
        if value.casefold() not in setting.choices:
            raise SoloError(
                f"{setting.name} cannot be '{value}'.{did_you_mean(value, setting.choices)} "
                f"It can be {', '.join(setting.choices)}."
            )
        return value.casefold()
    if setting.most:
        if not (value.isdecimal() and len(value) < 10 and int(value) <= setting.most):
            raise SoloError(f"{setting.name} must be a whole number from 0 to {setting.most}, not '{value}'.")
        return str(int(value))
    return value
