"""Aids that only look: the sheet, the map, and the rule behind a question."""

from solo.engine.page import Beat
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
