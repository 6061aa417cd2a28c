"""Aids for going back over what has been written: by the player, or for them."""

from solo.campaign.rewording import retell_scene, reword
from solo.engine.captions import caption_key
from solo.engine.facts import Fact
from solo.engine.page import Beat
from solo.engine.questions import Choice, Refused, Restart
from solo.session.aids.request import Request
from solo.text import one_line, quoted

_MOST_LISTED = 30
_MOST_CAPTIONS = 6
_ARROW = "=>"


def use_recover(request: Request) -> list[Beat]:
    """Words that undo took back or that were left half typed, the latest first."""
    history, question, say = request.campaign.history, request.question, request.say
    if not question.takes_words:
        raise Refused(say("seat.only_words"))
    # Notes in scenes that were undone wait for those scenes to come again.
    notes = [fact.written for fact in history.facts_after(history.open_scene)]
    everything = dict.fromkeys(reversed([*history.taken_back.values(), *notes, *request.drafts.all()]))
    typed = (request.drafts.get(question.scene, question.key) or question.draft).strip()
    if not (words := [each for each in everything if each.strip() not in ("", typed)]):
        raise Refused(say("seat.recover.none"))
    at, _ = request.numbered(len(words))
    return [Beat("draft", words[request.pick_or_list("seat.recover.which", words) if at is None else at])]


def use_revise(request: Request) -> list[Beat]:
    """Takes `old words => new words`, a number from the list with new words, or words to look for."""
    say, text = request.say, request.text
    written = [fact for fact in request.campaign.history.latest_first() if fact.written]
    old, arrow, new = (each.strip() for each in text.partition(_ARROW))
    at, rest = (None, "") if arrow else request.numbered(len(written))
    found = (
        [fact for fact in written if old.casefold() in fact.written.casefold()]
        if at is None
        else [written[at]]
    )
    if not found or (arrow and not old):
        raise Refused(say("revise.not_found", typed=quoted(old)) if written else say("revise.nothing"))
    if arrow:
        fact = next((each for each in found if old in each.written), found[0])
        start = fact.written.find(old) if old in fact.written else fact.written.lower().find(old.lower())
        words = (fact.written[:start] + new + fact.written[start + len(old) :]).strip()
    else:
        if request.ask is None and at is None:
            # Numbered as in the whole list, so that a number always means the same answer.
            return [
                Beat("tell", each.written, label=str(written.index(each) + 1))
                for each in found[:_MOST_LISTED]
            ]
        fact = found[
            request.pick_or_list("revise.which", [each.written for each in found]) if found[1:] else 0
        ]
        key = f"revise/{fact.scene}/{fact.key}"
        words = (at is not None and rest) or request.prose("revise.how", key, draft=fact.written)
    if words == fact.written:
        return request.tell("revise.same")
    if not reword(request.campaign, fact, words):
        raise Restart(say("revise.edited", typed=words))
    request.finish(f"revise/{fact.scene}/{fact.key}")
    raise Restart(say("revise.done"))


def use_caption(request: Request) -> list[Beat]:
    """Takes new words or `drop` for the last caption, after a number for one further back."""
    campaign, table, say = request.campaign, request.table, request.say
    last = (
        request.last_page if request.last_page and request.last_page.number == table.page.number - 1 else None
    )
    pages = [page for page in (last, table.page) if page]
    captions = [
        (page, at) for page in pages for at, beat in enumerate(page.beats) if beat.stock and beat.text
    ]
    if not (captions := captions[::-1][:_MOST_CAPTIONS]):
        raise Refused(say("caption.none"))
    number, words = request.numbered(len(captions))
    if number is None and not words and (captions[1:] or request.ask is None):
        number = request.pick_or_list("caption.which", [page.beats[at].text for page, at in captions])
    page, at = captions[number or 0]
    beat = page.beats[at]
    key = caption_key(beat.stock)
    if not words:
        ways = [Choice(way, say(f"caption.{way}")) for way in ("rewrite", "drop")]
        is_dropped = request.pick("caption.what", ways, typed=beat.text) == "drop"
        words = "drop" if is_dropped else request.prose("caption.how", key, draft=beat.text)
    words = "" if words.casefold() in ("drop", "none", "-") else one_line(words)
    fact = Fact(page.number, key, "caption", words, beat.stock, renames=len(table.cast.spellings))
    is_done = retell_scene(campaign, fact, beat.text, words, fact)
    request.finish(key)
    page.beats[at] = Beat(beat.kind, words, beat.label, stock=beat.stock)
    raise Restart(
        say(
            ("caption.done" if words else "caption.dropped") if is_done else "revise.edited",
            typed=words or beat.text,
        )
    )
