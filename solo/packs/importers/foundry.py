"""Foundry VTT's RollTables: exported JSON, a compendium's .db, or its YAML source."""

import re
from collections import defaultdict
from itertools import pairwise
from typing import Any

from solo.packs.importers.markup import from_html
from solo.packs.importers.source import Found, Link, Result, Source, between, described, limit_rows, plain
from solo.packs.importers.values import number_of, spans_of, text_at

_CREDIT = re.compile(r"(?i)(?=\b(?:credits?|authors?|source|licen[cs]e):)")


def is_foundry(data: Any) -> bool:
    return isinstance(data, dict) and isinstance(data.get("results"), list)


def living(values: list[Any]) -> list[Any]:
    """A compendium only ever adds lines: a later one replaces or deletes any with the same id."""
    ids = [text_at(each, "_id") if isinstance(each, dict) else "" for each in values]
    latest = {ids[at] or at: each for at, each in enumerate(values)}
    return [each for each in latest.values() if not (isinstance(each, dict) and each.get("$$deleted"))]


def read_foundry(data: dict[str, Any], source: Source) -> None:
    table = Found(text_at(data, "name"), dice=text_at(data, "formula"), aliases=[text_at(data, "_id")])
    table.description = plain(from_html(text_at(data, "description")))
    for part in _CREDIT.split(table.description):
        source.takes_credit(" ".join(part.split()))
    for number, row in enumerate(data["results"], 1):
        row = row if isinstance(row, dict) else {"text": row}
        parts = dict.fromkeys(text_at(row, key) for key in ("text", "name", "description"))
        texts = {plain(text).strip(): text for text in map(from_html, parts)}
        result = Result(described(*texts.values()), f"row {number}")
        holder = "".join(text_at(row, key) for key in ("documentcollection", "collection", "documentuuid"))
        if holder:
            # Whatever its collection is called, it is a table if the import has one of that id.
            target = text_at(row, "documentid") or text_at(row, "resultid") or holder.rpartition(".")[2]
            result.text = [Link(target, plain(result.text), is_roll="table" in holder.lower())]
        ends = row.get("range")
        result.spans = spans_of(ends[0], ends[-1]) if isinstance(ends, list) and ends else []
        if not result.spans:
            weight = number_of(row.get("weight"))
            result.weight = weight = 1 if weight is None else max(weight, 0)
            if ends:
                table.notes.append(f"row {number}: its range is not two numbers, so it weighs {weight:g}.")
        table.results.append(result)
    _draw_together(table)
    source.tables.append(table)


def _draw_together(table: Found) -> None:
    """Foundry gives every result whose range has the roll. So where ranges overlap, each stretch is a row."""
    ranged = {at: each.spans[0] for at, each in enumerate(table.results) if each.spans}
    if all(before[1] < after[0] for before, after in pairwise(sorted(ranged.values()))):
        return
    changes: defaultdict[int, set[int]] = defaultdict(set)
    for at, (low, high) in ranged.items():
        changes[low].add(at)
        changes[high + 1].add(at)
    rows, covering, drawn = [], set[int](), 0
    for low, end in pairwise(sorted(changes)):
        covering ^= changes[low]
        limit_rows(drawn := drawn + len(covering))
        if results := [table.results[at] for at in sorted(covering)]:
            text = between(" + ", (each.text for each in results))
            rows.append(Result(text, results[0].place, [(low, end - 1)]))
    table.results = rows + [each for each in table.results if not each.spans]
    table.notes.append("some ranges overlap, so a roll gives every result that has it, as in Foundry.")
