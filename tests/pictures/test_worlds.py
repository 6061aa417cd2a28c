from itertools import pairwise, product
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from solo.pictures.geometry import between
from solo.pictures.ground import ground_of
from solo.pictures.ink import PAPER, SHALLOWS, WATER
from solo.pictures.listing import listing
from solo.pictures.plan import journeys, plan_of
from solo.pictures.sketch import sketch
from solo.pictures.svg import draw_svg
from solo.pictures.textures import built
from solo.story.world import changed
from solo.words.world import DISTRICT_KINDS, World
from tests.pictures.reading import LINK, SVG, assert_tidy, lettering, pins, texts


@pytest.fixture
def city_in(make_city):
    def make(world, kinds=("",) * 4, count=12):
        city = make_city(1, count)
        districts = [replace(each, kind=kind) for each, kind in zip(city.districts, kinds, strict=True)]
        return replace(city, districts=districts, world=changed(World(), world))

    return make


def framed(lines):
    return "".join(line[1:-1] for line in lines if line.startswith("║"))


@pytest.mark.parametrize(
    ("world", "form", "ways", "is_walled", "has_railway"),
    [
        ("modern", "port", "streets", False, False),
        ("old", "port", "streets", True, False),
        ("steam river", "river", "streets", False, True),
        ("steam without trains", "port", "streets", False, False),
        ("coast without sea", "river", "streets", False, False),
        ("old islands", "islands", "streets", False, False),
        ("islands without water", "inland", "streets", False, True),
        ("future without roads", "port", "canals", False, False),
        ("old inland without roads", "inland", "footways", True, False),
        ("steam enclosed", "cavern", "passages", False, False),
        ("future enclosed", "station", "passages", False, False),
    ],
)
def test_the_ground_follows_the_world(world, form, ways, is_walled, has_railway):
    ground = ground_of(changed(World(), world))
    found = ground.layout.form, ground.ways, ground.layout.is_walled, ground.has_railway
    assert found == (form, ways, is_walled, has_railway)


def test_each_kind_is_built_in_its_own_way(city_in):
    ward = plan_of(city_in("islands")).wards["C"]
    assert len({built(ward, "C", kind, "") for kind in ("", *DISTRICT_KINDS)}) == len(DISTRICT_KINDS) + 1


def test_a_kind_is_named_and_moves_no_place(say, city_in):
    plain, city = city_in(""), city_in("", ("drowned", "", "", ""))
    assert plan_of(city).sites(city) == plan_of(plain).sites(plain)
    assert "drowned" in lettering(draw_svg(city, say))


def test_a_kind_that_this_release_does_not_know_is_drawn_as_none(say, city_in):
    assert draw_svg(city_in("", ("volcanic",) * 4), say) == draw_svg(city_in(""), say)


def test_a_flood_lies_over_the_streets_of_its_district_alone(say, city_in):
    city = city_in("", ("drowned", "", "", ""))
    layers = list(ElementTree.fromstring(draw_svg(city, say)).find(f"{SVG}g"))
    floods = [index for index, each in enumerate(layers) if each.get("fill") == SHALLOWS]
    avenues = [index for index, each in enumerate(layers) if each.get(LINK, "").endswith("avenues")]
    assert max(floods) > max(avenues)
    x, y = plan_of(city).wards["C"].region.outline[0]
    assert layers[max(floods)].get("d").startswith(f"M{round(x)} {round(y)}l".replace(" -", "-"))
    assert framed(sketch(city, say)).count("≈") > 50


@pytest.mark.parametrize(("world", "bed"), [("", PAPER), ("without roads", WATER)])
def test_without_roads_the_ways_are_water(say, city_in, world, bed):
    uses = ElementTree.fromstring(draw_svg(city_in(world), say)).iter(f"{SVG}use")
    assert [use.get("stroke") for use in uses if use.get(LINK).endswith("avenues")][-1] == bed


def test_docks_are_yards_where_nothing_can_put_in(say, city_in):
    told = {world: listing(city_in(world, ("docks",) * 4), say)[2] for world in ("coast", "inland")}
    assert told == {"coast": "The Shambles (Clubs, docks):", "inland": "The Shambles (Clubs, yards):"}


@pytest.mark.parametrize(
    ("world", "told", "shown", "unshown"),
    [
        ("steam river", "railway", "~", "▓"),
        ("old coast without roads", "canals", "~▓", "─│"),
        ("islands", "island", "~", "▓"),
        ("enclosed", "cavern", "░", "~"),
        ("future enclosed", "station", "█O", "~"),
        ("old inland", "wall", "▓,", "~"),
    ],
)
def test_every_world_keeps_every_place(say, city_in, world, told, shown, unshown):
    city = city_in(world, ("docks", "", "", ""))
    plan, svg, lines = plan_of(city), draw_svg(city, say), sketch(city, say)
    sites = plan.sites(city)
    for place, site in zip(city.places, sites, strict=True):
        assert plan.wards[place.suit].region.holds(site)
        assert place.name.lower() in " ".join(lettering(svg)).lower()
    assert [(leg[0], leg[-1]) for leg in journeys(city)] == list(pairwise(sites))
    assert_tidy(svg)
    root = ElementTree.fromstring(svg)
    ids = [each.get("id") for each in root.iter() if each.get("id")]
    assert len(ids) == len(set(ids))
    assert {use.get(LINK)[1:] for use in root.iter(f"{SVG}use")} <= set(ids)
    assert (WATER in svg) == ("~" in shown)
    assert told in listing(city, say)[1]
    assert sorted(pins(lines)) == list(range(1, 13))
    assert set(shown) <= set(framed(lines))
    assert set(unshown).isdisjoint(framed(lines))


def test_places_stand_where_this_release_first_drew_them(city_in):
    cities = {
        world: city_in(world, count=1) for world in ("river", "old coast", "islands", "future enclosed")
    }
    assert {world: plan_of(city).sites(city)[0] for world, city in cities.items()} == {
        "river": (613.3, 295.0),
        "old coast": (352.2, 136.5),
        "islands": (144.2, 505.5),
        "future enclosed": (370.0, 748.0),
    }


def test_no_name_on_a_station_hangs_in_the_void(say, city_in):
    city = city_in("future enclosed", ("docks", "", "", ""), count=30)
    terrain = plan_of(city).terrain
    names = [
        box
        for words, box in texts(ElementTree.fromstring(draw_svg(city, say)))
        if words.startswith("The ") and box[3] < 840
    ]
    assert len(names) > 10
    for left, top, right, bottom in names:
        assert all(map(terrain.is_ground, product((left + 4, right - 4), (top + 4, bottom - 4))))


def test_the_route_keeps_off_a_towns_wall(city_in):
    city = city_in("old inland", count=40)
    terrain = plan_of(city).terrain
    assert terrain.is_limit(terrain.limits[0][0], between(*terrain.limits[0][:2]))
    steps = [step for leg in journeys(city) for step in pairwise(leg)]
    assert sum(terrain.is_limit(*step) for step in steps) < len(steps) / 50


def test_no_sign_of_a_kind_touches_a_pin_in_the_terminal(say, city_in):
    drawn = framed(sketch(city_in("old inland", ("markets",) * 4, count=40), say))
    assert drawn.count("$") > 20
    assert not any(f"{sign}$" in drawn or f"${sign}" in drawn for sign in "[]+x*!¡#@")
