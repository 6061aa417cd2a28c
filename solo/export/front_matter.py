"""The YAML at the top of a journal, whoever added to it."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from solo.errors import Report
from solo.text import one_line

if TYPE_CHECKING:
    from solo.yaml_reader import YamlNode

_KEY = r"[^\s#>*:-][^:\n]{0,80}:(?:[ \t].*)?\n"
_LINE = rf"{_KEY}|[ \t]+\S.*\n|- .*\n"
_CLOSE = r"(?:---|\.\.\.)[ \t]*\n"
_FENCED = rf"\s*---[ \t]*\n((?:[ \t]*\n|#.*\n)*+{_KEY}(?:{_LINE}|[ \t]*\n|#.*\n)*+){_CLOSE}"
# With a fence gone, it ends at the first line that is not YAML.
_TORN = rf"\s*(?:---[ \t]*\n|(?=title: ))({_KEY}(?:{_LINE})*+)(?:\n*{_CLOSE})?"


def split_front_matter(journal: str) -> tuple[str, str]:
    found = re.match(_FENCED, journal) or re.match(_TORN, journal)
    return (found[1], journal[found.end() :]) if found else ("", journal)


def field(front_matter: str, name: str) -> str:
    """Whatever the case of its name."""
    return _fields(front_matter).get(name, "") if name in front_matter.lower() else ""


@lru_cache(maxsize=1)
def _fields(front_matter: str) -> dict[str, str]:
    # Not before it is needed: most books ask for nothing that is there.
    from solo.yaml_reader import read_yaml

    # The reader mends what it can, so one broken field does not cost the others.
    root = read_yaml(front_matter, Report("", []))
    keys = root.value if root and isinstance(root.value, dict) else {}
    return {name.lower(): _text(node) for name, node in keys.items()}


def _text(node: "YamlNode") -> str:
    if isinstance(node.value, list):
        return ", ".join(map(_text, node.value))
    # Obsidian lets a property be a link.
    text = one_line(node.value) if isinstance(node.value, str) else ""
    return re.sub(r"^!?\[\[(?:.*\|)?(.*)\]\]$", r"\1", text)
