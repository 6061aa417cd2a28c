"""JSON and YAML from other tools, where any value may be missing or of the wrong kind."""

import json
import re
from typing import Any

from solo.errors import Report, SoloError
from solo.packs.importers.source import Span
from solo.yaml_reader import YamlNode, read_yaml

_LARGEST = 10**8
_ANCHOR = re.compile(r"(?:(?<=[:,-] )|(?<=\[)|(?<=  ))[&*]\w[\w.:/$-]*\w(?=[ \n,\]}]|$)")
_WORDS = {"null": None, "~": None, "true": True, "false": False}


def parse_json(text: str) -> list[Any]:
    """One value, or one to a line as in a Foundry compendium."""
    # Real exports have raw control characters in their strings.
    decoder = json.JSONDecoder(strict=False)
    values = []
    at = 0
    try:
        while (at := json.decoder.WHITESPACE.match(text, at).end()) < len(text):  # type: ignore[attr-defined]
            value, at = decoder.raw_decode(text, at)
            values.append(value)
    except json.JSONDecodeError as error:
        raise SoloError(
            f"Line {error.lineno}, column {error.colno} is not JSON: {error.msg.removesuffix(' at')}. "
            "Mend it there, or export the table again."
        ) from None
    except ValueError:
        raise SoloError("This has a number with thousands of digits. Export the table again.") from None
    return values


def parse_yaml(text: str) -> Any:
    """Every scalar is a string."""
    if re.search(r"(?m)^(_id|oracles|datasworn_version):", text):
        # Datasworn's anchors have marks in them that PyYAML does not allow.
        text = _ANCHOR.sub(lambda found: re.sub(r"[.:/$]", "-", found[0]), text)
    report = Report("", [])
    root = read_yaml(text, report)
    # An anchor that nothing uses is harmless here.
    for problem in (each for each in report.problems if not (each.is_warning or "would drop" in each.text)):
        raise SoloError(f"Line {problem.line}: {problem.text}" if problem.line else problem.text)
    return root and _plain(root)


def _plain(node: YamlNode) -> Any:
    if isinstance(node.value, list):
        return list(map(_plain, node.value))
    if isinstance(node.value, str):
        # To YAML, "Berth #9" ends at the mark.
        return node.value + node.comment.rstrip() if re.match(r" #\S", node.comment) else node.value
    own = {key: _plain(inner) for key, inner in node.value.items()}
    merged = own.pop("<<", [])
    for base in merged if isinstance(merged, list) else [merged]:
        own = (base if isinstance(base, dict) else {}) | own
    return own


def folded(value: Any) -> Any:
    """For Datasworn and Foundry: keys in lower case, and YAML's words for nothing and truth read."""
    if isinstance(value, dict):
        return {
            key.lower(): _WORDS.get(inner, inner)
            if isinstance(inner, str) and not key.startswith(("text", "name"))
            else folded(inner)
            for key, inner in value.items()
        }
    return list(map(folded, value)) if isinstance(value, list) else value


def text_at(mapping: dict[str, Any], key: str) -> str:
    value = mapping.get(key)
    return str(value).strip() if isinstance(value, str | int | float) else ""


def mapping_at(mapping: dict[str, Any], key: str) -> dict[str, Any]:
    value = mapping.get(key)
    return value if isinstance(value, dict) else {}


def list_at(mapping: dict[str, Any], key: str) -> list[dict[str, Any]]:
    """A bare string among them is taken as a name."""
    value = mapping.get(key)
    items = value if isinstance(value, list) else []
    return [item if isinstance(item, dict) else {"name": item} for item in items]


def number_of(value: Any) -> float | None:
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        return None
    return number if abs(number) <= _LARGEST else None


def spans_of(low: Any, high: Any) -> list[Span]:
    ends = [int(number) for end in (low, high) if (number := number_of(end)) is not None]
    return [(min(ends), max(ends))] if len(ends) == 2 else []
