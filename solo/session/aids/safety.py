"""Aids that change what may come up: the X-card, lines, veils and packs."""

from itertools import takewhile

from msgspec import structs

from solo.campaign.rewording import is_gone, retell_scene, reword
from solo.engine.facts import Fact
from solo.engine.own_scene import OWN_SCENE
from solo.engine.page import Beat
from solo.engine.questions import Refused, Restart
from solo.session.aids.request import Request
from solo.store.entries import Change, Rewind
from solo.story.topics import complaint_about_topics, known_topics, parse_topics


def use_x(request: Request) -> list[Beat]:
    campaign, prompt = request.campaign, [fact for fact in request.table.replay.prompt if fact.rows]
    if not prompt:
        raise Refused(request.say("safety.only_prompt"))
    struck = dict.fromkeys(
        (*campaign.history.limits.struck, *(row for fact in prompt for row in fact.rows if row[0] != "@"))
    )
    campaign.save(Change(limits=structs.replace(campaign.history.limits, struck=tuple(struck))))
    campaign.forget(prompt)
    raise Restart(request.say("safety.replaced"))


def use_strike(request: Request) -> list[Beat]:
    campaign, history, say = request.campaign, request.campaign.history, request.say
    scene, key = history.open_scene, request.table.replay.open_key
    if words := history.taken_back.get((scene, key)):
        retell_scene(
            campaign,
            Fact(scene, key, "text", words),
            words,
            "",
            Rewind(scene, [(scene, key)], is_struck=True),
        )
        request.drafts.keep(scene, key, "")
        raise Restart(say("safety.struck.draft" if is_gone(campaign, words) else "safety.struck.edited"))
    answer = next((fact for fact in history.latest_first() if fact.is_answer or fact.written), None)
    if (
        answer
        and answer.kind == "name"
        and OWN_SCENE not in answer.key
        and not _was_suggested(request, answer)
    ):
        campaign.undo(is_struck=True)
        raise Restart(say("safety.struck", typed=answer.text))
    if (last := next((fact for fact in history.latest_first() if fact.written), None)) is None:
        raise Refused(say("safety.nothing_written"))
    raise Restart(
        say(
            "safety.struck" if reword(campaign, last, "") else "safety.struck.edited",
            typed=last.text if last.kind == "text" else None,
        )
    )


def use_lines(request: Request) -> list[Beat]:
    """Topics given with the command are added. Asked for, they are the whole list."""
    campaign, limits = request.campaign, request.campaign.history.limits
    before = getattr(limits, request.name)
    if request.text:
        named = parse_topics(request.text)
        topics = tuple(dict.fromkeys((*before, *named))) if named else ()
    else:
        known = ", ".join(known_topics(campaign.library))
        asked = f"{request.say('seat.topics', topics=known)} {request.say(f'seat.{request.name}.what')}"
        topics = parse_topics(request.line(asked, ", ".join(before)))
    if complaint := complaint_about_topics(set(topics) - {*limits.lines, *limits.veils}, campaign.library):
        raise Refused(complaint)
    campaign.save(Change(limits=structs.replace(limits, **{request.name: topics})))
    campaign.forget(request.table.replay.prompt)
    raise Restart(request.say("safety.set"))


use_veils = use_lines


def use_pack(request: Request) -> list[Beat]:
    pack = request.text or request.line(request.say("seat.pack.what"))
    request.campaign.add_pack(pack)
    request.campaign.forget(request.table.replay.prompt)
    raise Restart(request.say("desk.pack_added", typed=pack))


def _was_suggested(request: Request, answer: Fact) -> bool:
    facts = request.campaign.history.facts(answer.scene).values()
    before = takewhile(lambda fact: fact.key != answer.key, facts)
    # Format 1 did not record it.
    return (
        answer.is_suggested
        or not answer.value
        or any(fact.kind == "words" and fact.value == answer.value for fact in before)
    )
