"""The GM's preparation: a villain who fits this hero, and a Plan around the strife aspect."""

from msgspec import convert, structs, to_builtins

from solo.engine.page import Beat
from solo.engine.questions import Choice
from solo.engine.table import Table
from solo.games.power.aspect_slots import PLAN, ROLES
from solo.games.power.records import SCALES, Means, Plan, Scale, Villain
from solo.games.power.rules.aspects import GM, Aspect
from solo.games.power.state import State
from solo.story.cast import FOES, Entry
from solo.story.sequels import old_faces
from solo.story.typed import parse_entry
from solo.text import capitalised, clipped

MOST_OFFERS = 4
MOST_RETURNING = 4


def unleash_villain(table: Table[State]) -> None:
    board, cast = table.state.board, table.cast
    strife = cast[board.strife.id]
    villain = _choose_villain(table)
    known = next((each for each in old_faces(cast, *FOES) if each.name == villain.text), None)
    is_plural = parse_entry(villain.text, "villain", table.library).is_plural and villain.pronouns == "they"
    entry = cast.introduce(
        Entry(
            known.id if known else "", "villain", villain.text, pronouns=villain.pronouns, note=villain.note
        ),
        data=to_builtins(villain),
        is_plural=is_plural,
    )
    table.show(Beat("heading", table.words("power.heading.villain")))
    table.establish("power.villain.enters")
    table.show(Beat("speech", villain.obsession, capitalised(entry.name), is_needed=True))

    # A villain has chosen: theirs is the side that the strife aspect does not stand for.
    side = next(side for side in table.state.sides if side != strife.data["side"])
    plan = table.pick("power.plans", Plan, lambda plan: plan.type == strife.data["type"])
    data = {**to_builtins(plan), "type": PLAN, "side": side}
    his = len(board.aspects)
    board.aspects.append(
        Aspect(cast.add(ROLES[GM], table.say("power.plan.name"), pronouns="it", data=data).id, GM, True)
    )
    means = villain.aspects[: his - 1]
    while len(means) < his - 1:
        means.append(table.pick("power.means", Means))
    for each in means:
        pronouns = each.pronouns or ("it" if each.type in ("power", "origin", "identity") else "they")
        data = {"type": each.type, "scale": villain.scale, "side": side}
        board.aspects.append(Aspect(cast.add(ROLES[GM], each.text, pronouns=pronouns, data=data).id, GM))


def fits(villain: Villain, scale: Scale, sides: tuple[str, ...]) -> bool:
    """Within one step of scale, and obsessed with one of these sides, if any are given."""
    suits = not sides or not {side.casefold() for side in villain.sides}.isdisjoint(map(str.casefold, sides))
    return suits and abs(SCALES.index(villain.scale) - SCALES.index(scale)) <= 1


def _choose_villain(table: Table[State]) -> Villain:
    old_foes = old_faces(table.cast, "villain", "enemy")
    returning = sorted(old_foes, key=lambda each: each.status != "toppled")[:MOST_RETURNING]
    old = [
        Choice(
            f"back {number}", clipped(table.say("power.villain.back", names=each.name, words=each.note), 72)
        )
        for number, each in enumerate(returning, 1)
    ]
    passed: list[str] = []
    while True:
        villain = _from_gallery(table, passed)
        passed.append(villain.text)
        table.tell("power.villain.offer", names=villain.text, words=villain.note, obsession=villain.obsession)
        others = ["another"] * (len(passed) < MOST_OFFERS)
        answer = table.choose("power.villain", [*old, "face", *others, "own"], names=villain.text)
        if answer == "face":
            return villain
        if answer != "another":
            return _own_villain(table, None if answer == "own" else returning[int(answer.split()[1]) - 1])


def _from_gallery(table: Table[State], passed: list[str]) -> Villain:
    """The best fit not yet turned down: opposed to the strife aspect, or at least in its Struggle."""
    scale, sides = _scale(table), table.state.sides
    opposed = tuple(side for side in sides if side != table.cast[table.state.board.strife.id].data["side"])
    gallery = [each for each in table.records("power.villains", Villain) if each.text not in passed]
    suitable = next(
        filter(None, ([v for v in gallery if fits(v, scale, s)] for s in (opposed, sides, ()))), gallery
    )
    return table.pick("power.villains", Villain, suitable.__contains__)


def _scale(table: Table[State]) -> Scale:
    """The strife aspect's; for a Conviction, the widest that the hero has."""
    own = table.cast[table.state.board.strife.id].data["scale"]
    known = [own] if own else [entry.data["scale"] for entry in table.cast.all("aspect")]
    return next((scale for scale in reversed(SCALES) if scale in known), SCALES[0])


def _own_villain(table: Table[State], earlier: Entry | None) -> Villain:
    if earlier and "obsession" in earlier.data:
        return structs.replace(convert(earlier.data, Villain), text=earlier.name)
    person = earlier or table.identify("power.villain.name", "villain", ideas="villain_names")
    note = person.note or table.name("power.villain.who", ideas="enemies", names=person.name)
    obsession = table.name("power.villain.obsession", ideas="power.villain.obsession.idea", names=person.name)
    might = table.name("power.villain.might", ideas="power.villain.might.idea", names=person.name)
    crew = table.name("power.villain.crew", ideas="power.villain.crew.idea", names=person.name)
    aspects = [Means(might, "power"), Means(crew, "minions")]
    return Villain(person.name, _scale(table), note, obsession, aspects, person.pronouns or "they")
