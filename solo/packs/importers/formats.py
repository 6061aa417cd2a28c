"""Telling which format a file is in."""

import re
from pathlib import Path

from solo.errors import SoloError
from solo.packs.files import SUFFIXES, read_text
from solo.packs.importers.datasworn import read_datasworn
from solo.packs.importers.delimited import read_delimited, separator_of
from solo.packs.importers.foundry import is_foundry, read_foundry
from solo.packs.importers.markdown import has_tables, read_markdown
from solo.packs.importers.plain import read_plain
from solo.packs.importers.source import MAX_ROWS, MAX_SOURCE_BYTES, Found, Result, Source, limit_rows
from solo.packs.importers.values import parse_json
from solo.text import printable


def read_source(path: Path, has_header: bool | None = None, splits_columns: bool = False) -> Source:
    source = Source(path.stem, has_header, splits_columns)
    try:
        _read(read_text(path, MAX_SOURCE_BYTES), path.suffix.lower(), source)
        limit_rows(sum(len(table.results) for table in source.tables))
        if not any(table.results for table in source.tables):
            raise SoloError(
                "I found no table in this. I read lists with one result a line, CSV, Markdown tables, "
                "Datasworn JSON and Foundry RollTable JSON."
            )
    except SoloError as error:
        raise SoloError(f"{path}: {error}") from None
    except RecursionError:
        raise SoloError(f"{path}: This is nested hundreds deep, and no table is. Export it again.") from None
    return source


def _read(text: str, suffix: str, source: Source) -> None:
    if suffix in SUFFIXES:
        raise SoloError("A YAML pack needs no importing. Use `solo pack add`.")
    if "\ufffd" in text:
        source.notes.append("some characters were damaged, and show as \ufffd. Save the file as UTF-8.")
    if suffix in (".json", ".jsonl", ".db") or re.match(r'\s*(\[\s*)?\{\s*"', text):
        _read_json(text, source)
        return
    # Prose and blank lines may outnumber the rows, but not without end.
    limit_rows(MAX_ROWS + 1 if text.count("\n") > 5 * MAX_ROWS else 0)
    text = printable(text)
    is_csv = suffix in (".csv", ".tsv")
    if suffix in (".md", ".markdown") or has_tables(text):
        read_markdown(text, source)
    elif (separator := separator_of(text, is_csv)) or is_csv:
        read_delimited(text, separator, source)
    else:
        read_plain(list(enumerate(text.split("\n"), 1)), source)


def _read_json(text: str, source: Source) -> None:
    for value in parse_json(text):
        items = value if isinstance(value, list) else [value]
        limit_rows(len(items))
        if items and all(isinstance(item, str) for item in items):
            results = [Result([item], f"row {number}") for number, item in enumerate(items, 1)]
            source.tables.append(Found(results=results))
            continue
        for item in items:
            (read_foundry if is_foundry(item) else read_datasworn)(item, source)
