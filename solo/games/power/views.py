"""How the story stands: the protocol's state, both sheets, and the course of Suffering."""

from typing import Any

from solo.engine.cards import Card
from solo.engine.sheet import Course, Line, Section, Strand
from solo.games.power.aspect_slots import category, description_of, spoken
from solo.games.power.rules.aspects import GM, HERO, LEVELS, TRANSFORMED, UNPRIMED, Aspect
from solo.games.power.rules.board import ONCE_AND_FOR_ALL, Board
from solo.games.power.rules.cards import FACE, HOME, JOKERS, RANK, SUIT, faces, weakest_first
from solo.games.power.state import State
from solo.story.cast import Cast, Entry
from solo.text import capitalised, one_line
from solo.words.wording import OPTIONAL, Say

PLAN_PARTS = ("target", "capture", "transform", "why")
# Deeds: the villain has got something that the Plan needs; and stakes that the player wrote have come true.
GAINED, CAME_TRUE = "gained", "came true"


def view(state: State, cast: Cast) -> dict[str, Any]:
    board = state.board
    return {
        "arc": board.arc,
        "hand": [FACE[card] for card in weakest_first(board.hands[HERO], board.wilds(HERO))],
        "gm_hand": len(board.hands[GM]),
        "gm_wilds": sorted({FACE[card] for card in board.wilds(GM)}),
        "gm_backs": _backs(board),
        "discards": {deck: sorted(FACE[card] for card in cards) for deck, cards in board.discards.items()},
        "aspects": [
            {
                "name": cast[aspect.id].name,
                "holder": aspect.holder,
                "suffering": aspect.suffering,
                "strife": aspect.is_strife,
            }
            for aspect in board.aspects
        ],
        "piles": {name: len(cards) for name, cards in board.piles().items()},
    }


def _backs(board: Board) -> dict[str, int]:
    """How many cards of each deck the GM is holding."""
    return {deck: sum(HOME[card] == deck for card in board.hands[GM]) for deck in reversed(JOKERS)}


def _backs_in_words(board: Board, say: Say) -> str:
    return ", ".join(
        say(f"power.board.back.{deck}", count=count) for deck, count in _backs(board).items() if count
    )


def sheet(state: State, cast: Cast, say: Say) -> list[Section]:
    aspects = state.board.aspects

    def section(name: str, lines: list[Line], **slots: str) -> Section:
        return Section(
            name, say(f"power.sheet.{name}", **slots), lines, say(f"power.sheet.{name}.empty", OPTIONAL)
        )

    def lines(chosen: list[Aspect]) -> list[Line]:
        return [_aspect_line(aspect, cast[aspect.id], say) for aspect in chosen]

    people = [
        Line(capitalised(each.name), description_of(each) or say(f"power.sheet.role.{each.role}"))
        for each in cast.all("hero", "self", "city", "villain")
    ]
    if not aspects:
        return [section("cast", people)]
    his = [aspect for aspect in aspects if aspect.owner == HERO]
    people += [
        Line(capitalised(entry.name), _who_is(entry, cast, say))
        for entry in (cast[aspect.id] for aspect in aspects)
        if category(entry) == "relationship"
    ]
    # A part that the player rewrote is there twice, and the later wording stands.
    parts = {part.what: one_line(part.detail) for part in cast.done(*PLAN_PARTS) if part.detail}
    told = [Line(say(f"power.plan.{part}"), text) for part, text in parts.items()]
    arc = [
        Line(say(f"power.arc.name.{space}"), say(f"power.arc.change.{space}"))
        for space in range(1, state.board.arc + 1)
    ]
    changed = {
        "saved": [aspect for aspect in his if aspect.is_redeemed],
        "lost": [aspect for aspect in his if aspect.level == TRANSFORMED],
    }
    return [
        *(
            Section(
                f"side-{number}",
                say("power.sheet.side", side=side),
                lines([aspect for aspect in his if cast[aspect.id].data["side"] == side]),
            )
            for number, side in enumerate(state.sides, 1)
        ),
        section("villain", lines([aspect for aspect in aspects if aspect.owner == GM])),
        section("plan", told + _steps(cast, say)),
        section("true", [Line(deed.detail) for deed in cast.done(CAME_TRUE)]),
        section("arc", arc, count=str(state.board.arc), most=str(ONCE_AND_FOR_ALL)),
        *(
            section(
                name, [Line(capitalised(cast[a.id].name), cast[a.id].data.get("became", "")) for a in found]
            )
            for name, found in changed.items()
            if found
        ),
        section("cast", people),
        section("cards", [] if state.board.outcome else _public_cards(state.board, say)),
    ]


def _who_is(person: Entry, cast: Cast, say: Say) -> str:
    owner = cast.all("self" if person.role == "aspect" else "villain")[-1]
    described: str = person.data.get("described") or person.data.get("once", "")
    return described or say(f"power.sheet.tie.{person.data['type']}", names=owner.name)


def _steps(cast: Cast, say: Say) -> list[Line]:
    gained = [deed.detail for deed in cast.done(GAINED)]
    return [Line(say("power.sheet.gained"), "; ".join(gained))] if gained else []


def _public_cards(board: Board, say: Say) -> list[Line]:
    def in_order(cards: list[Card]) -> str:
        return faces(sorted(cards, key=lambda card: (SUIT[card], RANK[card])))

    lines: dict[str, str] = {
        "backs": _backs_in_words(board, say),
        "seen": in_order(board.seen[GM]),
        "wilds": say(f"power.board.wilds.{board.arc}"),
        "page": in_order(board.piles()["page"]),
        **{str(deck): in_order(cards) for deck, cards in board.discards.items()},
        "arc": in_order(board.arc_cards),
    }
    return [Line(say(f"power.sheet.cards.{name}"), text) for name, text in lines.items() if text]


def picture(state: State, cast: Cast, say: Say) -> Course | None:
    """Each aspect's level at the end of every scene in which any level moved."""
    moved = cast.done("suffering")
    if not moved:
        return None
    scenes = list(dict.fromkeys(deed.scene for deed in moved))
    reached = {(deed.who, deed.scene): int(deed.detail) for deed in moved}
    strands = []
    for aspect in state.board.aspects:
        levels = [UNPRIMED]
        for scene in scenes:
            levels.append(reached.get((aspect.id, scene), levels[-1]))
        side = cast.all("hero" if aspect.owner == HERO else "villain")[-1].name
        strands.append(Strand(capitalised(cast[aspect.id].name), capitalised(side), levels, aspect.is_key))
    steps = [str(scene) for scene in (1, *scenes)]
    return Course(say("power.sheet.course"), [say(f"power.level.{name}") for name in LEVELS], steps, strands)


def _aspect_line(aspect: Aspect, entry: Entry, say: Say) -> Line:
    text = say(
        "power.sheet.aspect",
        level=say(f"power.level.{aspect.suffering}"),
        type=say(f"power.type.{entry.data['type']}"),
        scale=say(f"power.scale.{entry.data['scale']}") if entry.data.get("scale") else None,
    )
    notes = [
        say("power.sheet.described", described=entry.data.get("described", "")),
        say("power.sheet.condition", condition=entry.data.get("condition")) if aspect.is_captive else "",
        say("power.sheet.strife") if aspect.is_strife else "",
        say("power.sheet.redeemed") if aspect.is_redeemed else "",
        say("power.sheet.fear", fear=entry.note.rstrip("."), aspect=spoken(entry)),
    ]
    return Line(capitalised(entry.name), " ".join(filter(None, [text, *notes])), entry.status == "toppled")
