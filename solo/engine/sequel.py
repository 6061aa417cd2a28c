"""The start of a sequel: the player settles how the last story was left, and the games take it up."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec import structs

from solo.engine.page import Beat
from solo.engine.questions import Choice
from solo.engine.table import Table
from solo.story.cast import CLOSED, FRIENDS, GONE, KNOWS, PLACES, Cast, Entry
from solo.story.sequels import living, old_faces, old_foes, title_before
from solo.text import clipped

SEQUEL = "sequel"
# So that the screen is short, and every way through it leads on.
_MOST_FRIENDS, _MOST_FOES, _MOST_THREADS, _MOST_CHANGES = 10, 6, 6, 30


class _Matter(NamedTuple):
    """Something that is so or not of each of these entries."""

    ids: list[str]
    is_so: Callable[[Entry], bool]
    turned: Callable[[Entry], Entry]


def settle_sequel(table: Table[Any]) -> None:
    # An earlier release played past this point without asking.
    if not table.cast.legacy or (table.replay.is_replaying and table.replay.peek(SEQUEL) is None):
        return
    legacy = table.legacy
    foes = old_foes(legacy)
    # Whoever was brought down stays down, unless the player says otherwise.
    now = legacy.entries | {each.id: _gone(each) for each in foes if each.status == "toppled"}
    dear = [each for each in living(legacy, *FRIENDS) if each.role != "bystander" or each.is_own]
    friends = [each.id for each in dear if each not in foes][:_MOST_FRIENDS]
    people = [*friends, *(each.id for each in foes[:_MOST_FOES])]
    threads = [each.id for each in legacy.all("thread") if each.status != CLOSED][-_MOST_THREADS:]
    matters = {
        "returns": _Matter(people, lambda each: not each.is_away, _turn_return),
        "knows": _Matter(people if legacy.all("hero") else [], lambda each: each.knows, _turn_knowing),
        "open": _Matter(threads, lambda each: each.status != CLOSED, _turn_thread),
    }
    matters = {name: matter for name, matter in matters.items() if matter.ids}
    for _ in range(_MOST_CHANGES if matters else 0):
        table.show(Beat("sheet", label=table.say("sequel.label"), items=_summary(table, matters, now)))
        if (name := table.choose(SEQUEL, ["keep", *matters])) == "keep":
            break
        _change(table, name, matters[name], now)
    table.cast.settle(each for each in now.values() if each != legacy.entries[each.id])
    table.legacy = Cast(table.cast.legacy.values())
    if title := title_before(table.cast):
        table.enter("sequel.follows", title)
    for thread in (now[each] for each in threads if now[each].status != CLOSED):
        table.enter("origin.record.unfinished", table.cast.introduce(thread).name)


def inherit_city(table: Table[Any], city: Entry, home_as: str = "home") -> None:
    """If it is the old city: its districts, and its places in their old order, which keeps the map still."""
    cast = table.cast
    if city.id not in cast.legacy:
        return
    for old in table.legacy.all(*["district"] * (not cast.all("district")), *PLACES, "thing"):
        cast.introduce(old, home_as if old.role == "home" else old.role)


def bring_friends(table: Table[Any], roles: Sequence[str]) -> None:
    """Those who return, and whom the origin has given no part, are there for questions to come back to."""
    for friend in old_faces(table.cast, *roles)[:_MOST_FRIENDS]:
        # In a comic, an aspect that has been left on the bench stays there.
        if friend.id not in table.cast.entries and not (friend.role == "aspect" and table.cast.all("aspect")):
            table.cast.introduce(friend, "person", suit="")


def name_district(table: Table[Any]) -> None:
    """For a game that has no map. An inherited city's districts take their turns."""
    if districts := table.cast.all("district"):
        district = districts[len(table.cast.done("felt")) % len(districts)]
        table.cast.remember("felt", where=district)
        table.narrate("sequel.district", district=district)


def _summary(table: Table[Any], matters: dict[str, _Matter], now: dict[str, Entry]) -> tuple[str, ...]:
    def line(name: str, is_so: bool) -> str:
        entries = [now[each] for each in matters[name].ids] if name in matters else []
        names = [_named(each) for each in entries if matters[name].is_so(each) == is_so]
        return table.say(f"sequel.{name}.{'these' if is_so else 'others'}", typed=", ".join(names))

    knowing = line("knows", True) if table.legacy.all("hero") else ""
    lines = (line("returns", True), line("returns", False), knowing, line("open", True))
    return tuple(filter(None, lines))


def _change(table: Table[Any], name: str, matter: _Matter, now: dict[str, Entry]) -> None:
    for _ in matter.ids:
        choices = [
            Choice(
                str(number),
                table.say(
                    f"sequel.{name}.{'yes' if matter.is_so(now[each]) else 'no'}", typed=_named(now[each])
                ),
            )
            for number, each in enumerate(matter.ids, 1)
        ]
        if (answer := table.choose("sequel.change", ["done", *choices])) == "done":
            return
        chosen = matter.ids[int(answer) - 1]
        now[chosen] = matter.turned(now[chosen])


def _named(entry: Entry) -> str:
    return f"“{clipped(entry.name, 56)}”" if entry.role == "thread" else clipped(entry.name, 40)


def _gone(entry: Entry) -> Entry:
    return entry if entry.is_away else structs.replace(entry, standing=(GONE, *entry.standing))


def _turn_return(entry: Entry) -> Entry:
    return entry.returned() if entry.is_away else _gone(entry)


def _turn_knowing(entry: Entry) -> Entry:
    others = tuple(each for each in entry.standing if each != KNOWS)
    return structs.replace(entry, standing=others + (KNOWS,) * (not entry.knows))


def _turn_thread(entry: Entry) -> Entry:
    return structs.replace(entry, status="" if entry.status == CLOSED else CLOSED)
