"""What is saved after each scene. Names and history are in the cast."""

from collections.abc import Mapping

from msgspec import Struct, field

from solo.games.power.rules.aspects import Side
from solo.games.power.rules.board import Board
from solo.games.power.rules.play import SPACES_A_PAGE


class State(Struct, forbid_unknown_fields=True):
    board: Board = field(default_factory=Board)
    # The two sides of the Struggle.
    sides: tuple[str, str] = ("", "")
    # Whose enrichment scenes come before the next conflict.
    framers: list[Side] = []
    fights: int = 0
    # The last issue to have opened. Each ends with a conflict.
    issue: int = 0
    # How many of the Plan's four parts the reader knows.
    revealed: int = 0


def begin(settings: Mapping[str, str]) -> State:
    return State(Board(spaces_a_page=SPACES_A_PAGE[settings["pace"]]))
