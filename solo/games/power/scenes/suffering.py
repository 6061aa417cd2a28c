"""Telling a change in Suffering."""

from solo.engine.page import Beat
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


def announce(stage: Stage, at: int, kind: str) -> None:
    """The new level after this kind of move, on screen. The journal gets them all at the scene's end."""
    table, aspect, wording = stage.table, stage.board.aspects[at], "power.suffers"
    is_pressed = aspect.is_captive and aspect.level > DEVASTATED and kind != "relieve"
    if kind == "ease" and aspect.holder == GM:
        wording = "power.suffers.eased"
    elif kind in ("raise", "ready") and is_pressed:
        wording = "power.suffers.pressed"
    elif kind in ("raise", "ready") and aspect.owner == GM and aspect.level > PRIMED:
        wording = "power.suffers.staked"
    table.tell(wording, level=table.say(f"power.level.{aspect.suffering}"), **about(stage.entry(at)))
    if is_pressed:
        table.teach("power.rule.pressed")


def record_levels(stage: Stage, before: list[Aspect]) -> None:
    table = stage.table
    levels: dict[str, list[str]] = {}
    for old, new in zip(before, stage.board.aspects, strict=True):
        if new.level != old.level:
            level = table.say(f"power.level.{new.suffering}")
            if old.is_captive and not new.is_captive:
                level = table.say("power.level.redeemed")
            elif new.level < old.level:
                level = table.say("power.level.eased", level=level)
            levels.setdefault(level, []).append(table.cast[new.id].name)
    for level, names in levels.items():
        table.show(Beat("record", ", ".join(names), label=level))


def claim_fear(stage: Stage, at: int) -> bool:
    """Whether it is time for the player's own example of how this aspect suffers. Says yes only once."""
    aspect, entry, cast = stage.board.aspects[at], stage.entry(at), stage.table.cast
    is_due = aspect.owner == HERO and RISKED <= aspect.level < DEVASTATED and bool(entry.note)
    if is_due := is_due and all(deed.who != entry.id for deed in cast.done(_FEARED)):
        cast.remember(_FEARED, entry)
    return is_due


def illustrate(stage: Stage, at: int, has_eased: bool = False, is_needed: bool = False) -> None:
    """A caption for a change that is no turning point. A small one is left to the scene's record."""
    aspect, slots = stage.board.aspects[at], stage.about(stage.entry(at))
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
