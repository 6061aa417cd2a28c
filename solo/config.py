"""`config.yaml`: the player's defaults."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from solo.engine.game import Game
from solo.engine.safety import complaint_about, parse_topics
from solo.engine.settings import settings_of, settle
from solo.errors import SoloError, did_you_mean
from solo.games import GAME_IDS, load_game
from solo.paths import config_dir
from solo.text import decode

MAX_BYTES = 64_000

_TEXTS = ("journals", "byline", "paper", "font", "plain")
_LISTS = ("packs", "lines", "veils")
_SETTINGS = ("settings", *GAME_IDS)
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
        others = {name for other in GAME_IDS if shared for name in settings_of(load_game(other))}
        others -= settings_of(game).keys()
        chosen = {name: value for name, value in shared.items() if name not in others}
        chosen |= self.settings.get(game.id, {})
        try:
            settle(game, chosen)
        except SoloError as error:
            raise SoloError(f"{config_path()}: {error}") from error
        return chosen


def check_topics(defaults: Config, game: str, packs: list[str]) -> None:
    """A misspelt line would keep nothing out."""
    from solo.packs.find import pack_ref
    from solo.packs.stack import load_library

    if topics := parse_topics(" ".join([*defaults.lines, *defaults.veils])):
        library = load_library(game, [pack_ref(pack) for pack in (*defaults.packs, *packs)]).library
        if complaint := complaint_about(topics, library):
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
        elif key in _SETTINGS and (isinstance(value, dict) or not value):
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
        if key == "plain":
            if values[key].casefold() not in _TRUTHS:
                raise SoloError(f"{where}: plain should be yes or no, not '{value}'.")
            values[key] = _TRUTHS[values[key].casefold()]
    return Config(**values)


def _read(path: Path) -> dict[str, tuple[int, str | list[str] | dict[str, str]]]:
    """Each key with its line. Composed and not loaded, so that `off` stays a word."""
    import yaml

    def text(node: yaml.Node) -> str:
        if not isinstance(node, yaml.ScalarNode):
            raise SoloError(f"{path}, line {node.start_mark.line + 1}: one value is wanted here.")
        return str(node.value).strip()

    def pairs(node: yaml.Node) -> dict[str, tuple[int, yaml.Node]]:
        if not isinstance(node, yaml.MappingNode):
            raise SoloError(
                f"{path}, line {node.start_mark.line + 1}: write key: value, with a space after the colon."
            )
        found = {}
        for key, value in node.value:
            if (name := text(key).casefold()) in found:
                raise SoloError(f"{path}, line {key.start_mark.line + 1}: '{name}' is given twice. Keep one.")
            found[name] = (key.start_mark.line + 1, value)
        return found

    def plain(node: yaml.Node) -> str | list[str] | dict[str, str]:
        if isinstance(node, yaml.MappingNode):
            return {key: text(value) for key, (_, value) in pairs(node).items()}
        return [text(item) for item in node.value] if isinstance(node, yaml.SequenceNode) else text(node)

    if path.stat().st_size > MAX_BYTES:
        raise SoloError(f"{path} is over {MAX_BYTES:,} bytes, which is too large for a config file.")
    source = decode(path.read_bytes()).rstrip("\x1a").replace("\xa0", " ").expandtabs(2)
    try:
        root = yaml.compose(source, yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise SoloError(
            f"{path}, line {line}: {error.problem}. Try single quotes around the value."
        ) from error
    except (yaml.YAMLError, RecursionError) as error:
        raise SoloError(f"{path} is not YAML text that solo can read. Mend it or remove it.") from error
    return {key: (line, plain(node)) for key, (line, node) in pairs(root).items()} if root else {}
