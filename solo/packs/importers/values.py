"""JSON from other tools, where any value may be missing or of the wrong kind."""

import json
from typing import Any

from solo.errors import SoloError
from solo.packs.importers.source import Span

_LARGEST = 10**8


def parse_json(text: str) -> list[Any]:
    """One value, or one to a line as in a Foundry compendium. Keys come out in lower case."""
    # Real exports have raw control characters in their strings.
    decoder = json.JSONDecoder(strict=False, object_hook=_folded)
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


def _folded(mapping: dict[str, Any]) -> dict[str, Any]:
    return {key.lower(): value for key, value in mapping.items()}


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


def span_of(low: Any, high: Any) -> Span | None:
    ends = [int(number) for end in (low, high) if (number := number_of(end)) is not None]
    return (min(ends), max(ends)) if len(ends) == 2 else None
