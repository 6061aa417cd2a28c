"""Datasworn, the Ironsworn community's format, as JSON or YAML, in versions 0.0.10 and 0.1.0."""

from collections.abc import Iterator
from typing import Any

from solo.packs.importers.markup import from_markdown, words_of
from solo.packs.importers.source import (
    Found,
    Link,
    Result,
    Source,
    Text,
    between,
    described,
    joined,
    plain,
    repeated,
)
from solo.packs.importers.values import list_at, mapping_at, number_of, spans_of, text_at

_TEXTS = ("text", "text2", "text3")
# Keys that hold tables and say nothing of them.
_CONTAINERS = ("oracles", "contents", "collections", "rows", "table")


def is_datasworn(data: Any) -> bool:
    return any(True for _ in _tables(data, ()))


def read_datasworn(data: Any, source: Source) -> None:
    package = data if isinstance(data, dict) else {}
    source.name = text_at(package, "title") or source.name
    _take_credit(package, source)
    for path, owner, key in _tables(data, ()):
        _take_credit(mapping_at(owner, "_source"), source)
        steps = [step for step in (*path, key) if step not in _CONTAINERS]
        table = Found(".".join(dict.fromkeys(steps)) or text_at(owner, "name"), dice=text_at(owner, "dice"))
        table.description = words_of(text_at(owner, "summary"))
        # Its YAML leaves ids to be worked out from where a table is.
        top, where = text_at(package, "_id"), "/".join(steps)
        implied = [f"{top}/oracles/{where}", f"oracle_rollable:{top}/{where}"]
        own_id = text_at(owner, "_id") or implied[0] if key in ("rows", "table") else ""
        table.aliases += [own_id, *implied]
        rows = {at: row if isinstance(row, dict) else {} for at, row in enumerate(owner[key], 1)}
        for at, row in rows.items():
            roll = mapping_at(row, "roll") or row
            # A row with no range is there to be read, and is never rolled.
            spans = spans_of(roll.get("min"), roll.get("max"))
            table.results.append(Result(_text(row, own_id), f"row {at}", spans, weight=0))
        if unread := [at for at, row in rows.items() if row.get("text") and row.get("description")]:
            table.notes.append(f"row {unread[0]}: a row that has 'text' is read without its 'description'.")
        source.tables.append(table)


def _tables(value: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], dict[str, Any], str]]:
    """Every list of rows that have rolls, wherever it is: its path, what holds it, and its key there."""
    if isinstance(value, list):
        for number, inner in enumerate(value, 1):
            yield from _tables(inner, (*path, str(number)))
    elif isinstance(value, dict):
        for key, inner in value.items():
            if isinstance(inner, list) and any(_is_row(row) for row in inner):
                yield path, value, key
            yield from _tables(inner, (*path, key))


def _is_row(row: Any) -> bool:
    return isinstance(row, dict) and ({"min", "max"} <= row.keys() or "min" in mapping_at(row, "roll"))


def _text(row: dict[str, Any], own_id: str) -> Text:
    template = mapping_at(row, "template")
    text = described(*(from_markdown(text_at(template, key) or text_at(row, key)) for key in _TEXTS))
    text = text or _unworded(row)
    linked = {_target(piece.target) for piece in text if isinstance(piece, Link)}
    rolls: list[Text] = []
    for roll in list_at(row, "oracle_rolls"):
        oracle = text_at(roll, "oracle") or own_id
        if oracle and roll.get("auto") and oracle not in linked:
            if oracle == text_at(row, "embed_table") and len(text) == 1:
                return [Link(oracle, plain(text), is_roll=True)]
            times = max(1, int(number_of(roll.get("number_of_rolls")) or 1))
            rolls += repeated(Link(oracle, oracle.rpartition("/")[2], is_roll=True), times)
    text = [each._replace(target=_target(each.target)) if isinstance(each, Link) else each for each in text]
    return described(text, between(" + ", rolls))


def _target(link: str) -> str:
    return link.removeprefix("id:").removeprefix("datasworn:")


def _unworded(row: dict[str, Any]) -> Text:
    """A truth has a summary. A site's denizen has a name or an npc, or is left for the player to fill."""
    npc = text_at(row, "npc").rpartition("/")[2].replace("_", " ").capitalize()
    said = [text_at(row, key) for key in ("name", "summary", "description")]
    frequency = text_at(row, "frequency").replace("_", " ")
    text = described(*(from_markdown(part) for part in (*said, npc)))
    return text or ([f"Your choice ({frequency})"] if frequency else [])


def _take_credit(about: dict[str, Any], source: Source) -> None:
    authors = [text_at(author, "name") for author in list_at(about, "authors")]
    source.credit = joined(*source.credit.split("; "), *authors, text_at(about, "url"))
    source.license = joined(*source.license.split("; "), text_at(about, "license"))
