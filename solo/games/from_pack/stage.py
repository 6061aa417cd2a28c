"""One scene of a game from a pack: what its steps share, and its dice and counters."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from solo.engine.page import Beat
from solo.engine.table import Table
from solo.errors import SoloError
from solo.games.from_pack.state import State
from solo.games.from_pack.views import label, reading, shown_counters
from solo.packs.rules.rulebook import Rulebook
from solo.packs.rules.steps import MAX_DICE, Amount, Dice, parse_condition
from solo.words.wording import OPTIONAL

# In one scene. Ten dice count as a step.
MAX_STEPS = 1_000
# In a game that plays itself.
MAX_STEPS_IN_ALL = 20_000
# More are summed up, and not drawn.
_MOST_SHOWN = 10


class Runaway(SoloError):
    def __init__(self, book: Rulebook, state: State, limit: str) -> None:
        empty = [name for name, deck in book.decks.items() if deck.is_dealt and not state.value(book, name)]
        cure = "Its rules need mending."
        if empty:
            cure = f"The deck '{empty[0]}' had run out: shuffle it, or end there."
        super().__init__(
            f"The game '{book.id}' was stopped in its phase '{state.phase}', at the limit of {limit}. {cure}"
        )


@dataclass
class Stage:
    book: Rulebook
    table: Table[State]
    # `steps.run`, handed in because `prompts` needs it and `steps` imports `prompts`.
    run: Callable[["Stage", Iterable[str]], None]
    # The phase that a step has sent the game to.
    going: str = ""
    has_asked: bool = False
    has_written: bool = False
    depth: int = 0
    steps: int = 0
    # Counters that have changed while their changes are being gathered. None when they are not.
    gathered: dict[str, None] | None = None
    # The scene has a heading of its own.
    is_titled: bool = False
    state: State = field(init=False)

    def __post_init__(self) -> None:
        self.state = self.table.state

    @property
    def is_over(self) -> bool:
        return bool(self.going or self.state.outcome)

    def holds(self, condition: str) -> bool:
        return self.state.holds(self.book, parse_condition(condition))

    def value(self, name: int | str) -> int:
        return self.state.value(self.book, name)

    def spend(self, steps: int = 1) -> None:
        self.steps += steps
        self.state.steps += steps
        if self.steps > MAX_STEPS:
            raise Runaway(self.book, self.state, f"{MAX_STEPS:,} steps in one scene")
        if self.table.is_quiet and self.state.steps > MAX_STEPS_IN_ALL:
            raise Runaway(self.book, self.state, f"{MAX_STEPS_IN_ALL:,} steps in a game that plays itself")

    def look_for_ending(self) -> None:
        if not self.state.outcome and self.gathered is None:
            endings = self.book.rules.endings
            self.spend(len(endings) // 10)
            self.state.outcome = next((name for name in endings if self.holds(endings[name])), "")

    def narrate(self, text: str) -> None:
        for paragraph in filter(str.strip, text.split("\n\n")):
            self.table.show(Beat("narration", " ".join(paragraph.split()), is_needed=True))

    def entitle(self, title: str) -> None:
        if title and not self.is_titled:
            self.table.page.title, self.is_titled = title, True

    def throw(self, name: str, dice: Dice, why: str = "") -> tuple[list[int], int]:
        """The faces, and their total. A coin shows 1 for heads and 0 for tails."""
        table, count = self.table, max(0, min(self.value(dice.many), MAX_DICE))
        self.spend(count // 10)
        sides = dice.sides or 2
        asked = table.words(
            "game.own.roll" if dice.sides else "game.own.toss",
            typed=f"{count}d{sides}",
            count=count,
            title=why,
        )
        # Nobody wants to type in a pool.
        is_pool = isinstance(dice.many, str) or count > _MOST_SHOWN
        faces = table.roll(f"game.roll.{name}", count, prompt=asked, sides=sides, is_automatic=is_pool)
        faces = faces if dice.sides else [2 - face for face in faces]
        total = int("".join(map(str, faces))) if dice.is_digits else sum(faces)
        return faces, total + dice.sign * self.value(dice.bonus)

    def show_throw(self, dice: Dice, faces: list[int], total: int, *told: str) -> None:
        """`told` is why it was thrown, and then what came of it."""
        say = self.table.say
        is_drawn = dice.sides and len(faces) <= _MOST_SHOWN and isinstance(dice.many, int)
        tossed = [] if dice.sides else faces[:_MOST_SHOWN]
        coins = ", ".join(say("game.heads" if face else "game.tails") for face in tossed)
        summed = say("game.total", count=str(total)) if is_drawn and faces != [total] else ""
        kind = f"d{dice.sides}" if is_drawn and dice.sides != 6 else ""
        text = " · ".join(filter(None, [kind, *told[:1], coins, summed, *told[1:]]))
        self.table.show(
            Beat("roll", text, dice=tuple(faces) if is_drawn else (), data={"dice": faces, "result": total})
        )

    def amount(self, amount: Amount, name: str, why: str = "") -> int:
        if not isinstance(amount, Dice):
            return self.value(amount)
        faces, total = self.throw(name, amount, why)
        self.show_throw(amount, faces, total, why)
        return total

    def change(self, name: str, how: str, amount: Amount) -> None:
        state, counter = self.state, self.book.rules.counters[name]
        before, by = state.counters[name], self.amount(amount, name, label(self.table.say, "counter", name))
        after = {"+": before + by, "-": before - by, "=": by}[how]
        state.counters[name] = min(max(after, counter.least), counter.most)
        if state.counters[name] == before:
            return
        if self.gathered is not None:
            self.gathered[name] = None
        elif told := self.readings([name]):
            self.table.show(Beat("mechanics", told[0]))

    def readings(self, names: Iterable[str]) -> list[str]:
        if self.table.is_quiet:
            return []
        book, say, shown = self.book, self.table.say, shown_counters(self.book, self.state)
        return [
            f"{label(say, 'counter', name)}: {reading(book, self.state, name, say)}"
            for name in names
            if name in shown
        ]

    def words_for(self, kind: str, name: str) -> str:
        """`game.KIND.NAME` if the pack has it, or else `game.KIND`."""
        return self.table.words(self.wording_for(kind, name), OPTIONAL)

    def has_words(self, wording: str) -> bool:
        return any(row.text for row in self.table.library.get(wording, ()))

    def ideas_for(self, wording: str) -> str:
        return f"{wording}.idea" if f"{wording}.idea" in self.table.library else "game.prompt.idea"

    def wording_for(self, kind: str, name: str) -> str:
        return f"game.{kind}.{name}" if f"game.{kind}.{name}" in self.table.library else f"game.{kind}"
