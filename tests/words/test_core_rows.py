"""The core pack has enough to suggest in every world, district and scale of hero."""

import pytest

from solo.words.world import DISTRICT_KINDS, ERAS, HERO_KINDS, TERRAINS, fits, lacking
from tests.worlds import WORLDS, library_of

PLACES = ("places", "places.quiet", "places.personal", "places.grand", "places.secret", "homes")
PEOPLE = {
    "allies": ("fighter", "protege", "friend", "rival"),
    "enemies": ("political", "wealthy", "admired", "criminal"),
    "loved": ("family", "work", "heart", "origin"),
}
FEWEST = {
    "cities": 10,
    "districts": 24,
    "hero_names": 30,
    "villain_names": 20,
    "powers": 25,
    "weaknesses": 20,
    "homes": 12,
    "complications": 30,
    "bystanders": 70,
    "confidantes": 8,
    **{f"{role}.{sort}": 8 for role, sorts in PEOPLE.items() for sort in sorts},
}


def rows(table):
    return library_of("mask")[table]


def worlds_with_under(fewest, table, *kinds, without=()):
    return [
        world
        for world in WORLDS
        if sum(fits(row.assumes, lacking((*world, *kinds), without)) for row in rows(table)) < fewest
    ]


@pytest.mark.parametrize(("table", "fewest"), FEWEST.items())
def test_every_world_has_enough(table, fewest):
    assert not worlds_with_under(fewest, table)


@pytest.mark.parametrize("table", PLACES)
def test_every_kind_of_district_has_places(table):
    assert not [kind for kind in DISTRICT_KINDS if worlds_with_under(10, table, kind)]


@pytest.mark.parametrize("scale", HERO_KINDS)
def test_every_scale_has_threats_even_in_a_sober_story(scale):
    assert not worlds_with_under(24, "threats", scale, without=("magic", "whimsy"))


@pytest.mark.parametrize(
    ("table", "fewest", "flavours"),
    [
        ("places", 25, (*ERAS, "islands", "inland", "enclosed")),
        ("threats", 10, ERAS),
        ("bystanders", 20, ERAS),
    ],
)
def test_worlds_have_rows_of_their_own(table, fewest, flavours):
    for flavour in flavours:
        group = set(ERAS if flavour in ERAS else TERRAINS)
        assert sum(group & set(row.assumes) == {flavour} for row in rows(table)) >= fewest, flavour


def test_a_district_has_one_kind_at_most_and_is_never_drowned():
    for row in rows("districts"):
        kinds = set(row.assumes) & set(DISTRICT_KINDS)
        assert len(kinds) <= 1, row.text
        assert "drowned" not in kinds, row.text


def test_places_fit_a_map_label():
    assert not [row.text for table in PLACES for row in rows(table) if len(row.text) > 32]
