from itertools import combinations, pairwise
from math import dist

import pytest
from msgspec.structs import replace

from solo.engine.sheet import Place
from solo.pictures.geometry import between
from solo.pictures.ground import Layout
from solo.pictures.plan import PIN, Plan, journeys, plan_of, trodden
from solo.pictures.terrain import FRAME


def test_a_place_stays_put_whatever_is_added_renamed_or_marked(make_city):
    city = make_city(1, 60)
    sites = plan_of(city).sites(city)
    earlier = [Place("renamed", place.suit, ("lost",)) for place in city.places[:20]]
    assert (
        Plan(1, Layout()).sites(replace(city, name="", districts=[], places=earlier, route=[])) == sites[:20]
    )


def test_places_stand_where_earlier_releases_drew_them(make_city):
    city = replace(make_city(1, 0), places=[Place("", suit) for suit in "CDHSC"])
    assert plan_of(city).sites(city) == [
        (556.6, 95.3),
        (191.5, 303.2),
        (582.0, 735.1),
        (346.1, 485.8),
        (642.6, 337.3),
    ]


@pytest.mark.parametrize("seed", [1, 2, -(2**70)])
def test_sites_are_on_their_own_ground_and_clear_of_each_other(make_city, seed):
    plan = plan_of(city := make_city(seed, 150))
    sites = plan.sites(city)
    for place, site in zip(city.places, sites, strict=True):
        assert FRAME.holds(site)
        assert [suit for suit, ward in plan.wards.items() if ward.region.holds(site)] == [place.suit]
        assert plan.terrain.cartouche.gap_to(site) > PIN
    assert min(dist(*pair) for pair in combinations(sites, 2)) > 2 * PIN


def test_each_seed_has_its_own_city(make_city):
    assert len({tuple(plan_of(make_city(seed, 0)).terrain.shores[0]) for seed in (1, 2, 3)}) == 3


def test_the_route_crosses_water_only_by_bridge(make_city):
    plan = plan_of(city := make_city(2, 40))
    legs = journeys(city)
    assert [(leg[0], leg[-1]) for leg in legs] == list(pairwise(plan.sites(city)))
    shores = [point for shore in plan.terrain.shores for point in shore]
    wet = {
        frozenset(step)
        for stretch in trodden(legs)
        for step in pairwise(stretch)
        if not any(bank.holds(between(*step)) for bank in plan.terrain.banks)
        and min(dist(between(*step), point) for point in shores) > 8
    }
    assert wet
    assert wet <= set(map(frozenset, plan.terrain.bridges))


def test_a_street_walked_twice_is_drawn_once(make_city):
    legs = journeys(make_city(2, 40))
    drawn = [frozenset(step) for stretch in trodden(legs) for step in pairwise(stretch)]
    assert len(drawn) == len(set(drawn))
    assert set(drawn) == {frozenset(step) for leg in legs for step in pairwise(leg)}
