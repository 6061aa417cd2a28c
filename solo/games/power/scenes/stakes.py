"""Stakes: two ways for a scene to end, of which one becomes the story and stays in it."""

from typing import NamedTuple

from solo.engine.page import Beat
from solo.games.power.scenes.pencils import Sketch
from solo.games.power.scenes.stage import Stage
from solo.games.power.views import CAME_TRUE
from solo.story.cast import Cast, Entry
from solo.story.quotes import without_asides
from solo.text import capitalised, one_line

# The deed of stakes that a later question has brought up.
_CAME_BACK = "came back"


class Stakes(NamedTuple):
    text: str = ""
    is_players: bool = False
    # They are the GM's, as the player has rewritten them.
    is_rewritten: bool = False


def her_stakes(sketch: Sketch | None) -> Stakes:
    return Stakes(sketch.text, sketch.is_rewritten, sketch.is_rewritten) if sketch else Stakes()


def ask_stakes(stage: Stage, wording: str, ideas: str, suggestion: str) -> Stakes:
    suggestion = suggestion or stage.table.words(ideas, **stage.at_large())
    text = stage.table.name(wording, ideas=ideas, suggestion=suggestion, **stage.at_large())
    return Stakes(stage.table.cast.respell(text), text != one_line(suggestion))


def state_stakes(stage: Stage, whose: str, stakes: Stakes) -> None:
    """For the journal alone, since the player has just seen them."""
    if text := stage.table.words(f"power.stakes.stated.{whose}", words=as_sentence(stakes.text)):
        stage.table.page.beats.append(Beat("mechanics", text))


def tell_outcome(stage: Stage, subject: Entry, came: Stakes) -> None:
    table = stage.table
    told = stage.pencils.sketch("narration", None, first=as_sentence(came.text), is_own=came.is_players)
    if came.is_players and not came.is_rewritten and (words := one_line(without_asides(told.text))):
        table.cast.remember(CAME_TRUE, subject, detail=words)


def bring_back(cast: Cast, subject: Entry | None = None, rest: int = 1) -> str:
    """The oldest of the player's stakes that came true, about this subject, and has not come up since."""
    done = {deed.detail for deed in cast.done(_CAME_BACK)}
    for deed in cast.done(CAME_TRUE):
        is_due = deed.scene + rest <= cast.scene and (subject is None or deed.who == subject.id)
        if is_due and deed.detail not in done:
            cast.remember(_CAME_BACK, detail=deed.detail)
            return cast.respell(deed.detail)
    return ""


def as_sentence(line: str) -> str:
    return capitalised(one_line(line)) + "." * line[-1:].isalnum()
