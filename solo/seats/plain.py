"""Lines in, lines out: for screen readers, pipes and terminals that can do no more."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from shutil import get_terminal_size

from solo.engine.page import Beat
from solo.engine.questions import MAX_PROSE, Question, Quit, Refused, choices_meant
from solo.seats.beats import in_words, without_pips
from solo.seats.human import HumanSeat, joined, parse_command
from solo.seats.keyboard import DAMAGED, read_line
from solo.seats.lines import section_lines, wrap
from solo.session.aids.catalogue import Aids, Command
from solo.shell import is_interactive
from solo.text import one_line, printable, shortened

# These act on what is on offer. In the terminal, that is already in the editor.
_OFFERS = ("use", "more", "skip")
_USE = ("accept", "pick", "take")
# After any other aid, the question has scrolled away or been interrupted by another.
_BRIEF = ("inspire", "edit", "x", "strike")
_MOST_KNOWN = 8


@dataclass
class Reply:
    """An answer on its way."""

    question: Question
    # A draft, until the player carries it on or begins afresh.
    words: str = ""
    is_continuing: bool = False
    ideas: list[str] = field(default_factory=list)
    # The idea that an empty line takes.
    idea: str = ""
    # A sentence was typed at this menu, so an empty line is its end and not a choice.
    has_strayed: bool = False
    # Damaged words that the player has been warned of.
    doubted: str = ""


class PlainSeat(HumanSeat):
    def __init__(self, aids: Aids) -> None:
        super().__init__(aids)
        self._said: set[str] = set()
        self._answer = Reply(Question("", "text", ""))

    def draw(self, beat: Beat) -> None:
        self._print(*in_words(beat, self.aids.say))

    def draw_long(self, beats: Sequence[Beat]) -> None:
        say = self.aids.say
        for beat in beats:
            if beat.kind == "help":
                own = [f"/{name}: {say(f'seat.plain.help.{name}')}" for name in _OFFERS]
                self._print(say("seat.plain.help.keys"), *beat.items, *own)
            else:
                self._print(*(section_lines(beat, 0) if beat.kind == "sheet" else beat.items or [beat.text]))

    def offer_idea(self, idea: str) -> None:
        answer, say = self._answer, self.aids.say
        answer.ideas.append(idea)
        answer.idea = idea
        self._print(
            say("seat.plain.idea", seat_number=len(answer.ideas), seat_text=idea),
            say("seat.plain.idea.how") if len(answer.ideas) == 1 else "",
        )

    def ask(self, question: Question) -> str:
        self.draw_held()
        self.offer_stray(question)
        self._print(self._once("seat.plain.welcome"))
        return self.ask_aside(question)

    def ask_aside(self, question: Question) -> str:
        outer, answer = self._answer, Reply(question, question.draft)
        self._answer = answer
        self._put(answer)
        try:
            while True:
                try:
                    if (given := self._take(answer, self._read(answer))) is not None:
                        self._doubt(answer, given)
                        return given
                except Refused as refusal:
                    self._print(str(refusal))
        except KeyboardInterrupt:
            raise Quit from None
        finally:
            self._answer = outer

    def _put(self, answer: Reply) -> None:
        question, say = answer.question, self.aids.say
        lines = [say("seat.plain.voice", voice=question.voice, seat_text=question.text) or question.text]
        lines += [f"{number}. {choice.label}" for number, choice in enumerate(question.choices, 1)]
        if known := question.known():
            lines.append(say("seat.known", seat_text=", ".join(known[:_MOST_KNOWN])))
        if question.choices:
            lines.append(self._once("seat.plain.choose"))
            if also := question.also:
                lines.append(self._once("seat.plain.also", seat_name=also.value[0], seat_text=also.label))
        elif answer.idea:
            lines.append(say("seat.plain.suggestion", seat_text=answer.idea))
        elif answer.words:
            lines += self._offer_words(answer)
        elif question.suggestion:
            lines.append(say("seat.plain.suggestion", seat_text=question.suggestion))
        elif question.kind == "text":
            lines.append(self._once("seat.plain.prose"))
        self._print(*filter(None, lines))

    def _offer_words(self, answer: Reply) -> list[str]:
        say, words = self.aids.say, shortened(answer.words, 2000)
        if answer.is_continuing:
            return [say("seat.plain.carry_on")]
        if answer.question.kind == "text":
            return [say("seat.plain.draft", seat_text=words), say("seat.plain.draft.how")]
        return [say("seat.plain.suggestion", seat_text=words)]

    def _take(self, answer: Reply, line: str) -> str | None:
        """The answer, if this line completes it."""
        question = answer.question
        if command := parse_command(line):
            return self._obey(answer, command, line)
        line = line.replace("//", "/", 1) if line.lstrip().startswith("//") else line
        if question.choices:
            return self._choose(answer, line.strip())
        if not line.strip() and not question.takes_words:
            raise Refused(self.aids.say(f"seat.needs.{question.kind}"))
        if not line.strip():
            return self._with(answer, answer.idea) if answer.idea else answer.words
        goes_on = question.kind == "text" and line.rstrip().endswith("\\")
        words = self._with(answer, line.rstrip()[:-1].rstrip() if goes_on else line)
        if len(words) > MAX_PROSE:
            raise self._too_long()
        if not goes_on:
            return words
        answer.words, answer.is_continuing, answer.idea = words, True, ""
        self.keep(question, words)
        return None

    def _doubt(self, answer: Reply, given: str) -> None:
        """Damaged words wait for a second Enter. A pipe cannot reply, so it is only told."""
        if DAMAGED not in given or given == answer.doubted:
            return
        warning = self.aids.say("seat.plain.damaged")
        if not is_interactive():
            self._print(warning)
            return
        answer.words, answer.doubted, answer.is_continuing, answer.idea = given, given, False, ""
        self.keep(answer.question, given)
        raise Refused("\n".join([warning, *self._offer_words(answer)]))

    def _with(self, answer: Reply, line: str) -> str:
        return f"{answer.words}\n{line}" if answer.is_continuing else line

    def _obey(self, answer: Reply, command: Command, line: str) -> str | None:
        question, say = answer.question, self.aids.say
        command = Command("use", command.text) if command.name in _USE else command
        if not command.is_aid and command.name not in _OFFERS:
            if not question.takes_words:
                raise Refused(command.complaint(say))
            answer.ideas.append(line)
            if command.text:
                self.keep(question, joined(question, answer.words, line))
            raise Refused(f"{command.complaint(say)} {say('seat.plain.unknown')}")
        if command.name == "skip":
            if not question.takes_words:
                raise Refused(say("seat.plain.no_skip"))
            return ""
        if command.name == "use":
            numbered = {str(number): idea for number, idea in enumerate(answer.ideas, 1)}
            if not (idea := numbered.get(command.text or str(len(numbered)))):
                raise Refused(say("seat.plain.no_use"))
            return self._with(answer, idea)
        if command.name == "more":
            if question.kind != "text" or not (answer.idea or answer.words):
                raise Refused(say("seat.plain.no_more"))
            answer.words = self._with(answer, answer.idea) if answer.idea else answer.words
            answer.is_continuing, answer.idea = True, ""
            self.keep(question, answer.words)
            if command.text:
                return self._take(answer, command.text)
            self._print(say("seat.plain.carry_on"))
            return None
        words = self.use_aid(command, question, answer.words)
        if words != answer.words:
            answer.words, answer.is_continuing, answer.idea = words, False, ""
            self._put(answer)
        elif command.name not in _BRIEF:
            self._put(answer)
        return None

    def _choose(self, answer: Reply, line: str) -> str:
        question, choices = answer.question, answer.question.choices
        found = question.also and re.fullmatch(rf"(?i)(\d*) ?{question.also.value[0]}", line)
        fitting = choices_meant(choices, (found[1] if found else line) or "1")
        if not fitting and self.keep_stray(line):
            answer.has_strayed = True
        if answer.has_strayed and not (line and fitting):
            raise Refused(self.aids.say("seat.stray"))
        if len(fitting) == 1:
            return question.with_also(choices[fitting[0]].value) if found else choices[fitting[0]].value
        raise Refused(
            self.aids.say(
                "seat.plain.which_choice" if fitting else "seat.plain.no_choice",
                typed=f"'{one_line(line[:60])}'",
                count=len(choices),
                choices=", ".join(str(index + 1) for index in fitting),
            )
        )

    def _read(self, answer: Reply) -> str:
        question = answer.question

        def watch(half: str) -> None:
            if not half.strip() or parse_command(half):
                self.keep(question, answer.words)
            elif answer.is_continuing:
                self.keep(question, self._with(answer, half))
            else:
                self.keep(question, joined(question, answer.words, half))

        line = read_line(watch if question.takes_words else lambda _: None)
        if line is None:
            raise self._too_long()
        return line

    def _too_long(self) -> Refused:
        return Refused(self.aids.say("seat.plain.too_long", most=f"{MAX_PROSE:,}"))

    def _once(self, wording: str, /, **slots: str) -> str:
        if wording in self._said:
            return ""
        self._said.add(wording)
        return self.aids.say(wording, **slots)

    def _print(self, *lines: str) -> None:
        """One block, after an empty line. It is wrapped only for a terminal, which would cut words."""
        width = get_terminal_size().columns - 1 if is_interactive() else 0
        if text := printable("\n".join(lines)).strip("\n"):
            print("", *wrap(without_pips(text, self.aids.say), width), sep="\n", flush=True)
