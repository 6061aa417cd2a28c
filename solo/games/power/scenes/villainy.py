"""The GM's preparation: a villain who fits this hero, and a Plan around the strife aspect."""

import re

from msgspec import convert, structs, to_builtins

from solo.engine.page import Beat
from solo.engine.questions import Choice
from solo.engine.table import Table
from solo.games.power.aspect_slots import PLAN, ROLES, is_many
from solo.games.power.records import SCALES, Means, Scale, Villain, category_of
from solo.games.power.rules.aspects import GM, Aspect
from solo.games.power.scenes.plot import make_plan
from solo.games.power.state import State
from solo.story.cast import FOES, Entry
from solo.story.sequels import old_faces
from solo.story.typed import parse_entry
from solo.text import capitalised, clipped

MOST_OFFERS = 4
MOST_RETURNING = 4
# In the gallery, so that an automated player cannot loop for ever.
MOST_LOOKS = 30
_CROWD = re.compile(r"(?:men|people|folk|children|police)\b")


def unleash_villain(table: Table[State]) -> None:
    board, cast = table.state.board, table.cast
    strife = cast[board.strife.id]
    villain, is_own = _choose_villain(table)
    known = next((each for each in old_faces(cast, *FOES, or_away=True) if each.name == villain.text), None)
    is_plural = parse_entry(villain.text, "villain", table.library).is_plural and villain.pronouns == "they"
    entry = cast.introduce(
        Entry(
            known.id if known else "", "villain", villain.text, pronouns=villain.pronouns, note=villain.note
        ),
        data=to_builtins(villain),
        is_plural=is_plural,
        is_own=is_own,
    )
    table.show(Beat("heading", table.words("power.heading.villain")))
    if known:
        table.establish("power.villain.returns")
        table.write("power.villain.return")
    else:
        table.establish("power.villain.enters")
    if not (known and "obsession" in known.data):
        table.show(Beat("speech", villain.obsession, capitalised(entry.name), is_needed=True, is_own=is_own))

    # With the Plan, she has as many aspects as he has.
    wanted = len(board.aspects) - 1
    means = villain.aspects[:wanted]
    while len(means) < wanted:
        stock = table.pick("power.means", Means, lambda each: each not in means)
        typed = table.name("power.villain.more", suggestion=stock.text) if is_own else stock.text
        means.append(stock if typed == stock.text else _typed_means(table, typed))
    # The villain takes the side of the Struggle that the strife aspect does not.
    side = next(side for side in table.state.sides if side != strife.data["side"])
    data = {**to_builtins(make_plan(table, villain, is_own)), "type": PLAN, "side": side}
    board.aspects.append(
        Aspect(cast.add(ROLES[GM], table.say("power.plan.name"), pronouns="it", data=data).id, GM, True)
    )
    for each in means:
        is_thing = category_of(each.type) == "asset"
        pronouns = each.pronouns or ("it" if is_thing else "they")
        is_plural = is_thing and is_many(each.text, table.library)
        data = {"type": each.type, "scale": villain.scale, "side": side}
        added = cast.add(ROLES[GM], each.text, pronouns=pronouns, is_plural=is_plural, data=data)
        board.aspects.append(Aspect(added.id, GM))


def is_match(villain: Villain, scale: Scale, sides: tuple[str, ...]) -> bool:
    """Within one step of scale, and obsessed with one of these sides, if any are given."""
    suits = not sides or not {side.casefold() for side in villain.sides}.isdisjoint(map(str.casefold, sides))
    return suits and abs(SCALES.index(villain.scale) - SCALES.index(scale)) <= 1


def _choose_villain(table: Table[State]) -> tuple[Villain, bool]:
    """Returns the villain, and whether they are the player's own."""
    old_foes = sorted(
        old_faces(table.cast, "villain", "enemy", or_away=True), key=lambda each: each.status != "toppled"
    )
    old = [Choice(f"back {number}", _label(table, each)) for number, each in enumerate(old_foes, 1)]
    # Those who are staying gone wait in the gallery.
    back = [choice for choice, foe in zip(old, old_foes, strict=True) if not foe.is_away][:MOST_RETURNING]
    # After a story of this kind a new face comes first, and after another game one of its foes.
    is_series = any("obsession" in each.data for each in old_foes)
    passed, offers = [each.name for each in old_foes], 0
    while True:
        villain, offers = _from_gallery(table, passed), offers + 1
        passed.append(villain.text)
        table.tell(
            "power.villain.offer",
            names=villain.text,
            words=villain.note,
            obsession=villain.obsession,
            several=bool(back) and not is_series,
        )
        options: list[str | Choice] = [*back, *["another"] * (offers < MOST_OFFERS), "gallery", "own"]
        options.insert(0 if is_series else len(back), "face")
        answer = table.choose("power.villain", options, names=villain.text)
        if answer == "gallery":
            if isinstance(found := _browse(table, old, old_foes), Villain):
                return found, False
            answer = found
        if answer == "face":
            return villain, False
        if answer == "own":
            return _own_villain(table, None), True
        if answer != "another":
            earlier = old_foes[int(answer.split()[1]) - 1]
            if "obsession" not in earlier.data:
                return _own_villain(table, earlier), True
            villain = structs.replace(convert(earlier.data, Villain), text=earlier.name, needs=[])
            return villain, earlier.is_own


def _browse(table: Table[State], old: list[Choice], old_foes: list[Entry]) -> Villain | str:
    """The rogues' gallery: the hero's old foes, then the GM's own. Returns a choice of the menu above."""
    names = {each.name for each in old_foes}
    hers = [each for each in table.offered("power.villains", Villain) if each.text not in names]
    new = [
        Choice(
            f"new {number}",
            clipped(table.say("power.origin.who.ready", title=each.text, words=each.note), 72),
        )
        for number, each in enumerate(hers, 1)
    ]
    for _ in range(MOST_LOOKS):
        answer = table.choose("power.gallery", [*old, *new], is_narrowing=True)
        kind, number = answer.split()
        if kind == "new":
            villain = hers[int(number) - 1]
            name, note, data = villain.text, villain.note, to_builtins(villain)
        else:
            name, note, data = (foe := old_foes[int(number) - 1]).name, foe.note, foe.data
        means = ", ".join(each["text"] for each in data.get("aspects", ()))
        table.tell("power.gallery.file", names=name, words=note, obsession=data.get("obsession"), means=means)
        if table.choose("power.gallery.take", ["take", "look"], names=name, is_narrowing=True) == "take":
            break
    return villain if kind == "new" else answer


def _label(table: Table[State], foe: Entry) -> str:
    outcome = foe.data.get("outcome")
    words = table.say(f"power.gallery.{outcome}") if outcome else foe.note
    return clipped(table.say("power.villain.back", names=foe.name, words=words), 72)


def _from_gallery(table: Table[State], passed: list[str]) -> Villain:
    """The best fit not yet turned down: opposed to the strife aspect, or at least in its Struggle."""
    scale, sides = _scale(table), table.state.sides
    opposed = tuple(side for side in sides if side != table.cast[table.state.board.strife.id].data["side"])
    gallery = [each for each in table.records("power.villains", Villain) if each.text not in passed]
    suitable = next(
        filter(None, ([v for v in gallery if is_match(v, scale, s)] for s in (opposed, sides, ()))), gallery
    )
    return table.pick("power.villains", Villain, suitable.__contains__)


def _scale(table: Table[State]) -> Scale:
    """The strife aspect's; for a Conviction, the widest that the hero has."""
    own = table.cast[table.state.board.strife.id].data["scale"]
    known = [own] if own else [entry.data["scale"] for entry in table.cast.all("aspect")]
    return next((scale for scale in reversed(SCALES) if scale in known), SCALES[0])


def _own_villain(table: Table[State], earlier: Entry | None) -> Villain:
    person = earlier or table.identify("power.villain.name", "villain", ideas="villain_names")
    note = person.note or table.name("power.villain.who", ideas="enemies", names=person.name)
    obsession = table.name("power.villain.obsession", ideas="power.villain.obsession.idea", names=person.name)
    might = table.name("power.villain.might", ideas="power.villain.might.idea", names=person.name)
    crew = table.name("power.villain.crew", ideas="power.villain.crew.idea", names=person.name)
    aspects = [Means(might, "power"), _typed_means(table, crew, is_people=True)]
    return Villain(person.name, _scale(table), note, obsession, aspects, person.pronouns or "they")


def _typed_means(table: Table[State], line: str, is_people: bool = False) -> Means:
    """Pronouns make it one person."""
    entry = parse_entry(line, "person", table.library)
    if entry.pronouns not in ("", "it") and not entry.is_plural:
        return Means(entry.name, "lieutenant", entry.pronouns)
    # "the Night Staff" and "the men in grey gloves", but not "the overseer".
    is_band = entry.name[:1].islower() and (not entry.name.islower() or _CROWD.search(entry.name))
    if is_people and (entry.is_plural or is_band or is_many(entry.name, table.library)):
        return Means(entry.name, "minions")
    return Means(entry.name, "lieutenant" if is_people else "power")
