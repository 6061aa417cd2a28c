"""The campaign's own copy of the cards, which no change to a pack can reach."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import convert, to_builtins

from solo.engine.table import Table
from solo.games.crisis.rules.cards import Adversity, Card, Drama, Threat
from solo.games.crisis.state import State
from solo.story.cast import Entry
from solo.words.library import Limits, Row
from solo.words.world import fits

C = TypeVar("C", bound=Card)

RECORDS: dict[str, type] = {"crisis.threats": Threat, "crisis.drama": Drama, "crisis.adversities": Adversity}


def printed(table: Table[State], deck: str, shape: type[C]) -> list[C]:
    """A deck as the packs have it now. A card replaces an earlier one of the same name."""
    # Cards for other worlds are kept too, since the world can be changed in play.
    cards = table.records(f"crisis.{deck}", shape, in_any_world=True)
    return list({card.name.casefold(): card for card in cards}.values())


def keep(table: Table[State], **decks: Sequence[Card]) -> None:
    """Adds cards to the copy. Those that are in it keep their positions."""
    data = table.state.decks
    for deck, cards in decks.items():
        marks = {
            row.text: {
                name: list(said) for name, said in (("tags", row.tags), ("assumes", row.assumes)) if said
            }
            for row in table.library.get(f"crisis.{deck}", ())
        }
        copies = [to_builtins(card) | marks.get(card.text, {}) for card in cards]
        data[deck] = [*data.get(deck, ()), *copies]


class Decks:
    """Reads the copy. A card is known by its position in its deck."""

    def __init__(self, state: State) -> None:
        self._data = state.decks

    def positions(self, deck: str) -> range:
        return range(len(self._data.get(deck, ())))

    def names(self, deck: str) -> list[str]:
        return [card["name"].casefold() for card in self._data.get(deck, ())]

    def threat(self, position: int) -> Threat:
        return convert(self._data["threats"][position], Threat)

    def drama(self, position: int) -> Drama:
        return convert(self._data["drama"][position], Drama)

    def adversity(self) -> Adversity:
        return convert(self._data["adversities"][0], Adversity)

    def row(self, deck: str, position: int) -> Row:
        """The card as lines, veils and the X-card know it."""
        card = self._data[deck][position]
        return Row(card["text"], tags=tuple(card.get("tags", ())), assumes=tuple(card.get("assumes", ())))

    def is_barred(self, deck: str, position: int, limits: Limits) -> bool:
        """By a line drawn, or an X-card played, since the copy was made."""
        row = self.row(deck, position)
        return not limits.allows(row) or row.id in limits.struck

    def dealable(self, deck: str, positions: Sequence[int], table: Table[State]) -> Sequence[int]:
        """Veiled cards come last, and after them those of another world."""
        limits, lacks, cards = table.limits, table.lacks(), self._data.get(deck, [])
        positions = [at for at in positions if fits(tuple(cards[at].get("assumes", ())), lacks)] or positions
        if not (limits.lines or limits.veils or limits.struck):
            return positions
        allowed = [position for position in positions if not self.is_barred(deck, position, limits)]
        return [position for position in allowed if not limits.veiling(self.row(deck, position))] or allowed


def card_of(threat: Entry) -> int:
    return int(threat.data["card"])
