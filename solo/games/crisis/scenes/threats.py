"""Threats arriving on the track, and the price of one that climbs."""

from collections.abc import Sequence

from solo.engine.sequel import name_district
from solo.errors import SoloError
from solo.games.crisis.rules import director
from solo.games.crisis.rules.decks import card_of
from solo.games.crisis.rules.piles import REBOOT_LEVEL
from solo.games.crisis.scenes.dealing import (
    deal_position,
    dealable,
    fill,
    is_barred,
    offer,
    read_hook,
)
from solo.games.crisis.scenes.shared import (
    UNEXPLAINED,
    UNHERALDED,
    CrisisTable,
    about,
    bystander,
    decks,
    familiar_stake,
    report,
    settle_fate,
    take_mark,
    tally,
)
from solo.games.crisis.state import Looming
from solo.story.cast import Entry


def deal_threats(table: CrisisTable, how_many: int, level: int) -> None:
    """A small deck gives as many as it has. The story hears of them from `herald`."""
    state = table.state
    for _ in range(how_many):
        if not _threat_deck(table) and state.jail:
            table.narrate("crisis.breakout")
            report(table, "crisis.report.breakout")
            empty_jail(table)
        if deck := _threat_deck(table):
            position = deal_position(table, "threats", deck, director.favoured(deck, state, table.cast))
            _arrive(table, position, level)
    if not state.track:
        raise SoloError(
            "The Threat deck has no card that your lines allow. "
            "Lift a line, or add a pack with cards in the table 'crisis.threats'."
        )


def empty_jail(table: CrisisTable) -> None:
    for threat in table.state.jail:
        table.cast.update(table.cast[threat], status="")
    table.state.jail = []


def withdraw_barred(table: CrisisTable) -> None:
    """A Threat that the player has ruled out since it was dealt gives its place to another."""
    for threat in list(table.state.track):
        if is_barred(table, "threats", threat.card) and _threat_deck(table):
            table.state.track.remove(threat)
            deal_threats(table, 1, threat.level)
            herald(table)


def put_on_track(table: CrisisTable, threat: Entry, level: int) -> None:
    is_back = bool(director.history_with(threat))
    marks = {UNEXPLAINED: True} if threat.data.get("beaten") else {}
    table.cast.update(threat, status="", data=threat.data | marks | {"is_back": is_back, "bouts": 0})
    table.state.track.append(Looming(threat.id, card_of(threat), level))


def enlist(table: CrisisTable, position: int, old_id: str = "", **history: int) -> Entry:
    """Gives a Threat card its place in the cast."""
    card = decks(table).threat(position)
    parts = {"place": card.place, "hazard": card.hazard, "crux": card.crux}
    details = {part: fill(table, text) or table.words(f"crisis.any.{part}") for part, text in parts.items()}
    data = {"card": position, **details, **history}
    return table.cast.introduce(
        Entry(old_id, "threat", card.name, pronouns=card.pronouns, note=card.note, data=data)
    )


def _threat_deck(table: CrisisTable) -> Sequence[int]:
    state, copy = table.state, decks(table)
    out = {threat.card for threat in state.track} | {card_of(table.cast[each]) for each in state.jail}
    return dealable(table, "threats", [each for each in copy.positions("threats") if each not in out])


def _arrive(table: CrisisTable, position: int, level: int) -> None:
    known = next((each for each in table.cast.all("threat") if each.data.get("card") == position), None)
    threat = known or enlist(table, position)
    past = next((each for each in ("falls", "beaten", "legacy") if threat.data.get(each)), "loose")
    news = threat.data.get(UNHERALDED) or (past if known else "new")
    put_on_track(table, table.cast.update(threat, data=threat.data | {UNHERALDED: news}), level)


def herald(table: CrisisTable, only: Entry | None = None) -> None:
    """Tells of the Threats that have arrived. One dealt after a fight waits for the next dawn."""
    for threat_id in [only.id] if only else [each.id for each in table.state.track]:
        if (news := take_mark(table, threat_id, UNHERALDED)) == "new":
            table.establish("crisis.arrives", "crisis.plain.arrives", **about(table.cast[threat_id]))
        elif news:
            table.narrate(f"crisis.back.{news}", **about(table.cast[threat_id]))


def tell_of(table: CrisisTable, threat: Entry) -> bool:
    """A Threat's hook waits until the story first turns to it. Returns whether that is now."""
    herald(table, threat)
    if is_due := offer(table, "threats", card_of(threat)) and not director.history_with(threat):
        read_hook(table, "threats", card_of(threat), **about(threat))
        name_district(table)
    return is_due


def pay_for_climbing(table: CrisisTable) -> None:
    """Once a turn at most, for the highest Threat that rose: something is saved, and someone pays."""
    state, cast = table.state, table.cast
    risen = [threat for threat in state.track if threat.id in state.this_turn.climbed]
    if not risen:
        return
    # Between equals, the one that has had least of the story.
    looming = max(risen, key=lambda threat: (threat.level, -cast[threat.id].data.get("tolls", 0)))
    threat = cast[looming.id]
    is_introduced = tell_of(table, threat)
    person = bystander(table)
    # One stranger is enough, if the story has something of its own to lose.
    stake = familiar_stake(table) if person.scene == table.page.number else None
    if not stake:
        own = "" if threat.data.get("tolls") else fill(table, decks(table).threat(looming.card).stake)
        stake = cast.add("stake", own or table.words("crisis.stakes"))
    table.mention(**about(tally(table, threat, "tolls")), stake=stake, bystander=person)
    if not is_introduced:
        table.narrate("crisis.worsens")
    table.establish(
        "crisis.dilemma.familiar" if person.status == "saved" else "crisis.dilemma", "crisis.plain.dilemma"
    )
    if looming.level == REBOOT_LEVEL - 1:
        table.tell("crisis.brink")
    table.teach("crisis.rule.price")
    cost = "" if state.has_paid else table.words("crisis.costs")
    saving = table.choose(
        "crisis.price", ["bystander", "stake", *([] if state.has_paid else ["both"])], cost=cost
    )
    table.write(f"crisis.paid.{saving}", voice="hero", cost=cost)
    settle_fate(table, person, "lost" if saving == "stake" else "saved")
    settle_fate(table, stake, "lost" if saving == "bystander" else "saved")
    if saving == "both":
        state.has_paid = True
        settle_fate(table, cast.add("stake", cost), "lost")
