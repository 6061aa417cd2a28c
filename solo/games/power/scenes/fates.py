"""What can befall an aspect: it is wrecked, taken, Transformed or Redeemed. So can the hero's life be."""

from solo.engine.page import Beat
from solo.engine.questions import Choice
from solo.engine.table import Table
from solo.games.power.aspect_slots import about, category, is_many
from solo.games.power.records import CATEGORIES, SCALES
from solo.games.power.scenes.directing import bring_in
from solo.games.power.scenes.pencils import unasked
from solo.games.power.scenes.plot import planned
from solo.games.power.scenes.stage import Stage
from solo.games.power.scenes.stakes import as_sentence
from solo.games.power.state import State
from solo.story.cast import Entry, Fate
from solo.text import one_line

# What the aspect that is the hero's life can mean: death when it is taken, or when its fate is settled.
RETURNS, FINAL = "returns", "final"


def wreck(stage: Stage, at: int) -> None:
    table, entry = stage.table, stage.entry(at)
    table.cast.befall(entry, "toppled")
    is_plan = stage.board.aspects[at].is_plan
    if not is_plan and not table.write("power.wreck", key="power.hurt", voice="hero", **about(entry)):
        stage.pencils.caption("power.wrecked", **about(entry))


def capture(stage: Stage, at: int) -> None:
    """A scene in itself. The condition that the player names holds until the aspect's fate is settled."""
    table, entry, aspect = stage.table, stage.entry(at), stage.board.aspects[at]
    slots, life = about(entry), entry.data.get("life")
    table.cast.remember("taken", entry)
    if any(beat.kind in ("narration", "prose", "panel") for beat in table.page.beats):
        table.show(Beat("heading", table.words("power.heading.taken", **slots)))
    table.teach("power.rule.captive.strife" if aspect.is_key else "power.rule.captive", **slots)
    if life == RETURNS:
        _die(stage, entry, "power.death.taken")
    else:
        stock = planned(stage, "taken") if aspect.is_key else ""
        wording = "power.doom" if life else "power.capture"
        if not table.write(wording, key="power.capture", first_idea=stock, set_as=unasked, **slots):
            stage.pencils.sketch("narration", lambda: table.words("power.taken", **slots), first=stock)
    if life:
        condition = table.words(f"power.condition.{life}")
    else:
        ideas = f"power.condition.{category(entry)}"
        offered = one_line(table.words(ideas, **slots))
        condition = table.name("power.condition", ideas=ideas, suggestion=offered, **slots).rstrip(".")
        told = table.say("power.condition.told", **slots | {"condition": condition})
        table.show(Beat("narration", as_sentence(told), is_needed=True, is_own=condition != offered))
    entry = table.cast.update(entry, data=stage.entry(at).data | {"condition": condition})
    if table.mentioned.get("aspect") == slots["aspect"]:
        table.mention(**about(entry), is_captive=True)


def transform(stage: Stage, at: int) -> None:
    """The villain has changed it for good, and the player says how."""
    table, entry = stage.table, stage.entry(at)
    if "life" in entry.data:
        _settle_life(stage, entry, "lost")
        return
    stock = planned(stage, "becomes") if stage.board.aspects[at].is_key else ""
    altered = _altered(table, entry, "power.transform")
    # The Plan's words are about the aspect as it was.
    stock = stock if altered == entry else ""
    _ask_what_it_became(table, altered, "lost", "power.transform.became", "power.becomes", stock)


def redeem(stage: Stage, at: int) -> None:
    """What comes back is never quite what was taken, and the player says how."""
    table, entry = stage.table, stage.entry(at)
    if "life" in entry.data:
        _settle_life(stage, entry, "saved")
        return
    if not table.write("power.rescue", key="power.hurt", voice="hero", **about(entry)):
        table.narrate("power.redeemed", **about(entry))
    table.teach("power.rule.redeemed")
    entry = _altered(table, entry, "power.redeem")
    _ask_what_it_became(table, entry, "saved", "power.redeem.became", "power.redeem.became.idea")


def _ask_what_it_became(
    table: Table[State], entry: Entry, fate: Fate, wording: str, ideas: str, stock: str = ""
) -> None:
    stock = one_line(stock or table.words(ideas, **about(entry)))
    became = table.name(wording, ideas=ideas, suggestion=stock, **about(entry))
    table.show(Beat("narration", as_sentence(became), is_needed=True, is_own=became != stock))
    _record_fate(table, entry, fate, became)


def _altered(table: Table[State], entry: Entry, wording: str) -> Entry:
    """With a new name, type or scale, if the player wants one."""
    slots = about(entry)
    ways = ["nature", "name", "type", *["scale"] * bool(entry.data["scale"])]
    way = table.choose(wording, [Choice(way, table.words(f"power.redeem.{way}")) for way in ways], **slots)
    if way == "name":
        name = table.name("power.redeem.called", suggestion=entry.name, **slots)
        is_plural = is_many(name, table.library) if category(entry) == "asset" else entry.is_plural
        return table.cast.update(entry, name=name, short="", is_plural=is_plural)
    if way == "nature":
        return entry
    options = SCALES if way == "scale" else [kind for kinds in CATEGORIES.values() for kind in kinds]
    choices = [Choice(each, table.words(f"power.{way}.{each}", **slots)) for each in options]
    others = [each for each in choices if each.value != entry.data[way]]
    data = entry.data | {way: table.choose(f"power.{way}", others, is_narrowing=True, **slots)}
    # A Conviction has no scale, and anything else has one.
    scale = "" if data["type"] == "conviction" else data["scale"] or SCALES[0]
    return table.cast.update(entry, data=data | {"scale": scale})


def _record_fate(table: Table[State], entry: Entry, fate: Fate, became: str) -> None:
    table.cast.remember(fate, entry)
    # How it was held is out of date. So is its description, except as a way to tell who is who.
    data = dict(table.cast[entry.id].data)
    data.pop("condition", None)
    if described := data.pop("described", ""):
        data["once"] = described
    table.cast.befall(table.cast.update(entry, data=data | {"became": as_sentence(became)}), "changed")


def _settle_life(stage: Stage, life: Entry, fate: Fate) -> None:
    table, cast = stage.table, stage.table.cast
    how = "redeemed" if fate == "saved" else "transformed"
    if life.data["life"] == FINAL:
        _die(stage, life, f"power.death.{how}")
        _record_fate(table, life, fate, table.words(f"power.death.{how}.told"))
        return
    cast.update(cast.all("self")[0], status="")
    cast.update(life, data=life.data | {"heir": ""})
    if not table.write(f"power.rebirth.{how}", key="power.life.after", is_essential=True):
        table.establish("power.rebirth.told")
    _record_fate(table, life, fate, table.words(f"power.rebirth.{how}.told"))


def _die(stage: Stage, life: Entry, wording: str) -> None:
    """If the story goes on, somebody takes up the mask."""
    table, cast = stage.table, stage.table.cast
    if not table.write(wording, key="power.life.after", is_essential=True):
        table.establish("power.death.told")
    dead = cast.befall(cast.all("self")[0], "lost")
    if stage.board.outcome:
        return
    heir = bring_in(cast, table.identify("power.heir", "person", names=dead.name))
    cast.update(life, data=cast[life.id].data | {"heir": heir.id})
    table.establish("power.heir.told")
