"""Lists of named things. Their entries are in the cast."""

from solo.engine.questions import Choice
from solo.engine.sequel import inherit_city
from solo.games.from_pack.stage import Stage
from solo.games.from_pack.views import SINGLE, label, members
from solo.story.cast import CLOSED, FRIENDS, GONE, PLACES, Entry
from solo.story.sequels import old_faces
from solo.story.typed import as_described
from solo.text import capitalised

# The tables that suggest each kind, unless the pack has its own.
_IDEAS = {
    "thing": "game.things",
    "person": "person",
    "self": "person",
    "place": "places",
    "thread": "origin.unfinished.idea",
    "hero": "hero_names",
    "city": "cities",
}
_KIN = {"person": FRIENDS, "place": PLACES}


def gain(stage: Stage, name: str) -> None:
    """If the list is full, the player gives something up for it."""
    table, cast, kept = stage.table, stage.table.cast, stage.book.rules.lists[name]
    stage.has_asked = True
    wording = stage.wording_for("gain", name)
    ideas = f"game.gain.{name}.idea" if f"game.gain.{name}.idea" in table.library else _IDEAS[kept.of]
    table.mention(title=label(table.say, "list", name))
    key = f"game.gain.{name}"
    suggestion = table.bind(key, lambda: _old_face(stage, kept.of)) if cast.legacy else None
    identify = table.identify_if_any if kept.optional else table.identify
    if suggestion and kept.of in ("hero", "city") and not table.has_answer(key):
        # To follow a story is to have said which hero and which city.
        typed: Entry | None = suggestion
    else:
        typed = identify(wording, kept.of, key=key, ideas=ideas, suggestion=suggestion)
    if typed is None:
        return
    if stage.value(name) >= kept.most and typed.id not in stage.state.lists[name]:
        table.tell("game.full", typed=label(table.say, "list", name), most=kept.most)
        lose(stage, name)
    entry = cast.introduce(typed if typed.id else as_described(typed, table.library), kept.of)
    if kept.of == "city":
        inherit_city(table, entry)
    elif entry.status == CLOSED:
        entry = cast.update(entry, status="")
    if entry.id not in stage.state.lists.setdefault(name, []):
        stage.state.lists[name].append(entry.id)
    table.mention(**{name: entry})
    note = "" if kept.of in SINGLE else entry.note
    table.enter(stage.wording_for("gained", name), ", ".join(filter(None, [entry.name, note])))


def lose(stage: Stage, name: str) -> None:
    """The player chooses which. With none to lose, the list's slot is empty."""
    table, cast = stage.table, stage.table.cast
    listed = members(stage.state, cast, name)
    if not listed:
        table.mention(**{name: None})
        return
    choices = [Choice(str(number), capitalised(each.name)) for number, each in enumerate(listed, 1)]
    table.mention(title=label(table.say, "list", name))
    wording = stage.wording_for("lose", name)
    at = int(table.choose(wording, choices, key=f"game.lose.{name}")) - 1 if listed[1:] else 0
    stage.has_asked = True
    del stage.state.lists[name][at]
    if listed[at].role == "thread":
        entry = cast.update(listed[at], status=CLOSED)
    else:
        entry = cast.update(listed[at], standing=(GONE,))
    table.mention(**{name: entry})
    table.enter(stage.wording_for("lost", name), entry.name)


def _old_face(stage: Stage, role: str) -> Entry | None:
    """From the story before, and on no list yet."""
    table = stage.table
    if role in SINGLE:
        return table.legacy.latest(role)
    listed = {each for ids in stage.state.lists.values() for each in ids}
    roles = _KIN.get(role, (role,))
    here = [each for each in table.cast.all(*roles) if each.id in table.cast.legacy and each.is_in_play]
    found = [*here, *old_faces(table.cast, *roles)]
    free = [each for each in found if each.id not in listed and each.status != CLOSED]
    # A pack's game does not track the hero's secret, so nobody who knows it is suggested.
    return next((each for each in free if not each.knows), None)
