"""The turns of the story: the Downfall, the Crisis, the Uprising and Until Next Time."""

from functools import partial

from solo.engine.cards import SUITS
from solo.engine.game import End
from solo.engine.page import Beat
from solo.games.mask.rules import deck
from solo.games.mask.scenes.city import (
    MaskTable,
    ask_place,
    at_own_table,
    enter_district,
    head_with,
    mark_map,
    teach_voice,
    was_asked,
)
from solo.games.mask.state import days, grieved, listed
from solo.story.cast import Cast, Entry
from solo.story.quotes import without_asides
from solo.story.sequels import old_faces
from solo.text import clipped, one_line
from solo.words.wording import OPTIONAL

_SCARS = 3
# Characters of the Villain's flaw that the Uprising quotes back.
_REMINDER = 300


def downfall(table: MaskTable) -> str:
    state, cast = table.state, table.cast
    _open_act(table, "downfall")
    table.teach("mask.rule.downfall")
    table.narrate("mask.downfall.opens")
    table.write("mask.downfall.self", voice="hero")
    if not deck.is_cut(state.deck) or was_asked(table, "mask.downfall.weakness"):
        table.write("mask.downfall.weakness", voice="hero")
        table.write("mask.downfall.doubt", voice="city")
    table.write("mask.downfall.fear", voice="city")
    teach_voice(table, "villain")
    old = old_faces(cast, "villain")
    again = table.bind("nemesis", lambda: old[0], is_firm=False) if old else None
    named = table.identify(
        "mask.downfall.name", "villain", ideas="villain_names", suggestion=again, voice="villain"
    )
    villain = cast.introduce(named, "villain")
    enter_district(table, state.strong_suit)
    place = ask_place(table, "mask.downfall.place", state.strong_suit, "places", cast.latest("home"))
    table.page.title = table.words("mask.heading.downfall")
    table.narrate("mask.downfall.arrives")
    table.write("mask.downfall.plan", voice="villain")
    flaw = table.write("mask.downfall.flaw", voice="villain")
    cast.update(villain, data=villain.data | {"flaw": flaw})
    table.write("mask.downfall.battle", voice="villain", is_essential=True)

    state.downfall = table.page.number
    count = deck.burn(state.deck, partial(table.deal, "burn"))
    table.teach("mask.rule.burn")
    table.tell("mask.downfall.burned", count=count, left=len(state.deck.cards))
    if count:
        at_own_table(table, "burn", count=count)
    mark_map(table, place)
    table.enter("mask.record.scar", ", ".join(scarred.name for scarred in _scar(table, place)))
    table.narrate("mask.downfall.silence")
    table.write("mask.downfall.belief", voice="city")
    table.write("mask.downfall.promise", voice="hero")
    if not state.deck.cards:
        return "crisis"
    _add_second_joker(table, "shuffle")
    return "day"


def crisis(table: MaskTable) -> str:
    table.begin("crisis")
    table.teach("mask.rule.crisis")
    table.narrate("mask.crisis.opens")
    table.write("mask.crisis.hero", voice="hero")
    table.write("mask.crisis.villain", voice="villain")
    place = _somewhere(table, "mask.crisis.place", "places")
    table.page.title = table.words("mask.heading.crisis")
    table.narrate("mask.crisis.gathers")
    table.write("mask.crisis.city", voice="city", is_essential=True)
    table.cast.remember("crisis", where=place)
    mark_map(table, place)
    _add_second_joker(table, "reshuffle")
    return "day"


def uprising(table: MaskTable) -> str:
    cast = table.cast
    _open_act(table, "uprising")
    table.teach("mask.rule.uprising")
    # With no day between the Jokers, the getting up again takes the place of the Villain's opening.
    is_sudden = max(days(cast), default=0) < table.state.downfall
    rising = is_sudden and table.write("mask.uprising.rise", voice="hero")
    place = _somewhere(table, "mask.uprising.place", "mask.lairs")
    villain = cast.all("villain")[-1]
    head_with(table, villain, place)
    table.narrate("mask.uprising.opens")
    if not rising:
        table.write("mask.uprising.seat", voice="villain")
    _recite(table, "mask.uprising.lost", listed(cast, "lost"))
    table.write("mask.uprising.taunt", voice="villain")
    _recite(table, "mask.uprising.saved", listed(cast, "saved"))
    table.narrate("mask.uprising.allies", names=_names(cast, "ally"))
    table.write("mask.uprising.city", voice="city")
    table.tell(
        "mask.uprising.flaw",
        weakness=clipped(one_line(cast.respell(without_asides(villain.data.get("flaw", "")))), _REMINDER),
    )
    table.write("mask.uprising.hero", voice="hero", is_essential=True)
    table.narrate("mask.uprising.won")
    mark_map(table, place)
    cast.befall(villain, "toppled", place)
    cast.remember("enemy", villain, place)
    table.enter("mask.record.toppled", villain.name)
    return "epilogue"


def epilogue(table: MaskTable) -> End:
    cast = table.cast
    _open_act(table, "epilogue")
    table.mention(grieved=grieved(cast))
    table.narrate("mask.epilogue.opens")
    table.narrate("mask.epilogue.enemies", names=_names(cast, "enemy"))
    _recite(table, "mask.epilogue.saved", listed(cast, "saved"))
    table.write("mask.epilogue.city", voice="city")
    _recite(table, "mask.epilogue.lost", listed(cast, "lost"))
    if mourned := listed(cast, "sacrificed"):
        _recite(table, "mask.epilogue.mourned", mourned)
    table.write("mask.epilogue.villain", voice="villain")
    table.write("mask.epilogue.hero", voice="hero", is_essential=True)
    table.narrate("mask.epilogue.closes")
    for home in cast.all("home"):
        cast.remember("visit", where=home)
    return End("victory")


def _open_act(table: MaskTable, kind: str) -> None:
    table.begin(kind)
    table.page.act = table.words(f"mask.act.{kind}")
    table.page.title = table.words(f"mask.heading.{kind}", OPTIONAL) or table.page.title


def _somewhere(table: MaskTable, wording: str, ideas: str) -> Entry:
    suit = table.deal("district", SUITS)
    enter_district(table, suit)
    return ask_place(table, wording, suit, ideas)


def _scar(table: MaskTable, battlefield: Entry) -> list[Entry]:
    cast, scarred = table.cast, [battlefield]
    standing = [place.id for place in cast.all("place") if place.id != battlefield.id]
    # As they were then: the player may add or merge places before the scene ends.
    standing = table.decide(
        "standing", lambda _: " ".join(standing), lambda ids: all(map(cast.get, ids.split()))
    ).split()
    for _ in range(min(_SCARS, len(standing) // 3)):
        standing.remove(dealt := table.deal("scar", standing))
        scarred.append(cast[dealt])
    for place in scarred:
        cast.remember("scar", where=place)
    return scarred


def _add_second_joker(table: MaskTable, at_table: str) -> None:
    deck.add_second_joker(table.state.deck)
    table.tell(f"mask.{at_table}", count=len(table.state.deck.cards))
    at_own_table(table, at_table)


def _names(cast: Cast, role: str) -> str:
    return ", ".join(person.name for person in cast.all(role) if person.is_in_play)


def _recite(table: MaskTable, wording: str, people: list[Entry]) -> None:
    if people:
        names = tuple({person.id: person.name for person in people}.values())
        table.show(Beat("recital", label=table.words(wording), items=names))
    else:
        table.narrate(f"{wording}.none")
