"""A scene of the player's own, with no card. It is played inside the open one, at its open question."""

from itertools import count
from typing import TYPE_CHECKING, Any

from solo.engine.page import Beat, Page
from solo.story.quotes import OWN_PROSE
from solo.text import capitalised

if TYPE_CHECKING:
    from solo.engine.table import Table

# Between a question's key and a number, the key of the fact that asks for one. Its value is the title.
OWN_SCENE = "/scene-"
KIND = "own"


def play_own_scenes(table: "Table[Any]", at: str) -> None:
    replay, host = table.replay, table.page
    for number in count(1):
        fresh, mentioned = list(replay.fresh), table.mentioned
        if (asked := replay.find(f"{at}{OWN_SCENE}{number}", "name")) is None:
            return
        page = Page(host.number, KIND, asked.value or table.say("own.title"))
        has_begun = host.number == 1 or any(beat.kind == "prose" for beat in host.beats) or bool(host.after)
        (host.after if has_begun else host.before).append(page)
        table.page, replay.page, table.mentioned = page, page, {}
        try:
            _play(table, asked.value)
        finally:
            table.page, replay.page, table.mentioned = host, host, mentioned
        replay.fresh[:] = fresh
        table.show(Beat("tell", table.say("own.back", title=host.title)))


def _play(table: "Table[Any]", title: str) -> None:
    cast, opens = table.cast, table.say("own.opens")
    table.show(Beat("tell", title, label=opens) if title else Beat("tell", opens))
    place = table.identify_if_any("own.place", "place")
    if place:
        cast.remember("visit", where=(place := cast.introduce(place, "place")), detail=OWN_PROSE)
        table.page.title = title or capitalised(place.name)
    person = table.identify_if_any("own.who", "person")
    if person:
        cast.remember("met", person := cast.introduce(person, "person"), place)
    table.mention(place=place, person=person)
    table.write(OWN_PROSE, is_essential=True)
