"""Making a hero, question by question. An earlier campaign supplies the first answers."""

import re
from collections.abc import Sequence
from typing import Any

from msgspec import structs

from solo.engine.questions import Choice
from solo.engine.table import Table
from solo.games.power.aspect_slots import about, is_many, spoken
from solo.games.power.records import CATEGORIES, MOST_ASPECTS, SCALES, Struggle, category_of
from solo.games.power.rules.aspects import HERO, Aspect
from solo.games.power.scenes.fates import FINAL, RETURNS
from solo.games.power.scenes.showing import NAME_WIDTH
from solo.games.power.state import State
from solo.story.cast import Cast, Entry
from solo.story.heroes import make_hero
from solo.story.typed import heeding
from solo.text import clipped

MOST_RETURNING = 5
MOST_MOVES = 3


def ask_hero(table: Table[State], earlier: Cast, is_same: bool) -> None:
    """`earlier` has the hero and the person to suggest. Of the same hero, nothing known is asked again."""

    def settle(role: str, known: Entry | None, **given: Any) -> Entry:
        if known and known.is_alive and is_same and not table.has_answer("power.make.hero"):
            return known
        return table.identify(f"power.make.{role}", role, suggestion=known, **given)

    hero = settle("hero", earlier.latest("hero"), ideas="hero_names")
    make_hero(table.cast, hero, settle("self", earlier.latest("self"), names=hero.name))
    table.cast.introduce(settle("city", table.legacy.latest("city"), ideas="cities"))
    if not hero.id:
        table.teach("power.rule.origin")
        for question in ("before", "loss", "blame", "empowered"):
            table.write(f"power.make.{question}", voice="hero")
    table.state.sides = ask_struggle(table)

    table.teach("power.rule.aspects")
    entries = [ask_aspect(table, category) for category in CATEGORIES]
    while len(entries) < MOST_ASPECTS:
        is_enough = len(entries) >= int(table.settings["aspects"])
        options = ["done", *CATEGORIES] if is_enough else [*CATEGORIES, "done"]
        category = table.choose(
            "power.make.more", options, count=len(entries), most=table.settings["aspects"]
        )
        if category == "done":
            break
        entries.append(ask_aspect(table, category))
    _ask_moves(table)
    fill_the_sheet(table, entries)


def fill_the_sheet(table: Table[State], entries: list[Entry]) -> None:
    """Sees that each side has an aspect, and asks which is the strife aspect."""
    cast, entries = table.cast, [*entries, *ask_life(table, entries)]
    for side in table.state.sides:
        if all(cast[entry.id].data["side"] != side for entry in entries):
            moved = one_of(table, "power.make.balance", entries, side=side)
            cast.update(moved, data={**moved.data, "side": side})
    table.teach("power.rule.strife")
    # People first: they make the easiest stories.
    strife = one_of(table, "power.make.strife", sorted(entries, key=lambda entry: entry.pronouns == "it"))
    table.state.board.aspects += [Aspect(entry.id, HERO, entry.id == strife.id) for entry in entries]


def ask_life(table: Table[State], entries: Sequence[Entry]) -> list[Entry]:
    """The hero dies only if the player stakes their life, which is then one more aspect."""
    if (
        len(entries) == MOST_ASPECTS
        or (life := table.choose("power.life", ["safe", RETURNS, FINAL])) == "safe"
    ):
        return []
    entry = Entry(
        "", "", table.words("power.life.name"), note=table.words("power.life.fear"), data={"life": life}
    )
    return [add_aspect(table, entry, "identity", SCALES[0], ask_side(table, {"aspect": entry}))]


def _ask_moves(table: Table[State]) -> None:
    hero = table.cast.all("hero")[-1]
    moves = list(hero.data.get("moves", ()))
    while len(moves) < MOST_MOVES and (move := table.name("power.make.move", several=bool(moves))):
        # It may have been typed as a whole sentence.
        moves.append(re.sub(rf"(?i)^{re.escape(hero.name)} ", "", move).rstrip("."))
    table.cast.update(hero, data=hero.data | {"moves": moves})


def add_aspect(table: Table[State], entry: Entry, type_: str, scale: str, side: str) -> Entry:
    pronouns = entry.pronouns or ("they" if category_of(type_) == "relationship" else "it")
    # A Conviction is personal and cosmic at once, so it has no scale.
    data = {"type": type_, "scale": "" if type_ == "conviction" else scale, "side": side}
    kept = {name: entry.data[name] for name in ("became", "described", "once", "life") if name in entry.data}
    # A Relationship is someone whom any game can ask about. One person cannot be two aspects.
    parts = (("person", ""),) if category_of(type_) == "relationship" else ()
    entry = structs.replace(entry, id="") if entry.id in table.cast.entries else entry
    return table.cast.introduce(entry, "aspect", pronouns=pronouns, suit="", parts=parts, data=kept | data)


def ask_struggle(table: Table[State]) -> tuple[str, str]:
    table.teach("power.rule.struggle")
    struggles = table.offered("power.struggles", Struggle)
    choices = [
        Choice(
            str(at),
            table.say(
                "power.make.struggle.row", side=each.sides[0], other_side=each.sides[1], words=each.text
            ),
        )
        for at, each in enumerate(struggles, 1)
    ]
    answer = table.choose("power.make.struggle", [*choices, "own"])
    if answer != "own":
        return two_sides(table, *struggles[int(answer) - 1].sides)
    one = table.name("power.make.side", ideas="power.make.side.idea")
    other = table.name("power.make.other_side", ideas="power.make.other_side.idea", side=one)
    return two_sides(table, one, other)


def two_sides(table: Table[State], one: str, other: str) -> tuple[str, str]:
    """A player or a pack may name one side twice."""
    return one, other if other != one else table.say("power.struggle.other", side=one)


def ask_aspect(table: Table[State], category: str, sheet: Sequence[Entry] = ()) -> Entry:
    """Nobody on `sheet`, which is not in the cast yet, is offered again."""
    returning = _returning(table, category, {each.id for each in sheet})
    choices = [
        Choice(f"back {number}", clipped(_returning_label(table, entry), 72))
        for number, entry in enumerate(returning, 1)
    ]
    answer = table.choose(f"power.make.{category}", [*choices, *CATEGORIES[category]])
    if answer in CATEGORIES[category]:
        entry, type_ = _named(table, answer), answer
    else:
        entry = returning[int(answer.split()[1]) - 1]
        if entry.role == "aspect":
            type_ = entry.data["type"]
        else:
            # Closest first for someone loved, and loosest first for an Ally or a stranger.
            ties = CATEGORIES[category][:: 1 if entry.role == "loved" else -1]
            type_ = table.choose("power.make.tie", ties, aspect=entry)
            entry = _as_described(entry)

    slots = about(structs.replace(entry, data={**entry.data, "type": type_}))
    if not (entry.data.get("described") or entry.data.get("became")):
        described = table.name("power.make.described", **slots).rstrip(".")
        entry = structs.replace(entry, data=entry.data | {"described": described})
        entry = heeding(entry, described, table.library) if category == "relationship" else entry
    side = ask_side(table, slots)
    scale = entry.data.get("scale", "") if entry.role == "aspect" else ""
    if not scale and type_ != "conviction":
        scale = "personal" if category == "relationship" else "municipal"
        # An earlier release asked, and its answer stands.
        if table.replay.peek("power.make.scale"):
            scale = table.choose("power.make.scale", SCALES, **slots)
    return add_aspect(table, ask_fear(table, entry, type_), type_, scale, side)


def ask_fear(table: Table[State], entry: Entry, type_: str) -> Entry:
    """Its example of Suffering. The one from an earlier story is offered, unless the aspect has changed."""
    slots = about(structs.replace(entry, data=entry.data | {"type": type_}))
    earlier = "" if entry.status == "changed" else entry.data.get("fear", entry.note)
    note = table.name(
        "power.make.suffering", ideas=f"power.make.suffering.{type_}", suggestion=earlier, **slots
    )
    return structs.replace(entry, note=note)


def ask_side(table: Table[State], slots: dict[str, Any]) -> str:
    # The sides are always listed in one order, but the saved answer 1 means the one with fewer aspects.
    taken = [each.data["side"] for each in table.cast.all("aspect")]
    fewest_first = sorted(table.state.sides, key=taken.count)
    choices = [Choice(str(fewest_first.index(side) + 1), side) for side in table.state.sides]
    return fewest_first[int(table.choose("power.make.stands", choices, **slots)) - 1]


def _as_described(person: Entry) -> Entry:
    """An aspect's note is its example of Suffering, so a person's description moves aside."""
    return structs.replace(person, note="", data=person.data | {"described": person.note})


def _named(table: Table[State], type_: str) -> Entry:
    if category_of(type_) == "relationship":
        return _as_described(table.identify(f"power.make.name.{type_}", "person"))
    earlier = table.legacy.latest("hero")
    gift = earlier.data.get("gift", "") if earlier and type_ == "power" else ""
    if gift and not any(each.data["type"] == "power" for each in table.cast.all("aspect")):
        # A gift from Mask is often a whole clause, too long to say in every panel.
        offered = gift if len(gift) <= NAME_WIDTH else table.say("power.make.name.gift.short")
        ideas = "power.make.name.power.idea"
        name = table.name("power.make.name.gift", ideas=ideas, suggestion=offered, words=gift)
        data = {"described": gift.rstrip(".")} if name != gift else {}
    else:
        name, data = table.name(f"power.make.name.{type_}", ideas=f"power.make.name.{type_}.idea"), {}
    return Entry("", "", name, pronouns="it", is_plural=is_plural_asset(table, name, type_), data=data)


def is_plural_asset(table: Table[State], name: str, type_: str) -> bool:
    return category_of(type_) == "asset" and is_many(name, table.library)


def old_aspects(legacy: Cast) -> list[Entry]:
    """Those that can go on a sheet again. The hero's life is staked afresh in each story."""
    return [each for each in legacy.all("aspect") if "type" in each.data and "life" not in each.data]


def _returning(table: Table[State], category: str, taken: set[str]) -> list[Entry]:
    """The Scratch Pad: earlier aspects, changed ones first, then people whom the hero loved or saved."""
    legacy = table.legacy
    found = [each for each in old_aspects(legacy) if category_of(each.data["type"]) == category]
    found.sort(key=lambda each: each.status != "changed")
    if category == "relationship":
        saved = [
            each
            for each in reversed(legacy.entries.values())
            if each.status == "saved" and each.role != "aspect"
        ]
        close = [
            each
            for each in legacy.all("loved", "confidante", "ally", "person")
            if each.is_alive and each.role != "aspect"
        ]
        found += [*close[:2], *saved[:2], *close[2:], *saved[2:]]
    unused = {
        each.name: each
        for each in found
        if not (each.is_away or each.id in taken or table.cast.named(each.name, "aspect"))
    }
    return list(unused.values())[:MOST_RETURNING]


def _returning_label(table: Table[State], entry: Entry) -> str:
    is_aspect = entry.role == "aspect"
    words = entry.data.get("became") if is_aspect else entry.note
    return table.say(
        "power.make.returning", names=spoken(entry).name if is_aspect else entry.name, words=words
    )


def one_of(table: Table[State], wording: str, entries: Sequence[Entry], **slots: Any) -> Entry:
    choices = [Choice(str(at), spoken(entry).name) for at, entry in enumerate(entries, 1)]
    return entries[int(table.choose(wording, choices, **slots)) - 1]
