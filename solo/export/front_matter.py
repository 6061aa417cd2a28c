"""The YAML at the top of a journal, whoever added to it."""

import re
from typing import NamedTuple

from solo.errors import Report
from solo.text import one_line
from solo.yaml_reader import YamlNode, read_yaml

_KEY = r"[^\s#>*:-][^:\n]{0,80}:(?:[ \t].*)?\n"
_LINE = rf"{_KEY}|[ \t]+\S.*\n|- .*\n"
_CLOSE = r"(?:---|\.\.\.)[ \t]*\n"
# One of its fences may be gone. Without the second it ends at the first line that is not YAML.
_FRONT_MATTER = re.compile(
    rf"\s*---[ \t]*\n((?:[ \t]*\n|#.*\n)*+{_KEY}(?:{_LINE}|[ \t]*\n|#.*\n)*+){_CLOSE}"
    rf"|\s*(?:---[ \t]*\n|(?=title: ))({_KEY}(?:{_LINE})*+)(?:\n*{_CLOSE})?"
)


class FrontMatter(NamedTuple):
    # As it was typed.
    yaml: str
    # By their names in lower case.
    fields: dict[str, str]


def split_front_matter(journal: str) -> tuple[FrontMatter, str]:
    found = _FRONT_MATTER.match(journal)
    if not found:
        return FrontMatter("", {}), journal
    yaml = found[1] or found[2]
    # The reader mends what it can, so one broken field does not cost the others.
    root = read_yaml(yaml, Report("", []))
    keys = root.value if root and isinstance(root.value, dict) else {}
    return FrontMatter(yaml, {name.lower(): _text(node) for name, node in keys.items()}), journal[
        found.end() :
    ]


def _text(node: YamlNode) -> str:
    if isinstance(node.value, list):
        return ", ".join(map(_text, node.value))
    # Obsidian lets a property be a link.
    return (
        re.sub(r"^!?\[\[(?:.*\|)?(.*)\]\]$", r"\1", one_line(node.value))
        if isinstance(node.value, str)
        else ""
    )
