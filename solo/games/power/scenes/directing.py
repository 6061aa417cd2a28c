"""The player directs their own scenes: where, and with whom."""

from solo.engine.table import Table
from solo.games.power.state import State
from solo.story.cast import PLACES, Cast, Entry
from solo.story.recall import longest_unseen

# The deed of a scene title that has been used.
_TITLED = "titled"


def own_place(table: Table[State], subject: Entry | None = None, is_strict: bool = False) -> Entry | None:
    """The player's place where `subject` was last seen. Failing that, unless strict, the longest unseen."""
    cast = table.cast

    def find() -> Entry | None:
        places = [each for each in cast.all(*PLACES) if not each.is_away]
        places = places or [each for each in table.legacy.all(*PLACES) if each.is_own and not each.is_away]
        theirs = [cast[deed.where] for deed in cast.done("visit") if subject and deed.who == subject.id]
        usual = next((each for each in reversed(theirs) if each in places), None)
        return usual if usual or is_strict else longest_unseen(cast, places) or next(iter(places), None)

    return table.bind("haunt", find, is_firm=False)


def old_friend(table: Table[State]) -> Entry | None:
    """Now and then, someone of the player's who is no aspect and has not been seen for a while."""
    people = [each for each in table.cast.all("person") if each.role == "person" and each.is_in_play]
    is_due = table.sometimes("friend", 0.5)
    return table.bind("again", lambda: longest_unseen(table.cast, people) if is_due else None, is_firm=False)


def ask_where(
    table: Table[State], wording: str, subject: Entry, suggestion: Entry | None, stock: str
) -> tuple[Entry, bool]:
    """Returns the place, and whether it is the stock one. That is the GM's, and does not join the cast."""
    place = table.identify(
        wording, "place", key="power.where", ideas="places", suggestion=suggestion, offer=stock
    )
    if not (place.id or place.is_own):
        return place, True
    place = table.cast.introduce(place, "place")
    table.cast.remember("visit", subject, place)
    return place, False


def ask_with_whom(table: Table[State], wording: str, suggestion: Entry | None = None) -> Entry | None:
    person = table.identify_if_any(wording, "person", key="power.whom", suggestion=suggestion)
    if person:
        person = bring_in(table.cast, person)
        table.cast.remember("met", person)
    return person


def unrepeated(table: Table[State], title: str, slot: str) -> str:
    """For a scene that is named after where it is, which `slot` holds."""
    if any(deed.detail == title for deed in table.cast.done(_TITLED)):
        return table.words("power.title.again", place=table.mentioned.get(slot)) or title
    table.cast.remember(_TITLED, detail=title)
    return title


def bring_in(cast: Cast, person: Entry) -> Entry:
    """An aspect on the sheet stays as it is. Anyone else, even from the bench, joins as a person."""
    is_on_sheet = person.role == "aspect" and person.id in cast.entries
    return cast[person.id] if is_on_sheet else cast.introduce(person, "person")
