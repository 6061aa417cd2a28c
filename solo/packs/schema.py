"""A JSON Schema for packs, which gives editors completion."""

from collections.abc import Iterable
from typing import Any

from msgspec import json

from solo.engine.game import Registry
from solo.packs.read import MAX_WEIGHT
from solo.packs.stack import base_packs
from solo.words.world import KNOWN

Schema = dict[str, Any]

# An editor takes `12` and `yes` for a number and a truth. To a pack they are text.
_TEXT: Schema = {"type": ["string", "number", "boolean"]}


def pack_schema(registry: Registry) -> Schema:
    """Names the shared tables and the record tables. Wordings are too many, and `pack show` lists them."""
    core = [listing for listing in base_packs(registry)[0].listings if not listing.is_words]
    topics = [row.text for listing in core if listing.id == "topics" for row in listing.rows]
    row_keys = {
        "text": _TEXT | {"description": "The words. {slots} roll on a table or name something in the story."},
        "weight": {
            "type": "number",
            "minimum": 0,
            "maximum": MAX_WEIGHT,
            "description": "How likely the row is beside one of weight 1.",
        },
        "tags": _names({"type": "string", "examples": topics}, "Topics, for lines and veils."),
        "when": _names({"type": "string"}, "Story slots that must be filled, or with 'not ', empty."),
        "assumes": _names({"type": "string", "examples": list(KNOWN)}, "What the row takes for granted."),
    }
    shapes = {name: shape for game in registry for name, shape in registry[game].records.items()}
    records = {name: _table({"$ref": f"#/definitions/{name}"}) for name in sorted(shapes)}
    table = {"$ref": "#/definitions/table"}
    keys = {
        "name": _TEXT | {"description": "What the pack is called."},
        "description": _TEXT | {"description": "A line for `solo pack list`."},
        "credit": _TEXT | {"description": "Who made it."},
        "license": _TEXT | {"description": "The terms on which it may be shared."},
        "extends": _names({"type": "string"}, "Packs to load first, by name or relative path."),
        "game": _names({"enum": list(registry)}, "Load this file only for these games."),
        "slots": _section("Story values that a game supplies, with a line on each.", _TEXT),
        "words": _section("Questions, narration and labels. These replace earlier packs'.", table),
        "tables": _section("Suggestions and records. These add to earlier packs'.", table)
        | {"properties": dict.fromkeys(sorted({listing.id for listing in core}), table) | records},
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A pack for solo",
        **_object(keys | {"licence": keys["license"]}),
        "definitions": {
            "row": {"anyOf": [_TEXT, _object(row_keys, ["text"])]},
            "words": _TEXT,
            "table": _table({"$ref": "#/definitions/row"}),
            **row_keys,
            **{name: _record(shapes[name], row_keys) for name in records},
        },
    }


def _object(keys: Schema, required: Iterable[str] = ()) -> Schema:
    needs = {"required": list(required)} if required else {}
    return {"type": "object", "properties": keys, **needs, "additionalProperties": False}


def _names(item: Schema, description: str) -> Schema:
    return {"description": description, "anyOf": [item, {"type": "array", "items": item}]}


def _section(description: str, entry: Schema) -> Schema:
    return {"description": description, "type": ["object", "null"], "additionalProperties": entry}


def _table(row: Schema) -> Schema:
    rows = {"anyOf": [row, {"type": "array", "items": row}]}
    replace = {"type": "boolean", "description": "Drop the rows that earlier packs gave this table."}
    return {
        "anyOf": [*rows["anyOf"], _object({"rows": rows, "replace": replace, "description": _TEXT}, ["rows"])]
    }


def _record(shape: type, row_keys: Schema) -> Schema:
    (top,), parts = json.schema_components([shape], ref_template="{name}")
    record = _loosened(top, parts)
    record["properties"] |= {key: {"$ref": f"#/definitions/{key}"} for key in row_keys}
    return {"anyOf": [_TEXT, record]} if record.get("required") == ["text"] else record


def _loosened(schema: Schema, parts: dict[str, Schema]) -> Schema:
    """A Struct's schema, in one piece, and as forgiving as the loader."""
    if "$ref" in schema:
        return _loosened(parts[schema["$ref"]], parts)
    if "properties" in schema:
        keys = {key: _loosened(inner, parts) for key, inner in schema["properties"].items()}
        return _object(keys, schema.get("required", ()))
    if "anyOf" in schema:
        return {"anyOf": [_loosened(inner, parts) for inner in schema["anyOf"]]}
    if "prefixItems" in schema:
        # Draft 7, which editors know best, has a tuple's items in a list.
        items = [_loosened(item, parts) for item in schema["prefixItems"]]
        return {"type": "array", "items": items, "minItems": len(items), "maxItems": len(items)}
    if isinstance(schema.get("items"), dict):
        item = _loosened(schema["items"], parts)
        listed = schema | {"items": item}
        listed.pop("default", None)
        return listed if "properties" in item else {"anyOf": [item, listed]}
    if isinstance(schema.get("additionalProperties"), dict):
        return schema | {"additionalProperties": _loosened(schema["additionalProperties"], parts)}
    return {"$ref": "#/definitions/words"} if schema.get("type") == "string" else schema
