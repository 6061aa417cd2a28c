"""What comes next, and where each issue of the comic begins."""

from solo.engine.table import Table
from solo.games.power.rules.play import framers
from solo.games.power.state import State


def next_scene(state: State) -> str:
    if state.board.outcome:
        return "epilogue"
    if state.issue == state.fights:
        state.framers = framers(state.board, state.fights)
    return "enrichment" if state.framers else "conflict"


def open_issue(table: Table[State]) -> None:
    """Does nothing until the last issue has had its fight."""
    state = table.state
    if state.issue == state.fights:
        state.issue += 1
        table.page.act = table.words("power.issue")
        table.tell("power.issue.opens")
