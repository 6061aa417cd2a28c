"""Rolls of dice or on a table, for `solo roll` and for /roll in play."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from random import Random

from solo.dice import is_dice, roll_dice
from solo.errors import SoloError, did_you_mean
from solo.packs.pack import story_slots_in
from solo.text import one_line, quoted
from solo.words.library import Library, Limits
from solo.words.slots import Value, slots_in
from solo.words.wording import Wording


def rolls_of(
    what: str,
    library: Library,
    random: Random,
    used: Counter[str],
    slots: Mapping[str, Value] | None = None,
    limits: Limits | None = None,
    lacks: frozenset[str] = frozenset(),
) -> Iterator[str]:
    """Totals, or rows on one line, without end. With no `slots` there is no story, and stand-ins are used."""
    if what.strip().lower() not in library and is_dice(what):
        while True:
            yield str(roll_dice(what, random))
    name = find_table(what, library)
    stand_ins = _stand_ins(name, library)
    # In a story, a stand-in is better than no answer, and worse than a row that fits.
    stories = [] if slots is None else [slots]
    stories.append(stand_ins | {key: value for key, value in (slots or {}).items() if value})
    stories.append({**{condition: "1" for row in library[name] for condition in row.when}, **stories[-1]})
    wordings = [
        Wording(library, story, lambda _: random.random(), used, limits or Limits(), lacking)
        for lacking in dict.fromkeys((lacks, frozenset[str]()))
        for story in stories
    ]
    rows = library[name]
    while said := next((it for wording in wordings if (it := wording.say(rows)).row is not None), None):
        used.update(said.rows)
        for wording in wordings:
            wording.recount(said.rows)
        yield one_line(said.text)
    raise SoloError(f"No row of '{name}' can come up: it has none, or your lines keep them all out.")


def find_table(typed: str, library: Library) -> str:
    """By its id, or by the end of its id if only one table ends so."""
    name = one_line(typed[:300]).strip("{}").lower()
    for spelling in (name, *(re.sub("[ _-]", mark, name) for mark in "_-.")):
        if spelling in library:
            return spelling
    endings = [table for table in library if table.endswith("." + name.replace(" ", "_"))]
    if len(endings) == 1:
        return endings[0]
    if not name:
        raise SoloError("Say what to roll: dice such as 2d6+1, or a table such as places.")
    hint = f" Did you mean one of {', '.join(endings[:8])}?" if endings else did_you_mean(name, library)
    raise SoloError(
        f"There is no table called {quoted(one_line(typed[:300]))}.{hint} "
        "`solo pack show core` lists the shared tables, and dice look like 2d6+1."
    )


def _stand_ins(name: str, library: Library) -> dict[str, Value]:
    """For each story slot that the table can reach, its own name: "the hero", "the last lost"."""
    waiting, seen, slots = [name], {name}, set[str]()
    while waiting:
        for row in (row for row in library[waiting.pop()] if "{" in row.text):
            slots |= story_slots_in(row, library)
            waiting += (called := {slot.whole for slot in slots_in(row.text) if slot.whole in library} - seen)
            seen |= called
    return {slot: "the " + re.sub("[_.]", " ", slot) for slot in slots}
