"""The villain's own lines."""

from collections.abc import Sequence

from solo.engine.table import Table
from solo.games.power.scenes.stage import Stage
from solo.games.power.state import State
from solo.text import capitalised
from solo.words.library import Row


def taunt(stage: Stage, occasion: str) -> None:
    """In a fight, the villain's own taunts take turns with those that any villain could make."""
    table, villain = stage.table, stage.villain
    if table.is_quiet:
        return

    def draw() -> str:
        own = (
            villain.data.get("taunts", ())
            if occasion == "fight" and table.sometimes("own taunt", 0.6)
            else ()
        )
        return unheard(table, "taunt", own) or table.words(f"power.taunt.{occasion}")

    stage.pencils.sketch("speech", draw, capitalised(villain.name), is_needed=False)


def unheard(table: Table[State], name: str, lines: Sequence[str]) -> str:
    """One of a record's lines, or nothing once each has been used."""
    if len(lines) < 2:
        return table.vary(name, lines) if table.sometimes(name, 0.3) else ""
    fresh = [line for line in lines if not table.replay.used[Row(line).id]]
    return table.vary(name, lines) if fresh else ""
