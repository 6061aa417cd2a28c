"""A pack's `lang`, and what follows from it."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from msgspec import structs

from solo.packs.pack import Pack, without_articles
from solo.words.grammar import is_english
from solo.words.library import Row

LANGUAGE_TAG = "([A-Za-z]{2,3})([_-][A-Za-z]{4})?([_-][A-Za-z]{2}|[_-][0-9]{3})?"


def language_tag(typed: str) -> str:
    """`pt_br` as `pt-BR`. Empty if it is not such a code."""
    found = re.fullmatch(LANGUAGE_TAG, typed.replace("_", "-"))
    return found[1].lower() + (found[2] or "").title() + (found[3] or "").upper() if found else ""


def language_in(packs: Sequence[Pack]) -> str:
    """The last that is given. A few English rows over a translation do not undo it."""
    given = [pack.lang for pack in packs if pack.lang]
    return ([lang for lang in given if not is_english(lang)] or given or [""])[-1]


def localised(packs: Iterable[Pack], english: Collection[str]) -> Iterable[Pack]:
    """In a pack of another language `{a x}` is just `{x}`, except in what is still `english`."""

    def plain(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: plain(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return list(map(plain, value))
        return without_articles(value) if isinstance(value, str) and value not in english else value

    def plain_row(row: Row) -> Row:
        return structs.replace(row, text=plain(row.text), fields=plain(row.fields))

    for pack in packs:
        if is_english(pack.lang):
            yield pack
            continue
        listings = [structs.replace(each, rows=list(map(plain_row, each.rows))) for each in pack.listings]
        yield structs.replace(pack, listings=listings)
