"""Every legal move, worked out from a view alone."""

from typing import Literal, NamedTuple, get_args

from solo.engine.cards import SUITS, Card
from solo.games.power.rules.aspects import (
    DEVASTATED,
    GM,
    HERO,
    IMPERILED,
    OVERCOME,
    PRIMED,
    THREATENED,
    TRANSFORMED,
    UNDONE,
    UNPRIMED,
    Aspect,
    ceiling,
)
from solo.games.power.rules.cards import ACE, FACE, RANK, SUIT, one_of_each
from solo.games.power.rules.view import View

Play = Literal["open", "escalate", "change", "cancel"]
# To feature an aspect is to frame a scene around it and leave its Suffering alone.
Change = Literal["raise", "ease", "feature", "ready"]
# To relieve a captive is to lower it a level, before it can be Redeemed.
Consequence = Literal["target", "redeem", "relieve"]
Kind = Play | Change | Consequence | Literal["risk", "shed", "pass", "yield"]

PLAYS = get_args(Play)


class Move(NamedTuple):
    kind: Kind
    card: Card = ""
    # What the card is played as. A wild card is played as the highest it may be, unless it cancels.
    suit: str = ""
    rank: int = 0
    # The price of a change of style.
    burned: Card = ""
    # The position of an aspect.
    at: int = -1

    @property
    def code(self) -> str:
        """As the log and the protocol write it, most general word first: `change H 4H 10H`, `raise 2`."""
        if self.at >= 0:
            return f"{self.kind} {self.at + 1}"
        return " ".join(filter(None, (self.kind, self.suit, FACE.get(self.card), FACE.get(self.burned))))


PASS, YIELD = Move("pass"), Move("yield")


def legal_moves(view: View) -> list[Move]:
    """Never empty until the scene is over."""
    match view.step:
        case "frame":
            return _framings(view)
        case "second":
            return [PASS, *(move for move in _changes_of_suffering(view) if move.at not in view.featured)]
        case "risk":
            return _each_card("risk", view) or [Move("risk")]
        case "ready":
            raises = [move.at for move in _changes_of_suffering(view) if move.kind == "raise"]
            return [PASS, *(Move("ready", at=at) for at in raises if view.aspects[at].level != IMPERILED)]
        case "trim" | "give":
            return _each_card("shed", view)
        case "open":
            return _plays(view) or [YIELD]
        case "respond":
            return _responses(view)
        case "target":
            return _targets(view) or [PASS]
        case "over":
            return []


def _changes_of_suffering(view: View, spare: int | None = None) -> list[Move]:
    """Steps of Suffering on the side's own sheet. `spare` cards, or the whole hand, can pay for easing."""
    raises, eases = [], []
    spare = len(view.hand) if spare is None else spare
    for at, aspect in enumerate(view.aspects):
        if aspect.holder != view.side:
            continue
        if aspect.level < ceiling(aspect):
            raises.append(Move("raise", at=at))
        floor = view.plan_floor if aspect.is_plan else PRIMED
        if aspect.is_captive:
            floor = DEVASTATED
        if not view.is_finale and aspect.level > floor and aspect.easing <= spare:
            eases.append(Move("ease", at=at))
    return raises + eases


def _plays(view: View) -> list[Move]:
    """Every way to hold the ranking card."""
    wilds = [card for card in view.hand if card in view.wilds]
    naturals = [card for card in view.hand if card not in view.wilds]
    if not view.suit:
        return [Move("open", card, SUIT[card], RANK[card]) for card in one_of_each(naturals)] + [
            Move("open", wild, suit, ACE) for wild in wilds[:1] for suit in SUITS
        ]
    suit, top = view.suit, view.tops[view.suit].rank
    found = [
        Move("cancel" if RANK[card] == top else "escalate", card, suit, RANK[card])
        for card in one_of_each(card for card in naturals if SUIT[card] == suit and RANK[card] >= top)
    ]
    if wilds:
        found.append(Move("cancel", wilds[0], suit, top))
        if top < ACE:
            found.append(Move("escalate", wilds[0], suit, ACE))
    for other in SUITS:
        if other != suit:
            found += _changes_of_style(view, other, [card for card in naturals if SUIT[card] == other], wilds)
    return found


def _targets(view: View) -> list[Move]:
    """What the victor of a page may do to the vanquished."""
    kinds = [(at, _consequence(view, aspect)) for at, aspect in enumerate(view.aspects)]
    return [Move(kind, at=at) for at, kind in kinds if kind]


def spoils(aspect: Aspect, kind: Kind) -> int:
    """How many cards the victor steals."""
    if kind == "redeem":
        return aspect.step_from(IMPERILED)
    return aspect.easing if kind == "relieve" else aspect.raising


def _consequence(view: View, aspect: Aspect) -> Kind | None:
    if view.side == GM:
        last = TRANSFORMED if view.is_finale else UNDONE
        cap = IMPERILED if aspect.is_redeemed else last
        return "target" if aspect.owner == HERO and aspect.level < cap else None
    if aspect.owner == GM:
        return "target" if aspect.level < (DEVASTATED if view.is_finale else IMPERILED) else None
    if not aspect.is_captive or aspect.level == TRANSFORMED:
        return None
    if not view.is_finale:
        return "relieve" if aspect.level >= OVERCOME else None
    return None if aspect.is_key and view.aspects[view.plan_at].level < THREATENED else "redeem"


def _framings(view: View) -> list[Move]:
    key = view.strife_at if view.side == HERO else view.plan_at
    if view.aspects[key].level == UNPRIMED:
        return [Move("raise", at=key)]
    # The hero may dwell on what he has lost, and the villain on what she has taken.
    return _changes_of_suffering(view) + [
        Move("feature", at=at)
        for at, aspect in enumerate(view.aspects)
        if aspect.level != UNPRIMED
        and (aspect.is_captive or (aspect.owner == view.side and aspect.level < DEVASTATED))
    ]


def _responses(view: View) -> list[Move]:
    found = _plays(view)
    if view.easing is not None:
        spare = len(view.hand) - view.aspects[view.easing].easing
        return [play for play in found if _cards_in(play) <= spare]
    if view.has_assessed:
        return [*found, YIELD]
    spare = len(view.hand) - min(map(_cards_in, found)) if found else -1
    return [*found, *_changes_of_suffering(view, spare), YIELD]


def _cards_in(play: Move) -> int:
    return 2 if play.burned else 1


def _changes_of_style(view: View, suit: str, cards: list[Card], wilds: list[Card]) -> list[Move]:
    """`cards` are the natural ones of that suit, lowest first."""
    top = view.tops.get(suit)
    to_beat = top.rank if top and top.side != view.side else 0
    found: dict[tuple[Card, Card], Move] = {}
    for index, card in enumerate(cards):
        if RANK[card] > to_beat:
            for burned in cards[index + 1 :] + wilds[:1]:
                found.setdefault((FACE[card], FACE[burned]), Move("change", card, suit, RANK[card], burned))
    both_wild = [Move("change", wilds[0], suit, ACE, wilds[1])] if len(wilds) > 1 and to_beat < ACE else []
    return [*found.values(), *both_wild]


def _each_card(kind: Kind, view: View) -> list[Move]:
    return [Move(kind, card, SUIT[card], RANK[card]) for card in one_of_each(view.hand)]
