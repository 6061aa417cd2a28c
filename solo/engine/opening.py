"""The word on tone, safety and setting that every game opens with."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import structs

from solo.engine.questions import Choice
from solo.engine.table import Table
from solo.story.topics import complaint_about_topics, known_topics, parse_topics
from solo.story.world import (
    as_picked,
    complaint_about_facts,
    eras_from,
    facts_in,
    facts_left,
    in_words,
    parse_facts,
    terrains_from,
    usual_world,
    world_of,
)


def open_with_care(
    table: Table[Any], options: Sequence[str | Choice] = ("begin",), **own: Callable[[Table[Any]], None]
) -> str:
    """Says `<game>.care`, and asks one question. Each aside leads back to it, with those not yet used.

    `options` are the game's ways to start, and `own` its further asides. Returns the way taken.
    """
    table.tell(f"{table.game.prefix}.care")
    asides = {**own, "limits": _ask_limits}
    if not table.game.is_from_pack:
        table.tell("world.now", typed=in_words(table.world, table.library))
        asides["world"] = _ask_world
    while (answer := table.choose("safety.ready", [*options, *asides])) in asides:
        asides.pop(answer)(table)
        # An earlier release played on from here without asking again.
        is_past = table.replay.is_replaying and table.replay.peek("safety.ready") is None
        if is_past or len(options) + len(asides) == 1:
            return "begin"
    return answer


def _ask_world(table: Table[Any]) -> None:
    world, known = world_of(table.settings).over(usual_world(table.library)), facts_in(table.library)
    era = table.choose("world.era", eras_from(world))
    terrain = table.choose("world.terrain", terrains_from(world))

    without, offered = table.chosen_world.without, ", ".join(facts_left(table.library, era, terrain))
    # A slip earns a second try, and no more: nobody is kept from their story by this.
    for _ in range(2):
        typed = parse_facts(table.name("world.without", suggestion=", ".join(without), choices=offered))
        without = tuple(each for each in typed if each in known)
        if not (complaint := complaint_about_facts(typed, table.library)):
            break
        table.tell("world.unknown", typed=complaint)
    # Only when just answered: a replay must not undo what the player has set since.
    if not table.has_answer("world.without"):
        table.limits = structs.replace(table.limits, world=as_picked(era, terrain, without))
        table.replay.scribe.limit(table.limits)
    table.tell("world.now", typed=in_words(table.world, table.library))


def _ask_limits(table: Table[Any]) -> None:
    table.tell("safety.topics", topics=", ".join(known_topics(table.library)))
    limits = table.limits
    lines = table.name("safety.lines", suggestion=", ".join(limits.lines))
    veils = table.name("safety.veils", suggestion=", ".join(limits.veils))
    if complaint := complaint_about_topics(parse_topics(f"{lines} {veils}"), table.library):
        table.tell("safety.unknown", typed=complaint)
    # Only when just answered: a replay must not undo what the player has set since.
    if not table.has_answer("safety.veils"):
        table.limits = structs.replace(limits, lines=parse_topics(lines), veils=parse_topics(veils))
        table.replay.scribe.limit(table.limits)
