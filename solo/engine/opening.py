"""The word on tone, safety and setting that every game opens with."""

from collections.abc import Sequence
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


def open_with_care(table: Table[Any], options: Sequence[str | Choice] = ("begin",)) -> str:
    """Says `<game>.care`, and asks one question unless the player wants lines, veils or another world.

    `options` are the game's own ways to start. Returns the one taken.
    """
    table.tell(f"{table.game.prefix}.care")
    asides = {"limits": _ask_limits}
    if not table.game.is_from_pack:
        table.tell("world.now", typed=in_words(table.world, table.library))
        asides["world"] = _ask_world
    while (answer := table.choose("safety.ready", [*options, *asides])) in asides:
        asides.pop(answer)(table)
        if len(options) == 1 and answer == "limits":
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
