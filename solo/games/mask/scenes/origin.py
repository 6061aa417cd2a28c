"""Origin Stories: the tone, the City, the Hero and the first threats."""

from dataclasses import dataclass, field
from functools import partial

from msgspec import structs

from solo.engine.cards import SUITS, face_of
from solo.engine.opening import open_with_care
from solo.engine.origin import ask_what_is_unfinished, ask_who_matters
from solo.engine.questions import Choice
from solo.engine.sequel import bring_friends, inherit_city, settle_sequel
from solo.games.mask.rules.deck import LENGTHS, cut, deck_of, is_cut
from solo.games.mask.scenes.city import (
    MaskTable,
    arrive,
    at_own_table,
    enter_district,
    mark_map,
    teach_voice,
    was_asked,
)
from solo.games.mask.scenes.danger import ask_threat
from solo.games.mask.state import SUIT_WORDS
from solo.story.cast import Entry
from solo.story.heroes import gift_of, make_hero
from solo.story.typed import as_typed, parse_entry
from solo.words.world import DISTRICT_KINDS, MIXED

_FIRST_THREATS = ("2", "3", "4")
_MOST_REDEALS = 12
_HERO_KINDS = {
    "neighbour": "street-level",
    "street": "street-level",
    "gifted": "superhuman",
    "god": "godlike",
}


@dataclass
class Opening:
    """A whole city and hero, ready to be taken as they are or changed one by one."""

    city: str
    districts: dict[str, str]
    hero: str
    secret_self: str
    power: str
    strong_suit: str
    home: str
    size: str = ""
    level: str = ""
    source: str = ""
    is_own_home: bool = False
    hero_kind: str = ""
    # Of the districts that the player has named, by suit.
    kinds: dict[str, str] = field(default_factory=dict)


def origin(table: MaskTable) -> str:
    _prepare_deck(table, table.settings["length"])
    table.begin("origin")
    table.page.act = table.words("mask.act.origin")
    table.tell("mask.welcome")
    ways = [Choice("begin", table.words("mask.start.quick")), Choice("full", table.words("mask.start.full"))]
    table.mention(story_length=table.words(f"mask.length.{table.settings['length']}"))
    if is_length_in_tone := _is_length_in_tone(table):
        start = open_with_care(table, [*ways, "tone"])
        _set_tone(table)
        _set_length(table)
    else:
        start = open_with_care(table, ways, length=_set_length, tone=_set_tone)
    settle_sequel(table)
    table.teach("mask.rule.voices")
    # A format 1 log has an answer to `mask.start`, and then the hero's name, whatever the tone.
    is_unhurried = is_length_in_tone or table.has_answer("mask.start")
    if is_unhurried:
        start = table.choose("mask.start", ["quick", "full"])
    opening, verdict = _suggest(table, is_sequel=bool(table.legacy.entries)), "change"
    for redeals in range(_MOST_REDEALS, -1, -1) if start != "full" else ():
        _show(table, opening)
        verdict = table.choose("mask.quick", ["keep", "rename", *(["another"] if redeals else []), "change"])
        if verdict != "another":
            break
        opening = _suggest(table, is_sequel=False)
    if verdict == "change":
        _full_start(table, opening)
    else:
        _quick_start(table, opening, is_renamed=verdict == "rename" or is_unhurried)
    # Allies and the like are met again when their cards come up.
    bring_friends(table, ["person"])

    cards = table.state.deck.cards[:-1]
    listing = " ".join(map(face_of, cards)) if len(cards) < LENGTHS["full"] else ""
    at_own_table(table, "prepare", cards=listing, count=len(cards) // 2)
    return "day"


def _prepare_deck(table: MaskTable, length: str) -> None:
    table.state.deck = deck_of(cut(LENGTHS[length], partial(table.deal, "cut")))


def _is_length_in_tone(table: MaskTable) -> bool:
    """Whether an earlier release began this scene, and asked for the length as the last of the tone."""
    chosen = [fact.value for key, fact in table.replay.recorded.items() if key.startswith("safety.ready")]
    return table.has_answer("mask.tone.length") and "length" not in chosen


def _set_tone(table: MaskTable) -> None:
    """Each question starts on what the settings already say."""
    tone = table.state.tone

    def is_changed(name: str, options: list[str], is_so: bool) -> bool:
        return table.choose(f"mask.tone.{name}", options[::-1] if is_so else options) == options[1]

    tone.can_fail = not is_changed("failure", ["on", "off"], not tone.can_fail)
    if tone.can_fail:
        tone.ones_are_messy = is_changed("ones", ["loss", "mess"], tone.ones_are_messy)
        if not tone.ones_are_messy:
            tone.losing = table.name("mask.tone.losing", suggestion=tone.losing)
        tone.injuries_cost_dice = not is_changed("injuries", ["dice", "story"], not tone.injuries_cost_dice)
        tone.has_mastermind = is_changed("mastermind", ["off", "on"], tone.has_mastermind)


def _set_length(table: MaskTable) -> None:
    set_length = table.settings["length"]
    length = table.choose("mask.tone.length", sorted(LENGTHS, key=lambda each: each != set_length))
    if length != set_length:
        _prepare_deck(table, length)


def _suggest(table: MaskTable, is_sequel: bool) -> Opening:
    def known(role: str, suit: str = "") -> Entry | None:
        entries = table.legacy.all(role) if is_sequel else []
        return next((entry for entry in reversed(entries) if suit in ("", entry.suit)), None)

    def named(role: str, ideas: str, suit: str = "") -> str:
        entry = known(role, suit)
        return entry.name if entry else table.words(ideas)

    hero, secret_self, home = known("hero"), known("self"), known("home")
    return Opening(
        named("city", "cities"),
        {suit: named("district", "districts", suit) for suit in SUITS},
        named("hero", "hero_names"),
        as_typed(secret_self, table.library) if secret_self else table.words("person"),
        (hero and gift_of(hero)) or table.words("powers"),
        (home and home.suit) or table.deal("strong_suit", SUITS),
        named("home", "homes"),
    )


def _show(table: MaskTable, opening: Opening) -> None:
    districts = {f"district_{SUIT_WORDS[suit]}": name for suit, name in opening.districts.items()}
    table.tell("mask.quick.city", city=opening.city, **districts)
    table.tell(
        "mask.quick.hero",
        hero=opening.hero,
        self=opening.secret_self,
        power=opening.power,
        home=opening.home,
        district=opening.districts[opening.strong_suit],
        calling=table.words(f"mask.calling.{SUIT_WORDS[opening.strong_suit]}"),
    )


def _quick_start(table: MaskTable, opening: Opening, is_renamed: bool) -> None:
    if is_renamed:
        teach_voice(table, "hero")
        opening.hero = table.name(
            "mask.origin.hero", ideas="hero_names", suggestion=opening.hero, voice="hero"
        )
    _found_city(table, opening)
    _don_mask(table, opening)
    home = _come_home(table, opening)
    teach_voice(table, "hero")
    table.write("mask.origin.first_night", voice="hero", is_essential=True)
    mark_map(table, home)
    ask_who_matters(table)
    ask_what_is_unfinished(table)


def _full_start(table: MaskTable, opening: Opening) -> None:
    def choose(name: str, options: list[str], voice: str) -> str:
        return table.words(
            f"mask.origin.{name}.is.{table.choose(f'mask.origin.{name}', options, voice=voice)}"
        )

    def name(wording: str, ideas: str, suggestion: str, voice: str = "hero") -> str:
        return table.name(f"mask.origin.{wording}", ideas=ideas, suggestion=suggestion, voice=voice)

    teach_voice(table, "city")
    opening.size = choose("size", ["metropolis", "borough", "town", "world", "cosmos"], "city")
    opening.city = name("city", "cities", opening.city, "city")
    table.mention(city=parse_entry(opening.city, "city", table.library))
    table.teach("mask.rule.districts")
    for suit, word in SUIT_WORDS.items():
        suggested = opening.districts[suit]
        opening.districts[suit] = name(f"district.{word}", "districts", suggested, "city")
        if opening.districts[suit] != suggested:
            district = parse_entry(opening.districts[suit], "district", table.library)
            opening.kinds[suit] = table.choose(
                "world.kind", [MIXED, *DISTRICT_KINDS], voice="city", district=district
            )
    _found_city(table, opening)
    table.write("mask.origin.streets", voice="city")

    teach_voice(table, "hero")
    level = table.choose("mask.origin.level", list(_HERO_KINDS), voice="hero")
    opening.level, opening.hero_kind = table.words(f"mask.origin.level.is.{level}"), _HERO_KINDS[level]
    opening.source = choose("source", ["science", "magic", "machine", "blood", "mystery", "none"], "hero")
    opening.power = name("power", "powers", opening.power)
    opening.hero = name("hero", "hero_names", opening.hero)
    opening.secret_self = name("self", "person", opening.secret_self)
    table.teach("mask.rule.strong_suit")
    suits = (
        sorted(SUITS, key=lambda suit: suit != opening.strong_suit) if table.legacy.entries else list(SUITS)
    )
    chosen = table.choose("mask.origin.suit", [SUIT_WORDS[suit] for suit in suits], voice="hero")
    opening.strong_suit = next(suit for suit in SUITS if SUIT_WORDS[suit] == chosen)
    _don_mask(table, opening)
    table.write("mask.origin.first_night", voice="hero", is_essential=True)
    enter_district(table, opening.strong_suit)
    suggested, opening.home = opening.home, name("home", "homes", opening.home)
    opening.is_own_home = opening.home != suggested
    home = _come_home(table, opening)
    table.write("mask.origin.room", voice="hero")
    mark_map(table, home)
    ask_who_matters(table)
    ask_what_is_unfinished(table)

    # A shorter deck may never turn up these numbers, so its threats wait for their cards.
    if is_cut(table.state.deck) and not was_asked(table, "mask.origin.threat"):
        return
    table.teach("mask.rule.threats")
    threats = [ask_threat(table, "mask.origin.threat", number).name for number in _FIRST_THREATS]
    table.establish("mask.origin.threats", threat="; ".join(threats))


def _found_city(table: MaskTable, opening: Opening) -> None:
    cast, city = table.cast, table.entry_for(opening.city, "city")
    data = {"seed": int(table.chance.fraction("map") * 10**9)} | city.data
    table.mention(city=cast.introduce(city, note=city.note or opening.size, data=data))
    for suit, name in opening.districts.items():
        district = table.entry_for(name, "district")
        kind = opening.kinds.get(suit, "").replace(MIXED, "") or district.kind or _kind_of(table, name)
        # Two districts may have one name.
        district = structs.replace(district, id="") if district.id in cast.entries else district
        cast.introduce(district, suit=suit, kind=kind)
    table.establish("mask.origin.city.told", size=opening.size)
    inherit_city(table, city, home_as="place")
    if city.id:
        lost = [entry.name for entry in table.legacy.entries.values() if not entry.is_alive]
        table.narrate("mask.origin.remembered", names=", ".join(lost))


def _kind_of(table: MaskTable, name: str) -> str:
    """A suggested district is what its row assumes. One from the story before stays as it was drawn."""
    rows = [] if table.legacy.named(name, "district") else table.library["districts"]
    return next(
        (kind for row in rows if row.text == name for kind in row.assumes if kind in DISTRICT_KINDS), ""
    )


def _don_mask(table: MaskTable, opening: Opening) -> None:
    table.state.strong_suit = opening.strong_suit
    hero, secret_self = table.entry_for(opening.hero, "hero"), table.entry_for(opening.secret_self, "self")
    # The hero's own note is their gift, so a description goes to whoever is under the mask.
    typed = {
        "note": secret_self.note or ("" if hero.id else hero.note),
        "pronouns": hero.pronouns or secret_self.pronouns,
    }
    make_hero(
        table.cast,
        hero,
        structs.replace(secret_self, **typed),
        note=opening.power,
        data={"gift": opening.power},
        kind=opening.hero_kind or hero.kind,
    )
    table.page.title = table.words("mask.heading.origin")
    table.establish("mask.origin.hero.told", level=opening.level, source=opening.source)


def _come_home(table: MaskTable, opening: Opening) -> Entry:
    cast, suit, title = table.cast, opening.strong_suit, table.page.title
    enter_district(table, suit)
    home = cast.introduce(
        table.entry_for(opening.home, "home", is_own=opening.is_own_home), "home", suit=suit
    )
    arrive(table, home)
    table.page.title = title
    table.narrate("mask.origin.home.told")
    return home
