"""Telling a change in Suffering, and the turning points that some changes are."""

from functools import partial

from solo.engine.page import Beat
from solo.engine.table import Table
from solo.games.power.aspect_slots import about
from solo.games.power.records import CATEGORIES, SCALES
from solo.games.power.rules.aspects import DEVASTATED, GM, HERO, PRIMED, TRANSFORMED, Aspect
from solo.games.power.scenes.pencils import Sketch
from solo.games.power.scenes.stage import Stage
from solo.games.power.scenes.stakes import as_sentence
from solo.games.power.state import State
from solo.games.power.views import PLAN_PARTS
from solo.story.cast import Entry, Fate
from solo.text import one_line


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


def illustrate(stage: Stage, at: int, has_eased: bool = False) -> None:
    """A caption for a change that is no turning point."""
    aspect = stage.board.aspects[at]
    whose = "captive" if aspect.is_captive else aspect.owner
    what = "ease" if has_eased else "prime" if aspect.level == PRIMED else "raise"
    stage.pencils.caption(f"power.{what}.{whose}", **about(stage.entry(at)))


def turning_point(stage: Stage, at: int) -> bool:
    """Tells what it means that this aspect has just risen. False if it means nothing special."""
    table, aspect, entry = stage.table, stage.board.aspects[at], stage.entry(at)
    if aspect.owner == GM and aspect.level == DEVASTATED:
        table.cast.befall(entry, "toppled")
        if not aspect.is_key:
            stage.pencils.caption("power.wrecked", **about(entry))
    elif aspect.owner == GM and aspect.is_key and aspect.level > table.state.revealed:
        reveal(stage, aspect.level)
    elif aspect.owner == HERO and aspect.level == DEVASTATED:
        _fate(stage, at, "taken")
        table.teach("power.rule.captive.strife" if aspect.is_key else "power.rule.captive", **about(entry))
    elif aspect.level == TRANSFORMED:
        transform(stage, at)
    else:
        return False
    return True


def reveal(stage: Stage, parts: int) -> None:
    """Brings the reader's knowledge of the Plan up to this many parts."""
    table = stage.table
    plan = table.cast[stage.board.plan.id]
    for part in PLAN_PARTS[table.state.revealed : parts]:
        label = table.say("power.plan.label", words=table.say(f"power.plan.{part}"))
        sketch = stage.pencils.sketch("panel", None, label, table.vary(f"plan.{part}", [plan.data[part]]))
        sketch.keep = partial(table.cast.remember, part, plan, None)
        sketch.keep(sketch.text)
    table.state.revealed = max(parts, table.state.revealed)
    if not table.state.board.outcome:
        table.teach("power.rule.plan")


def transform(stage: Stage, at: int) -> None:
    sketch = _fate(stage, at, "becomes")
    # It goes on the sheet for good, so the player has their say first.
    stage.pencils.pause("power.pause.transformed")
    _change(stage.table, stage.entry(at), "lost", became=one_line(sketch.text))
    stage.pencils.ink()


def redeem(table: Table[State], entry: Entry) -> None:
    """What comes back is never quite what was taken, and the player says how."""
    slots = about(entry)
    table.narrate("power.redeemed", **slots)
    table.teach("power.rule.redeemed")
    ways = ["nature", "name", "type", *["scale"] * bool(entry.data["scale"])]
    way = table.choose("power.redeem", ways, **slots)
    if way == "name":
        entry = table.cast.update(
            entry, name=table.name("power.redeem.called", suggestion=entry.name, **slots)
        )
    elif way != "nature":
        options = SCALES if way == "scale" else [kind for kinds in CATEGORIES.values() for kind in kinds]
        others = [each for each in options if each != entry.data[way]]
        entry = table.cast.update(
            entry, data={**entry.data, way: table.choose(f"power.{way}", others, **slots)}
        )
        if entry.data["type"] == "conviction":
            entry = table.cast.update(entry, data={**entry.data, "scale": ""})
    became = table.name("power.redeem.became", ideas="power.redeem.became.idea", **about(entry))
    table.show(Beat("narration", as_sentence(became), is_own=True))
    _change(table, entry, "saved", became=as_sentence(became))


def _change(table: Table[State], entry: Entry, fate: Fate, became: str) -> None:
    table.cast.remember(fate, entry)
    table.cast.befall(table.cast.update(entry, data={**entry.data, "became": became}), "changed")


def _fate(stage: Stage, at: int, part: str) -> Sketch:
    """The Plan has its own words for the strife aspect."""
    table = stage.table
    plan = table.cast[stage.board.plan.id]
    planned = table.vary(f"plan.{part}", [plan.data[part]]) if stage.board.aspects[at].is_key else ""
    return stage.pencils.sketch(
        "narration", lambda: table.words(f"power.{part}", **about(stage.entry(at))), first=planned
    )
