"""Stakes: two ways for a scene to end, of which one becomes the story."""

from typing import NamedTuple

from solo.engine.table import Table
from solo.games.power.scenes.pencils import Pencils
from solo.games.power.state import State
from solo.text import capitalised


class Stakes(NamedTuple):
    text: str = ""
    is_players: bool = False


def ask_stakes(table: Table[State], wording: str, ideas: str, suggestion: str) -> Stakes:
    suggestion = suggestion or table.words(ideas)
    text = table.name(wording, ideas=ideas, suggestion=suggestion)
    return Stakes(text, text != suggestion)


def tell_outcome(pencils: Pencils, came: Stakes, missed: Stakes) -> None:
    """Stakes that did not come about stay in the journal only if the player wrote them."""
    pencils.sketch("narration", None, first=as_sentence(came.text), is_own=came.is_players)
    if missed.is_players:
        pencils.table.report("power.result.missed", words=as_sentence(missed.text))


def as_sentence(line: str) -> str:
    return capitalised(" ".join(line.split())) + "." * line[-1:].isalnum()
