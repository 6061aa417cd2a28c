"""The built-in words written out for a translator, and how far a translation has come."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from msgspec import inspect

from solo.engine.game import Registry
from solo.errors import SoloError
from solo.packs.files import SUFFIXES
from solo.packs.language import language_tag
from solo.packs.pack import Listing, Pack, stacked, texts_in
from solo.packs.records import record_shape, shape_info
from solo.packs.show import as_written
from solo.packs.stack import base_packs, layers_of
from solo.paths import shipped
from solo.text import counted, one_line, quoted
from solo.words.library import Row

# The program reads these, so they are the same in every language.
_CODE_TABLES = ("world.usual", "book.mood", "book.emblem", "topics")
_CODE_FIELDS = ("pronouns", "effect", "about")
# People's names may be replaced, and need not be.
_NAMES = re.compile(r"given\..*|family")
_NOT_WORDS = re.compile(r"\{[^{}]*\}|\(\w+/\w+\)")


class _Prose(str):
    """Text to translate, which is written in double quotes."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


_Dumper.add_representer(
    _Prose, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", str(text), style='"')
)


@dataclass
class Progress:
    # A line for each table or wording that has English left in it.
    left: list[str]
    texts_left: int
    texts: int

    @property
    def summary(self) -> str:
        if not self.left:
            return "Nothing is left untranslated."
        return (
            f"Still untranslated: {self.texts_left:,} of {counted(self.texts, 'text')}, "
            f"in {len(self.left):,} of the tables and wordings."
        )


def skeleton(registry: Registry, path: Path, lang: str, games: Sequence[str]) -> dict[str, str]:
    """The text of each file, by its path in the pack. For a pack of one file, that path is empty."""
    is_file = path.suffix.lower() in SUFFIXES
    name = one_line(path.stem if is_file else path.name)
    if not name.strip("."):
        raise SoloError("Give the translation a name, as in `solo pack translate fr`.")
    if not (tag := language_tag(lang or name)):
        raise SoloError(
            f"{quoted(lang or name)} is not a language's code. Give one with --lang, such as fr or pt-BR."
        )
    packs = _sources(registry, games)
    front: dict[str, Any] = {
        "name": name,
        "lang": tag,
        "version": "0.1",
        # A translation is bound by the terms of what it translates.
        "credit": " ".join(pack.credit for pack in packs if pack.credit),
        "license": "; ".join(dict.fromkeys(pack.license.replace("CC-BY-SA-", "CC BY-SA ") for pack in packs)),
    }
    front |= {"game": list(dict.fromkeys(games))} if games else {}
    files = {(first := "" if is_file else "pack.yaml"): front}
    for pack in packs:
        home = Path(pack.path)
        for listing in (each for each in pack.listings if each.id not in _CODE_TABLES):
            file = "" if is_file else Path(listing.file).relative_to(home.parent).as_posix()
            data = files.setdefault(file, {"game": list(listing.games)} if listing.games else {})
            rows = [_marked(registry, listing.id, row) for row in listing.rows]
            if listing.is_words:
                entry = rows[0] if len(rows) == 1 and isinstance(rows[0], str) else rows
                data.setdefault("words", {})[listing.id] = entry
            else:
                tables = data.setdefault("tables", {})
                tables.setdefault(listing.id, {"replace": True, "rows": []})["rows"] += rows
    advice = (shipped("templates") / "pack" / "translation.txt").read_text(encoding="utf-8")
    return {
        file: (advice if file == first else "")
        + yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10**6)
        for file, data in files.items()
    }


def progress_of(registry: Registry, chain: Sequence[Pack], games: Sequence[str] = ()) -> Progress:
    """The English that would still come up, in `games` or else in those that the pack has words for."""
    layers = layers_of(registry, chain)
    own: dict[str, Listing] = {listing.id: listing for pack in layers for listing in pack.listings}
    owners = {played[0] for each in own.values() if len(played := each.played_in(registry)) == 1}
    games = games or [game for game in registry if game in owners] or list(registry)
    base = _sources(registry, games)
    english: dict[str, set[str]] = {}
    left: dict[str, dict[str, None]] = {}
    for game in games:
        library = stacked([*base, *layers], game)
        for name, rows in stacked(base, game).items():
            if name not in _CODE_TABLES and not _NAMES.fullmatch(name):
                english.setdefault(name, set()).update(_prose(registry, name, rows))
                for text in filter(english[name].__contains__, _prose(registry, name, library[name])):
                    left.setdefault(name, {})[text] = None
    lines = []
    for name, texts in left.items():
        listing = own.get(name)
        said = f"{name} has {len(texts):,} untranslated, such as {quoted(next(iter(texts)))}."
        if listing is None:
            lines.append(f"{name} is not in this pack. `solo pack show` prints it.")
        else:
            cure = "" if listing.replaces else " Give it 'replace: true', or the English rows stay."
            lines.append(f"{listing.file}:{listing.line}: {said}{cure}")
    return Progress(lines, sum(map(len, left.values())), sum(map(len, english.values())))


def _sources(registry: Registry, games: Sequence[str]) -> list[Pack]:
    core, *rest = base_packs(registry)
    return [core, *(pack for pack in rest if not games or Path(pack.path).name in games)]


def _marked(registry: Registry, table: str, row: Row) -> Any:
    """The row as it is written, with what is to be translated as `_Prose`."""
    written = as_written(row)
    if isinstance(written, str):
        return _Prose(written)
    shape = record_shape(registry, table)
    return _mark(written, shape_info(shape)) if shape else written | {"text": _Prose(row.text)}


def _mark(value: Any, kind: inspect.Type) -> Any:
    if isinstance(kind, inspect.Metadata):
        return _mark(value, kind.type)
    if isinstance(kind, inspect.UnionType):
        for each in kind.types:
            value = _mark(value, each)
    elif isinstance(value, str) and isinstance(kind, inspect.StrType):
        return _Prose(value)
    elif isinstance(value, list) and isinstance(kind, inspect.CollectionType):
        return [_mark(each, kind.item_type) for each in value]
    elif isinstance(value, list) and isinstance(kind, inspect.TupleType):
        return list(map(_mark, value, kind.item_types))
    elif isinstance(value, dict) and isinstance(kind, inspect.StructType):
        kinds = {field.encode_name: field.type for field in kind.fields if field.name not in _CODE_FIELDS}
        return {key: _mark(each, kinds[key]) if key in kinds else each for key, each in value.items()}
    return value


def _prose(registry: Registry, table: str, rows: Sequence[Row]) -> Iterator[str]:
    """The texts that have words of their own, and not only slots."""
    for row in rows:
        for _, text in texts_in(_marked(registry, table, row), ""):
            if isinstance(text, _Prose) and re.search(r"[^\W\d_]", _NOT_WORDS.sub("", text)):
                yield str(text)
