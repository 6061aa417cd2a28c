"""How a story stands: the protocol's state, the story's slots and the sheet."""

from typing import Any

from solo.engine.sheet import Line, Section
from solo.games.from_pack.state import State
from solo.packs.rules.rulebook import CAST_SLOTS, Rulebook
from solo.packs.rules.shape import MAX_COUNT
from solo.packs.rules.steps import parse_condition
from solo.story.cast import HEROES, PEOPLE, Cast, Entry
from solo.text import capitalised
from solo.words.slots import Value
from solo.words.wording import OPTIONAL, Say

# Lists of these hold who and where the story is about, and are not worth a section of the sheet.
SINGLE = (*HEROES, "city")


def label(say: Say, kind: str, name: str) -> str:
    """The pack's word for a counter, list, check or phase, or else its name."""
    return say(f"game.{kind}.{name}", OPTIONAL) or capitalised(name.replace("_", " "))


def shown_counters(book: Rulebook, state: State) -> dict[str, int]:
    counters = book.rules.counters
    return {
        name: state.counters[name]
        for name in counters
        if state.holds(book, parse_condition(counters[name].shown))
    }


def reading(book: Rulebook, state: State, name: str, say: Say) -> str:
    most = book.rules.counters[name].most
    return say("game.reading", count=str(state.counters[name]), most=most if most < MAX_COUNT else None)


def members(state: State, cast: Cast, name: str) -> list[Entry]:
    return [cast[each] for each in state.lists.get(name, ())]


def view(book: Rulebook, state: State, cast: Cast) -> dict[str, Any]:
    return {
        "phase": state.phase,
        "round": state.round,
        "counters": dict(state.counters),
        "lists": {name: [each.name for each in members(state, cast, name)] for name in book.rules.lists},
        "decks": {name: state.value(book, name) for name, deck in book.decks.items() if deck.is_dealt},
    }


def slots(book: Rulebook, state: State, cast: Cast) -> dict[str, Value]:
    latest = {name: next(reversed(members(state, cast, name)), None) for name in book.rules.lists}
    return {
        **dict.fromkeys(CAST_SLOTS),
        "round": state.round,
        "sequel": bool(cast.legacy),
        **state.counters,
        **{name: entry for name, entry in latest.items() if entry or name not in SINGLE},
    }


def sheet(book: Rulebook, state: State, cast: Cast, say: Say) -> list[Section]:
    def line(entry: Entry) -> Line:
        return Line(capitalised(entry.name), entry.note, not entry.is_alive)

    counters = [
        Line(label(say, "counter", name), reading(book, state, name, say))
        for name in shown_counters(book, state)
    ]
    lists = [
        Section(f"list-{name}", label(say, "list", name), list(map(line, members(state, cast, name))))
        for name, each in book.rules.lists.items()
        if each.of not in (*SINGLE, "thread") and each.most > 1
    ]
    sections = [Section("counters", say("game.counters"), counters), *lists]
    return [
        *(section for section in sections if section.lines),
        Section("cast", say("game.cast"), list(map(line, cast.all(*PEOPLE, "thing")))),
    ]
