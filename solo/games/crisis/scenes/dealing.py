"""The packs' cards in play: copying them, dealing those that the player allows, and reading them out."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import to_builtins

from solo.engine.page import Beat
from solo.games.crisis.rules.cards import Card
from solo.games.crisis.scenes.shared import CrisisTable, decks
from solo.words.slots import Value
from solo.words.world import fits

C = TypeVar("C", bound=Card)


def printed(table: CrisisTable, deck: str, shape: type[C]) -> list[C]:
    """A deck as the packs have it. A card replaces an earlier one of the same name."""
    # Cards for other worlds are kept too, since the world can be changed in play.
    cards = table.records(f"crisis.{deck}", shape, in_any_world=True)
    return list({card.name.casefold(): card for card in cards}.values())


def keep(table: CrisisTable, **decks: Sequence[Card]) -> None:
    """Adds cards to the campaign's copy. Those that are in it keep their positions."""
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


def is_barred(table: CrisisTable, deck: str, position: int) -> bool:
    """By a line drawn, or an X-card played, since the copy was made."""
    row = decks(table).row(deck, position)
    return not table.limits.allows(row) or row.id in table.limits.struck


def dealable(table: CrisisTable, deck: str, positions: Sequence[int]) -> Sequence[int]:
    """Veiled cards come last, and after them those of another world."""
    limits, lacks, cards = table.limits, table.lacks(), table.state.decks.get(deck, [])
    positions = [at for at in positions if fits(tuple(cards[at].get("assumes", ())), lacks)] or positions
    if not (limits.lines or limits.veils or limits.struck):
        return positions
    allowed = [at for at in positions if not is_barred(table, deck, at)]
    return [at for at in allowed if not limits.veiling(decks(table).row(deck, at))] or allowed


def deal_position(table: CrisisTable, deck: str, pile: Sequence[int], wanted: Sequence[int] = ()) -> int:
    """One of `wanted`, if given. A replay keeps the card while it is in `pile`, wanted or not."""
    return int(
        table.decide(
            f"crisis.{deck}",
            lambda random: str(random.choice(wanted or pile)),
            lambda dealt: int(dealt) in pile,
        )
    )


def offer(table: CrisisTable, deck: str, position: int) -> bool:
    """Puts a card where the X-card can strike it. Returns whether it may be told."""
    if table.is_quiet:
        return True
    key, row = table.replay.key(f"crisis.{deck}/{position}"), decks(table).row(deck, position)
    if table.replay.find(key, "words"):
        return True
    if is_barred(table, deck, position):
        return False
    table.replay.record(key, "words", row.id, rows=[row.id])
    return True


def fill(table: CrisisTable, text: str, /, **slots: Value) -> str:
    """A card's text with its slots filled. Empty if it names something that the story lacks."""
    return table.vary("crisis.card", [text], **slots) if text else ""


def read_hook(table: CrisisTable, deck: str, position: int, /, **slots: Value) -> None:
    if table.is_quiet:
        return
    row = decks(table).row(deck, position)
    if text := fill(table, row.text, **slots):
        if veils := table.limits.veiling(row):
            table.show(Beat("tell", table.say("safety.veiled", topics=", ".join(veils))))
        table.show(Beat("narration", text, is_needed=True))
