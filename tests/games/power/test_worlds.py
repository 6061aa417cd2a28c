"""Every world has enough heroes, villains, Plans and scenes of its own."""

from collections import Counter
from itertools import product
from typing import get_args

import pytest
from msgspec import convert

from solo.games.power.records import SCALES, FightKind, HeroType, Struggle, Villain
from solo.games.power.scenes.villainy import is_match
from solo.words.world import ERAS, fits, lacking
from tests.games.power.playing import LIBRARY, records
from tests.worlds import WORLDS

every_world = pytest.mark.parametrize("world", WORLDS, ids="/".join)


def rows_in(world, table):
    return [row for row in LIBRARY[table] if fits(row.assumes, lacking(world, ()))]


@every_world
def test_there_is_a_choice_of_ready_heroes_and_of_plans(world):
    assert 2 <= len(rows_in(world, "power.heroes")) <= 6
    plans = Counter(row.fields["type"] for row in rows_in(world, "power.plans"))
    assert min(plans[each] for each in get_args(HeroType)) >= 2


@every_world
def test_there_is_a_villain_near_every_scale_for_every_side(world):
    rows = rows_in(world, "power.villains")
    villains = [convert({"text": row.text, **row.fields}, Villain, strict=False) for row in rows]
    assert len(villains) >= 10
    assert {villain.scale for villain in villains} == set(SCALES)
    sides = [side for struggle in records("power.struggles", Struggle) for side in struggle.sides]
    for side, scale in product(sides, SCALES):
        assert any(is_match(villain, scale, (side,)) for villain in villains), (side, scale)


@pytest.mark.parametrize("era", [era for era in ERAS if era != "modern"])
@pytest.mark.parametrize("table", ["villains", "situations", "schemes", "fights"])
def test_each_era_has_rows_of_its_own(era, table):
    assert sum(set(row.assumes) & set(ERAS) == {era} for row in LIBRARY[f"power.{table}"]) >= 2


@every_world
def test_her_scenes_do_not_run_short_while_she_holds_the_strife_aspect(world):
    def usable(table):
        return [row.fields for row in rows_in(world, table) if "{strife}" not in row.text.casefold()]

    schemes = Counter(about for fields in usable("power.schemes") for about in fields["about"])
    assert min(schemes[each] for each in ("plan", "asset", "relationship", "captive")) >= 5
    fights = Counter(fields["kind"] for fields in usable("power.fights") if fields["picker"] == "gm")
    assert min(fights[kind] for kind in get_args(FightKind) if kind != "rescue") >= 4
