"""How a story stands: the protocol's state, the story's slots, the sheet and the picture of the track."""

from typing import Any

from solo.engine.sheet import Line, Section, Track
from solo.games.crisis.labels import Labels
from solo.games.crisis.rules.cards import ADVERSITY_CARD, kind_of
from solo.games.crisis.rules.decks import Decks
from solo.games.crisis.rules.fight import worn_rating
from solo.games.crisis.rules.piles import REBOOT_LEVEL, every_card, worst_threat
from solo.games.crisis.scenes.shared import UNHERALDED
from solo.games.crisis.state import State
from solo.story.cast import Cast, Entry
from solo.text import capitalised
from solo.words.slots import Value
from solo.words.wording import OPTIONAL, Say


def view(state: State, cast: Cast) -> dict[str, Any]:
    decks = Decks(state)
    return {
        "turn": state.turn,
        "hand": [kind_of(card) for card in state.hand],
        "threats": [
            {
                "name": cast[threat.id].name,
                "level": threat.level,
                "rating": decks.threat(threat.card).rating,
                "tokens": threat.tokens,
                "to_beat": worn_rating(decks.threat(threat.card), threat.tokens),
            }
            for threat in state.track
        ],
        "jail": [cast[threat].name for threat in state.jail],
        "reboots": state.reboots,
        "piles": {
            pile: len(getattr(state, pile)) for pile in ("deck", "hand", "in_play", "discard", "history")
        },
    }


def slots(state: State, cast: Cast) -> dict[str, Value]:
    worst, loved = worst_threat(state), cast.get(state.loved)
    return {
        "hero": cast.get(state.hero),
        "self": cast.get(state.civilian),
        "loved": loved if loved and loved.is_in_play else None,
        "villain": cast.get(worst.id) if worst else None,
        "jailed": cast.get(state.jail[-1]) if state.jail else None,
        "day": state.turn,
        "worst_level": worst.level if worst else 0,
        "reboots": state.reboots,
    }


def sheet(state: State, cast: Cast, say: Say) -> list[Section]:
    labels = Labels(state, cast, say)

    def section(name: str, lines: list[Line]) -> Section:
        return Section(name, say(f"crisis.sheet.{name}"), lines, say(f"crisis.sheet.{name}.empty", OPTIONAL))

    def line(entry: Entry) -> Line:
        return Line(capitalised(entry.name), entry.note)

    piles = {"hand": state.hand, "deck": state.deck, "discard": state.discard, "history": state.history}
    cards = [Line(say(f"crisis.pile.{name}"), labels.cards(pile)) for name, pile in piles.items() if pile]
    if ADVERSITY_CARD in every_card(state):
        adversity = Decks(state).adversity()
        title = say("crisis.sheet.adversity", name=adversity.name, in_play=ADVERSITY_CARD in state.in_play)
        cards.append(Line(title, labels.adversity(adversity)))
    track = [
        Line(
            capitalised(cast[each.id].name),
            f"{say('crisis.level', level=each.level)}. {labels.strength(each)}",
        )
        for each in sorted(state.track, key=lambda threat: -threat.level)
    ]
    moves = [
        Line(cast[entry].name, labels.ability(kind_of(card)), is_struck=card in state.history)
        for card, entry in state.upgrades.items()
    ]
    known = [each for each in cast.all("hero", "self", "loved", "threat") if UNHERALDED not in each.data]
    everyone = cast.entries.values()
    return [
        section("track", track),
        section("cards", cards),
        section("moves", moves),
        section("jail", _jail(state, cast)),
        section("cast", [line(entry) for entry in known]),
        section("saved", [line(entry) for entry in everyone if entry.status == "saved"]),
        section("lost", [line(entry) for entry in everyone if not entry.is_alive]),
    ]


def picture(state: State, cast: Cast, say: Say) -> Track | None:
    if not state.city:
        return None
    labels = Labels(state, cast, say)
    rungs = [
        Section(
            f"level-{level}",
            say("crisis.level.reboot" if level == REBOOT_LEVEL else "crisis.level", level=level),
            [
                Line(capitalised(cast[threat.id].name), labels.strength(threat))
                for threat in state.track
                if threat.level == level
            ],
        )
        for level in range(REBOOT_LEVEL + 1)
    ]
    jail = Section("jail", say("crisis.sheet.jail"), _jail(state, cast), say("crisis.sheet.jail.empty"))
    return Track(say("crisis.picture", city=cast[state.city]), rungs, jail)


def _jail(state: State, cast: Cast) -> list[Line]:
    return [Line(capitalised(cast[threat].name)) for threat in state.jail]
