"""The Table that a scene is played on: it asks, draws and rolls, or replays what came of that before."""

from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random

from solo.engine.cards import Card, card_in_words, parse_card
from solo.engine.facts import QuestionKind
from solo.engine.game import S
from solo.engine.narrator import Narrator
from solo.engine.page import Beat
from solo.engine.questions import MAX_NAME, MAX_PROSE, Choice, Question, Refused, parse_dice
from solo.story.cast import Entry
from solo.story.typed import as_typed, parse_entry, recognised, redescribed
from solo.text import one_line, printable, quoted
from solo.words.slots import Value


class Table(Narrator[S]):
    """A question's key is its wording's id, unless it is given one that several wordings share.

    `voice` is the id of a wording under `voice.`, such as "hero".
    """

    def write(
        self,
        wording: str,
        /,
        *,
        voice: str = "",
        key: str = "",
        is_essential: bool = False,
        draft: str = "",
        first_idea: str = "",
        **slots: Value,
    ) -> str:
        """Asks for prose, which may be skipped. `writing=brief` asks only what is essential: once a scene.

        Ideas for "inspire me" and for demos are `first_idea`, then rows of the table `<wording>.idea`.
        """
        if self.is_quiet or (self.settings["writing"] == "brief" and not is_essential):
            return ""
        question = self._question(key or wording, "text", self.words(wording, **slots), voice)
        question.draft = draft
        shown = self._offer_ideas(question, f"{wording}.idea", slots, first_idea)
        prose = self.replay.answer(question, partial(self._parse_prose, MAX_PROSE), shown)
        if prose:
            self.show(
                Beat("prose", prose, label=voice and self.say(f"voice.{voice}"), question=question.text)
            )
        return prose

    def name(
        self, wording: str, /, *, ideas: str = "", suggestion: str = "", voice: str = "", **slots: Value
    ) -> str:
        """Asks for one line. An empty answer takes `suggestion`, or else a row of the table `ideas`."""
        if self.is_quiet:
            return suggestion or f"{wording} {self.page.number}.{len(self.cast.entries)}"
        question = self._question(wording, "name", self.words(wording, **slots), voice)
        question.suggestion = one_line(suggestion or (ideas and self.words(ideas, **slots)))
        shown = self._offer_ideas(question, ideas, slots)
        return self.replay.answer(
            question, lambda typed: one_line(self._parse_prose(MAX_NAME, typed)) or question.suggestion, shown
        )

    def identify(
        self,
        wording: str,
        role: str,
        /,
        *,
        ideas: str = "person",
        suggestion: Entry | None = None,
        voice: str = "",
        **slots: Value,
    ) -> Entry:
        """Asks who or where. Someone new is not in the cast until you `introduce` them."""
        offered = as_typed(suggestion, self.library) if suggestion else ""
        return self.entry_for(self.name(wording, ideas=ideas, suggestion=offered, voice=voice, **slots), role)

    def entry_for(self, line: str, role: str) -> Entry:
        """Whoever this line names: someone known, or someone new."""
        typed, cast = parse_entry(line, role, self.library), self.cast
        everyone = ChainMap(cast.entries, cast.legacy)
        # Recorded, so that a later change of name cannot make a stranger of them.
        meant = self.replay.recall_or_make(
            self.replay.key(f"{role}/meant"),
            "move",
            lambda: known.id if (known := recognised(typed, cast)) else "",
            lambda meant: not meant or meant in everyone,
        )
        return redescribed(everyone[meant], typed) if meant else typed

    def choose(
        self,
        wording: str,
        options: Sequence[str | Choice],
        /,
        *,
        voice: str = "",
        hint: Callable[[], str] = str,
        **slots: Value,
    ) -> str:
        """A bare value is labelled by the wording `<wording>.<value>`. Enter takes the first option."""
        question = self._question(wording, "choice", self.words(wording, **slots), voice)
        question.inspire = hint
        question.choices = [
            Choice(option, self.words(f"{wording}.{option}", **slots)) if isinstance(option, str) else option
            for option in options
        ]

        def parse(typed: str) -> str:
            values = [choice.value for choice in question.choices]
            if meant := [value for value in values if value.casefold() == typed.strip().casefold()]:
                return typed if typed in meant else meant[0]
            raise Refused(self.say("refuse.choice", typed=quoted(typed), choices=", ".join(values)))

        return self.replay.answer(question, parse)

    def deal(self, name: str, pile: Sequence[str]) -> str:
        """One of `pile` by chance, unseen. Piles have no order, so sorting them changes nothing."""
        key = self.replay.key(name)
        return self.replay.recall_or_make(
            key, "draw", lambda: self.chance.pick(key, sorted(pile)), pile.__contains__
        )

    def draw(self, wording: str, pile: Sequence[Card], where_else: Callable[[Card], str]) -> Card:
        """Like `deal`; but with `cards=own` the wording asks what the player drew.

        `where_else` is the id of the wording that says why a card cannot have come up, or empty if it can.
        """
        if self.settings.get("cards") != "own":
            return self.deal(wording, pile)

        def parse(typed: str) -> str:
            card = parse_card(typed)
            if card is None:
                raise Refused(self.say("refuse.card", typed=quoted(typed)))
            if refusal := where_else(card):
                raise Refused(self.say(refusal, card=card_in_words(card, self.say)))
            return card

        return self.replay.answer(self._question(wording, "card", self.words(wording)), parse)

    def roll(self, name: str, count: int, *, prompt: str = "") -> list[int]:
        """Six-sided dice, not yet shown. With `dice=own` the player is asked, in the words of `prompt`."""

        def parse(typed: str) -> str:
            dice = parse_dice(typed) or []
            if len(dice) != count:
                raise Refused(self.say("refuse.dice", typed=quoted(typed), count=count, several=count > 1))
            return " ".join(map(str, dice))

        if self.settings.get("dice") == "own":
            text = prompt or self.words("ask.dice", count=count, several=count > 1)
            question = self._question(name, "dice", text)
            question.count = count
            rolled = self.replay.answer(question, parse)
        else:
            key = self.replay.key(name)
            rolled = self.replay.recall_or_make(
                key,
                "roll",
                lambda: " ".join(map(str, self.chance.dice(key, count))),
                lambda value: len(value.split()) == count,
            )
        return [int(die) for die in rolled.split()]

    def decide(self, name: str, think: Callable[[Random], str], is_legal: Callable[[str], bool]) -> str:
        """An automated player's move. It is thought out once, and recalled ever after."""
        key = self.replay.key(name)
        return self.replay.recall_or_make(key, "move", lambda: think(self.chance.stream(key)), is_legal)

    def sometimes(self, name: str, odds: float) -> bool:
        """For variety in the telling. Rules use `roll` and `deal`."""
        return self.chance.fraction(self.replay.key(name)) < odds

    def _question(self, name: str, kind: QuestionKind, text: str, voice: str = "") -> Question:
        spoken = self.say(f"voice.{voice}") if voice else ""
        if holder := self.settings.get(f"{voice}_player"):
            spoken = self.say("voice.held", voice=spoken, player=holder)
        return Question(
            self.replay.key(name),
            kind,
            text,
            self.page.number,
            spoken,
            why=self.take_why(),
            state=lambda: self.game.view(self.state, self.cast),
        )

    def _offer_ideas(
        self, question: Question, table: str, slots: Mapping[str, Value], first: str = ""
    ) -> list[str]:
        """Returns the list in which the rows shown will gather."""
        shown: list[str] = []
        waiting = [first] if first else []

        def inspire() -> str:
            if waiting:
                return waiting.pop()
            said = self.roll_on(
                self.library.get(table, ()), f"{question.key}/idea/{len(shown)}", slots, shown
            )
            shown.extend(said.rows)
            return said.text

        question.inspire = inspire
        return shown

    def _parse_prose(self, most: int, typed: str) -> str:
        if len(typed) > most:
            raise Refused(self.say("refuse.long", count=f"{len(typed):,}", most=f"{most:,}"))
        return printable(typed).strip()
