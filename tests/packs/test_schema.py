"""An editor that has the schema, and the loader, take and refuse the same packs."""

from functools import cache

import pytest
import yaml
from jsonschema import Draft7Validator

from solo.games import GAMES
from solo.packs.find import open_pack
from solo.packs.pack import errors_in
from solo.packs.schema import pack_schema
from tests.support import ROOT

TABLE = "tables: {tide: [high]}"


@cache
def validator():
    Draft7Validator.check_schema(schema := pack_schema(GAMES))
    return Draft7Validator(schema)


@pytest.mark.parametrize(
    ("text", "is_sound"),
    [
        (f"Name: Sea\n{TABLE}", True),
        (f"game: Mask\n{TABLE}", True),
        (f"version: 1.10\nlang: pt-BR\n{TABLE}", True),
        (f"lang: no\n{TABLE}", True),
        ("tables: {homes: {replace: yes, rows: [a hut]}}", True),
        ("Tables: {homes: {Replace: 'Yes', Rows: [{Text: a hut, Weight: 2, Assumes: old}]}}", True),
        ("tables: {homes: {remove: [a hut]}}", True),
        ("tables: {marée: [haute]}", True),
        ("tables: {a cat: [x]}", False),
        ("tables: {q/r: [x]}", False),
        ("tables: {tide: {replace: true}}", False),
        ("tables: {tide: {replace: perhaps, rows: [x]}}", False),
        ("tables: {tide: [{text: x, wieght: 2}]}", False),
        ("tables: {crisis.threats: [{text: x}]}", False),
        (f"game: chess\n{TABLE}", False),
        (f"lang: Portuguese\n{TABLE}", False),
    ],
)
def test_the_schema_and_the_loader_agree(write, text, is_sound):
    assert validator().is_valid(yaml.safe_load(text)) is is_sound
    assert (not errors_in(open_pack(GAMES, write(text)).problems)) is is_sound


@pytest.mark.parametrize(
    "name",
    [
        "rules/wretched",
        "rules/deck",
        "games/waiting-up",
        "../docs/games/the-pedlar",
        "crisis/drama",
        "crisis/adversities",
        "power/heroes",
        "power/plans",
    ],
)
def test_built_in_records_fit_the_schema(name):
    data = yaml.safe_load((ROOT / "prompts" / f"{name}.yaml").read_text(encoding="utf-8"))
    assert [error.message[:200] for error in validator().iter_errors(data)] == []
