"""The table as the player sees it, and each move with its price."""

from msgspec import structs

from solo.engine.cards import PIPS, SUITS, Card, face_of
from solo.engine.page import Beat
from solo.engine.table import Table
from solo.games.power.aspect_slots import spoken
from solo.games.power.rules.aspects import (
    GM,
    HERO,
    IMPERILED,
    LEVELS,
    UNDONE,
    UNPRIMED,
    Aspect,
    Side,
    count_captives,
)
from solo.games.power.rules.board import ONCE_AND_FOR_ALL
from solo.games.power.rules.cards import FACE, RANK, SUIT, face_for, faces
from solo.games.power.rules.moves import Move, spoils
from solo.games.power.rules.view import View
from solo.games.power.state import State
from solo.story.cast import Entry
from solo.text import clipped
from solo.words.slots import Value

# Names are cut to this on the board and in menus, so that both fit a small window.
NAME_WIDTH = 36


def for_menu(entry: Entry) -> Entry:
    """With its name clipped, and a motto's quotation marks still closed."""
    return spoken(structs.replace(entry, name=clipped(entry.name, NAME_WIDTH)))


def ranking_card(view: View) -> str:
    return face_of(face_for(view.tops[view.suit].rank, view.suit)) if view.suit else ""


def show_board(table: Table[State], view: View) -> None:
    say = table.say
    hand = sorted(view.hand, key=lambda card: (card in view.wilds, SUIT[card], RANK[card]))
    items = [_sheet(table, view, HERO), _sheet(table, view, GM)]
    if view.suit and view.step == "respond":
        tops = [
            say(f"power.board.top.{top.side}", card=face_of(face_for(top.rank, suit)))
            for suit in SUITS
            if suit != view.suit and (top := view.tops.get(suit))
        ]
        items.append(say("power.board.ranking", card=ranking_card(view), cards=", ".join(tops)))
    table.show(
        Beat(
            "board",
            label=say(
                "power.board",
                arc=view.arc,
                count=view.other_count,
                several=view.other_count != 1,
                cards=say(f"power.board.yours.{min(count_captives(view.aspects), 3)}"),
                wilds=say(f"power.board.wilds.{view.arc}"),
            ),
            items=tuple(items),
            cards=tuple(FACE[card] for card in hand),
            marked=tuple(at for at, card in enumerate(hand) if card in view.wilds),
        )
    )


def label_of(table: Table[State], view: View, move: Move) -> str:
    if move.at >= 0:
        return _aspect_label(table, view, move)
    if move.kind == "yield":
        return table.say(f"power.move.yield.{_cost_of_yielding(view, table.state.board.spaces_a_page)}")
    if move.kind == "pass":
        return table.say(f"power.move.pass.{view.step}")
    if not move.card:
        return table.say("power.move.risk.blind")
    return table.say(f"power.move.{move.kind}", **card_slots(table, view.wilds, move))


def card_slots(table: Table[State], wilds: frozenset[Card], move: Move) -> dict[str, Value]:
    def named(card: Card, played_as: str = "") -> str:
        return (
            table.say("power.wild", card=faces([card]), cards=played_as) if card in wilds else faces([card])
        )

    played_as = "" if move.kind in ("risk", "shed") else face_of(face_for(move.rank, move.suit))
    return {"card": named(move.card, played_as), "burned": named(move.burned) if move.burned else None}


def group_label(table: Table[State], view: View, prefix: list[str], moves: list[Move]) -> str:
    """For a line that opens a menu of these moves, whose codes all start with `prefix`."""
    if len(prefix) == 3:
        return table.say("power.group.card", card=faces([moves[0].card]))
    if len(prefix) == 2:
        cards = faces(dict.fromkeys(move.card for move in moves))
        return table.say(f"power.group.{prefix[0]}.suit", cards=cards)
    pips = " or ".join(dict.fromkeys(PIPS.get(move.suit, "") for move in moves))
    most = max(view.aspects[move.at].raising for move in moves) if prefix == ["raise"] else 0
    return table.say(f"power.group.{prefix[0]}", cards=pips, count=most or None, is_fight=bool(view.suit))


def _aspect_label(table: Table[State], view: View, move: Move) -> str:
    aspect = view.aspects[move.at]
    level = aspect.level + (-1 if move.kind in ("ease", "relieve") else 1)
    count = aspect.easing if move.kind == "ease" else spoils(aspect, move.kind) if level < len(LEVELS) else 0
    wording = f"power.move.{move.kind}"
    if move.kind in ("raise", "ready"):
        wording += f".{LEVELS[level]}"
        if move.kind == "raise" and level == IMPERILED and aspect.is_redeemed:
            wording += ".safe"
    elif move.kind == "target":
        wording += (".plan" if aspect.is_key else "") + (".last" if aspect.level == IMPERILED else "")
    return table.say(
        wording,
        aspect=for_menu(table.cast[aspect.id]),
        level=table.say(f"power.level.{structs.replace(aspect, level=min(level, UNDONE)).suffering}"),
        count=count,
        several=count != 1,
        is_finale=view.is_finale,
    )


def _cost_of_yielding(view: View, spaces_a_page: int) -> str:
    strife = view.aspects[view.strife_at]
    if strife.is_redeemed:
        return "escape"
    if view.is_finale and strife.level == UNDONE:
        return "defeat"
    if strife.is_captive and view.arc + spaces_a_page >= ONCE_AND_FOR_ALL:
        return "brink"
    if any(each.owner == HERO and each.level == IMPERILED and not each.is_redeemed for each in view.aspects):
        return "capture"
    return "late" if view.is_finale else "early"


def _sheet(table: Table[State], view: View, side: Side) -> str:
    """What a side holds, worst first, each level named once. The un-Primed are not in the story yet."""
    levels: dict[str, list[str]] = {}
    for aspect in sorted(view.aspects, key=lambda aspect: -aspect.level):
        if aspect.holder == side and (aspect.level != UNPRIMED or side == HERO):
            levels.setdefault(aspect.suffering, []).append(_short_name(table, aspect))
    listed = [
        table.say("power.board.level", level=table.say(f"power.level.{level}"), names=", ".join(names))
        for level, names in levels.items()
    ]
    return table.say(f"power.board.{side}", names="; ".join(listed))


def _short_name(table: Table[State], aspect: Aspect) -> str:
    name = for_menu(table.cast[aspect.id]).name
    return table.say("power.board.strife", names=name) if aspect.is_strife else name
