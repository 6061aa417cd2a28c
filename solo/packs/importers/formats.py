"""Telling which format a file is in, and checking that nothing in it was lost."""

import re
from pathlib import Path
from typing import Any

from solo.errors import SoloError
from solo.packs.files import SUFFIXES, read_text
from solo.packs.importers.datasworn import is_datasworn, read_datasworn
from solo.packs.importers.delimited import read_delimited, separator_of
from solo.packs.importers.foundry import is_foundry, living, read_foundry
from solo.packs.importers.lists import read_list
from solo.packs.importers.markdown import has_tables, read_markdown
from solo.packs.importers.nested import read_nested
from solo.packs.importers.perchance import is_perchance, read_perchance
from solo.packs.importers.source import MAX_SOURCE_BYTES, Reading, Source, limit_rows, plain
from solo.packs.importers.spreadsheet import is_spreadsheet, sheets_in
from solo.packs.importers.values import folded, parse_json, parse_yaml
from solo.packs.read import FILE_KEYS
from solo.text import printable, quoted

_EXPECTED = (
    "I read lists with one result a line, CSV and spreadsheets, Markdown tables, lists and mappings in "
    "YAML or JSON, and the files of Datasworn, Foundry, Tracery, Perchance and Mythic."
)
# The names that spreadsheets give their sheets.
_UNNAMED = re.compile(r"(?i)(sheet|tabelle|feuille?|hoja|foglio|blad|planilha|folha|arkusz|лист) ?\d*")


def read_source(path: Path, reading: Reading) -> Source:
    source = Source(path.stem, reading)
    try:
        if is_spreadsheet(path):
            _read_sheets(sheets_in(path), source)
        else:
            _read(read_text(path, MAX_SOURCE_BYTES), path.suffix.lower(), source)
        limit_rows(source.rows)
        if not source.rows:
            raise SoloError(f"I found no table in this. {_EXPECTED}")
    except SoloError as error:
        raise SoloError(f"{path}: {error}") from None
    except RecursionError:
        raise SoloError(f"{path}: This is nested hundreds deep, and no table is. Export it again.") from None
    rows = ((each.place, plain(each.text)) for table in source.tables for each in table.results)
    for place, words in source.ledger.unaccounted(rows):
        source.notes.append(f"{place}: {quoted(words)} is in no row.")
    return source


def _read_sheets(sheets: dict[str, str], source: Source) -> None:
    for name, text in sheets.items():
        source.part, first = f"{name} row", len(source.tables)
        read_delimited(text, ",", source)
        limit_rows(source.rows)
        for table in source.tables[first:] if not _UNNAMED.fullmatch(name) else ():
            table.aliases.append(name)
            if not table.name or (len(source.tables) == first + 1 and not table.is_titled):
                table.name = name


def _read(text: str, suffix: str, source: Source) -> None:
    if "\ufffd" in text:
        source.notes.append("some characters were damaged, and show as \ufffd. Save the file as UTF-8.")
    if suffix in (".json", ".jsonl", ".db") or re.match(r'\s*(\[\s*)?\{\s*"', text):
        _read_values(parse_json(text), source)
        return
    # Prose and blank lines may outnumber the rows, but not without end.
    limit_rows(text.count("\n") // 5)
    text, is_csv = printable(text), suffix in (".csv", ".tsv")
    if suffix in SUFFIXES:
        _read_values([_unless_pack(parse_yaml(text))], source)
    elif re.match(r"(?i)\s*<(!doctype|\?xml|html)", text):
        raise SoloError(f"This is a web page, or XML. Copy its table into a spreadsheet. {_EXPECTED}")
    elif not is_csv and is_perchance(text):
        read_perchance(text, source)
    elif suffix in (".md", ".markdown") or has_tables(text):
        read_markdown(text, source)
    elif (separator := separator_of(text, is_csv)) or is_csv:
        read_delimited(text, separator, source)
    else:
        read_list(list(enumerate(text.split("\n"), 1)), source)


def _unless_pack(value: Any) -> Any:
    keys = {key.lower(): inner for key, inner in value.items()} if isinstance(value, dict) else {}
    has_sections = any(isinstance(keys.get(key), dict) for key in ("tables", "words", "rules"))
    if (has_sections or "extends" in keys) and keys.keys() <= {*FILE_KEYS, "licence"}:
        raise SoloError("This is a pack already, and needs no importing. Use `solo pack add`.")
    return value


def _read_values(values: list[Any], source: Source) -> None:
    limit_rows(len(values))
    for value in living(values):
        items = value if isinstance(value, list) else [value]
        limit_rows(len(items))
        known = folded(items)
        if any(map(is_foundry, known)):
            for item in filter(is_foundry, known):
                read_foundry(item, source)
        elif is_datasworn(known):
            for item in known:
                read_datasworn(item, source)
        else:
            read_nested(value, source)
