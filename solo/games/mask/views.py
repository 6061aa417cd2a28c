"""How the story stands: for the protocol, the prompts, the sheet and the map."""

from collections import Counter, defaultdict
from typing import Any

from solo.engine.cards import PIPS, RANKS, SUITS
from solo.engine.sheet import CityMap, District, Line, Place, Section, standing_alone
from solo.games.mask.state import SUIT_WORDS, State, listed
from solo.story.cast import FOES, FRIENDS, Cast, Entry
from solo.text import capitalised
from solo.words.slots import Value
from solo.words.wording import OPTIONAL, Say


def view(state: State, cast: Cast) -> dict[str, Any]:
    def suited(*roles: str) -> list[dict[str, str]]:
        return [
            {"name": entry.name, "suit": suit or state.strong_suit}
            for entry in cast.all(*roles)
            if entry.is_in_play
            for suit in entry.suits_as(*roles)
        ]

    return {
        "strong_suit": state.strong_suit or None,
        "deck": len(state.deck.cards),
        "injuries": state.injuries,
        "inspiration": state.inspiration,
        "renown": len(state.deck.renown),
        "mastermind": len(state.deck.held),
        "allies": suited("ally"),
        "enemies": suited("enemy"),
        "saved": [person.name for person in listed(cast, "saved")],
        "lost": [person.name for person in listed(cast, "lost")],
        "places": suited("home", "place"),
    }


def slots(state: State, cast: Cast) -> dict[str, Value]:
    latest = {
        role: entry for role in ("ally", "enemy", "loved") for entry in cast.all(role) if entry.is_in_play
    }
    mourned = [ally for ally in cast.all("ally") if not ally.is_alive]
    return {
        "home": cast.latest("home"),
        "villain": cast.latest("villain"),
        "any_ally": latest.get("ally"),
        "any_enemy": latest.get("enemy"),
        "any_loved": latest.get("loved"),
        # Prompts that name the lost speak of the dead.
        **({"last_lost": None} if state.tone.losing else {}),
        "mourned": mourned[-1] if mourned else None,
        "losing": state.tone.losing,
        "injuries": state.injuries,
        "injuries_cost_dice": state.tone.injuries_cost_dice,
        "inspiration": state.inspiration,
        "renown": len(state.deck.renown),
        "wounded": state.downfall > 0,
        **{f"strong_{word}": suit == state.strong_suit for suit, word in SUIT_WORDS.items()},
        **{f"district_{SUIT_WORDS[each.suit]}": each for each in cast.all("district")},
    }


def sheet(state: State, cast: Cast, say: Say) -> list[Section]:
    def section(name: str, lines: list[Line]) -> Section:
        title = say(f"mask.sheet.{name}", losing=state.tone.losing)
        return Section(name, title, lines, say(f"mask.sheet.{name}.none", OPTIONAL))

    def figure(name: str, value: int | str) -> Line:
        return Line(say(f"mask.sheet.{name}"), str(value))

    def described(person: Entry, *facts: str) -> str:
        note = standing_alone(person.note, say)
        parts = (*facts, note) if note == person.note else (note, *facts)
        return " ".join(f"{capitalised(part).rstrip('.')}." for part in parts if part)

    def roll_of(what: str) -> list[Line]:
        deeds = {deed.who: deed for deed in cast.done(what)}
        times = Counter(deed.who for deed in cast.done(what))
        return [
            Line(
                cast[who].name,
                described(cast[who], say("mask.sheet.at", place=cast[deed.where], several=times[who] > 1)),
            )
            for who, deed in deeds.items()
        ]

    districts = {district.suit: district for district in cast.all("district")}
    selves = cast.all("self")
    hero = [
        Line(
            capitalised(each.name),
            described(each, *(", ".join(filter(None, [self.name, self.note])) for self in selves)),
        )
        for each in cast.all("hero")
    ]
    if state.strong_suit:
        suit = f"{say(f'card.suit.{state.strong_suit.lower()}')}, {districts[state.strong_suit].name}"
        hero.append(figure("strong_suit", suit))
    hero += [figure("home", home.name) for home in cast.all("home")]
    hero += [figure("injuries", state.injuries), figure("inspiration", state.inspiration)]
    hero += [figure("renown", len(state.deck.renown)), figure("deck", len(state.deck.cards))]
    hero += [figure("mastermind", len(state.deck.held))] if state.tone.has_mastermind else []
    places = cast.all("home", "place")
    city = [
        Line(f"{PIPS[suit]} {each.name}", "; ".join(place.name for place in places if place.suit == suit))
        for suit, each in districts.items()
    ]
    threats = sorted(cast.all("threat"), key=lambda threat: RANKS.index(threat.data["number"]))
    dangers = Counter(deed.who for deed in cast.done("saved", "lost"))

    def is_listed(person: Entry) -> bool:
        """`with_cast` adds the rest of those whom the player brought in."""
        if person.role == "bystander":
            return dangers[person.id] > 1
        return person.role != "person" or not person.is_alive

    people = [
        Line(
            capitalised(person.name),
            described(
                person,
                *(
                    say(f"mask.sheet.role.{role}", OPTIONAL, district=districts.get(suit))
                    for role, suit in ((person.role, person.suit), *person.parts)
                ),
                say(f"mask.sheet.status.{person.status}", OPTIONAL),
            ),
            is_struck=not person.is_in_play,
        )
        for person in cast.all(*FRIENDS, *FOES)
        if is_listed(person)
    ]
    return [
        section("hero", hero),
        section("city", city),
        section("threats", [Line(threat.data["number"], threat.name, threat.is_away) for threat in threats]),
        section("cast", people),
        section("saved", roll_of("saved")),
        section("lost", roll_of("lost")),
    ]


def picture(state: State, cast: Cast, say: Say) -> CityMap | None:
    city = cast.latest("city")
    if city is None:
        return None
    marks: defaultdict[str, list[str]] = defaultdict(list)
    # An Ally or an Enemy has one mark, however often they are met.
    met = {(deed.what, deed.who): deed for deed in cast.done("ally", "enemy")[::-1]}
    for deed in cast.done("saved", "lost", "ally", "enemy", "scar"):
        if met.get((deed.what, deed.who), deed) is not deed:
            continue
        is_toppled = deed.what == "enemy" and not cast[deed.who].is_in_play
        marks[deed.where].append("toppled" if is_toppled else deed.what)
    places = cast.all("home", "place")
    order = {place.id: index for index, place in enumerate(places)}
    return CityMap(
        city.name,
        city.data["seed"],
        [
            District(each.suit, each.name, each.suit == state.strong_suit, each.kind)
            for each in cast.all("district")
        ],
        [
            Place(
                place.name,
                place.suit or state.strong_suit or SUITS[0],
                (*(["home"] if place.role == "home" else []), *marks[place.id]),
            )
            for place in places
        ],
        [order[deed.where] for deed in cast.done("visit")],
    )
