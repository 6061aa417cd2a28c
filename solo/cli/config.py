"""`config.yaml`: the player's defaults."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from solo.engine.game import Game
from solo.engine.settings import complete_settings, settings_of
from solo.errors import Report, SoloError, did_you_mean
from solo.games import GAMES
from solo.paths import config_dir
from solo.story.topics import complaint_about_topics, parse_topics
from solo.text import decode

if TYPE_CHECKING:
    from solo.games.finding import Playable

MAX_BYTES = 64_000

_TEXTS = ("journals", "byline", "paper", "font", "plain")
_LISTS = ("packs", "lines", "veils")
_PATHS = ("journals", "font", "packs")
_SETTINGS = ("settings", *GAMES)
_TRUTHS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False, "": False}


class Config(Struct, frozen=True):
    journals: str = ""
    byline: str = ""
    paper: str = ""
    font: str = ""
    plain: bool = False
    packs: list[str] = []
    lines: list[str] = []
    veils: list[str] = []
    # By game, and under "settings" for every game that has them.
    settings: dict[str, dict[str, str]] = {}

    def settings_for(self, game: Game[Any]) -> dict[str, str]:
        shared = self.settings.get("settings", {})
        # One that belongs to another game is passed over. One that belongs to none is a slip.
        others = {name for other in GAMES if shared for name in settings_of(GAMES.find(other))}
        others -= settings_of(game).keys()
        chosen = {name: value for name, value in shared.items() if name not in others}
        chosen |= self.settings.get(game.id, {})
        try:
            complete_settings(game, chosen)
        except SoloError as error:
            raise SoloError(f"{config_path()}: {error}") from error
        return chosen


def check_topics(defaults: Config, playable: "Playable", packs: list[str]) -> None:
    """A misspelt line would keep nothing out."""
    from solo.packs.find import pack_ref

    if topics := parse_topics(" ".join([*defaults.lines, *defaults.veils])):
        library = playable.stack([pack_ref(pack) for pack in (*defaults.packs, *packs)]).library
        if complaint := complaint_about_topics(topics, library):
            raise SoloError(f"{config_path()}: {complaint}")


def config_path() -> Path:
    return config_dir() / "config.yaml"


def config() -> Config:
    path = config_path()
    if not path.is_file():
        return Config()
    values: dict[str, Any] = {"settings": {}}
    for key, (line, value) in _read(path).items():
        where = f"{path}, line {line}"
        if key in _TEXTS and isinstance(value, str):
            values[key] = value
        elif key in _LISTS and not isinstance(value, dict):
            items = value.split(",") if isinstance(value, str) else value
            values[key] = [item.strip() for item in items if item.strip()]
        elif (isinstance(value, dict) or not value) and (key in _SETTINGS or _is_installed(key)):
            values["settings"][key] = value or {}
        elif key in (known := (*_TEXTS, *_LISTS, *_SETTINGS)):
            shape = (
                "one value" if key in _TEXTS else "a list" if key in _LISTS else "indented key: value lines"
            )
            raise SoloError(f"{where}: {key} should be {shape}.")
        else:
            raise SoloError(
                f"{where}: '{key}' is not a key.{did_you_mean(key, known)} They are {', '.join(known)}."
            )
        if key in _PATHS and {"\n", "\t"} & set("".join(value)):
            raise SoloError(
                f"{where}: {key} has a line break or a tab in it, as \\n, \\r and \\t are between double "
                "quotes. Put a path in single quotes."
            )
        if key == "plain":
            if values[key].casefold() not in _TRUTHS:
                raise SoloError(f"{where}: plain should be yes or no, not '{value}'.")
            values[key] = _TRUTHS[values[key].casefold()]
    return Config(**values)


def _is_installed(game_id: str) -> bool:
    from solo.games.finding import named_games

    return game_id in named_games()


def _read(path: Path) -> dict[str, tuple[int, str | list[str] | dict[str, str]]]:
    """Each key with its line."""
    from solo.yaml_reader import BAD_ESCAPE, YamlNode, read_yaml

    def text(node: YamlNode) -> str:
        if not isinstance(node.value, str):
            raise SoloError(f"{path}, line {node.line}: one value is wanted here.")
        if node.has_bad_escape:
            raise SoloError(f"{path}, line {node.line}: {BAD_ESCAPE}")
        return node.value.strip()

    def plain(node: YamlNode) -> str | list[str] | dict[str, str]:
        if isinstance(node.value, dict):
            return {key.casefold(): text(inner) for key, inner in node.value.items()}
        return [text(item) for item in node.value] if isinstance(node.value, list) else text(node)

    if path.stat().st_size > MAX_BYTES:
        raise SoloError(f"{path} is over {MAX_BYTES:,} bytes, which is too large for a config file.")
    report = Report(str(path), [])
    root = read_yaml(decode(path.read_bytes()).replace("\xa0", " ").expandtabs(2), report)
    if root and not isinstance(root.value, dict):
        report.error(root.line, "write key: value, with a space after the colon.")
    for problem in report.problems:
        if not problem.is_warning:
            raise SoloError(f"{path}, line {problem.line or 1}: {problem.text}")
    keys = root.value if root and isinstance(root.value, dict) else {}
    return {key.casefold(): (node.line, plain(node)) for key, node in keys.items()}
