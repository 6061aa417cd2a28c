from functools import cache
from random import Random

import pytest

from solo.engine.sheet import CityMap, Course, District, Line, Place, Section, Strand, Track
from solo.games import GAMES
from solo.packs.stack import load_library
from solo.pictures import plan
from solo.words.wording import sayer

FIRST = ["Night", "Saint Orrin's", "Old", "Harbour", "Municipal", "Founders'", "WOMBWELL"]
SECOND = ["Market", "Baths", "Tram Depot", "Observatory", "Infirmary", "Steps"]
MARKS = ["saved", "saved", "saved", "lost", "ally", "enemy", "toppled", "scar"]


_PLANS = cache(plan.Plan)


@pytest.fixture(autouse=True)
def _each_city_laid_out_once(monkeypatch):
    """That is most of a drawing's time, and the program keeps only a few."""
    monkeypatch.setattr(plan, "_plan", _PLANS)


@pytest.fixture(scope="session")
def say():
    return sayer(load_library(GAMES, "mask").library)


@pytest.fixture(scope="session")
def make_city():
    def make(seed, count, parts=1, suits="CDHS"):
        chance = Random(seed)
        places = [
            Place(
                " by ".join(f"the {chance.choice(FIRST)} {chance.choice(SECOND)}" for _ in range(parts)),
                chance.choice(suits),
                tuple(chance.choices(MARKS, k=chance.randrange(5))) if index else ("home",),
            )
            for index in range(count)
        ]
        names = ["The Shambles", "Goldsmiths' Quarter and the Mint", "Larkhill", ""]
        districts = [District(suit, name, suit == "D") for suit, name in zip("CDHS", names, strict=True)]
        return CityMap("Port Meridian", seed, districts, places, list(range(count)))

    return make


@pytest.fixture(scope="session")
def named_all():
    """One picture of each kind, with the same words in every place that takes a player's."""

    def make(name):
        section = Section("a", name, [Line(name, name), Line(name, is_struck=True)])
        places = [Place(name, "H", ("home",)), Place(name, "S", ("saved", "scar"))]
        return [
            CityMap(name, 1, [District(suit, name, True) for suit in "CDHS"], places, [0, 1]),
            Course(name, [name] * 3, [name] * 4, [Strand(name, name, [0, 1, 2, 1], True)] * 5),
            Track(name, [section, Section("b", name, [], name)], section),
        ]

    return make


@pytest.fixture
def course():
    strands = [
        Strand("Aunt Pia", "Lamplighter", [0, 0, 2, 1], is_key=True),
        Strand("The Plan", "Undertow", [0, 0, 0, 0]),
        Strand("Flight", "Lamplighter", [0, 1, 1, 2]),
    ]
    return Course("Suffering", ["Primed", "Risked", "Threatened"], ["1", "2", "3", "4"], strands)


@pytest.fixture
def track():
    rungs = [
        Section("0", "Level 0", [Line("Tin Bishop", "rating 20")]),
        Section("1", "Level 1", []),
        Section("2", "Level 2", [Line("Undertow", "rating 35"), Line("Moth", is_struck=True)]),
    ]
    return Track("Threats", rungs, Section("jail", "Jail", [], "The cells are empty."))
