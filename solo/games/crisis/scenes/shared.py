"""What every scene needs: labels, reports, the bystanders, and the offer to end."""

from collections.abc import Callable
from functools import partial

from solo.engine.cards import Deal
from solo.engine.page import Beat
from solo.engine.table import Table
from solo.games.crisis.labels import Labels
from solo.games.crisis.rules.decks import Decks
from solo.games.crisis.rules.piles import is_over
from solo.games.crisis.state import State
from solo.story.cast import PLACES, Entry, Fate
from solo.story.recall import longest_unseen
from solo.story.typed import parse_entry
from solo.words.slots import Value

CrisisTable = Table[State]

# Marks in a Threat's data: its arrival has yet to be told; nobody has said what undid its defeat.
UNHERALDED, UNEXPLAINED = "unheralded", "unexplained"
# The roles of what a Threat can destroy.
STAKES = ("stake", "thing", *PLACES)
# A game of set length offers an early ending this often. An endless one offers it every turn.
TURNS_BETWEEN_OFFERS = 4


def labels(table: CrisisTable) -> Labels:
    return Labels(table.state, table.cast, table.say)


def decks(table: CrisisTable) -> Decks:
    return Decks(table.state)


def dealer(table: CrisisTable, name: str) -> Deal:
    return partial(table.deal, name)


def report(table: CrisisTable, wording: str, /, **slots: Value) -> None:
    """Like `Table.report`, for a line of rules that never varies and so needs no place in the log."""
    if text := table.say(wording, **slots):
        table.show(Beat("mechanics", text))


def hint(table: CrisisTable, advice: Callable[[], str]) -> Callable[[], str]:
    return lambda: table.say("crisis.hint", advice=advice().strip())


def is_ending(table: CrisisTable, key: str = "") -> bool:
    """The story has run its length, or the player takes an offer to end it."""
    state = table.state
    if is_over(state):
        return True
    if state.last_turn and state.turn % TURNS_BETWEEN_OFFERS:
        return False
    if table.choose("crisis.next", ["continue", "close"], key=key) == "continue":
        return False
    left = state.last_turn - state.turn
    return not state.last_turn or table.choose("crisis.early", ["close", "continue"], count=left) == "close"


def about(threat: Entry) -> dict[str, Value]:
    """The slots that describe a Threat."""
    return {"threat": threat, **{part: threat.data.get(part) for part in ("place", "hazard", "crux")}}


def tally(table: CrisisTable, threat: Entry, what: str) -> Entry:
    """Adds one to a figure in the Threat's history."""
    data = table.cast[threat.id].data
    return table.cast.update(threat, data=data | {what: data.get(what, 0) + 1})


def take_mark(table: CrisisTable, threat_id: str, mark: str) -> Value:
    """What the Threat was marked with, if anything. The mark is then gone."""
    threat = table.cast[threat_id]
    data = dict(threat.data)
    taken: Value = data.pop(mark, None)
    if taken:
        table.cast.update(threat, data=data)
    return taken


def bystander(table: CrisisTable, may_be_known: bool = True) -> Entry:
    """Somebody new, or now and then a face that the story knows."""
    cast = table.cast
    known = [
        each for each in cast.all("person", "bystander") if each.is_in_play and each.scene < table.page.number
    ]
    is_due = table.sometimes("crisis.familiar", 0.5)
    if again := table.bind(
        "familiar", lambda: longest_unseen(cast, known) if is_due and may_be_known else None, is_firm=False
    ):
        return again
    return cast.introduce(
        parse_entry(table.stranger(), "bystander", table.library), note=table.words("bystanders")
    )


def familiar_stake(table: CrisisTable) -> Entry | None:
    """Something saved before, or a place or thing of the story's own."""
    cast, replay = table.cast, table.replay
    known = [each for each in cast.all(*STAKES) if each.is_in_play and each.scene < table.page.number]
    # A scene that an earlier release left open may have named another already.
    is_named = replay.is_replaying or replay.peek("crisis.worsens/words")
    return table.bind("stake", lambda: None if is_named else longest_unseen(cast, known), is_firm=False)


def settle_fate(table: CrisisTable, entry: Entry, fate: Fate) -> None:
    """Saved or lost: a person, or something that the city or the hero had."""
    table.cast.befall(entry, fate)
    table.enter(f"crisis.record.{fate}", entry.name)
