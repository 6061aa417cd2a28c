"""A JSON Schema for packs, which gives editors completion."""

import re
from collections.abc import Iterable
from typing import Any

from msgspec import json

from solo.engine.game import Registry
from solo.packs.find import rule_sets
from solo.packs.language import LANGUAGE_TAG
from solo.packs.read import MAX_WEIGHT, TRUTH, WEIGHT
from solo.packs.rules.shape import PROMPTS, Prompt, Rules
from solo.packs.stack import base_packs
from solo.words.world import KNOWN

Schema = dict[str, Any]

# An editor takes `12` and `yes` for a number and a truth. To a pack they are text.
_TEXT: Schema = {"type": ["string", "number", "boolean"]}
_MAYBE_TEXT: Schema = {"type": [*_TEXT["type"], "null"]}
# The loader's `\w`. In a schema that would be ASCII alone.
_LETTER = r"[^\x00-/:-@\[-^`{-\u00a9\u2000-\u2bff]"
_TABLE_ID = rf"^(?![Aa][Nn]? ){_LETTER}(({_LETTER}|[ .'-]){{0,198}}{_LETTER})?$"


def pack_schema(registry: Registry) -> Schema:
    """Names the shared tables and the record tables. Wordings are too many, and `pack show` lists them."""
    core = [listing for listing in base_packs(registry)[0].listings if not listing.is_words]
    topics = [row.text for listing in core if listing.id == "topics" for row in listing.rows]
    row_keys = {
        "text": _TEXT | {"description": "The words. {slots} roll on a table or name something in the story."},
        "weight": {
            "type": ["number", "string"],
            "pattern": f"^ *{WEIGHT} *$",
            "minimum": 0,
            "maximum": MAX_WEIGHT,
            "description": "How likely the row is beside one of weight 1.",
        },
        "tags": _names(_TEXT | {"examples": topics}, "Topics, for lines and veils."),
        "when": _names({"type": "string"}, "Story slots that must be filled, or with 'not ', empty."),
        "assumes": _names({"type": "string", "examples": list(KNOWN)}, "What the row takes for granted."),
    }
    shapes = {name: shape for game in registry for name, shape in registry[game].records.items()}
    shapes[PROMPTS] = Prompt
    records = {name: _table({"$ref": f"#/definitions/{name}"}) for name in sorted(shapes)}
    table = {"$ref": "#/definitions/table"}
    named = {"anyOf": [_TEXT, {"type": "object", "required": ["text"]}]}
    ids = {"propertyNames": {"pattern": _TABLE_ID}}
    keys = {
        "name": _MAYBE_TEXT | {"description": "What the pack is called."},
        "description": _MAYBE_TEXT | {"description": "A line for `solo pack list`."},
        "credit": _MAYBE_TEXT | {"description": "Who made it. Books print this."},
        "license": _MAYBE_TEXT | {"description": "The terms on which it may be shared. Books print this."},
        "version": _MAYBE_TEXT | {"description": "Which edition this is, such as 1.2."},
        "lang": {
            "description": "The code of its language, such as fr or pt-BR.",
            # To an editor, Norwegian's `no` may be a truth.
            "anyOf": [{"type": ["string", "null"], "pattern": f"^({LANGUAGE_TAG})?$"}, {"const": False}],
        },
        "extends": _names({"type": "string"}, "Packs to load first, by name or relative path."),
        "game": _names(_one_of(registry, is_list=True), "Load this file only for these games."),
        "rules": {
            "description": "Makes the pack a game: the name of a rule set, or rules of its own.",
            "anyOf": [_one_of(rule_sets()), _shape(Rules)],
        },
        "slots": _section("Story values that a game supplies, with a line on each.", _MAYBE_TEXT),
        "words": _section("Questions, narration and labels. These replace earlier packs'.", table) | ids,
        "tables": _section("Suggestions and records. These add to earlier packs'.", table)
        | ids
        | {"properties": dict.fromkeys(sorted({listing.id for listing in core}), table) | records},
    }
    schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A pack for solo",
        **_object(keys | {"licence": keys["license"]}),
        "definitions": {
            "row": {"anyOf": [_TEXT, _object(row_keys, ["text"])]},
            "words": _MAYBE_TEXT,
            "changes": {"anyOf": [{"required": ["rows"]}, {"required": ["remove"]}]},
            "replace": {
                "description": "Drop the rows that earlier packs gave this table.",
                "anyOf": [{"type": "boolean"}, _one_of(TRUTH)],
            },
            "remove": {
                "description": "Rows of earlier packs to take out, by their text.",
                "anyOf": [named, {"type": "array", "items": named}],
            },
            "table": _table({"$ref": "#/definitions/row"}),
            **row_keys,
            **{name: _record(shapes[name], row_keys) for name in records},
        },
    }
    _allow_any_case(schema, "#")
    sources = {f"^{_any_case(PROMPTS)}\\.": {"$ref": f"#/properties/tables/properties/{PROMPTS}"}}
    keys["tables"]["patternProperties"] |= sources
    return schema


def _any_case(word: str) -> str:
    """A schema's patterns have no flag for this."""
    return re.sub("[a-z]", lambda letter: f"[{letter[0].upper()}{letter[0]}]", word.replace(".", r"\."))


def _one_of(words: Iterable[str], is_list: bool = False) -> Schema:
    """The `enum` is for completion. With `is_list`, several may have commas between them."""
    one = f"({'|'.join(map(_any_case, words))})"
    pattern = f"^{one}( *, *{one})*$" if is_list else f"^{one}$"
    return {"anyOf": [{"enum": list(words)}, {"type": "string", "pattern": pattern}]}


def _allow_any_case(schema: Schema, pointer: str) -> None:
    """Of every key, as the loader does."""
    for word in ("properties", "definitions", "anyOf", "items", "additionalProperties"):
        inner: Any = schema.get(word)
        if isinstance(inner, list) or word in ("properties", "definitions"):
            for key, each in enumerate(inner) if isinstance(inner, list) else (inner or {}).items():
                _allow_any_case(each, f"{pointer}/{word}/{key}")
        elif isinstance(inner, dict):
            _allow_any_case(inner, f"{pointer}/{word}")
    if keys := schema.get("properties"):
        schema["patternProperties"] = {
            f"^(?!{re.escape(key)}$){_any_case(key)}$": {"$ref": f"{pointer}/properties/{key}"}
            for key in keys
        }
    if required := schema.pop("required", None):
        spelt = [{"not": {"propertyNames": {"not": {"pattern": f"^{_any_case(key)}$"}}}} for key in required]
        schema["anyOf"] = [{"required": required}, {"allOf": spelt}]


def _object(keys: Schema, required: Iterable[str] = ()) -> Schema:
    needs = {"required": list(required)} if required else {}
    return {"type": "object", "properties": keys, **needs, "additionalProperties": False}


def _names(item: Schema, description: str) -> Schema:
    return {"description": description, "anyOf": [item, {"type": "array", "items": item}, {"type": "null"}]}


def _section(description: str, entry: Schema) -> Schema:
    return {"description": description, "type": ["object", "null"], "additionalProperties": entry}


def _table(row: Schema) -> Schema:
    rows = {"anyOf": [row, {"type": "array", "items": row}]}
    keys = {
        "rows": rows,
        "replace": {"$ref": "#/definitions/replace"},
        "remove": {"$ref": "#/definitions/remove"},
        "description": {"$ref": "#/definitions/words"},
    }
    forms = [*rows["anyOf"], _object(keys) | {"allOf": [{"$ref": "#/definitions/changes"}]}]
    # A copy, since each part is to be given pointers of its own.
    return {"anyOf": json.decode(json.encode(forms))}


def _shape(shape: type) -> Schema:
    (top,), parts = json.schema_components([shape], ref_template="{name}")
    return _loosened(top, parts)


def _record(shape: type, row_keys: Schema) -> Schema:
    record = _shape(shape)
    record["properties"] |= {key: {"$ref": f"#/definitions/{key}"} for key in row_keys}
    return {"anyOf": [_TEXT, record]} if record.get("required") == ["text"] else record


def _loosened(schema: Schema, parts: dict[str, Schema]) -> Schema:
    """A Struct's schema, in one piece, and as forgiving as the loader."""
    if "$ref" in schema:
        return _loosened(parts[schema["$ref"]], parts)
    if "properties" in schema:
        keys = {key: _loosened(inner, parts) for key, inner in schema["properties"].items()}
        return _object(keys, schema.get("required", ()))
    if "enum" in schema:
        return _one_of(schema["enum"])
    if schema.get("type") == "integer":
        return schema | {"type": ["integer", "string"], "pattern": r"^\+?[0-9]+$"}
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
        if item.get("required") == ["text"]:
            # A later visit to a prompt may be its text alone.
            listed["items"] = item = {"anyOf": [_TEXT, item]}
        return listed if "properties" in item else {"anyOf": [item, listed]}
    if isinstance(schema.get("additionalProperties"), dict):
        return schema | {"additionalProperties": _loosened(schema["additionalProperties"], parts)}
    return {"$ref": "#/definitions/words"} if schema.get("type") == "string" else schema
