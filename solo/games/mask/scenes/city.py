"""What many scenes share: turning a card, finding the place, meeting someone."""

from functools import partial

from msgspec import structs

from solo.engine.cards import JOKER, Card, suit_of
from solo.engine.page import Beat
from solo.engine.table import Table
from solo.games.mask.rules import deck
from solo.games.mask.state import SUIT_WORDS, State, days, in_play
from solo.story.cast import Entry
from solo.story.recall import DECLINED, RECALLED, longest_unseen
from solo.story.sequels import old_faces

MaskTable = Table[State]

_REVISIT_ODDS = 0.45
_RETURN_ODDS = 0.45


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
    data = {"card": card, "why": why}
    table.show(Beat("draw", text, cards=(card,), sets_scene=why == "location", data=data))
    return card


def at_own_table(table: MaskTable, wording: str, **slots: int | str) -> None:
    """What to do with a real deck."""
    if table.settings["cards"] == "own":
        table.tell(f"mask.own.{wording}", **slots)


def teach_voice(table: MaskTable, voice: str) -> None:
    """Says who "you" is, the first time that this voice speaks."""
    table.teach(f"mask.rule.voice.{voice}", is_tip=True)


def was_asked(table: MaskTable, key: str) -> bool:
    """Whether the player has answered, or begun to answer, a question that shorter games leave out."""
    return table.has_answer(key) or bool(table.replay.scribe.draft(table.page.number, key))


def enter_district(table: MaskTable, suit: str) -> None:
    cast = table.cast
    table.mention(
        district=in_play(cast, "district", suit),
        ally=in_play(cast, "ally", suit),
        enemy=in_play(cast, "enemy", suit),
        home_ground=suit == table.state.strong_suit,
        **{word: each == suit for each, word in SUIT_WORDS.items()},
    )


def playing(table: MaskTable, role: str, suit: str, *, is_firm: bool = True) -> Entry | None:
    """The suit's person of this role, as things stood when the scene first asked."""
    return table.bind(role, partial(in_play, table.cast, role, suit), is_firm=is_firm)


def ask_place(
    table: MaskTable,
    wording: str,
    suit: str,
    ideas: str,
    again: Entry | None = None,
    haunt: Entry | None = None,
) -> Entry:
    """The question names `again`, and merely suggests `haunt`. A place that the story has is gone back to."""
    teach_voice(table, "city")
    place = table.identify(
        wording, "place", ideas=ideas, suggestion=again or haunt, voice="city", again=again
    )
    place = table.cast.introduce(place, "place", suit=suit)
    if place.suit != suit:
        # The card still sets the dice, but the words must not move the place.
        table.mention(district=in_play(table.cast, "district", place.suit))
    return arrive(table, place)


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


def head_with(table: MaskTable, person: Entry, place: Entry) -> None:
    """A place heads one scene by itself. After that, the person tells its scenes apart."""
    cast = table.cast
    headed = set(days(cast)) - {table.page.number}
    here = [deed for deed in cast.deeds if deed.where == place.id and deed.scene in headed]
    if here:
        several = any(deed.who == person.id for deed in here)
        title = table.words("mask.heading.return", person=person, several=several)
        table.page.title = title or table.page.title


def old_haunt(table: MaskTable, suit: str, odds: float = _REVISIT_ODDS) -> Entry | None:
    """A place that the player has added, or now and then one in the district that is due another visit."""
    places = [each for each in table.cast.all("place") if not (each.is_away or each.data.get("is_private"))]
    is_due = table.sometimes("revisit", odds)
    haunts = [each for each in places if not each.suit or (is_due and each.suit == suit)]
    return table.bind("haunt", partial(longest_unseen, table.cast, haunts), is_firm=False)


def mark_map(table: MaskTable, place: Entry) -> None:
    """Records a place in the scene of its first visit."""
    cast = table.cast
    if all(deed.scene == table.page.number for deed in cast.done("visit") if deed.where == place.id):
        district = in_play(cast, "district", place.suit)
        table.enter("mask.record.map", table.words("mask.record.place", place=place, district=district))


def ask_person(
    table: MaskTable, wording: str, role: str, notes: str, known: list[Entry], voice: str = "city"
) -> Entry:
    """Suggests one of `known` who is due back, or someone from the story before, or else a stranger."""

    def due_back() -> Entry | None:
        return longest_unseen(table.cast, known) or next(iter(old_faces(table.cast, role)), None)

    is_due = role != "bystander" or table.sometimes("return", _RETURN_ODDS)
    again = table.bind("again", due_back, is_firm=False) if is_due else None
    table.teach("mask.rule.people", is_tip=True)
    teach_voice(table, voice)
    return table.identify(wording, role, suggestion=again, notes=notes, voice=voice, again=again)


def introduced(table: MaskTable, person: Entry) -> Entry:
    """For a caption, which describes only someone whom the reader has not met."""
    has_been_met = any(
        deed.who == person.id and deed.what not in (RECALLED, DECLINED) for deed in table.cast.deeds
    )
    table.mention(**{"person.known": has_been_met or person.scene < table.page.number})
    return structs.replace(person, note="") if has_been_met else person
