"""How a game from a pack stands between scenes."""

from msgspec import Struct

from solo.packs.rules.rulebook import Rulebook
from solo.packs.rules.steps import COMPARISONS, Condition


class State(Struct, forbid_unknown_fields=True, omit_defaults=True):
    phase: str
    counters: dict[str, int]
    # Those that the rules name.
    settings: dict[str, str]
    # Scenes played in this run of the phase, and how many it is to have, if that is fixed.
    round: int = 0
    rounds: int = 0
    # The ids of each list's entries.
    lists: dict[str, list[str]] = {}
    # What is out of each deck, in the order drawn. The rest has no order, so a real deck fits.
    drawn: dict[str, list[str]] = {}
    # By source and prompt: how often it has come up, and the scene and key of its last answer.
    visits: dict[str, int] = {}
    answers: dict[str, tuple[int, str]] = {}
    # For `simulate`: scenes by phase, draws by source, and checks by name.
    tally: dict[str, int] = {}
    # Scenes in a row that have asked nothing, and steps in all.
    idle: int = 0
    steps: int = 0
    outcome: str = ""

    def count(self, name: str, counted: str) -> None:
        key = tally_key(name, counted)
        self.tally[key] = self.tally.get(key, 0) + 1

    def value(self, book: Rulebook, name: int | str) -> int:
        """A counter, or how many are in a list, or left in a deck."""
        if isinstance(name, int):
            return name
        if name in self.counters:
            return self.counters[name]
        if name in book.sources:
            return len(book.decks[name].pile) - len(self.drawn.get(name, ()))
        return len(self.lists.get(name, ()))

    def holds(self, book: Rulebook, condition: Condition) -> bool:
        for name, how, other, is_denied in condition or ():
            if how == "is":
                is_so = self.settings[name] == other
            else:
                is_so = COMPARISONS[how](self.value(book, name), self.value(book, other))
            if is_so == is_denied:
                return False
        return condition is not None


def tally_key(name: str, counted: str) -> str:
    """Such as `day_scenes`, `prompts_drawn` or `pull_checks`."""
    return f"{name.replace('.', '_')}_{counted}"
