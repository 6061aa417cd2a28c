"""The Origin: a hero ready-made or made here, the villain who comes for them, and the first hands."""

from functools import partial

from solo.engine.opening import open_with_care
from solo.engine.origin import ask_what_is_unfinished
from solo.engine.page import Beat
from solo.engine.questions import Choice
from solo.engine.sequel import bring_friends, inherit_city, settle_sequel
from solo.engine.table import Table
from solo.games.power.aspect_slots import description_of, spoken
from solo.games.power.records import ReadyHero
from solo.games.power.rules.aspects import HERO, Aspect
from solo.games.power.rules.piles import deal_hands
from solo.games.power.scenes.making import add_aspect, ask_hero, ask_life, is_plural_asset, two_sides
from solo.games.power.scenes.order import next_scene
from solo.games.power.scenes.series import can_carry_on, carry_on
from solo.games.power.scenes.villainy import unleash_villain
from solo.games.power.state import State
from solo.story.cast import CLOSE_FRIENDS, Cast, Entry
from solo.story.heroes import make_hero
from solo.story.typed import parse_entry
from solo.text import capitalised, clipped
from solo.words.slots import Value

# Round figures for the medians in docs/power.md.
_USUAL_SCENES = {"annual": 30, "long": 40}


def origin(table: Table[State]) -> str:
    table.begin("origin")
    open_with_care(table)
    settle_sequel(table)
    ready = table.offered("power.heroes", ReadyHero)
    choices = [
        Choice(
            str(number), clipped(table.say("power.origin.who.ready", title=hero.text, words=hero.note), 72)
        )
        for number, hero in enumerate(ready, 1)
    ]
    earlier = table.legacy.latest("hero")
    own = Choice("own", table.say("power.origin.who.own", names=earlier.name if earlier else None))
    choices = [own, *choices] if earlier else [*choices, own]
    is_series = can_carry_on(table.legacy)
    if earlier and not is_series:
        choices.append(Choice("new", table.say("power.origin.who.new")))
    if earlier and is_series:
        on = Choice(
            "on", table.say("power.origin.who.on", names=earlier.name, count=earlier.data["issues"] + 1)
        )
        choices[:1] = [on, Choice("own", table.say("power.origin.who.afresh"))]
    answer, back_issues = table.choose("power.origin.who", choices), ""
    if answer == "on":
        carry_on(table)
    elif answer in ("own", "new"):
        ask_hero(
            table,
            table.legacy if answer == "own" else Cast(),
            is_same=answer == "own" and bool(earlier) and not is_series,
        )
    else:
        back_issues = _take(table, ready[int(answer) - 1])
    inherit_city(table, table.cast.all("city")[-1])
    if table.cast.all("hero")[-1].id in table.cast.legacy:
        bring_friends(table, CLOSE_FRIENDS)

    table.page.title = table.words("power.title.sequel" if answer == "on" else "power.title.origin")
    _introduce(table, is_sequel=answer == "on")
    if back_issues:
        table.show(Beat("heading", table.words("power.heading.back_issues")))
        table.show(Beat("narration", table.vary("back issues", [back_issues]), is_needed=True))
    wording = "power.back_issues.since" if answer == "on" else "power.back_issues"
    table.write("power.back_issues.more" if back_issues else wording, is_essential=True)
    ask_what_is_unfinished(table)
    unleash_villain(table)
    deal_hands(table.state.board, partial(table.deal, "card"))
    table.teach("power.rule.goal", count=_USUAL_SCENES[table.settings["pace"]])
    return next_scene(table.state)


def _take(table: Table[State], hero: ReadyHero) -> str:
    make_hero(
        table.cast,
        Entry("", "hero", hero.text, note=hero.note, data={"moves": hero.moves}),
        parse_entry(hero.person, "self", table.library),
    )
    table.cast.add("city", hero.city)
    table.state.sides = one, other = two_sides(table, *hero.sides)
    entries = []
    for trait in hero.aspects[: int(table.settings["aspects"])]:
        side = one if trait.side.casefold() == one.casefold() else other
        is_plural = is_plural_asset(table, trait.name, trait.type)
        entry = Entry("", "", trait.name, pronouns=trait.pronouns, note=trait.suffering, is_plural=is_plural)
        entries.append(add_aspect(table, entry, trait.type, trait.scale, side))
    entries += ask_life(table, entries)
    table.state.board.aspects += [Aspect(entry.id, HERO, is_key=entry is entries[0]) for entry in entries]
    return hero.back_issues


def _introduce(table: Table[State], is_sequel: bool) -> None:
    one, other = table.state.sides
    hero = table.cast.all("hero")[-1]
    table.establish(
        "power.origin.sequel" if is_sequel else "power.origin.hero",
        side=one,
        other_side=other,
        # A hero from Crisis may be described only by who is under the mask, which comes next.
        words="" if table.cast.all("self")[-1].name in hero.note else description_of(hero),
    )
    for side in table.state.sides:
        entries = [entry for entry in table.cast.all("aspect") if entry.data["side"] == side]
        slots: list[dict[str, Value]] = [
            {
                "aspect": entry if entry.short else spoken(entry),
                "described": (entry.data.get("became") or entry.data.get("described", "")).rstrip("."),
                "type": table.say(f"power.type.{entry.data['type']}"),
            }
            for entry in entries
        ]
        items = tuple(table.say("power.origin.aspect", **each) for each in slots)
        table.show(Beat("recital", label=table.say("power.sheet.side", side=side), items=items))
        for each in (each for each in slots if each["described"]):
            table.show(Beat("narration", table.say("power.origin.described", **each), is_own=True))
    old = table.legacy.all("hero")[-1].data.get("moves", ()) if is_sequel else ()
    if moves := [move for move in hero.data.get("moves", ()) if move not in old]:
        table.show(
            Beat("recital", label=table.say("power.origin.moves"), items=tuple(map(capitalised, moves)))
        )
    table.establish("power.origin.strife")
