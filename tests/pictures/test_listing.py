from solo.engine.sheet import CityMap, District, Place
from solo.pictures.listing import listing


def test_a_city_is_told_district_by_district(say):
    places = [Place("the Attic", "H", ("home",)), Place("the\nBaths", "C", ("saved", "lost", "saved"))]
    districts = [District("C", "Ironside"), District("H", "Larkhill", is_home_ground=True)]
    assert listing(CityMap("Vell", 1, districts, places, [0, 1, 1, 0]), say) == [
        "Map of Vell",
        "Ironside (Clubs):",
        "2. the Baths: Saved 2 times, Lost",
        "Diamonds district (Diamonds):",
        "No places yet.",
        "Larkhill (Hearts, home ground):",
        "1. the Attic: Home",
        "Spades district (Spades):",
        "No places yet.",
        "Route: 1, 2, 1.",
        "Last seen at the Attic.",
    ]


def test_a_course_tells_only_the_changes(say, course):
    assert listing(course, say) == [
        "Suffering",
        "Lamplighter:",
        "Aunt Pia (key aspect): starts at Primed; Threatened in scene 3; Risked in scene 4.",
        "Flight: starts at Primed; Risked in scene 2; Threatened in scene 4.",
        "Undertow:",
        "The Plan: Primed throughout.",
    ]


def test_a_track_is_told_from_the_top(say, track):
    assert listing(track, say) == [
        "Threats",
        "Level 2:",
        "Undertow: rating 35",
        "Moth (struck out)",
        "Level 1: Clear",
        "Level 0:",
        "Tin Bishop: rating 20",
        "Jail: The cells are empty.",
    ]
