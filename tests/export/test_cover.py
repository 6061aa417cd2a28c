import re
from base64 import b64decode
from itertools import product
from random import Random
from xml.etree import ElementTree

import pytest

from solo.campaign.manuscript import manuscript_of
from solo.export.cover import draw_cover_of
from solo.export.reader import read_book
from solo.pictures.cover.art import draw_cover
from solo.pictures.cover.emblem import SIGNS
from solo.pictures.cover.palettes import PALETTES
from solo.story.cast import Entry
from solo.words.world import ERAS, TERRAINS, World
from tests.export.books import SVG, TITLE, Made, override, photo, png, source
from tests.support import start

WORDS = {"lamp": "lantern", "moth": "moth", "fire": "flame"}


def cover(folder, wanted=None, front="", **changes):
    manuscript, warnings = source(folder, TITLE.replace("started:", f"{front}\nstarted:"), **changes), []
    book = read_book(manuscript)
    return draw_cover_of(book, manuscript, wanted, warnings.append).decode(), book, warnings


def test_campaigns_differ_in_colour_and_a_campaign_keeps_its_cover(tmp_path):
    drawn = [cover(tmp_path, seed=seed) for seed in range(12)]
    assert len({art for art, _, _ in drawn}) == 12 and len({book.accent for _, book, _ in drawn}) >= 6
    assert cover(tmp_path, seed=0)[0] == drawn[0][0]


def test_every_world_has_a_skyline_of_its_own():
    palette = PALETTES["bright"][0]
    worlds = [World(era, terrain) for era, terrain in product(ERAS, ("", *TERRAINS))]
    drawn = {draw_cover(world, "bright", palette, "<&", Random(1), Random(1)) for world in worlds}
    assert len(drawn) == len(worlds)
    assert all(ElementTree.fromstring(art).findtext(".//{*}text") == "<&" for art in drawn)


@pytest.mark.parametrize(
    ("hero", "front", "sign"),
    [
        (Entry("1", "hero", "Lamp Moth"), "", "moth"),
        (Entry("1", "hero", "Ash", data={"gift": "puts out fires"}), "", "flame"),
        (Entry("1", "hero", "the Understudy"), "", "U"),
        (Entry("1", "hero", "Old Mother Bucket"), "", "B"),
        (Entry("1", "hero", "Foxfire"), "", "flame"),
        (Entry("1", "hero", "Lamp Moth"), "emblem: Key", "key"),
        (Entry("1", "hero", "Lamp Moth"), "emblem: LM", "LM"),
    ],
)
def test_the_emblem_is_the_heros(tmp_path, hero, front, sign):
    art, _, warnings = cover(tmp_path, front=front, cast=[hero], signs=WORDS)
    assert (SIGNS[sign][0] if sign in SIGNS else f">{sign}</text>") in art and warnings == []


def test_an_unknown_emblem_is_named(tmp_path):
    assert "'teapot'" in cover(tmp_path, front="emblem: teapot")[2][0]


def test_a_pack_sets_the_mood_and_is_credited(journals):
    manuscript = manuscript_of(start(journals, packs=["noir"]))
    book = read_book(manuscript)
    draw_cover_of(book, manuscript, None, pytest.fail)
    assert book.accent in {palette.sign for palette in PALETTES["dark"]}
    assert "With prompts from Noir" in book.credit and set(manuscript.signs.values()) == set(SIGNS)


def test_the_cover_can_be_the_players_own(tmp_path, config):
    def shown(*wanted, **front):
        art = cover(tmp_path, *wanted, **front)[0]
        return b64decode(re.search('base64,([^"]*)', art)[1]), re.search("xMidYMid (\\w+)", art)[1]

    override(config, "cover.svg", SVG)
    assert cover(tmp_path)[0] == SVG
    override(tmp_path, "cover.png", "").write_bytes(png())
    assert shown() == (png(), "meet")
    (tmp_path / "tall.webp").write_bytes(photo("WEBP", (20, 30)))
    assert shown(front='cover: "[[tall.webp]]"') == shown(tmp_path / "tall.webp") != shown()
    assert shown(tmp_path / "tall.webp")[1] == "slice"
    assert Made("pdf", source(tmp_path), cover=tmp_path / "tall.webp").pdf.pages[0].images


@pytest.mark.parametrize(
    ("data", "problem"), [(None, "no such file"), (b"words", "not a PNG"), (png()[:40], "damaged")]
)
def test_a_cover_that_cannot_be_read_is_named_and_ours_is_used(tmp_path, data, problem):
    if data:
        (tmp_path / "mine.png").write_bytes(data)
    art, _, (warning,) = cover(tmp_path, tmp_path / "mine.png")
    assert art == cover(tmp_path)[0] and warning.startswith(str(tmp_path / "mine.png")) and problem in warning
