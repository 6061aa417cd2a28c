"""The Table that a scene is played on: it asks, draws and rolls, or replays what came of that before."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from random import Random

from msgspec import structs

from solo.engine.cards import Card, card_in_words, parse_card
from solo.engine.facts import QuestionKind
from solo.engine.game import S
from solo.engine.narrator import Narrator
from solo.engine.own_scene import OWN_SCENE, play_own_scenes
from solo.engine.page import Beat
from solo.engine.questions import MAX_NAME, MAX_PROSE, Choice, Question, Refused, accepted, parse_dice
from solo.story.cast import CLOSED, Answer, Entry
from solo.story.noticing import NOTICED, noticed_names
from solo.story.recall import DECLINED, named_in, quotes_to_hand_on, threads_at_stake
from solo.story.sequels import legacy_of
from solo.story.typed import as_typed, is_odd_name, known_names, nearly, parse_entry, recognised, redescribed
from solo.text import one_line, quoted
from solo.words.library import Row, listed_words
from solo.words.slots import Value

_SETTLES = "thread.settles"


class Table(Narrator[S]):
    """A question's key is its wording's id, unless it is given one that several wordings share.

    `voice` is the id of a wording under `voice.`, such as "hero".
    """

    def __post_init__(self) -> None:
        super().__post_init__()
        self.replay.added = (*self.game.added, _SETTLES)
        if any(OWN_SCENE in key for key in self.replay.recorded):
            self.replay.before_asking = partial(play_own_scenes, self)

    def write(
        self,
        wording: str,
        /,
        *,
        voice: str = "",
        key: str = "",
        is_essential: bool = False,
        draft: str = "",
        ideas: str = "",
        first_idea: str = "",
        set_as: Callable[[Beat], Beat] = lambda prose: prose,
        **slots: Value,
    ) -> str:
        """Asks for prose, which may be skipped. `writing=brief` asks only what is essential: once a scene.

        Ideas for "inspire me" and for demos are `first_idea`, then rows of `ideas` or `<wording>.idea`.
        `set_as` gives the words another shape on the page, such as a panel.
        """
        if self.is_quiet or (self.settings["writing"] == "brief" and not is_essential):
            return ""
        asked, recalled = self.ask_with_memory(wording, slots)
        if recalled.get("thread"):
            self.teach("cast.rule.thread", is_tip=True)
        question = self._question(key or wording, "text", asked, voice)
        question.draft = draft
        shown = self._offer_ideas(
            question, ideas or f"{wording}.idea", {**recalled, **slots}, first_idea, recalled
        )
        earlier = len(self.page.beats)
        prose = self.replay.answer(question, partial(accepted, most=MAX_PROSE, say=self.say), shown)
        if prose:
            self.show(
                Beat("prose", prose, label=voice and self.say(f"voice.{voice}"), question=question.text)
            )
            self.page.beats[-1] = set_as(self.page.beats[-1])
            self.page.beats[earlier:] = sorted(
                self.page.beats[earlier:], key=lambda beat: beat.follows_answer
            )
            recorded = self.replay.recorded.get(question.key)
            renames = recorded.renames if recorded and recorded.value == prose else len(self.cast.spellings)
            self.cast.answers.append(Answer(self.page.number, question.key, question.text, prose, renames))
            self._notice()
            for thread in threads_at_stake(self.cast, asked, recalled.get("thread")):
                if self.choose(_SETTLES, ["open", CLOSED], typed=thread.name) == CLOSED:
                    self.enter("close.record", self.cast.update(thread, status=CLOSED).name)
        return prose

    def name(
        self,
        wording: str,
        /,
        *,
        ideas: str = "",
        suggestion: str = "",
        voice: str = "",
        check: Callable[[str], None] = lambda _: None,
        **slots: Value,
    ) -> str:
        """Asks for one line. An empty answer takes `suggestion`, or else a row of the table `ideas`.

        `check` may raise Refused.
        """
        question = self._line_question(wording, voice, slots)
        question.suggestion = one_line(suggestion or (ideas and self.words(ideas, **slots)))
        return self._line(question, self._offer_ideas(question, ideas, slots), check)

    def identify(
        self,
        wording: str,
        role: str,
        /,
        *,
        key: str = "",
        ideas: str = "person",
        suggestion: Entry | None = None,
        offer: str = "",
        notes: str = "",
        voice: str = "",
        **slots: Value,
    ) -> Entry:
        """Asks who or where. Someone new is not in the cast until you `introduce` them.

        With no `suggestion` it offers `offer`, or else a row of `ideas`.
        A suggested stranger comes with a description from the table `notes`. A typed name never does.
        """
        note = suggestion.note if suggestion else notes and self.words(notes)
        question = self._line_question(wording, voice, {"note": note, **slots} if notes else slots, key)
        offered = (
            as_typed(suggestion, self.library)
            if suggestion
            else one_line(offer or self.stranger(ideas, **slots))
        )
        question.suggestion = f"{offered}, {note}" if note and not suggestion else offered
        question.known = partial(known_names, self.cast, role)
        line = self._line(question, self._offer_ideas(question, ideas, slots, notes=notes))
        if line not in (offered, question.suggestion):
            typed = self.entry_for(line, role, is_own=True)
            if suggestion and suggestion.id in self.cast.entries.keys() - {typed.id}:
                self.cast.remember(DECLINED, suggestion)
            return typed
        entry = self.entry_for(offered or line, role, meant=suggestion)
        return entry if entry.id else structs.replace(entry, note=entry.note or note)

    def identify_if_any(
        self, wording: str, role: str, /, *, key: str = "", ideas: str = "", suggestion: Entry | None = None
    ) -> Entry | None:
        """Like `identify`, but an empty answer invents nobody, and "nobody" declines the suggestion."""
        if self.is_quiet:
            return None
        question = self._line_question(wording, "", {}, key)
        question.suggestion = as_typed(suggestion, self.library) if suggestion else ""
        question.known = partial(known_names, self.cast, role)
        line = self._line(question, self._offer_ideas(question, ideas, {}))
        is_nobody = line.casefold().rstrip(".") in ("", *listed_words(self.library, "grammar.nobody"))
        return None if is_nobody else self.entry_for(line, role, is_own=True)

    def entry_for(self, line: str, role: str, *, is_own: bool = False, meant: Entry | None = None) -> Entry:
        """Whoever this line names: someone known, or someone new."""
        typed = structs.replace(parse_entry(line, role, self.library), is_own=is_own)
        if known := self.bind(f"{role}/named", lambda: meant or recognised(typed, self.cast)):
            return redescribed(known, typed)
        if is_own and (near := nearly(typed, self.cast)):
            self.tell("cast.near", typed=typed.name, seat_name=near.name)
        elif is_own and is_odd_name(typed):
            self.tell("cast.odd", typed=typed.name)
        elif is_own and typed.short and role != "hero":
            self.teach("cast.rule.short", is_tip=True, typed=typed.short)
        return typed

    def has_answer(self, key: str) -> bool:
        """For a question that an earlier release always asked, and that is now asked only sometimes."""
        return key in self.replay.recorded

    def choose(
        self,
        wording: str,
        options: Sequence[str | Choice],
        /,
        *,
        voice: str = "",
        key: str = "",
        hint: Callable[[], str] = str,
        also: Choice | None = None,
        is_narrowing: bool = False,
        **slots: Value,
    ) -> str:
        """A bare value is labelled by the wording `<wording>.<value>`. Enter takes the first option."""
        question = self._question(key or wording, "choice", self.words(wording, **slots), voice)
        question.inspire, question.also, question.is_narrowing = hint, also, is_narrowing
        question.choices = [
            Choice(option, self.words(f"{wording}.{option}", **slots)) if isinstance(option, str) else option
            for option in options
        ]

        def parse(typed: str) -> str:
            values = [choice.value for choice in question.choices]
            legal = [*values, *map(question.with_also, values)]
            if meant := [value for value in legal if value.casefold() == typed.strip().casefold()]:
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

    def roll(
        self, name: str, count: int, *, prompt: str = "", sides: int = 6, is_automatic: bool = False
    ) -> list[int]:
        """Dice, not yet shown. With `dice=own` the player is asked, in the words of `prompt`."""

        def parse(typed: str) -> str:
            dice = parse_dice(typed, sides) or []
            if len(dice) != count:
                wording = "refuse.dice" if sides == 6 else "refuse.sides"
                raise Refused(
                    self.say(wording, typed=quoted(typed), count=count, several=count > 1, most=sides)
                )
            return " ".join(map(str, dice))

        if self.settings.get("dice") == "own" and not is_automatic:
            text = prompt or self.words("ask.dice", count=count, several=count > 1)
            question = self._question(name, "dice", text)
            question.count, question.sides = count, sides
            rolled = self.replay.answer(question, parse)
        else:
            key = self.replay.key(name)
            rolled = self.replay.recall_or_make(
                key,
                "roll",
                lambda: " ".join(map(str, self.chance.dice(key, count, sides))),
                lambda value: len(value.split()) == count,
            )
        return [int(die) for die in rolled.split()]

    def decide(self, name: str, think: Callable[[Random], str], is_legal: Callable[[str], bool]) -> str:
        """An automated player's move. It is thought out once, and recalled ever after."""
        key = self.replay.key(name)
        return self.replay.recall_or_make(key, "move", lambda: think(self.chance.stream(key)), is_legal)

    def hand_on(self) -> list[Entry]:
        """What a sequel inherits from the story as it stands."""
        self.game.hand_on(self.state, self.cast)
        return legacy_of(
            self.cast, self.replay.used, quotes_to_hand_on(self.cast, self.library, self.game.secrets)
        )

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

    def _line_question(self, wording: str, voice: str, slots: Mapping[str, Value], key: str = "") -> Question:
        return self._question(key or wording, "name", self.words(wording, **slots), voice)

    def _line(
        self, question: Question, shown: list[str], check: Callable[[str], None] = lambda _: None
    ) -> str:
        if self.is_quiet:
            return question.suggestion or f"{question.key} {self.page.number}.{len(self.cast.entries)}"

        def parse(typed: str) -> str:
            check(line := one_line(accepted(typed, MAX_NAME, self.say)) or question.suggestion)
            return line

        return self.replay.answer(question, parse, shown)

    def _offer_ideas(
        self,
        question: Question,
        table: str,
        slots: Mapping[str, Value],
        first: str = "",
        recalled: Collection[str] = (),
        notes: str = "",
    ) -> list[str]:
        """Returns the list in which the rows shown will gather."""
        shown: list[str] = []
        brought_back = set(recalled) - {"gift"}
        waiting = [first] if first and not brought_back else []
        in_scene = {*self.mentioned, *slots}

        def salience(row: Row) -> tuple[float, int]:
            """First what answers the question as it was put, and then what draws most on this scene."""
            names = named_in(row)
            return not brought_back.isdisjoint(names), 6 ** min(len(names & in_scene), 2)

        def rolled(name: str) -> str:
            key = f"{question.key}/idea/{len(shown)}"
            said = self.roll_on(self.library.get(name, ()), key, slots, shown, salience=salience)
            shown.extend(said.rows)
            return said.text

        def inspire() -> str:
            return waiting.pop() if waiting else ", ".join(filter(None, [rolled(table), rolled(notes)]))

        question.inspire = inspire
        return shown

    def _notice(self) -> None:
        """Once for each name, and with no question to answer."""

        def is_common(word: str) -> bool:
            spaced = f" {word.lower()} "
            return any(spaced in row.text for rows in self.library.values() for row in rows)

        key = self.replay.key("noticed")
        fact = self.replay.find(key, "words")
        if fact is None and not self.replay.is_replaying:
            never = listed_words(self.library, "grammar.nameless") | listed_words(self.library, "titles")
            noticed = noticed_names(self.cast, is_common, never)
            names = [name for name in noticed if not self.replay.used[NOTICED + name]]
            fact = self.replay.record(key, "words", "", names[0], [NOTICED + names[0]]) if names else None
        if fact:
            self.show(Beat("tell", self.say("cast.noticed", typed=fact.text)))
