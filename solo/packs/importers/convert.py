"""From the tables found in files to the text of a pack."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

import yaml

from solo.dice import DICE, are_sound, is_dice
from solo.engine.game import Registry
from solo.errors import SoloError, did_you_mean
from solo.packs.check import GIVING_WAY, overgrown
from solo.packs.importers.odds import set_weights
from solo.packs.importers.source import (
    MAX_ROW_LENGTH,
    Doubt,
    Found,
    Link,
    Result,
    Roll,
    Source,
    Text,
    joined,
    limit_rows,
    plain,
)
from solo.packs.read import MAX_WEIGHT
from solo.packs.records import record_shape
from solo.packs.show import as_written
from solo.packs.stack import base_packs
from solo.text import capitalised, counted, one_line, quoted
from solo.words.library import Row
from solo.words.slots import literal

_ABOUT = ("name", "description", "credit", "license")
# Dice that count something, as in "2d6 rats". A weapon's, or an instruction's, do not.
_COUNTING = re.compile(
    rf"(?i)(?<![\w/+-])(?<!roll )(?<!rolls )(?<!roll a )(?<!the )(?<!\ba )(?=\d{{0,4}}d\d)({DICE})"
    r"(?= (?!(?:\w+ )?(?:damage|dmg)|dice?\b|rolls?\b|table|or\b|to\b|on\b|vs)[^\W\d])"
)


@dataclass
class Imported:
    about: dict[str, str]
    tables: dict[str, list[Row]] = field(default_factory=dict)
    descriptions: dict[str, str] = field(default_factory=dict)
    # Built-in tables, each with the table that takes its place.
    replaced: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)

    @property
    def summary(self) -> str:
        rows = sum(map(len, self.tables.values()))
        return f"{counted(len(self.tables), 'table')} and {counted(rows, 'row')}"

    def as_yaml(self) -> str:
        tables: dict[str, Any] = {}
        for name, rows in self.tables.items():
            listed, about = list(map(as_written, rows)), self.descriptions.get(name)
            tables[name] = {"description": about, "rows": listed} if about else listed
        for built_in, name in self.replaced.items():
            # As heavy as all its rows, in case a later pack adds more.
            row = Row(f"{{{name}}}", len(self.tables[name]))
            tables[built_in] = {"replace": True, "rows": [as_written(row)]}
        return pack_text(self.about, {"tables": tables})


def pack_text(about: dict[str, str], keys: dict[str, Any]) -> str:
    pack = {key: one_line(said) for key, said in about.items() if said} | keys
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    return yaml.dump(pack, Dumper=dumper, sort_keys=False, allow_unicode=True, width=10**6)


def convert(registry: Registry, sources: Sequence[Source], in_place_of: Sequence[str] = ()) -> Imported:
    """Each of `in_place_of` is a built-in table's id, followed by `=TABLE` if several were found."""
    limit_rows(sum(source.rows for source in sources))
    imported = Imported({key: joined(*(getattr(source, key) for source in sources)) for key in _ABOUT})
    imported.about["name"] = sources[0].name
    base = base_packs(registry)
    built_in = {listing.id for pack in base for listing in pack.listings}
    # The same as in 1.0.0, so that a file keeps its ids.
    taken = built_in | {slot.name for pack in base for slot in pack.slots}.difference(GIVING_WAY) | {"gift"}
    found = _named(sources, taken, imported.notes)
    ids = {alias.lower(): name for name, each in found.items() for alias in (each.name, *each.aliases)}
    ids.pop("", None)
    _add_columns(found, ids, taken)
    for source in sources:
        _find_dice(source)
    imported.doubts = [doubt for source in sources for doubt in source.doubts.values()]
    imported.notes += [f"{source.name}: {doubt}" for source in sources for doubt in source.doubts.values()]
    for name, table in found.items():
        imported.tables[name] = [_row(result, ids) for result in table.results]
        imported.descriptions[name] = one_line(table.description)
    for name in overgrown(imported.tables):
        imported.tables[name] = [_row(result, {}) for result in found[name].results]
        found[name].notes.append("its links would roll on without end, so they stay as text.")
    for name, table in found.items():
        if lost := [link.label for link in _links(table) if link.is_roll and not _table_of(link, ids)]:
            names = ", ".join(map(quoted, dict.fromkeys(lost)))
            table.notes.append(f"links to tables that are not in this import stay as text: {names}.")
        imported.notes += [f"{name}: {note}" for note in dict.fromkeys(table.notes)]
    imported.replaced = dict(
        _replacement(registry, asked, imported.tables, built_in) for asked in in_place_of
    )
    if not imported.tables:
        raise SoloError("\n".join(["I found no row that I could use.", *imported.notes[:10]]))
    return imported


def slug(name: str) -> str:
    """A name as a table's id, or a file's."""
    words = unicodedata.normalize("NFC", name[:300].lower())
    words = re.sub(r"['’]|\(\d*d[\d%]+\)", "", words)
    return re.sub(r"[^\w.-]+", "_", re.sub(r"\.(?!\w)", "", words))[:80].strip("_.-")


def _named(sources: Sequence[Source], taken: Collection[str], notes: list[str]) -> dict[str, Found]:
    """The tables that have usable rows, weighed, by id."""
    found: dict[str, Found] = {}
    times: Counter[str] = Counter()
    for source in sources:
        notes += [f"{source.name}: {note}" for note in source.notes]
        for table in source.tables:
            table.aliases += [source.name] if len(source.tables) == 1 else []
            wanted = slug(table.name) or slug(source.name) or "table"
            if wanted in taken or is_dice(wanted) or wanted.startswith("pronoun."):
                table.notes.append(
                    f"the name '{wanted}' already means something, so 'my_' was put before it."
                )
                wanted = f"my_{wanted}"
            if not _weighed(table).results:
                notes += [f"{wanted}: {note}" for note in (*table.notes, "left out, as it has no rows.")]
                continue
            name = wanted
            while name in found or name in taken:
                times[wanted] += 1
                name = f"{wanted}_{times[wanted] + 1}"
            found[name] = table
    return found


def _add_columns(found: dict[str, Found], ids: dict[str, str], taken: Collection[str]) -> None:
    """A table for each column that a link asks for."""
    for link in [link for table in found.values() for link in _links(table) if link.column]:
        whole = _table_of(link._replace(column=""), ids)
        if not whole or (key := f"{link.target.lower()}|{link.column}") in ids:
            continue
        ids[key], name = whole, f"{whole}.{slug(link.column)}"
        if link.column in found[whole].columns and name not in taken:
            if name not in found:
                found[name] = Found(results=_weighed(found[whole].columns[link.column]()).results)
            ids[key] = name


def _links(table: Found) -> list[Link]:
    return [piece for result in table.results for piece in result.text if isinstance(piece, Link)]


def _find_dice(source: Source) -> None:
    for result in (result for table in source.tables for result in table.results):
        if source.reading.rolls_dice is False:
            result.text = [piece.dice if isinstance(piece, Roll) else piece for piece in result.text]
            continue
        text: Text = []
        for piece in result.text:
            if isinstance(piece, str) and (parts := _COUNTING.split(piece))[1:]:
                text += [Roll(part) if at % 2 and are_sound(part) else part for at, part in enumerate(parts)]
                taken = f"{parts[1]} and the like will be rolled"
                source.doubt(result.place, taken, "they should stay as written", "--no-dice")
            else:
                text.append(piece)
        result.text = text


def _weighed(table: Found) -> Found:
    """With its weights set, and without the rows that cannot be used."""
    set_weights(table)
    results, table.results = table.results, []
    for result in results:
        if len(text := plain(result.text)) > MAX_ROW_LENGTH:
            table.notes.append(f"{result.place}: not used, as it is over {MAX_ROW_LENGTH:,} characters.")
        elif not (one_line(text) or table.may_be_blank):
            table.notes.append(f"{result.place}: not used, as it has no text.")
        else:
            table.results.append(result)
            if not result.weight:
                table.notes.append(
                    f"{result.place}: kept with weight 0, as it has no chance of being rolled."
                )
    return table


def _table_of(link: Link, ids: dict[str, str]) -> str:
    by_label = ids.get(link.label.lower(), "") if link.is_roll and "/" not in link.target else ""
    return ids.get(link.target.lower().lstrip("#^") + f"|{link.column}" * bool(link.column), by_label)


def _row(result: Result, ids: dict[str, str]) -> Row:
    pieces = []
    for piece in result.text:
        if isinstance(piece, Link) and (name := _table_of(piece, ids)):
            slot = f"a {name}" if piece.has_article else name
            pieces.append(f"{{{capitalised(slot) if piece.has_capital else slot}}}")
        elif isinstance(piece, Roll):
            pieces.append(f"{{{piece.dice.lower()}}}")
        else:
            pieces.append(literal(plain([piece])))
    tags = tuple(tag for tag in map(one_line, result.tags) if tag)
    weight = result.weight if result.weight % 1 == 0 else float(f"{result.weight:.6g}")
    return Row(one_line("".join(pieces)), min(weight, MAX_WEIGHT), tags)


def _replacement(
    registry: Registry, asked: str, tables: Collection[str], built_in: Collection[str]
) -> tuple[str, str]:
    target, _, name = (part.strip().lower() for part in asked.partition("="))
    if target not in built_in:
        raise SoloError(
            f"There is no built-in table called {quoted(target)}.{did_you_mean(target, built_in)} "
            "`solo pack show core` lists the shared ones."
        )
    if record_shape(registry, target):
        raise SoloError(
            f"The rows of '{target}' need fields that an import cannot give. Write them in a pack."
        )
    name = next(iter(tables)) if not name and len(tables) == 1 else slug(name)
    if name not in tables and f"my_{name}" not in tables:
        raise SoloError(
            f"Say which table takes the place of '{target}', as in --as {target}=TABLE."
            f"{did_you_mean(name, tables)} This import has: {', '.join(list(tables)[:40])}."
        )
    return target, name if name in tables else f"my_{name}"
