"""Foundry VTT's RollTable JSON."""

import re
from typing import Any

from solo.packs.importers.markup import from_html
from solo.packs.importers.source import Found, Link, Result, Source, described, plain
from solo.packs.importers.values import number_of, span_of, text_at

_CREDIT = re.compile(r"(?i)(?=\b(?:credits?|authors?|source|licen[cs]e):)")


def is_foundry(data: Any) -> bool:
    return isinstance(data, dict) and isinstance(data.get("results"), list)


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
        if "table" in holder.lower():
            target = text_at(row, "documentid") or text_at(row, "resultid") or holder.rpartition(".")[2]
            result.text = [Link(target, plain(result.text), is_roll=True)]
        ends = row.get("range")
        if isinstance(ends, list) and ends and (span := span_of(ends[0], ends[-1])):
            result.spans = [span]
        else:
            weight = number_of(row.get("weight"))
            result.weight = 1 if weight is None else max(weight, 0)
            if ends:
                table.notes.append(
                    f"row {number}: its range is not two numbers, so it weighs {result.weight:g}."
                )
        table.results.append(result)
    source.tables.append(table)
