"""What one side knows when it has to move."""

from collections.abc import Mapping
from typing import NamedTuple

from solo.engine.cards import Card
from solo.games.power.rules.aspects import (
    GM,
    HERO,
    IMPERILED,
    OTHER,
    UNDONE,
    Aspect,
    Side,
    count_captives,
    key_of,
)
from solo.games.power.rules.board import ONCE_AND_FOR_ALL, Board, Step, Top
from solo.games.power.rules.cards import weakest_first

HAND_LIMITS = {HERO: 7, GM: 11}


class View(NamedTuple):
    side: Side
    step: Step
    # Weakest first.
    hand: tuple[Card, ...]
    wilds: frozenset[Card]
    other_count: int
    # The cards in the other hand that were seen to go there.
    other_seen: tuple[Card, ...]
    other_wilds: frozenset[Card]
    aspects: tuple[Aspect, ...]
    arc: int
    plan_floor: int
    # How many cards must leave the hand now.
    owed: int
    # In an enrichment scene:
    framer: Side | None
    featured: tuple[int, ...]
    penalty: int
    # On a page of conflict:
    suit: str
    tops: Mapping[str, Top]
    other_panels: int
    has_assessed: bool
    easing: int | None

    @property
    def strife_at(self) -> int:
        return key_of(self.aspects, HERO)

    @property
    def plan_at(self) -> int:
        return key_of(self.aspects, GM)

    @property
    def is_finale(self) -> bool:
        return self.arc == ONCE_AND_FOR_ALL

    @property
    def endings(self) -> list[str]:
        """The outcomes that this page could bring, as things stand."""
        strife, plan = self.aspects[self.strife_at], self.aspects[self.plan_at]
        near = {
            "victory": plan.level == IMPERILED,
            "defeat": strife.level == UNDONE,
            "escape": strife.is_redeemed,
        }
        return [outcome for outcome, is_near in near.items() if is_near and self.is_finale]

    @property
    def could_end(self) -> bool:
        """This page could be the story's last."""
        return self.is_finale and bool(self.endings)


def excess(board: Board, side: Side) -> int:
    """Cards above the limit at the start of a conflict."""
    limit = HAND_LIMITS[side] + (count_captives(board.aspects) if side == GM else 0)
    return max(0, len(board.hands[side]) - limit)


def view_of(board: Board, side: Side) -> View:
    other, scene, page, wilds = OTHER[side], board.enrichment, board.page, board.wilds(side)
    return View(
        side=side,
        step="give" if board.debts else board.step,
        hand=tuple(weakest_first(board.hands[side], wilds)),
        wilds=wilds,
        other_count=len(board.hands[other]),
        other_seen=tuple(board.seen[other]),
        other_wilds=board.wilds(other),
        aspects=tuple(board.aspects),
        arc=board.arc,
        plan_floor=board.plan_floor,
        owed=board.debts[0].count if board.debts else excess(board, side) if board.step == "trim" else 0,
        framer=scene.framer if scene else None,
        featured=tuple(scene.featured) if scene else (),
        penalty=scene.penalty if scene else 0,
        suit=page.suit if page else "",
        tops=dict(page.tops) if page else {},
        other_panels=len(page.played[other]) if page else 0,
        has_assessed=page.has_assessed if page else False,
        easing=page.easing if page else None,
    )
