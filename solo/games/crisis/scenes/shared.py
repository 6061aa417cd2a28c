"""What every scene needs: a card's own words, labels, and the bystanders."""

from collections.abc import Callable, Sequence
from functools import partial

from solo.engine.page import Beat
from solo.engine.table import Table
from solo.games.crisis.labels import Labels
from solo.games.crisis.rules.decks import Decks
from solo.games.crisis.rules.piles import Deal
from solo.games.crisis.state import State
from solo.story.cast import Entry
from solo.words.slots import Value

CrisisTable = Table[State]

MAX_FAMILIAR = 5


def labels(table: CrisisTable) -> Labels:
    return Labels(table.state, table.cast, (lambda wording, /, **slots: "") if table.is_quiet else table.say)


def decks(table: CrisisTable) -> Decks:
    return Decks(table.state, table.cast)


def dealer(table: CrisisTable, name: str) -> Deal:
    return partial(table.deal, name)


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
    if decks(table).is_barred(deck, position, table.limits):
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
        table.show(Beat("narration", text))


def report(table: CrisisTable, wording: str, /, **slots: Value) -> None:
    """Like `Table.report`, for a line of rules that never varies and so needs no place in the log."""
    if text := labels(table).say(wording, **slots):
        table.show(Beat("mechanics", text))


def hint(table: CrisisTable, advice: Callable[[], str]) -> Callable[[], str]:
    return lambda: table.say("crisis.hint", advice=advice().strip())


def about(threat: Entry) -> dict[str, Value]:
    """The slots that describe a Threat."""
    return {"threat": threat, **{part: threat.data.get(part) for part in ("place", "hazard", "crux")}}


def count(table: CrisisTable, threat: Entry, what: str) -> Entry:
    """Adds one to a figure in the Threat's history."""
    data = table.cast[threat.id].data
    return table.cast.update(threat, data=data | {what: data.get(what, 0) + 1})


def bystander(table: CrisisTable) -> Entry:
    """Somebody new, or now and then a face that the story knows."""
    state = table.state
    waiting = [each for each in state.familiar if each != state.last_saved]
    if waiting and table.sometimes("crisis.familiar", 0.4):
        return table.cast[waiting[0]]
    stranger = table.parse_person(table.words("person"), "bystander")
    return table.introduce(stranger, note=table.words("bystanders"))


def settle_fate(table: CrisisTable, entry: Entry, status: str) -> None:
    """Saved or lost: a person, or something that the city or the hero had."""
    state = table.state
    table.cast.update(entry, status=status)
    table.enter(f"crisis.record.{status}", entry.name)
    if entry.role != "bystander":
        return
    state.familiar = [each for each in state.familiar if each != entry.id]
    if status == "saved":
        state.last_saved = entry.id
        state.familiar = [*state.familiar, entry.id][-MAX_FAMILIAR:]
    else:
        state.last_lost = entry.id
        state.last_saved = "" if state.last_saved == entry.id else state.last_saved
