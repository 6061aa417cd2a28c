"""Aids for going back over what has been written."""

from solo.engine.page import Beat
from solo.engine.questions import Choice, Refused
from solo.session.aids.request import Request
from solo.text import shortened


def use_recover(request: Request) -> list[Beat]:
    """Words that undo took back or that were left half typed, the latest first."""
    history, question, say = request.campaign.history, request.question, request.say
    if not question.takes_words:
        raise Refused(say("seat.only_words"))
    # Notes in scenes that were undone wait for those scenes to come again.
    notes = [fact.written for fact in history.facts_after(history.open_scene)]
    everything = dict.fromkeys(reversed([*history.taken_back.values(), *notes, *request.drafts.all()]))
    typed = (request.drafts.get(question.scene, question.key) or question.draft).strip()
    words = {
        str(at): text
        for at, text in enumerate((each for each in everything if each.strip() not in ("", typed)), 1)
    }
    if not words:
        raise Refused(say("seat.recover.none"))
    if request.text not in words and request.ask is None:
        return [Beat("tell", text, label=number) for number, text in words.items()]
    choices = [
        *(Choice(number, shortened(text, 130)) for number, text in words.items()),
        Choice("", say("seat.back")),
    ]
    return [Beat("draft", words.get(request.text) or words[request.pick("seat.recover.which", choices)])]
