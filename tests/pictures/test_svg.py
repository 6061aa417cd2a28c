import json
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from solo.engine.sheet import CityMap, Course, Line, Place, Section, Strand, Track
from solo.pictures.measure import ems
from solo.pictures.plan import PIN, plan_of
from solo.pictures.svg import draw_svg
from tests.pictures.reading import LINK, SVG, assert_tidy, lettering, overlap, signs, texts

DRAWN = {"svg", "title", "desc", "defs", "clipPath", "g", "path", "rect", "circle", "text", "use"}
HOSTILE = ["<script>x</script>", "<!-- ]]> &amp;", "\"'/><image href='x'/>", "{{ 7*7 }} [/end] $#|`"]


@pytest.mark.parametrize(
    ("seed", "count", "parts", "suits"),
    [(1, 25, 1, "CDHS"), (2, 60, 2, "CDHS"), (3, 60, 2, "HHHHHCD"), (1, 60, 1, "S")],
)
def test_every_place_is_named_and_nothing_collides(say, make_city, seed, count, parts, suits):
    city = make_city(seed, count, parts, suits)
    svg = draw_svg(city, say)
    things = assert_tidy(svg)
    for number, (x, y) in enumerate(plan_of(city).sites(city), 1):
        pin = (x - PIN, y - PIN, x + PIN, y + PIN)
        assert [name for name, box in things if overlap(pin, box)] == [str(number)]
    written = " ".join(lettering(svg)).lower()
    assert all(place.name.lower() in written for place in city.places)
    assert len(svg.encode()) < 120_000


def test_an_overfull_district_lists_what_it_can_and_counts_the_rest(say, make_city):
    svg = draw_svg(make_city(1, 400, suits="H"), say)
    assert_tidy(svg)
    assert any(words.startswith("and ") and words.endswith(" more") for words in lettering(svg))


def test_an_empty_city_still_has_its_districts_and_legend(say):
    written = lettering(draw_svg(CityMap("", 1, [], [], [3]), say))
    assert {"The City", "Home", "Saved", "Lost", "Ally", "Enemy", "Scar", "Route"} <= set(written)
    assert "CLUBS DISTRICT" in " ".join(written)


def test_marks_repeat_and_then_take_a_count(say):
    place = Place("the Baths", "H", ("lost", "lost", *["saved"] * 17))
    svg = draw_svg(CityMap("Vell", 1, [], [place], []), say)
    drawn = [name for name, _ in signs(ElementTree.fromstring(svg))]
    # The legend has one of each.
    assert (drawn.count("#solo-lost"), drawn.count("#solo-saved")) == (3, 2)
    assert "17" in lettering(svg)


@pytest.mark.parametrize("name", HOSTILE)
def test_a_players_text_stays_text(say, named_all, name):
    for picture in named_all(f"\x00\x1b{name}\ud800\uffff"):
        root = ElementTree.fromstring(draw_svg(picture, say).encode())
        assert {element.tag.removeprefix(SVG) for element in root.iter()} <= DRAWN
        assert name in root.find(f"{SVG}title").text
        assert name in root.find(f"{SVG}desc").text
        ids = {f"#{element.get('id')}" for element in root.iter()}
        assert {use.get(LINK) for use in root.iter(f"{SVG}use")} <= ids


@settings(max_examples=20)
@given(name=st.text(max_size=50))
def test_any_name_makes_well_formed_xml(say, named_all, name):
    for picture in named_all(name):
        assert ElementTree.fromstring(draw_svg(picture, say).encode()).tag == f"{SVG}svg"


@pytest.mark.parametrize("name", ["W" * 5000, "a very long name " * 40, "夜市の灯台" * 9, ""], ids=len)
def test_awkward_names_keep_to_their_room(say, named_all, name):
    for picture in named_all(name):
        assert_tidy(draw_svg(picture, say))


def test_a_full_course_is_tidy(say):
    levels = [f"Level number {level}" for level in range(9)]
    strands = [
        Strand(f"A duty to the drowned {n}", "AB"[n > 6], [(step + n) // 8 for step in range(57)], n == 3)
        for n in range(12)
    ]
    svg = draw_svg(Course("Suffering", levels, [str(step + 1) for step in range(57)], strands), say)
    assert {strand.name for strand in strands} <= {name for name, _ in assert_tidy(svg)}


def test_a_course_draws_higher_levels_higher(say, course):
    root = ElementTree.fromstring(draw_svg(replace(course, strands=course.strands[:1]), say))
    (end,) = root.iter(f"{SVG}circle")
    beside = [name for name, box in texts(root) if box[1] < float(end.get("cy")) < box[3]]
    assert beside == ["Risked"]


def test_a_track_runs_upwards_above_a_long_jail(say, track):
    jail = Section("jail", "Jail", [Line(f"Villain {number}") for number in range(500)])
    tops = {name: box[1] for name, box in assert_tidy(draw_svg(replace(track, aside=jail), say))}
    order = ["Undertow", "Level 1", "Tin Bishop", "Jail", "Villain 0", "and 441 more"]
    assert sorted(order, key=tops.__getitem__) == order


def test_charts_with_nothing_on_them_say_so(say):
    assert "Nothing to chart yet." in lettering(draw_svg(Course("Suffering", [], [], []), say))
    assert "Clear" in lettering(draw_svg(Track("Threats", [], Section("jail", "Jail", [])), say))


def test_typst_sets_names_no_wider_than_estimated(make_city):
    typst = pytest.importorskip("typst")
    names = [place.name for place in make_city(1, 30).places] + ["Żółć Ærø", "Ночной рынок", "Αγορά"]
    source = b"#set text(size: 1pt)\n#context [#metadata(json(bytes(sys.inputs.names))"
    source += b".map(name => measure(name).width.pt()))<widths>]"
    found = typst.query(source, "<widths>", field="value", one=True, sys_inputs={"names": json.dumps(names)})
    for name, width in zip(names, json.loads(found), strict=True):
        assert 0.7 * ems(name) < width < 1.02 * ems(name), name
