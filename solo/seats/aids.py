"""The aids that both seats for people offer at any question, and the `/commands` that name them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from solo.engine.page import Beat
from solo.engine.questions import Choice, Question, Quit, Refused, Undo
from solo.engine.safety import parse_topics
from solo.engine.sheet import Picture, Section
from solo.errors import did_you_mean
from solo.seats.beats import Running
from solo.seats.desk import ODDS, Desk
from solo.seats.lines import shortened
from solo.text import one_line
from solo.words.wording import Say

AIDS = (
    *("inspire", "oracle", "roll", "note", "sheet", "map", "why", "edit", "undo", "recover"),
    *("x", "strike", "lines", "veils", "pack", "help", "quit"),
)
_WITH_ARGUMENT = ("oracle", "roll", "note", "lines", "veils", "pack")
# These act on what plain mode has on offer. In the terminal, that is already in the editor.
OFFERS = ("use", "more", "skip")
ALIASES = {
    **{"?": "help", "h": "help", "i": "inspire", "idea": "inspire", "hint": "inspire", "ask": "oracle"},
    **{"editor": "edit", "dice": "roll", "status": "sheet", "rule": "why", "rules": "why", "back": "undo"},
    **{"q": "quit", "exit": "quit", "xcard": "x", "x-card": "x", "line": "lines", "veil": "veils"},
    **{"accept": "use", "pick": "use", "take": "use"},
}


class Command(NamedTuple):
    name: str
    argument: str = ""

    @property
    def is_aid(self) -> bool:
        """Not so for `/quit smoking, she said`, which is somebody's sentence."""
        return self.name in (_WITH_ARGUMENT if self.argument else AIDS)

    def complaint(self, say: Say) -> str:
        typed = f"/{one_line(self.name[:40])}"
        if self.name in AIDS:
            return say("seat.stands_alone", seat_name=typed)
        return say("seat.unknown", seat_name=typed) + did_you_mean(typed, (f"/{name}" for name in AIDS))


def parse_command(line: str) -> Command | None:
    """None for an answer, which may begin with `//` to mean a slash."""
    match = re.fullmatch(r"\s*/(?!/)(\S*)(.*)", line, re.DOTALL)
    if not match:
        return None
    name = match[1].casefold()
    return Command(ALIASES.get(name, name), match[2].strip())


def unescaped(line: str) -> str:
    return line.replace("//", "/", 1) if line.lstrip().startswith("//") else line


def takes_words(question: Question) -> bool:
    return question.kind in ("text", "name")


def joined(question: Question, typed: str, more: str) -> str:
    """Prose gains a paragraph. A name is replaced."""
    return f"{typed.rstrip()}\n\n{more}".lstrip() if question.kind == "text" else one_line(more)


class AidedSeat(ABC):
    """A seat for a person. Subclasses say how things look and how they are asked."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._running = Running()

    @abstractmethod
    def draw(self, beat: Beat) -> None: ...

    @abstractmethod
    def draw_sheet(self, sections: Sequence[Section]) -> None: ...

    @abstractmethod
    def draw_picture(self, picture: Picture) -> None: ...

    @abstractmethod
    def draw_help(self) -> None: ...

    @abstractmethod
    def ask_aside(self, question: Question) -> str:
        """A question of an aid's own. Empty if the player backs out."""

    @abstractmethod
    def offer_idea(self, question: Question, idea: str) -> None: ...

    def show(self, beat: Beat) -> None:
        for due in self._running.add(beat):
            # Live prose is on screen already, as it was typed.
            if due.kind != "prose":
                self.draw(due)

    def recall(self, beats: Sequence[Beat]) -> None:
        for due in self._running.recall(beats):
            self.draw(due)

    def draw_held(self) -> None:
        for beat in self._running.release():
            self.draw(beat)

    def tell(self, text: str, label: str = "") -> None:
        self.draw(Beat("tell", text, label=label))

    def keep(self, question: Question, text: str) -> None:
        # An aid's one-line questions have no key, and no draft.
        if question.key and takes_words(question):
            self.desk.keep_draft(question, text)

    def use_aid(self, command: Command, question: Question, typed: str) -> str:
        """Returns the words typed so far, as the aid leaves them."""
        try:
            if command.name in ("edit", "recover"):
                if not takes_words(question):
                    raise Refused(self.desk.say("seat.only_words"))
                typed = (self._edit if command.name == "edit" else self._recover)(question, typed)
                self.keep(question, typed)
            else:
                self._use(command, question)
        except Refused as refusal:
            self.draw(Beat("error", str(refusal)))
        return typed

    def _use(self, command: Command, question: Question) -> None:
        desk, say = self.desk, self.desk.say
        name, argument = command
        match name:
            case "quit":
                raise Quit
            case "undo":
                raise Undo
            case "help":
                self.draw_help()
            case "inspire":
                self._inspire(question)
            case "why":
                for rule in question.why:
                    self.draw(Beat("rule", rule))
                if not question.why:
                    self.tell(say("seat.no_why"))
            case "sheet" if sections := desk.sheet():
                self.draw_sheet(sections)
            case "map" if picture := desk.picture():
                self.draw_picture(picture)
            case "sheet" | "map":
                self.tell(say(f"seat.no_{name}"))
            case "oracle":
                self._oracle(argument)
            case "note":
                self._note(question, argument)
            case "roll" if what := argument or self._line("seat.roll.what"):
                desk.roll(what)
            case "pack" if pack := argument or self._line("seat.pack.what"):
                desk.add_pack(pack)
            case "lines" | "veils":
                self._limit(name, argument)
            case "x":
                desk.replace_prompt()
            case "strike":
                desk.strike()

    def _inspire(self, question: Question) -> None:
        say, idea = self.desk.say, question.inspire()
        if idea and takes_words(question):
            self.offer_idea(question, idea)
        elif idea:
            self.tell(idea, say("seat.hint"))
        elif question.kind == "text" and (spark := self.desk.spark()):
            self.tell(spark, say("seat.spark"))
        else:
            self.tell(say("seat.no_idea" if takes_words(question) else "seat.no_hint"))

    def _oracle(self, argument: str) -> None:
        """Takes `likely Is it locked?`, or asks for what is missing."""
        first, _, rest = argument.partition(" ")
        odds = first.casefold().rstrip(":,")
        odds, asked = (odds, rest.strip()) if odds in ODDS else ("even" if argument else "", argument)
        if not (asked := asked or self._line("seat.oracle.question")):
            return
        order = sorted(ODDS, key=lambda name: round(abs(ODDS[name] - 0.5), 2))
        choices = [Choice(name, self.desk.say(f"seat.odds.{name}")) for name in order]
        if odds := odds or self._pick("seat.oracle.odds", choices):
            self.desk.oracle(asked, odds)

    def _note(self, question: Question, text: str) -> None:
        if text:
            self.desk.note(text)
            return
        if question.key == "note":
            raise Refused(self.desk.say("seat.note.open"))
        note = Question("note", "text", self.desk.say("seat.note.what"), question.scene)
        note.draft = self.desk.draft_of(note)
        if text := self.ask_aside(note):
            self.desk.note(text)
            self.desk.keep_draft(note, "")

    def _limit(self, name: str, typed: str) -> None:
        """Topics given with the command are added. Asked for, they are the whole list."""
        limits = {"lines": self.desk.limits.lines, "veils": self.desk.limits.veils}
        if typed:
            named = parse_topics(typed)
            topics = tuple(dict.fromkeys((*limits[name], *named))) if named else ()
        else:
            self.tell(self.desk.say("seat.topics", topics=", ".join(self.desk.topics())))
            if not (typed := self._line(f"seat.{name}.what", ", ".join(limits[name]))):
                return
            topics = parse_topics(typed)
        limits[name] = topics
        self.desk.set_limits(limits["lines"], limits["veils"])

    def _edit(self, question: Question, typed: str) -> str:
        from solo.seats.editor import edit

        written = edit(typed, question.text, self.desk.say, partial(self.keep, question))
        return written if question.kind == "text" else one_line(written)

    def _recover(self, question: Question, typed: str) -> str:
        words = [text for text in self.desk.taken_back() if text.strip() not in ("", typed.strip())]
        if not words:
            raise Refused(self.desk.say("seat.recover.none"))
        choices = [Choice(str(number), shortened(text, 130)) for number, text in enumerate(words, 1)]
        picked = self._pick("seat.recover.which", [*choices, Choice("", self.desk.say("seat.back"))])
        return joined(question, typed, words[int(picked) - 1]) if picked else typed

    def _line(self, wording: str, draft: str = "") -> str:
        return self.ask_aside(Question("", "name", self.desk.say(wording), draft=draft)).strip()

    def _pick(self, wording: str, choices: Sequence[Choice]) -> str:
        return self.ask_aside(Question("", "choice", self.desk.say(wording), choices=choices))
