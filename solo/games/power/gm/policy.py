"""The GM at her best. Every choice comes with the reason that she will give for it."""

from collections import Counter
from typing import NamedTuple

from solo.games.power.gm.cardplay import answers_to, best_play
from solo.games.power.rules.aspects import (
    DEVASTATED,
    GM,
    IMPERILED,
    UNDONE,
    UNPRIMED,
    count_captives,
)
from solo.games.power.rules.board import BALANCE_SHIFTS
from solo.games.power.rules.cards import RANK, SUIT, WILD
from solo.games.power.rules.moves import PASS, PLAYS, YIELD, Move
from solo.games.power.rules.view import View

# Whether to assess when she already has an answer. Hands are counted in fours.
URGE = 2.4
URGE_BY_HER_HAND = -2.4
URGE_BY_HIS_HAND = 3.1
URGE_AFTER_SPACE_4 = -0.1
URGE_AFTER_SPACE_5 = 1.1
URGE_ON_A_LAST_PAGE = 1.0
URGE_IF_HE_FIGHTS = 0.2
URGE_TO_SAVE_A_WILD = -0.3
URGE_TO_SAVE_A_PAIR = 0.4
URGE_BY_CARD_DRAWN = 0.2
URGE_FOR_A_CAPTIVE = 1.5
# She eases during a page only when that leaves her more cards than this.
PLENTY = 15

# What a change is worth in her own scene: alone, by four cards above seven in her hand, and by level.
PRIMING = 2.0
EASING = (-0.9, 3.1, 2.0)
RAISING = (-1.9, -0.4, -0.9)
PRESSING = (0.5, -0.7, 0.0)
WORTH_A_SECOND_ASPECT = 1.5
# The least she likes to risk on stakes that she cares about. Losing them would gain her a card, but
# she is playing a villain as well as a hand.
FOR_HER_OWN_STAKES = 7
FOR_THE_STRIFE_ASPECT = 9

# What a target is worth, from un-Primed to any captive.
STRIFE_PRIZES = (2.6, -0.1, 0.6, 1.1, 3.1, 1.2)
OTHER_PRIZES = (-1.8, -1.6, -1.3, -0.1, 2.4, -1.6)
ANOTHER_CAPTIVE = 1.1
OTHER_AFTER_SPACE_4 = -0.5

LONG_SUIT = 0.1


class Decision(NamedTuple):
    move: Move
    # The end of a wording's id: `power.why.<reason>`. Empty for routine.
    reason: str = ""


def best(view: View, moves: list[Move]) -> Decision:
    match view.step:
        case "frame" | "second":
            return _enrich(view, moves)
        case "risk":
            least = FOR_THE_STRIFE_ASPECT * (view.strife_at in view.featured)
            if view.framer == GM:
                least = FOR_HER_OWN_STAKES + view.penalty
            fair = (move for move in moves if least <= move.rank < WILD and move.card not in view.wilds)
            return Decision(next(fair, moves[0]))
        case "ready":
            if view.is_finale and (push := _push_strife(view, moves)):
                return push
            return Decision(_priming(view, moves) or PASS)
        case "trim":
            lengths = Counter(SUIT[card] for card in view.hand if card not in view.wilds)
            naturals = [move for move in moves if move.card not in view.wilds] or moves
            return Decision(min(naturals, key=lambda move: RANK[move.card] + LONG_SUIT * lengths[move.suit]))
        case "target":
            return _target(view, moves)
        case _:
            return _respond(view, moves)


def _respond(view: View, moves: list[Move]) -> Decision:
    plays = [move for move in moves if move.kind in PLAYS]
    play = best_play(view, plays) if plays else None
    if assessment := _push_strife(view, moves) or _assess(view, moves, play):
        return assessment
    if play is None:
        return Decision(YIELD, "beaten")
    if len(plays) == 1:
        return Decision(play, "only")
    if play.kind == "cancel":
        return Decision(play, "cancel")
    if answers_to(view, play).none > 0.25:
        return Decision(play, "corner")
    return Decision(play, "turn" if play.kind == "change" else "thrift")


def _assess(view: View, moves: list[Move], play: Move | None) -> Decision | None:
    aspects = view.aspects
    raises = [
        move
        for move in moves
        if move.kind == "raise" and not aspects[move.at].is_key and aspects[move.at].level != UNPRIMED
    ]

    def gain(move: Move) -> float:
        return (
            URGE_BY_CARD_DRAWN * aspects[move.at].raising + URGE_FOR_A_CAPTIVE * aspects[move.at].is_captive
        )

    if play is None:
        most = max(raises, key=lambda move: (aspects[move.at].raising, gain(move)), default=None)
        return Decision(most, "stuck") if most else None
    if raises and gain(move := max(raises, key=gain)) + _urge(view, play) > 0:
        return Decision(move, "stock")
    if priming := _priming(view, moves):
        return Decision(priming, "prime")
    rests = [
        move
        for move in moves
        if move.kind == "ease"
        and not aspects[move.at].is_captive
        and len(view.hand) - aspects[move.at].easing > PLENTY
    ]
    return Decision(min(rests, key=lambda move: aspects[move.at].level), "rest") if rests else None


def _urge(view: View, play: Move) -> float:
    return (
        URGE
        + (URGE_BY_HER_HAND * len(view.hand) + URGE_BY_HIS_HAND * view.other_count) / 4
        + URGE_AFTER_SPACE_4 * (view.arc >= BALANCE_SHIFTS)
        + URGE_AFTER_SPACE_5 * view.is_finale
        + URGE_ON_A_LAST_PAGE * view.could_end
        + URGE_IF_HE_FIGHTS * (view.other_panels > 1)
        + URGE_TO_SAVE_A_WILD * (play.card in view.wilds or play.burned in view.wilds)
        + URGE_TO_SAVE_A_PAIR * (play.kind == "change")
    )


def _enrich(view: View, moves: list[Move]) -> Decision:
    if push := _push_strife(view, moves):
        return push

    def value(move: Move) -> float:
        if move.kind == "pass":
            return WORTH_A_SECOND_ASPECT
        aspect = view.aspects[move.at]
        if move.kind == "feature":
            # Among scenes that change nothing she varies her subject, by something as good as chance.
            return -0.001 * ((move.at + sum(RANK[card] for card in view.hand)) % len(view.aspects))
        if aspect.level == UNPRIMED:
            return PRIMING
        if aspect.is_key or (aspect.is_captive and move.kind == "ease"):
            return -1
        weights = EASING if move.kind == "ease" else PRESSING if aspect.is_captive else RAISING
        return weights[0] + weights[1] * (len(view.hand) - 7) / 4 + weights[2] * aspect.level

    return Decision(max(moves, key=value))


def _target(view: View, moves: list[Move]) -> Decision:
    if moves == [PASS]:
        return Decision(PASS)

    def value(move: Move) -> float:
        aspect = view.aspects[move.at]
        level = min(aspect.level, DEVASTATED)
        if aspect.is_key:
            return float("inf") if aspect.level == UNDONE else STRIFE_PRIZES[level]
        is_another = level == IMPERILED and count_captives(view.aspects) > 0
        return (
            OTHER_PRIZES[level]
            + ANOTHER_CAPTIVE * is_another
            + OTHER_AFTER_SPACE_4 * (view.arc >= BALANCE_SHIFTS)
        )

    move = max(moves, key=value)
    aspect = view.aspects[move.at]
    return Decision(move, "strife" if aspect.is_key else "capture" if aspect.level == IMPERILED else "drain")


def _push_strife(view: View, moves: list[Move]) -> Decision | None:
    at = view.strife_at
    found = next((move for move in moves if move.at == at and move.kind in ("raise", "ready")), None)
    return Decision(found, "press") if found else None


def _priming(view: View, moves: list[Move]) -> Move | None:
    return next((move for move in moves if move.at >= 0 and view.aspects[move.at].level == UNPRIMED), None)
