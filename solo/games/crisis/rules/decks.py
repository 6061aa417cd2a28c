"""The campaign's own copy of the cards, which no change to a pack can reach."""

from msgspec import convert

from solo.games.crisis.rules.cards import Adversity, Drama, Threat
from solo.games.crisis.state import State
from solo.story.cast import Entry
from solo.words.library import Row

RECORDS: dict[str, type] = {"crisis.threats": Threat, "crisis.drama": Drama, "crisis.adversities": Adversity}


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


def card_of(threat: Entry) -> int:
    return int(threat.data["card"])
