"""Reboots, and the last page."""

from msgspec import structs

from solo.engine.game import End
from solo.engine.page import Beat
from solo.games.crisis.rules import piles
from solo.games.crisis.rules.cards import Drama, Threat
from solo.games.crisis.scenes.dealing import (
    keep,
    printed,
)
from solo.games.crisis.scenes.origin import cast_hero, introduce_loved
from solo.games.crisis.scenes.shared import (
    STAKES,
    UNHERALDED,
    CrisisTable,
    about,
    dealer,
    decks,
    is_ending,
    labels,
    report,
    tally,
)
from solo.games.crisis.scenes.threats import deal_threats, empty_jail, herald
from solo.story.cast import PEOPLE, Entry
from solo.story.typed import parse_entry
from solo.text import capitalised

# An endless story has too many names to read out.
MAX_RECITED = 24
# The key of the offer to end, when the day has ended in a Reboot.
NEXT_VOLUME = "crisis.next_volume"


def reboot(table: CrisisTable) -> str:
    state = table.state
    table.begin("reboot")
    worst = piles.worst_threat(state)
    assert worst is not None
    table.mention(**about(tally(table, table.cast[worst.id], "falls")))
    table.page.title = table.words("crisis.title.reboot")
    table.narrate("crisis.falls")
    table.teach("crisis.rule.reboot")
    table.write("crisis.fall", voice="hero", is_essential=True)
    _recast(table, table.choose("crisis.reboot.kind", ["return", "successor", "universe"]))

    empty_jail(table)
    piles.reboot(state, dealer(table, "crisis.draw"))
    report(table, "crisis.report.reboot", cards=labels(table).cards(state.history))
    if is_ending(table, NEXT_VOLUME):
        return "epilogue"
    state.opens_volume = True
    _take_in_new_cards(table)
    deal_threats(table, piles.STARTING_THREATS, level=1)
    herald(table)
    return "turn"


def _recast(table: CrisisTable, kind: str) -> None:
    state, cast = table.state, table.cast
    fallen, civilian = cast[state.hero], cast[state.civilian]
    if kind == "successor":
        heir = table.story()["last_saved"]
        person = table.identify(
            "crisis.successor", "self", suggestion=heir if isinstance(heir, Entry) else None
        )
        cast.befall(civilian, "lost")
        note = (person.is_own and person.note) or table.words("crisis.note.successor", fallen=civilian)
        civilian = structs.replace(person, note=note)
    name = table.name("crisis.rename", ideas="hero_names", suggestion=fallen.name, civilian=civilian)
    if kind == "successor" or name != fallen.name:
        cast.befall(fallen, "changed")
        cast_hero(table, parse_entry(name, "hero", table.library), civilian)
    table.write(f"crisis.reborn.{kind}", voice="hero")
    if kind == "successor":
        introduce_loved(table)


def _take_in_new_cards(table: CrisisTable) -> None:
    """From packs added since the decks were last shuffled whole."""
    for deck, shape in (("threats", Threat), ("drama", Drama)):
        known, cards = set(decks(table).names(deck)), printed(table, deck, shape)
        keep(table, **{deck: [card for card in cards if card.name.casefold() not in known]})


def epilogue(table: CrisisTable) -> End:
    state = table.state
    table.begin("epilogue")
    worst = piles.worst_threat(state)
    if not (worst and table.cast[worst.id].data.get(UNHERALDED)):
        table.narrate("crisis.teaser")
    table.narrate("crisis.closing")
    mourned = {each.id for each in table.legacy.entries.values() if not each.is_alive}
    for status in ("saved", "lost"):
        entries = [each for each in table.cast.all(*PEOPLE, *STAKES) if each.status == status]
        # Those lost in the story before are not this one's to count.
        entries = [each for each in entries if each.id not in mourned]
        if names := tuple(capitalised(each.name) for each in entries[-MAX_RECITED:]):
            table.show(Beat("recital", label=table.words(f"crisis.sheet.{status}"), items=names))
    report(table, "crisis.report.final", count=state.wins, day=state.turn, reboots=state.reboots)
    table.write("crisis.last_page", voice="hero", is_essential=True)
    return End("rebooted" if state.reboots else "unbroken")
