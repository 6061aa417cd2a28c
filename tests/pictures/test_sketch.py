import re

import pytest
from msgspec.structs import replace
from rich.cells import cell_len

from solo.pictures.listing import listing
from solo.pictures.sketch import sketch
from tests.pictures.reading import pins


@pytest.mark.parametrize("width", [12, 40, 80, 200])
@pytest.mark.parametrize(
    "name", ["Vell", "夜市の灯台" * 9, "e\u0301👩\u200d🚒❤\ufe0f" * 20, "\x1b[2J\nx", ""], ids=len
)
def test_lines_fit_and_frames_stay_square(say, named_all, name, width):
    for picture in named_all(name):
        lines = sketch(picture, say, width)
        assert max(map(cell_len, lines)) <= width
        assert len({cell_len(line) for line in lines if line.startswith(tuple("╔║╚╓╙"))}) <= 1
        assert not re.search(r"[\x00-\x1f]", "".join(lines))


@pytest.mark.parametrize("seed", [1, 2])
def test_sixty_places_are_all_pinned_and_none_moves(say, make_city, seed):
    city = make_city(seed, 60, parts=2)
    pinned = pins(sketch(city, say))
    assert sorted(pinned) == list(range(1, 61))
    assert pins(sketch(replace(city, places=city.places[:9]), say)).items() <= pinned.items()


def test_a_course_has_a_bar_for_each_level(say, course):
    lines = sketch(course, say)
    row = next(row for row, line in enumerate(lines) if line.startswith("* Aunt Pia"))
    assert lines[row].endswith("Risked")
    assert re.fullmatch("  _+█+▄+", lines[row + 1])


def test_a_track_runs_upwards(say, track):
    assert re.search(r"(?s)Level 2.*Undertow.*Level 0.*Tin Bishop.*Jail", "\n".join(sketch(track, say)))


def test_a_narrow_terminal_gets_the_listing(say, track):
    assert sketch(track, say, 39) == listing(track, say)
