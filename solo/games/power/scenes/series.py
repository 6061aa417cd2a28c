"""One story after another: what a story hands on, and how the next takes it up."""

import re

from msgspec import structs

from solo.engine.questions import Choice
from solo.engine.table import Table
from solo.games.power.aspect_slots import ROLES, about, category
from solo.games.power.records import CATEGORIES, FEWEST_ASPECTS, MOST_ASPECTS
from solo.games.power.rules.aspects import GM, HERO
from solo.games.power.scenes.making import (
    add_aspect,
    ask_aspect,
    ask_fear,
    ask_side,
    ask_struggle,
    fill_the_sheet,
    old_aspects,
    one_of,
)
from solo.games.power.scenes.showing import for_menu
from solo.games.power.state import State
from solo.story.cast import Cast, Entry
from solo.story.heroes import make_hero
from solo.story.quotes import sentences_of, without_asides
from solo.text import clipped, one_line

# To the sheet, so that an automated player cannot loop for ever.
MOST_CHANGES = 12
_LONGEST_LOOSE_END = 400
_LETTER_OPENING = re.compile(r"(?i)^(?:P\.? ?S\b[.:,]?|Dear [\w ]+[,:])\s*", re.MULTILINE)


def hand_on(state: State, cast: Cast) -> None:
    hero, villain = cast.latest("hero"), cast.latest("villain")
    if not (hero and villain):
        return
    his = [cast[aspect.id] for aspect in state.board.aspects if aspect.owner == HERO]
    written = [answer for answer in cast.answers if answer.key == "power.loose_end"]
    loose_end = "".join(cast.respell(without_asides(each.text), each.renames) for each in written)
    series = {
        "issues": hero.data.get("issues", 0) + state.issue,
        "sides": list(state.sides),
        "sheet": [entry.id for entry in his if "life" not in entry.data],
        "loose_end": clipped(one_line(loose_end), _LONGEST_LOOSE_END),
        "chief_asset": next((entry.name for entry in his if entry.data["type"] == "power"), ""),
    }
    if sentences := sentences_of(_LETTER_OPENING.sub("", loose_end)):
        # Most often it is asked as a question.
        thread = max(sentences, key=lambda each: (each.endswith("?"), len(each)))
        cast.add("thread", thread.rstrip("."), is_own=True)
    cast.update(hero, data=hero.data | series)
    # To any other game, a note is a description.
    for entry in his:
        note = entry.data.get("became") or entry.data.get("described", "")
        cast.update(
            entry, note=note.rstrip("."), data=entry.data | {"fear": entry.data.get("fear", entry.note)}
        )
    wrecked = {entry.name for entry in cast.all(ROLES[GM]) if entry.status == "toppled"}
    left = [means for means in villain.data["aspects"] if means["text"] not in wrecked]
    cast.update(villain, data=villain.data | {"aspects": left, "outcome": state.board.outcome})


def can_carry_on(legacy: Cast) -> bool:
    hero = legacy.latest("hero")
    return bool(hero and hero.data.get("sheet") and legacy.latest("city"))


def carry_on(table: Table[State]) -> None:
    """The same hero, with the aspects as the last story left them."""
    cast, legacy = table.cast, table.legacy
    hero, person, city = (legacy.all(role)[-1] for role in ("hero", "self", "city"))
    if not person.is_alive:
        heirs = (legacy.get(each.data.get("heir", "")) for each in legacy.all("aspect"))
        heir = table.identify(
            "power.heir.sequel", "person", suggestion=next(filter(None, heirs), None), names=person.name
        )
        hero, person = (
            structs.replace(hero, pronouns=heir.pronouns),
            structs.replace(heir, role="self", data={}),
        )
    make_hero(cast, hero, person)
    cast.introduce(city)
    one, other = hero.data["sides"]
    is_new = table.choose("power.series.struggle", ["same", "new"], side=one, other_side=other) == "new"
    table.state.sides = ask_struggle(table) if is_new else (one, other)

    known = [each for each in old_aspects(legacy) if each.id != person.id]
    entries = []
    for entry in _choose_sheet(table, [each for each in known if each.id in hero.data["sheet"]], known):
        if entry.id not in cast.entries:
            type_, scale, side = (entry.data[name] for name in ("type", "scale", "side"))
            side = side if side in table.state.sides else ask_side(table, about(entry))
            entry = add_aspect(table, ask_fear(table, entry, type_), type_, scale, side)
        entries.append(entry)
    if any(
        each.status == "changed" and each.data["type"] == "power" and each.id in cast.entries
        for each in known
    ):
        moves = [
            table.name("power.series.move", suggestion=move).rstrip(".")
            for move in hero.data.get("moves", ())
        ]
        cast.update(hero, data=hero.data | {"moves": moves})
    fill_the_sheet(table, entries)


def _choose_sheet(table: Table[State], sheet: list[Entry], known: list[Entry]) -> list[Entry]:
    """A benched aspect is kept, for any later story. A new one is in the cast at once."""
    table.teach("power.rule.bench")
    for _ in range(MOST_CHANGES):
        taken, has_room = {each.id for each in sheet}, len(sheet) < MOST_ASPECTS
        bench = [each for each in known if each.id not in taken]
        old = [each for each in sheet if each in known]
        options = [
            "done",
            *["bench"] * bool(old and sheet[1:]),
            *["back"] * (has_room and bool(bench)),
            *["new"] * has_room,
        ]
        names = ", ".join(for_menu(each).name for each in sheet)
        answer = table.choose("power.series.sheet", options, names=names)
        if answer == "done":
            break
        if answer == "bench":
            sheet.remove(one_of(table, "power.series.bench", old, is_narrowing=True))
        elif answer == "back":
            sheet.append(one_of(table, "power.series.back", bench, is_narrowing=True))
        else:
            choices = [Choice(each, table.say(f"power.make.more.{each}")) for each in CATEGORIES]
            sheet = _with_new(table, sheet, table.choose("power.series.new", choices, is_narrowing=True))
    while len(sheet) < FEWEST_ASPECTS:
        kinds = [category(each) for each in sheet]
        sheet = _with_new(table, sheet, min(CATEGORIES, key=kinds.count))
    return sheet


def _with_new(table: Table[State], sheet: list[Entry], kind: str) -> list[Entry]:
    """To type the name of someone on the sheet is to make their aspect afresh."""
    new = ask_aspect(table, kind, sheet)
    return [*(each for each in sheet if each.id != new.id), new]
