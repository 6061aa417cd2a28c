"""Villains, heroes and cards: rows whose fields must fit a Struct that their game names."""

import re
from functools import cache
from typing import Any

from msgspec import ValidationError, convert, inspect, structs

from solo.engine.game import FROM_PACK, Registry
from solo.errors import Report, did_you_mean
from solo.packs.pack import Listing
from solo.packs.rules.shape import Prompt, Rules, Visit, is_prompts
from solo.text import quoted

ROW_KEYS = ("text", "weight", "tags", "when", "assumes")

_LISTS = (inspect.ListType, inspect.VarTupleType, inspect.SetType, inspect.FrozenSetType)
_PLAIN_NAMES = {
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "str": "text",
    "array": "a list",
    "object": "keys with values",
}


def record_shape(registry: Registry, table_id: str) -> type | None:
    """A game's own tables start with its id, so only that game is imported."""
    if is_prompts(table_id):
        return Prompt
    owner = table_id.partition(".")[0]
    return registry[owner].records.get(table_id) if owner in registry and owner != FROM_PACK else None


def fit_records(registry: Registry, listing: Listing, report: Report) -> None:
    """Reports what does not fit, and leaves the rows' fields as the game will want them."""
    shape = None if listing.is_words and not listing.field_lines else record_shape(registry, listing.id)
    for number, row in enumerate(listing.rows):
        fitter = _Fitter(listing, report, listing.row_lines[number])
        if shape is None:
            for key in row.fields:
                hint = did_you_mean(key, ROW_KEYS) or f" Its rows have {', '.join(ROW_KEYS)}."
                fitter.error(f"{number}/{key}", f"{quoted(key)} is not a key in '{listing.id}'.{hint}")
            continue
        if row.fields or shape is not Prompt:
            fields = fitter.fitted({"text": row.text, **row.fields}, shape, str(number))
            fields.pop("text", None)
            listing.rows[number] = structs.replace(row, fields=fields)


def fit_rules(listing: Listing, report: Report) -> None:
    fields = _Fitter(listing, report, listing.line).fitted(listing.rows[0].fields, Rules, "0")
    listing.rows[0] = structs.replace(listing.rows[0], fields=fields)


@cache
def shape_info(shape: type) -> inspect.Type:
    return inspect.type_info(shape)


class _Fitter:
    def __init__(self, listing: Listing, report: Report, line: int) -> None:
        self.listing, self.report, self.line = listing, report, line

    def error(self, path: str, text: str) -> None:
        self.report.error(self.listing.field_lines.get(path.lower(), self.line), text)

    def fitted(self, given: dict[str, Any], shape: type, path: str) -> dict[str, Any]:
        problems = len(self.report.problems)
        fields: dict[str, Any] = self.fit(given, shape_info(shape), path)
        if len(self.report.problems) == problems:
            try:
                convert(fields, shape, strict=False)
            except ValidationError as error:
                self.explain(str(error), path)
        return fields

    def fit(self, value: Any, wanted: inspect.Type, path: str) -> Any:
        if isinstance(wanted, inspect.Metadata):
            return self.fit(value, wanted.type, path)
        if isinstance(wanted, inspect.UnionType):
            kinds = [kind for kind in wanted.types if not isinstance(kind, inspect.NoneType)]
            alike = [kind for kind in kinds if isinstance(kind, _LISTS) == isinstance(value, list)] or kinds
            return self.fit(value, alike[0], path) if len(alike) == 1 else value
        if isinstance(wanted, _LISTS):
            if isinstance(value, str | dict):
                return [self.fit(value, wanted.item_type, path)] if value else []
            if isinstance(value, list):
                return [self.fit(item, wanted.item_type, f"{path}/{at}") for at, item in enumerate(value)]
        elif isinstance(wanted, inspect.StructType) and isinstance(value, dict):
            return self._fit_struct(value, wanted, path)
        elif isinstance(wanted, inspect.StructType) and wanted.cls is Visit and isinstance(value, str):
            return {"text": value}
        elif isinstance(wanted, inspect.StructType | inspect.DictType) and value == "":
            return self.fit({}, wanted, path)
        elif isinstance(wanted, inspect.DictType) and isinstance(value, dict):
            # One by one, since msgspec does not say which key's value is at fault.
            return {
                key: self._fit_value(item, wanted.value_type, f"{path}/{key}") for key, item in value.items()
            }
        elif isinstance(wanted, inspect.StrType) and isinstance(value, dict):
            self.error(path, "Text that starts with '{' or has ': ' in it needs quotes. Put it in quotes.")
        elif isinstance(wanted, inspect.BoolType) and isinstance(value, str):
            return {"yes": "true", "no": "false"}.get(value.lower(), value)
        elif isinstance(wanted, inspect.IntType) and isinstance(value, str):
            return re.sub(r"^\+?0*(?=\d)", "", value)
        elif isinstance(wanted, inspect.LiteralType) and isinstance(value, str):
            choices = {str(choice).lower(): choice for choice in wanted.values}
            if value.lower() not in choices:
                known = ", ".join(map(str, wanted.values))
                self.error(path, f"{quoted(value)} is not one of: {known}.{did_you_mean(value, choices)}")
            return choices.get(value.lower(), value)
        return value

    def _fit_value(self, value: Any, wanted: inspect.Type, path: str) -> Any:
        if isinstance(wanted, inspect.StructType):
            return self.fitted(value, wanted.cls, path)
        return self.fit(value, wanted, path)

    def _fit_struct(self, value: dict[str, Any], wanted: inspect.StructType, path: str) -> dict[str, Any]:
        known = {field.encode_name: field for field in wanted.fields}
        fitted, meant = {}, ""
        for key, item in value.items():
            if field := known.get(key.lower()):
                fitted[key.lower()] = self.fit(item, field.type, f"{path}/{key}")
            else:
                row_keys = ROW_KEYS if "text" in known and "/" not in path else ()
                keys = list(dict.fromkeys([*known, *row_keys]))
                meant += (hint := did_you_mean(key, keys))
                hint = hint or f" The keys are {', '.join(keys)}."
                self.error(f"{path}/{key}", f"{quoted(key)} is not a key in '{self.listing.id}'.{hint}")
        missing = [name for name, field in known.items() if field.required and name not in fitted]
        if missing := [name for name in missing if f"'{name}'" not in meant]:
            self.error(path, f"This entry of '{self.listing.id}' is not complete. Add {', '.join(missing)}.")
        return fitted

    def explain(self, message: str, path: str) -> None:
        """Puts msgspec's complaint in a pack writer's terms, at the field's line."""
        cause, _, where = message.partition(" - at `$")
        steps = re.findall(r"\w+", where)
        cause = re.sub(r"`(\w+)( \| null)?`", lambda name: _PLAIN_NAMES.get(name[1], name[1]), cause)
        names = [step for step in (self.listing.id, *path.split("/"), *steps) if not step.isdigit()]
        self.error("/".join([path, *steps]), f"'{names[-1]}' does not fit. {cause.rstrip('.')}.")
