"""Aids that add to the story beside the open question: ideas, the oracle, rolls, notes and the like."""

from collections import Counter
from unicodedata import normalize

from solo.engine.facts import Fact
from solo.engine.own_scene import KIND, OWN_SCENE
from solo.engine.page import Beat, BeatKind
from solo.engine.questions import Choice, Refused, Restart
from solo.packs.rolls import rolls_of
from solo.session.aids.request import Request
from solo.text import one_line
from solo.words.wording import Say

# The chance of a yes, in the order in which they are offered.
ODDS = {"even": 0.5, "likely": 0.75, "unlikely": 0.25, "certain": 0.9, "remote": 0.1}


def use_inspire(request: Request) -> list[Beat]:
    question, say = request.question, request.say
    if idea := question.inspire():
        return [Beat("idea", idea) if question.takes_words else Beat("tell", idea, say("seat.hint"))]
    if question.kind == "text" and (spark := request.table.spark()):
        return [Beat("tell", spark, say("seat.spark"))]
    return request.tell("seat.no_idea" if question.takes_words else "seat.no_hint")


def use_oracle(request: Request) -> list[Beat]:
    """Takes `likely Is it locked?`, or asks for what is missing."""
    say = request.say
    odds, asked = _odds_in(request.text, say)
    asked = asked or request.line(request.say("seat.oracle.question"))
    odds = odds or request.pick("seat.oracle.odds", [Choice(name, say(f"seat.odds.{name}")) for name in ODDS])
    # The outer fifth of a yes or a no is emphatic, and the inner fifth has a catch.
    roll, chance = request.random().random(), ODDS[odds]
    answer, margin = ("yes", 1 - roll / chance) if roll < chance else ("no", (roll - chance) / (1 - chance))
    twist = ".and" if margin > 0.8 else ".but" if margin < 0.2 else ""
    asked = say(f"oracle.asked.{odds}", typed=one_line(asked))
    return [request.add_aside(Beat("oracle", say(f"oracle.{answer}{twist}"), question=asked))]


def _odds_in(text: str, say: Say) -> tuple[str, str]:
    """The odds that the text opens with, by their id or in the packs' words, and the rest of it."""
    spellings = {
        tuple(filter(None, map(_bare, words.split()))): odds
        for odds in ODDS
        for words in (odds, say(f"oracle.asked.{odds}", typed=" "), say(f"seat.odds.{odds}"))
    }
    for words in sorted(filter(None, spellings), key=len, reverse=True):
        typed = text.split(maxsplit=len(words))
        if tuple(map(_bare, typed[: len(words)])) == words:
            return spellings[words], "".join(typed[len(words) :]).lstrip(":, ")
    return text and "even", text


def _bare(word: str) -> str:
    """Without capitals, accents or punctuation."""
    return "".join(filter(str.isalnum, normalize("NFKD", word.casefold())))


def use_roll(request: Request) -> list[Beat]:
    table, what = request.table, request.text or request.line(request.say("seat.roll.what"))
    used = Counter(table.replay.used)
    result = next(
        rolls_of(what, table.library, request.random(), used, table.story(), table.limits, table.lacks())
    )
    beat = Beat("oracle", result, question=request.say("oracle.rolled", typed=one_line(what)))
    return [request.add_aside(beat, list((used - table.replay.used).elements()))]


def use_note(request: Request) -> list[Beat]:
    return _written(request, "note", request.say("seat.note"))


def use_think(request: Request) -> list[Beat]:
    return _written(request, "thought", request.table.thinker())


def _written(request: Request, kind: BeatKind, label: str) -> list[Beat]:
    words = request.text or request.prose(f"seat.{kind}.what", kind)
    beat = request.add_aside(Beat(kind, words, label))
    if not request.text:
        request.finish(kind)
    return [beat]


def use_scene(request: Request) -> list[Beat]:
    """The text is its title."""
    table, title = request.table, one_line(request.text)
    if table.page.kind == KIND:
        raise Refused(request.say("own.open"))
    at = table.replay.open_key + OWN_SCENE
    number = 1 + sum(key.startswith(at) for key in request.campaign.history.facts(table.page.number))
    request.campaign.save(
        Fact(table.page.number, f"{at}{number}", "name", request.within(title), request.say("own.opens"))
    )
    raise Restart
