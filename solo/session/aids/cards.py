"""The aid that draws from a spare deck. It has nothing to do with the game's own cards."""

from solo.engine.cards import full_deck
from solo.engine.page import Beat
from solo.engine.questions import Refused
from solo.packs.rules.sources import TAROT, TAROT_TABLE
from solo.session.aids.request import Request

SHUFFLE = "shuffle"
_MOST = 13


def use_draw(request: Request) -> list[Beat]:
    """What is out of the deck is kept as rows that have been used, so it lasts from scene to scene."""
    replay, say, words = request.table.replay, request.say, request.text.casefold().split()
    name = TAROT if TAROT in words else "cards"
    match [word for word in words if word not in (TAROT, "card", "cards")]:
        case [] | ["a"]:
            count = 1
        case [word] if word == SHUFFLE:
            return [request.add_aside(Beat("mechanics", say("draw.shuffled")), [f"{name}/{SHUFFLE}"])]
        case [word] if word in map(str, range(1, _MOST + 1)):
            count = int(word)
        case _:
            raise Refused(say("draw.how"))
    deck = [row.text for row in request.table.library[TAROT_TABLE]] if name == TAROT else full_deck()
    marks = {card: f"{name}/{replay.used[f'{name}/{SHUFFLE}']}/{card}" for card in deck}
    left = [card for card, mark in marks.items() if not replay.used[mark]]
    if len(left) < count:
        raise Refused(
            say("draw.too_few", count=str(len(left)), typed=f"{TAROT} " * (name == TAROT) + SHUFFLE)
        )
    drawn = request.random().sample(left, count)
    beat = Beat("mechanics", ", ".join(drawn)) if name == TAROT else Beat("mechanics", cards=tuple(drawn))
    shown = request.add_aside(beat, [marks[card] for card in drawn])
    return [shown, *request.tell("draw.left", count=str(len(left) - count))]
