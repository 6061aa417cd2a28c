"""Aids for the cast: adding to it, looking through it and changing it."""

from typing import NoReturn

from solo.engine.page import Beat
from solo.engine.questions import Choice, Question, Refused, Restart
from solo.session.aids.request import Request
from solo.story.cast import CLOSED, PLACES, SHARED_ROLES, Edit, Entry
from solo.story.editing import FIELDS, KINDS, CastEditor, kinds_for, standings_for
from solo.story.listing import GROUPS, described, group_of
from solo.story.noticing import NOTICED
from solo.story.recall import RECALLED, is_ripe, open_threads
from solo.text import quoted

_PLURALS = {"people": "person", "places": "place", "things": "thing", "threads": "thread"}


def use_add(request: Request) -> list[Beat]:
    """With only a kind, it offers the name last noticed in the prose, or a note to make a thread of."""
    say = request.say
    first, _, line = request.within(request.text).partition(" ")
    kind = _PLURALS.get(first.casefold().rstrip(":"), first.casefold().rstrip(":"))
    if kind not in KINDS:
        if request.ask is None:
            raise Refused(say("add.how", typed=quoted(first) if first else None))
        kind, line = (
            request.pick("add.kind", [Choice(each, say(f"add.kind.{each}")) for each in KINDS]),
            request.text,
        )
    if not line:
        offer = _last_note(request) if kind == "thread" else _last_noticed(request)
        line = offer if offer and request.ask is None else request.line(say(f"add.{kind}"), offer)
    _save(request, _editor(request).add(kind, request.within(line)), "add.done")


def use_cast(request: Request) -> list[Beat]:
    """Takes a name, then a field and its value. A player is asked for whatever is missing."""
    editor, cast, library, say = _editor(request), request.table.cast, request.campaign.library, request.say
    if request.text:
        entry, field, value = editor.split(request.within(request.text))
    elif not (everyone := cast.all(*SHARED_ROLES)):
        return request.tell("cast.empty")
    else:
        lines = {
            group: [described(each, library) for each in everyone if group_of(each) == group]
            for group in GROUPS
        }
        listing = [
            Beat("sheet", label=say(f"cast.{group}"), items=tuple(items))
            for group, items in lines.items()
            if items
        ]
        return [*listing, *request.tell("cast.how")]
    if not field and request.ask is None:
        return [Beat("tell", described(entry, library))]
    field = field or request.pick("cast.what", _fields_for(request, entry), typed=described(entry, library))
    _save(request, editor.change(entry, field, value or _ask_for(request, entry, field)), "cast.done")


def use_close(request: Request) -> list[Beat]:
    """Takes some of its words, or its number in the list, which has the one last raised first."""
    cast, editor = request.table.cast, _editor(request)
    raised = {deed.who: at for at, deed in enumerate(cast.done(RECALLED))}
    threads = sorted(open_threads(cast), key=lambda thread: -raised.get(thread.id, -1))
    number, words = request.numbered(len(threads))
    named = (
        [each for each in threads if words.casefold() in each.name.casefold()]
        if number is None
        else [threads[number]]
    )
    if not named:
        raise Refused(request.say("close.none", choices="; ".join(f"“{each.name}”" for each in threads)))
    is_plain = not named[1:] and (
        request.text or request.ask is None or named[0].name in request.question.text
    )
    thread = named[0 if is_plain else request.pick_or_list("close.which", [each.name for each in named])]
    request.table.replay.add_aside(Beat("record", thread.name, label=request.say("close.record")))
    # A question that offers the thread an ending is where the player will write that ending.
    keeps_question = thread.name not in request.question.text or is_ripe(cast, thread)
    request.campaign.edit_cast(
        request.table, editor.change(thread, "standing", CLOSED), keeps_question=keeps_question
    )
    raise Restart(request.say("close.done", typed=thread.name, seat_name=" ".join(thread.name.split()[:4])))


def _editor(request: Request) -> CastEditor:
    return CastEditor(request.table.cast, request.campaign.library)


def _save(request: Request, edits: list[Edit], wording: str) -> NoReturn:
    campaign = request.campaign
    campaign.edit_cast(request.table, edits)
    entry = campaign.standing().cast[edits[-1].id]
    told = [request.say(wording, typed=described(entry, campaign.library))]
    told += (
        [request.say("cast.taken_as_gone", typed=entry.name)] if edits[-1].is_new and entry.is_away else []
    )
    raise Restart(" ".join(told))


def _fields_for(request: Request, entry: Entry) -> list[Choice]:
    left_out = set() if group_of(entry) == "people" else {"short", "pronouns"}
    left_out |= set() if entry.role in PLACES and request.table.cast.all("district") else {"district"}
    left_out |= {"standing"} if len(standings_for(entry)) == 1 else set()
    left_out |= set() if kinds_for(entry) else {"kind"}
    left_out |= {"without"} if group_of(entry) in ("things", "threads") else set()
    fields = [Choice(field, request.say(f"cast.field.{field}")) for field in FIELDS if field not in left_out]
    return [*fields, Choice("", request.say("seat.back"))]


def _ask_for(request: Request, entry: Entry, field: str) -> str:
    cast = request.table.cast
    options = {
        "standing": standings_for(entry),
        "kind": kinds_for(entry),
        "number": ["singular", "plural"],
        "district": [each.name for each in cast.all("district")],
    }
    if options.get(field):
        return request.pick(
            f"cast.ask.{field}", [Choice(each, each) for each in options[field]], typed=entry.name
        )
    draft = ", ".join(entry.without) if field == "without" else getattr(entry, field, "")
    question = Question("", "name", request.say(f"cast.ask.{field}", typed=entry.name), draft=draft)
    if field == "merge":
        question.known = lambda: [
            each.name
            for each in cast.all(*SHARED_ROLES)
            if group_of(each) == group_of(entry) and each != entry
        ]
    return request.answer(question)


def _last_note(request: Request) -> str:
    notes = (fact.written for fact in request.campaign.history.latest_first() if fact.kind == "aside")
    return next(filter(None, notes), "")


def _last_noticed(request: Request) -> str:
    names = [row[1:] for row in request.table.replay.used if row.startswith(NOTICED)]
    return next((name for name in names[::-1] if not request.table.cast.named(name, *SHARED_ROLES)), "")
