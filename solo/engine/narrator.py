"""Finds the packs' words for a scene, and shows them."""

from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, TypeVar

from msgspec import convert, json

from solo.engine.captions import as_wanted
from solo.engine.chance import Chance
from solo.engine.facts import Fact
from solo.engine.game import Game, S
from solo.engine.page import Beat, BeatKind
from solo.engine.replay import Replay
from solo.errors import SoloError
from solo.story.cast import Cast, Entry
from solo.story.heroes import story_slots
from solo.story.recall import Recall, remember_recalls
from solo.story.sequels import seen_before
from solo.story.world import usual_world, world_of
from solo.words.library import Library, Limits, Row, rows_of
from solo.words.slots import Value
from solo.words.wording import Said, Say, Wording, sayer
from solo.words.world import World, fits, lacking

R = TypeVar("R")
# Rolls for a stranger whose name is not taken. A small table may have none.
_TRIES = 5

_NOBODY = "nobody"


@dataclass
class Narrator(Generic[S]):
    game: Game[S]
    state: S
    cast: Cast
    settings: Mapping[str, str]
    library: Library
    chance: Chance
    replay: Replay
    limits: Limits = field(default_factory=Limits)
    # Nobody is reading: a simulation. Wordings come out empty, and scenes may skip what is only shown.
    is_quiet: bool = False

    def __post_init__(self) -> None:
        self.page = self.replay.page
        self.say: Say = (lambda *_, **__: "") if self.is_quiet else sayer(self.library)
        self.legacy = Cast(self.cast.legacy.values())
        # The rows that the story before this one showed.
        self.seen = seen_before(self.cast)
        self._usual_world, self._set_world = usual_world(self.library), world_of(self.settings)
        self.mentioned: dict[str, Value] = {}
        # The rows behind the words last found.
        self._rows: Sequence[str] = ()
        self._sparks: list[str] = []
        self._why: list[str] = []
        self._is_why_stale = False

    @property
    def chosen_world(self) -> World:
        return self.limits.world or self._set_world

    @property
    def world(self) -> World:
        return self.chosen_world.over(self._usual_world)

    def lacks(self) -> frozenset[str]:
        """What rows may not take for granted, of the world, the hero and where this scene is."""
        world, here = self.world, (self.cast.latest("hero"), *map(self.mentioned.get, ("district", "place")))
        entries = [self.cast.get(each.id) or each for each in here if isinstance(each, Entry)]
        return lacking(
            (world.era, world.terrain, *(each.kind for each in entries)),
            (*world.without, *(fact for each in entries for fact in each.without)),
        )

    def begin(self, kind: str, title: str = "") -> None:
        """Opens the scene. Unless it is given, its name on screen is the wording `<game>.scene.<kind>`."""
        self.page.kind = kind
        self.page.title = title or ("" if self.is_quiet else self.words(f"{self.game.id}.scene.{kind}"))
        self.show(Beat("scene", self.page.title, data={"number": self.page.number, "kind": kind}))

    def mention(self, **slots: Value) -> None:
        """Lets every later wording in this scene name these."""
        self.mentioned.update(slots)

    def story(self) -> Mapping[str, Value]:
        slots = {**story_slots(self.cast), **self.game.slots(self.state, self.cast), **self.mentioned}
        return {alias: slots[name] for alias, name in self.game.aliases.items()} | slots

    def words(self, wording: str, is_optional: bool = False, /, **slots: Value) -> str:
        """A row of the table with this id, filled in. Empty if no row fits."""
        rows = self.library.get(wording, ()) if is_optional else rows_of(self.library, wording)
        return "" if self.is_quiet else self._words(wording, rows, slots)

    def stranger(self, table: str = "person", /, **slots: Value) -> str:
        """Like `words`, for someone new, who should not share a given name with anyone in the cast."""

        def is_new(name: str) -> bool:
            given = name.partition(" ")[0]
            return all(given != (each.short or each.name) for each in self.cast.entries.values())

        return "" if self.is_quiet else self._words(table, rows_of(self.library, table), slots, is_fit=is_new)

    def vary(self, name: str, texts: Sequence[str], /, **slots: Value) -> str:
        """Like `words`, for lines that came in a record, such as a villain's taunts."""
        return "" if self.is_quiet else self._words(name, [Row(text) for text in texts], slots)

    def recite(self, name: str, row: Row, may_strike: bool = True) -> str:
        """A row that the rules have picked. Empty if the story, the player's lines or the X-card bar it."""
        if self.is_quiet:
            return ""
        key = self.replay.key(f"{name}/words")
        if (fact := self.replay.find(key, "words")) is None:
            said = self.roll_on([] if may_strike and row.id in self.limits.struck else [row], key, {})
            rows = [row.id, *said.rows] if may_strike else []
            fact = self.replay.record(key, "words", said.text, ", ".join(said.veiled), rows)
        return self._spoken(fact)

    def records(self, table: str, shape: type[R], *, in_any_world: bool = False) -> list[R]:
        """Every row that suits the world and the player's lines, slots unfilled. Keep what you use."""
        return [_record(row, shape) for row in self._suiting(table, in_any_world)]

    def offered(self, table: str, shape: type[R]) -> list[R]:
        """Like `records`, for a menu. Once it is answered, new lines or packs cannot change it."""
        if self.is_quiet:
            return self.records(table, shape)
        listed = self.replay.recall_or_make(
            self.replay.key(f"{table}/offered"),
            "words",
            lambda: json.encode(self.records(table, shape)).decode(),
        )
        return [convert(each, shape) for each in json.decode(listed)]

    def pick(
        self, table: str, shape: type[R], where: Callable[[R], bool] = lambda _: True, /, **slots: Value
    ) -> R:
        """One record, slots unfilled. It is one that `where` accepts, if the packs have any."""
        key = self.replay.key(table)
        fact = self.replay.find(key, "words")
        if fact is None:
            rows = self._suiting(table)
            said = self.roll_on([row for row in rows if where(_record(row, shape))], key, slots)
            said = said if said.row else self.roll_on(rows, key, {}, is_needed=True)
            if said.row is None:
                raise SoloError(f"Nothing is left in the table '{table}'. Lift a line, or add a pack.")
            fact = self.replay.record(key, "words", json.encode(said.row).decode(), rows=said.rows)
        return _record(json.decode(fact.value, type=Row), shape)

    def show(self, beat: Beat) -> None:
        if not self.is_quiet:
            self.replay.show(as_wanted(beat, self.settings["captions"], self.replay.rewritten))

    def tell(self, wording: str, /, **slots: Value) -> None:
        """Said to the player, and not kept in the journal."""
        self._show_words("tell", wording, slots)

    def narrate(self, wording: str, /, **slots: Value) -> None:
        """A caption that the journal keeps as story, if the player wants captions."""
        self._show_words("narration", wording, slots)

    def establish(self, wording: str, plainly: str = "", /, **slots: Value) -> None:
        """A caption that later questions rely on. With captions off, `plainly` gives the bare facts."""
        is_plain = plainly and self.settings["captions"] == "off"
        if text := self.words(plainly if is_plain else wording, **slots):
            self.show(Beat("narration", text, is_needed=True))

    def report(self, wording: str, /, **slots: Value) -> None:
        """A turn of the rules, which the journal sets apart."""
        self._show_words("mechanics", wording, slots)

    def enter(self, wording: str, text: str) -> None:
        """An entry for the map or a list, such as "Saved" and a name."""
        self.show(Beat("record", text, label=self.words(wording)))

    def teach(self, wording: str, /, *, is_tip: bool = False, **slots: Value) -> None:
        """Shows a rule the first time it matters. Unless a mere tip, it is what "why?" answers next."""
        if self.is_quiet:
            return
        text = self.words(wording, **slots)
        if not is_tip:
            self.explain(text)
        key = self.replay.key(f"{wording}/taught")
        if self.replay.find(key, "words") or (
            not self.replay.used[wording] and self.replay.record(key, "words", "", rows=[wording])
        ):
            self.show(Beat("rule", text))

    def explain(self, text: str) -> None:
        """Adds to what "why?" answers, from the next question until something else is explained."""
        if self._is_why_stale:
            self._why, self._is_why_stale = [], False
        if text and text not in self._why:
            self._why.append(text)

    def thinker(self) -> str:
        """The label of a thought balloon."""
        return sayer(self.library, self.story())("seat.thought")

    def spark(self) -> str:
        """A nudge, for when a question has no ideas of its own."""
        said = self.roll_on(rows_of(self.library, "sparks"), f"spark/{len(self._sparks)}", {}, self._sparks)
        self._sparks += said.rows
        return said.text

    def take_why(self) -> list[str]:
        self._is_why_stale = True
        return self._why

    def ask_with_memory(self, wording: str, slots: Mapping[str, Value]) -> tuple[str, dict[str, Value]]:
        """A question that may bring something back. Returns its words, and the slots that it brought."""
        used, struck = self.replay.used, self.limits.struck
        spent = ChainMap[str, int](dict.fromkeys(struck, 1), used)
        recall = Recall(self.cast, self.library, {**self.story(), **slots}, spent, self.game.secrets)
        text = self._words(wording, rows_of(self.library, wording), slots, recall)
        remember_recalls(self.cast, self._rows)
        return text, recall.recalled(self._rows)

    def bind(self, name: str, find: Callable[[], Entry | None], *, is_firm: bool = True) -> Entry | None:
        """Found once, so that a later change to the cast cannot undo what was played.

        Unless it is firm, it is found again if the cast changes while the next question is still open.
        """
        found = self.replay.recall_or_make(
            self.replay.key(f"{name}/bound"),
            "move" if is_firm else "words",
            lambda: entry.id if (entry := find()) else _NOBODY,
            lambda found: found == _NOBODY or self.cast.get(found) is not None,
        )
        return self.cast.get(found)

    def roll_on(
        self,
        rows: Sequence[Row],
        key: str,
        slots: Mapping[str, Value],
        shown: Sequence[str] = (),
        *,
        is_needed: bool = False,
        **preferences: Any,
    ) -> Said:
        """Picks and fills a row, and records nothing. `shown` are further rows to count as used.

        Words that are needed come from another world if this one has none.
        """
        used = self.replay.used
        # A question keeps its turn in a sequel, since it is the answer that is printed.
        earlier = [row.id for row in rows if row.id in self.seen] if self.seen and not preferences else []
        shown = [*shown, *earlier]
        wording = partial(
            Wording,
            self.library,
            {**self.story(), **slots} if any(row.when or "{" in row.text for row in rows) else slots,
            lambda roll: self.chance.fraction(f"{key}/words/{roll}"),
            ChainMap({row: used[row] + shown.count(row) for row in shown}, used) if shown else used,
            self.limits,
            owner=self._owner(),
            **preferences,
        )
        said = wording(lacks=self.lacks()).say(rows)
        return (
            wording().say(rows) if is_needed and not said.row and any(row.assumes for row in rows) else said
        )

    def _owner(self) -> str:
        # In a game from a pack, the player may not be the one under the mask.
        person = None if self.game.is_from_pack else self.cast.latest("self")
        return person.short or person.name if person else ""

    def _suiting(self, table: str, in_any_world: bool = False) -> list[Row]:
        allowed = [row for row in rows_of(self.library, table) if self.limits.allows(row)]
        lacks = self.lacks()
        return [row for row in allowed if in_any_world or fits(row.assumes, lacks)] or allowed

    def _words(
        self,
        name: str,
        rows: Sequence[Row],
        slots: Mapping[str, Value],
        recall: Recall | None = None,
        is_fit: Callable[[str], bool] = lambda _: True,
    ) -> str:
        key, self._rows = self.replay.key(f"{name}/words"), ()
        fact = self.replay.find(key, "words")
        if fact is None:
            if recall:
                said = self.roll_on(
                    rows,
                    key,
                    {**recall.slots, **slots},
                    is_needed=True,
                    quote_of=recall.quote_of,
                    salience=recall.salience,
                )
                said.rows += recall.marks(said)
            else:
                for again in range(_TRIES):
                    if is_fit((said := self.roll_on(rows, key + "+" * again, slots, is_needed=True)).text):
                        break
            if not said.rows and not said.veiled:
                return said.text
            fact = self.replay.record(key, "words", said.text, ", ".join(said.veiled), said.rows)
        self._rows = fact.rows
        return self._spoken(fact)

    def _spoken(self, fact: Fact) -> str:
        if fact.text:
            self.show(Beat("tell", self.say("safety.veiled", topics=fact.text)))
        return self.replay.respelt(fact, fact.value)

    def _show_words(self, kind: BeatKind, wording: str, slots: Mapping[str, Value]) -> None:
        if text := self.words(wording, **slots):
            self.show(Beat(kind, text))


def _record(row: Row, shape: type[R]) -> R:
    fields: dict[str, Any] = {"text": row.text, **row.fields}
    return convert(fields, shape, strict=False)
