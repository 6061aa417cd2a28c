from hashlib import sha256

import pytest
from msgspec.structs import replace

from solo.pictures.sketch import sketch
from solo.pictures.svg import draw_svg
from solo.words.world import World


def digest(text):
    return sha256(text.encode()).hexdigest()[:16]


# From the program before there were worlds. Players have these maps: do not record them again.
@pytest.mark.parametrize(
    ("seed", "count", "drawn", "sketched"),
    [
        (1, 0, "bc9d8d7a673d4861", "4575ca2162fdb411"),
        (2, 12, "e625d52a562c89cd", "cb725f40aff137d5"),
        (3, 45, "068cb7d5a7084186", "bc9d8873e3be8118"),
    ],
)
def test_a_city_with_no_world_is_drawn_byte_for_byte_as_it_was(say, make_city, seed, count, drawn, sketched):
    city = make_city(seed, count)
    assert digest(draw_svg(city, say)) == drawn
    assert digest("\n".join(sketch(city, say))) == sketched


def test_a_modern_world_draws_the_same_city(say, make_city):
    city = make_city(2, 12)
    assert draw_svg(replace(city, world=World("modern", "", ("magic",))), say) == draw_svg(city, say)
