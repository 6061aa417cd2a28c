"""What every game's origin asks, so that the story has something of the player's to come back to."""

from typing import Any

from solo.engine.table import Table
from solo.story.cast import CLOSED
from solo.story.typed import as_described


def ask_who_matters(table: Table[Any]) -> None:
    if typed := table.identify_if_any("origin.matters", "person", ideas="origin.matters.idea"):
        person = table.cast.introduce(as_described(typed, table.library), "person")
        table.enter("origin.record.matters", ", ".join(filter(None, [person.name, person.note])))
        if person.is_away:
            table.tell("cast.taken_as_gone", typed=person.name)


def ask_what_is_unfinished(table: Table[Any]) -> None:
    left = [thread for thread in table.legacy.all("thread") if thread.status != CLOSED]
    ideas = "origin.unfinished.idea"
    if typed := table.identify_if_any(
        "origin.unfinished", "thread", ideas=ideas, suggestion=left[-1] if left else None
    ):
        table.enter("origin.record.unfinished", table.cast.introduce(typed).name)
