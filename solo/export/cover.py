"""Choosing a book's cover: the player's own picture, or one drawn from the campaign."""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

from solo.export.book import Book, Cover, Manuscript, Warn
from solo.export.front_matter import field
from solo.export.images import ENDINGS, Unusable, data_address, load_picture, read_picture
from solo.paths import config_dir
from solo.pictures.cover.art import HEIGHT, WIDTH, draw_cover, draw_plain_cover, svg
from solo.pictures.cover.emblem import SIGNS
from solo.pictures.cover.palettes import PALETTES
from solo.story.heroes import gift_of
from solo.text import quoted
from solo.words.wording import OPTIONAL

_LETTERING = {"old": "engraved", "steam": "engraved", "future": "stencil"}
# A picture wider than this for its height would lose too much to the page's shape.
_WIDEST = 0.9

# Old Mother Bucket bears a B.
_TITLES = r"(?i)^(?:(?:the|an?|mrs?|ms|dr|old|little|mother|father|captain)\.? )+"


def draw_cover_of(book: Book, source: Manuscript, wanted: Path | None, warn: Warn) -> bytes:
    """Returns its art as an SVG, and gives the book its lettering and colours."""
    lettering = _LETTERING.get(source.world.era, "comic")
    for folder, name in _own_covers(source, book, wanted):
        try:
            data, ending = load_picture(folder, name) if folder else read_picture(Path(name))
        except Unusable as problem:
            warn(f"{folder / name if folder else name}: {problem}. Another cover was used.")
        else:
            book.cover = Cover(lettering) if ending == ".svg" else Cover(lettering, "#ffffff")
            return data if ending == ".svg" else _framed(data, ending)
    mood = mood if (mood := source.say("book.mood", OPTIONAL)) in PALETTES else "bright"
    if (mood, source.world.era, source.world.terrain) == ("bright", "future", "enclosed"):
        mood = "starry"
    story = Random(f"{source.seed}/{source.game}/{source.name}")
    city = Random(source.city_seed or source.seed)
    palette = story.choice(PALETTES[mood])
    told = source.say("book.cover.told", typed=book.hero) or source.say("book.cover.told.nobody")
    told = told if source.has_skyline else source.say("book.cover.told.cards")
    book.cover = Cover(lettering, palette.title, palette.dark, told)
    book.accent, book.pale_accent = palette.sign, palette.pale_sign
    sign = _sign(source, book, warn)
    if not source.has_skyline:
        return draw_plain_cover(mood, palette, sign, story).encode()
    return draw_cover(source.world, mood, palette, sign, story, city).encode()


def _own_covers(source: Manuscript, book: Book, wanted: Path | None) -> Iterator[tuple[Path | None, str]]:
    """The most particular first, each with the folder that it must be within."""
    if wanted:
        yield None, str(wanted)
    if named := field(book.front_matter, "cover"):
        yield source.folder, named
    for folder, within in ((source.folder, "templates/book"), (config_dir() / "templates", "book")):
        found = (each for each in sorted((folder / within).glob("*.*")) if each.stem.lower() == "cover")
        yield from ((folder, f"{within}/{each.name}") for each in found if each.suffix.lower() in ENDINGS)


def _framed(data: bytes, ending: str) -> bytes:
    """A tall picture fills the page. A wide one goes whole, between the title and the names."""
    from solo.export.photos import size_of

    width, height = size_of(data)
    top, room, fit = (0, HEIGHT, "slice") if width / height <= _WIDEST else (300, 450, "meet")
    return svg(
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{Cover().dark_colour}"/>'
        f'<image y="{top}" width="{WIDTH}" height="{room}" preserveAspectRatio="xMidYMid {fit}" '
        f'href="{data_address(data, ending)}"/>'
    ).encode()


def _sign(source: Manuscript, book: Book, warn: Warn) -> str:
    """What is asked for, or a thing that the hero's name or gift speaks of, or their initial."""
    asked = field(book.front_matter, "emblem") or source.say("book.emblem")
    if asked.lower() in SIGNS or 0 < len(asked) <= 2:
        return asked.lower() if asked.lower() in SIGNS else asked
    if asked:
        warn(f"There is no emblem {quoted(asked)}. Give a letter or two, or one of {', '.join(SIGNS)}.")
    # The last word of a name is the thing itself: Lamp Moth is a moth.
    words = re.findall(r"\w+", (book.hero or book.title).casefold())[::-1]
    words += re.findall(r"\w+", gift_of(source.hero).casefold()) if source.hero else []
    for word in words:
        if (sign := source.signs.get(word) or source.signs.get(word.removesuffix("s"), "")) in SIGNS:
            return sign
    # So is the end of one word: Daystar is a star.
    for word, sign in source.signs.items():
        if len(word) > 3 and book.hero.casefold().endswith(word) and sign in SIGNS:
            return sign
    name = re.sub(_TITLES, "", book.hero or book.title)
    return next((letter.upper()[0] for letter in name if letter.isalnum()), "star")
