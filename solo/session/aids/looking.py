"""Aids that only look: the sheet, the map, the journal, and the rule behind a question."""

from solo.engine.page import Beat
from solo.engine.questions import Refused
from solo.engine.sheet import section_beats
from solo.pictures.listing import listing
from solo.session.aids.request import Request


def use_sheet(request: Request) -> list[Beat]:
    return section_beats(request.campaign.sheet(request.table), request.say) or request.tell("seat.no_sheet")


def use_map(request: Request) -> list[Beat]:
    if not (picture := request.campaign.picture(request.table)):
        return request.tell("seat.no_map")
    return [Beat("picture", items=tuple(listing(picture, request.say)), data={"picture": picture})]


def use_why(request: Request) -> list[Beat]:
    return [Beat("rule", rule) for rule in request.question.why] or request.tell("seat.no_why")


def use_read(request: Request) -> list[Beat]:
    """The whole journal, or with a number, that many of its last scenes."""
    from rich.console import Console

    from solo.export.book import Manuscript
    from solo.export.reader import read_book
    from solo.export.terminal import Pages

    campaign, text = request.campaign, request.text
    if text and not (text.isdecimal() and len(text) < 9 and int(text)):
        raise Refused(request.say("read.how"))
    book = read_book(Manuscript(campaign.name, campaign.folder, campaign.text()), is_private=True)
    book.parts = [part for part in book.parts if part.kind == "scene"][-int(text) :] if text else book.parts
    return [Beat("journal", Pages(Console(), is_plain=True).text(book).plain)]
