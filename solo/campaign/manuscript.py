"""Gathering all that a campaign's book is made from."""

import re
from contextlib import suppress

from msgspec import convert, to_builtins

from solo.campaign.campaign import Campaign
from solo.engine.sheet import CityMap, Picture
from solo.export.book import Labels, Manuscript
from solo.export.credits import pack_credits
from solo.export.private import public
from solo.journal.generated import MAP, current
from solo.pictures.listing import listing
from solo.words.grammar import language_of
from solo.words.library import Library

_SIGN = "book.sign."


def manuscript_of(campaign: Campaign, *, may_reuse_map: bool = False) -> Manuscript:
    game, table, say = campaign.game, campaign.standing(), campaign.say
    picture = campaign.picture(table)
    if picture:
        picture = convert(public(to_builtins(picture)), type(picture))
    city = table.cast.latest("city")
    return Manuscript(
        campaign.name,
        campaign.folder,
        campaign.text(),
        game=game.id,
        game_title=say(f"{game.prefix}.title"),
        colours=game.colours,
        started=campaign.history.header.started,
        is_finished=bool(campaign.history.outcome),
        cast=list(table.cast.entries.values()),
        inherited=table.cast.legacy.keys(),
        sections=campaign.sheet(table),
        svg=_svg(campaign, picture, may_reuse_map) if picture else "",
        listing=listing(picture, say) if picture else [],
        pack_credits=pack_credits(campaign.folder, campaign.history.packs, game.id, say),
        language=language_of(campaign.library),
        has_skyline=bool(city) or not game.is_from_pack,
        is_chart=not isinstance(picture, CityMap),
        labels=Labels(
            _pattern(campaign.library, f"{game.id}.panel.label", r"\d+"),
            _pattern(campaign.library, "seat.thought", ".+"),
        ),
        say=say,
        seed=campaign.history.header.seed,
        city_seed=city.data.get("seed", 0) if city else 0,
        world=table.world,
        signs={
            row.text.casefold(): wording.removeprefix(_SIGN)
            for wording in campaign.library
            if wording.startswith(_SIGN)
            for row in campaign.library[wording]
        },
    )


def _svg(campaign: Campaign, picture: Picture, may_reuse: bool) -> str:
    with suppress(OSError):
        if may_reuse and (drawn := current(campaign.folder / MAP, picture)):
            return drawn
    return campaign.writer.svg(picture)


def _pattern(library: Library, wording: str, slot: str) -> str:
    """For whatever this wording can come out as."""
    rows = (map(re.escape, re.split(r"\{[^{}]*\}", row.text)) for row in library.get(wording, ()))
    return "|".join(map(slot.join, rows)) or "(?!)"
