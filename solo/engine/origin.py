"""What every game's origin asks, so that the story has something of the player's to come back to."""

from typing import Any

from solo.engine.table import Table
from solo.story.recall import open_threads
from solo.story.typed import as_described


def ask_who_matters(table: Table[Any]) -> None:
    if typed := table.identify_if_any("origin.matters", "person", ideas="origin.matters.idea"):
        person = table.cast.introduce(as_described(typed, table.library), "person")
        table.enter("origin.record.matters", ", ".join(filter(None, [person.name, person.note])))
        if person.is_away:
            table.tell("cast.taken_as_gone", typed=person.name)


def ask_what_is_unfinished(table: Table[Any]) -> None:
    wording = "origin.unfinished.more" if open_threads(table.cast) else "origin.unfinished"
    if typed := table.identify_if_any(
        wording, "thread", key="origin.unfinished", ideas="origin.unfinished.idea"
    ):
        table.enter("origin.record.unfinished", table.cast.introduce(typed).name)
