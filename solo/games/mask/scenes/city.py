"""What many scenes share: turning a card, finding the place, meeting someone."""

from msgspec import structs

from solo.engine.cards import JOKER, SUITS, Card, suit_of
from solo.engine.page import Beat
from solo.engine.table import Table
from solo.games.mask.rules import deck
from solo.games.mask.state import State, in_play
from solo.story.cast import Entry

MaskTable = Table[State]

SUIT_WORDS = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))

_REVISIT_ODDS = 0.25


def turn_card(table: MaskTable, why: str) -> Card:
    """Takes the top card. The caller puts it on a pile, unless it is a Joker."""
    piles = table.state.deck

    def where_else(card: Card) -> str:
        pile = deck.pile_holding(piles, card)
        return pile and f"mask.own.in.{pile}"

    card = table.draw(f"mask.own.draw.{why}", deck.on_top(piles), where_else)
    deck.take(piles, card)
    if card == JOKER:
        piles.aside.append(card)
    district = in_play(table.cast, "district", suit_of(card))
    text = table.words(f"mask.draw.{why}", district=district)
    table.show(
        Beat("draw", text, cards=(card,), sets_scene=why == "location", data={"card": card, "why": why})
    )
    return card


def at_own_table(table: MaskTable, wording: str, **slots: int | str) -> None:
    """What to do with a real deck."""
    if table.settings["cards"] == "own":
        table.tell(f"mask.own.{wording}", **slots)


def enter_district(table: MaskTable, suit: str) -> None:
    cast = table.cast
    table.mention(
        district=in_play(cast, "district", suit),
        ally=in_play(cast, "ally", suit),
        enemy=in_play(cast, "enemy", suit),
        home_ground=suit == table.state.strong_suit,
        **{word: each == suit for each, word in SUIT_WORDS.items()},
    )


def ask_place(table: MaskTable, wording: str, suit: str, ideas: str, again: Entry | None = None) -> Entry:
    """Naming a place that the story already has goes back to it."""
    place = table.identify(wording, "place", ideas=ideas, suggestion=again, voice="city", again=again)
    return arrive(table, table.cast.introduce(place, "place", suit=suit))


def arrive(table: MaskTable, place: Entry) -> Entry:
    cast = table.cast
    past = [deed for deed in cast.deeds if deed.where == place.id]
    table.mention(
        place=place,
        revisited=bool(past),
        scarred=any(deed.what == "scar" for deed in past),
        saved_here=next((cast[deed.who] for deed in reversed(past) if deed.what == "saved"), None),
        lost_here=next((cast[deed.who] for deed in reversed(past) if deed.what == "lost"), None),
    )
    cast.remember("visit", where=place)
    table.page.title = table.words("mask.heading") or table.page.title
    return place


def old_haunt(table: MaskTable, suit: str) -> Entry | None:
    """Now and then, a place in the district that is due another visit."""
    lately = {deed.where for deed in table.cast.done("visit")[-4:]}
    haunts = [
        place.id
        for place in table.cast.all("place")
        if place.suit == suit and place.id not in lately and not place.data.get("is_private")
    ]
    if len(haunts) < 2 or not table.sometimes("revisit", _REVISIT_ODDS):
        return None
    return table.cast[table.deal("haunt", haunts)]


def mark_map(table: MaskTable, place: Entry) -> None:
    district = in_play(table.cast, "district", place.suit)
    table.enter("mask.record.map", table.words("mask.record.place", place=place, district=district))


def ask_person(
    table: MaskTable, wording: str, role: str, notes: str, *, voice: str = "city", again: Entry | None = None
) -> Entry:
    """Someone new is described from the table `notes`, unless the player says otherwise."""
    note = again.note if again and again.note else table.words(notes)
    table.teach("mask.rule.people", is_tip=True)
    person = table.identify(wording, role, suggestion=again, voice=voice, note=note, again=again)
    return (
        person
        if person.id or person.note
        else structs.replace(person, note=table.words(notes) if again else note)
    )
