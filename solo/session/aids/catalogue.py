"""The aids by name. Every seat reaches them through `Aids.use`."""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Any, NamedTuple

from solo.campaign.campaign import Campaign
from solo.engine.page import Beat, Page
from solo.engine.questions import Question, Quit, Refused, Undo
from solo.engine.table import Table
from solo.errors import SoloError, Unsaved, did_you_mean
from solo.session.aids.request import Ask, Listed, Request
from solo.store.scratch import Drafts
from solo.text import one_line
from solo.words.wording import Say


class Aid(NamedTuple):
    # The module here whose `use_<name>` does it. It is imported when it is first wanted.
    module: str
    # Its key in the terminal's menu.
    letter: str
    takes_text: bool = False


AIDS = {
    "inspire": Aid("asides", "i"),
    "oracle": Aid("asides", "o", True),
    "roll": Aid("asides", "r", True),
    "draw": Aid("cards", "+", True),
    "note": Aid("asides", "n", True),
    "think": Aid("asides", "d", True),
    "cast": Aid("casting", "c", True),
    "add": Aid("casting", "a", True),
    "close": Aid("casting", "z", True),
    "scene": Aid("asides", "y", True),
    "caption": Aid("second_thoughts", "t", True),
    "revise": Aid("second_thoughts", "g", True),
    "read": Aid("looking", "j", True),
    "sheet": Aid("looking", "s"),
    "map": Aid("looking", "m"),
    "why": Aid("looking", "w"),
    # The seat's own, since it needs a screen.
    "edit": Aid("", "e"),
    "undo": Aid("catalogue", "u"),
    "recover": Aid("second_thoughts", "b", True),
    "x": Aid("safety", "x"),
    "strike": Aid("safety", "k"),
    "lines": Aid("safety", "l", True),
    "veils": Aid("safety", "v", True),
    "world": Aid("world", "f", True),
    "pack": Aid("safety", "p", True),
    "help": Aid("catalogue", "h"),
    "aids": Aid("catalogue", "."),
    "quit": Aid("catalogue", "q"),
}
# All that help shows a person at first. The last leads to the rest.
FIRST_AIDS = ("inspire", "why", "sheet", "undo", "oracle", "add", "caption", "x", "help", "aids")
ALIASES = {
    **{"?": "help", "h": "help", "i": "inspire", "idea": "inspire", "hint": "inspire", "ask": "oracle"},
    **{"editor": "edit", "dice": "roll", "status": "sheet", "rule": "why", "rules": "why", "back": "undo"},
    **{"q": "quit", "exit": "quit", "xcard": "x", "x-card": "x", "line": "lines", "veil": "veils"},
    **{"who": "cast", "rename": "cast", "captions": "caption", "journal": "read", "rewrite": "revise"},
    **{"thought": "think", "balloon": "think", "discards": "sheet", "era": "world", "terrain": "world"},
}


class Command(NamedTuple):
    name: str
    text: str = ""

    @classmethod
    def typed(cls, name: str, text: str) -> "Command":
        return cls(ALIASES.get(name.casefold(), name.casefold()), text)

    @property
    def is_aid(self) -> bool:
        """Not so for `/quit smoking, she said`, which is somebody's sentence."""
        return self.name in AIDS and (AIDS[self.name].takes_text or not self.text)

    def complaint(self, say: Say) -> str:
        typed = f"/{one_line(self.name[:40])}"
        if self.name in AIDS:
            return say("seat.stands_alone", seat_name=typed)
        return say("seat.unknown", seat_name=typed) + did_you_mean(typed, (f"/{name}" for name in AIDS))


class Aids:
    table: Table[Any]

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.drafts = Drafts(campaign.folder)
        # The scene that has just ended, whose last captions are still on screen.
        self.last_page: Page | None = None

    @property
    def say(self) -> Say:
        return self.campaign.say

    def use(self, command: Command, question: Question, ask: Ask | None = None) -> list[Beat]:
        """May raise Quit, Undo or Restart, which the seat lets pass."""
        if not command.is_aid:
            return [Beat("error", command.complaint(self.say))]
        if not (module := AIDS[command.name].module):
            return [Beat("error", self.say("aid.needs_screen", seat_name=command.name))]
        found = import_module(f"solo.session.aids.{module}")
        aid: Callable[[Request], list[Beat]] = getattr(found, f"use_{command.name}")
        try:
            return aid(
                Request(self.campaign, self.table, self.drafts, question, *command, ask, self.last_page)
            )
        except Listed as listed:
            return listed.beats
        except Unsaved:
            raise
        except (Refused, SoloError) as refusal:
            return [Beat("error", str(refusal))]


def use_undo(_: Request) -> list[Beat]:
    raise Undo


def use_quit(_: Request) -> list[Beat]:
    raise Quit


def use_help(request: Request) -> list[Beat]:
    return _listed(request, FIRST_AIDS if request.ask else AIDS)


def use_aids(request: Request) -> list[Beat]:
    return _listed(request, AIDS)


def _listed(request: Request, names: Iterable[str]) -> list[Beat]:
    named = (name for name in names if name != request.name)
    return [Beat("help", items=tuple(f"/{name}: {request.say(f'seat.aid.{name}')}" for name in named))]
