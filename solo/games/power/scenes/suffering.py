"""Telling a change in Suffering."""

from solo.games.power.aspect_slots import about
from solo.games.power.rules.aspects import (
    DEVASTATED,
    GM,
    HERO,
    IMPERILED,
    PRIMED,
    RISKED,
    TRANSFORMED,
    Aspect,
)
from solo.games.power.scenes.fates import capture, transform, wreck
from solo.games.power.scenes.plot import reveal
from solo.games.power.scenes.stage import Stage

# The deed of an aspect whose example of Suffering has been used.
_FEARED = "feared"


def announce(stage: Stage, at: int) -> None:
    """The new level, on screen. The journal gets them all at the scene's end."""
    table = stage.table
    level = table.say(f"power.level.{stage.board.aspects[at].suffering}")
    table.tell("power.suffers", level=level, **about(stage.entry(at)))


def record_levels(stage: Stage, before: list[Aspect]) -> None:
    levels: dict[str, list[str]] = {}
    for old, new in zip(before, stage.board.aspects, strict=True):
        if new.level != old.level:
            level = "redeemed" if old.is_captive and not new.is_captive else new.suffering
            levels.setdefault(level, []).append(stage.table.cast[new.id].name)
    for level, names in levels.items():
        stage.table.enter(f"power.level.{level}", ", ".join(names))


def claim_fear(stage: Stage, at: int) -> bool:
    """Whether it is time for the player's own example of how this aspect suffers. Says yes only once."""
    aspect, entry, cast = stage.board.aspects[at], stage.entry(at), stage.table.cast
    is_due = aspect.owner == HERO and RISKED <= aspect.level < DEVASTATED and bool(entry.note)
    if is_due := is_due and all(deed.who != entry.id for deed in cast.done(_FEARED)):
        cast.remember(_FEARED, entry)
    return is_due


def illustrate(stage: Stage, at: int, has_eased: bool = False, is_needed: bool = False) -> None:
    """A caption for a change that is no turning point. A small one is left to the scene's record."""
    aspect, slots = stage.board.aspects[at], about(stage.entry(at))
    whose = "captive" if aspect.is_captive else aspect.owner
    what = "ease" if has_eased else "prime" if aspect.level == PRIMED else "raise"
    is_entrance = (what, whose) == ("prime", GM) and slots["is_relationship"]
    is_dire = what == "raise" and aspect.owner == HERO and aspect.level >= IMPERILED
    if what == "raise" and claim_fear(stage, at):
        stage.pencils.caption("power.feared", **slots)
    elif is_needed or is_entrance or (is_dire and at not in stage.illustrated):
        stage.illustrated.add(at)
        stage.pencils.caption(f"power.{what}.{whose}", **slots)


def turning_point(stage: Stage, at: int) -> bool:
    """Tells what it means that this aspect has just risen. False if it means nothing special."""
    aspect = stage.board.aspects[at]
    if aspect.owner == GM and aspect.level == DEVASTATED:
        wreck(stage, at)
    elif aspect.is_plan and aspect.level > stage.table.state.revealed:
        reveal(stage, aspect.level)
    elif aspect.owner == HERO and aspect.level == DEVASTATED:
        capture(stage, at)
    elif aspect.level == TRANSFORMED:
        transform(stage, at)
    else:
        return False
    return True
