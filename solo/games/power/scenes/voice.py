"""The villain's own lines."""

from collections.abc import Sequence

from solo.engine.table import Table
from solo.games.power.scenes.stage import Stage
from solo.games.power.state import State
from solo.text import capitalised
from solo.words.library import Row
from solo.words.slots import Value


def taunt(stage: Stage, occasion: str) -> None:
    """In a fight, the villain's own taunts take turns with those that any villain could make."""
    table, villain, slots = stage.table, stage.villain, stage.at_large()
    if table.is_quiet:
        return
    # Nobody speaks of a motto as a thing to be held or spent.
    slots |= dict.fromkeys(stage.mottoes())

    def draw() -> str:
        is_own = occasion == "fight" and table.sometimes("own taunt", 0.6)
        own = villain.data.get("taunts", ()) if is_own else ()
        return unheard(table, "taunt", own, **slots) or table.words(f"power.taunt.{occasion}", **slots)

    stage.pencils.sketch("speech", draw, capitalised(table.cast[villain.id].name), is_needed=False)


def unheard(table: Table[State], name: str, lines: Sequence[str], /, **slots: Value) -> str:
    """One of a record's lines, or nothing once each has been used, in this story or the one before."""
    fresh = [line for line in lines if not table.replay.used[Row(line).id] and Row(line).id not in table.seen]
    if len(lines) < 2:
        return table.vary(name, fresh, **slots) if table.sometimes(name, 0.3) else ""
    # The spent ones are listed too, since a row is counted only when it was chosen from among others.
    said = table.vary(name, lines, **slots) if fresh else ""
    return said if any(table.replay.used[Row(line).id] for line in fresh) else ""
