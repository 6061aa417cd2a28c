"""Scripted heroes, for `simulate`, `demo` and hints. Like the GM, each sees only its own view."""

from collections import Counter
from collections.abc import Callable
from random import Random

from solo.games.power.gm.cardplay import best_play
from solo.games.power.rules.aspects import DEVASTATED, IMPERILED, PRIMED, RISKED, THREATENED, UNPRIMED
from solo.games.power.rules.board import BALANCE_SHIFTS
from solo.games.power.rules.cards import RANK, SUIT
from solo.games.power.rules.moves import PASS, PLAYS, YIELD, Move
from solo.games.power.rules.view import View

Player = Callable[[View, list[Move], Random], Move]


def sensible(view: View, moves: list[Move], random: Random) -> Move:
    """Spends little until the Arc turns his way, guards his strife aspect, and then fights."""
    if view.step != "respond":
        return _routine(view, moves, random)
    play = _cheapest_play(view, moves)
    if view.has_assessed:
        return play or YIELD
    if view.arc < BALANCE_SHIFTS:
        return YIELD if len(view.hand) <= 3 else play or _strain(view, moves, THREATENED) or YIELD
    if play and len(view.hand) > 5:
        return play
    return _strain(view, moves, IMPERILED) or play or _last_resort(view, moves)


def sandbagger(view: View, moves: list[Move], random: Random) -> Move:
    """Gives up every page until the Arc's fourth space, then assesses before every panel."""
    if view.step != "respond":
        return _routine(view, moves, random)
    if view.arc < BALANCE_SHIFTS:
        return YIELD
    play = _cheapest_play(view, moves)
    if view.has_assessed:
        return play or YIELD
    return _strain(view, moves, IMPERILED) or play or _last_resort(view, moves)


def stubborn(view: View, moves: list[Move], random: Random) -> Move:
    """Never yields unless forced, pays any price and never eases."""
    if view.step != "respond":
        return _routine(view, [move for move in moves if move.kind != "ease"], random)
    return _cheapest_play(view, moves) or _any_price(view, moves)


def yielder(view: View, moves: list[Move], random: Random) -> Move:
    return YIELD if YIELD in moves else _routine(view, moves, random)


def at_random(_: View, moves: list[Move], random: Random) -> Move:
    return random.choice(moves)


HEROES: dict[str, Player] = {
    "sensible": sensible,
    "sandbagger": sandbagger,
    "stubborn": stubborn,
    "random": at_random,
    "yielder": yielder,
}


def advice(view: View, moves: list[Move]) -> Move:
    """What the sensible hero would do, with the GM's eye for a card."""
    move = sensible(view, moves, Random(0))
    return best_play(view, [each for each in moves if each.kind in PLAYS]) if move.kind in PLAYS else move


def _routine(view: View, moves: list[Move], random: Random) -> Move:
    """What they all do when no page hangs on it."""
    match view.step:
        case "frame" | "second":
            if (rest := Move("ease", at=view.strife_at)) in moves:
                return rest
            if priming := _raising(view, moves, "raise", UNPRIMED):
                return priming
            features = [move for move in moves if move.kind == "feature"]
            return PASS if PASS in moves else random.choice(features)
        case "ready":
            ordinary = [move for move in moves if move.at != view.strife_at]
            return _raising(view, moves, "ready", UNPRIMED) or _strain(view, ordinary, RISKED) or PASS
        case "open":
            return _cheapest_play(view, moves) or YIELD
        case "target":
            return max(moves, key=lambda move: _prize(view, move))
        case _:
            # Cards are listed weakest first.
            return moves[0]


def _raising(view: View, moves: list[Move], kind: str, level: int) -> Move | None:
    return next((move for move in moves if move.kind == kind and view.aspects[move.at].level == level), None)


def _strain(view: View, moves: list[Move], most: int) -> Move | None:
    """Raises the least strained of his ordinary aspects, if that takes it no further than `most`."""
    raises = [
        move
        for move in moves
        if move.kind in ("raise", "ready")
        and move.at != view.strife_at
        and PRIMED <= view.aspects[move.at].level < most
    ]
    return min(raises, key=lambda move: view.aspects[move.at].level, default=None)


def _last_resort(view: View, moves: list[Move]) -> Move:
    return _any_price(view, moves) if view.could_end else YIELD


def _any_price(view: View, moves: list[Move]) -> Move:
    dearest = Move("raise", at=view.strife_at)
    return _strain(view, moves, DEVASTATED) or (dearest if dearest in moves else YIELD)


def _prize(view: View, move: Move) -> tuple[int, int]:
    if move == PASS:
        return 0, 0
    aspect = view.aspects[move.at]
    if move.at == view.plan_at:
        return (4 if view.is_finale and aspect.level == IMPERILED else 2), 0
    if move.at == view.strife_at:
        return (3 if move.kind == "redeem" else 1), aspect.level
    return 0, aspect.level


def _cheapest_play(view: View, moves: list[Move]) -> Move | None:
    """A natural cancel, the lowest escalation, a wild cancel, the lowest pair, then anything with a wild."""
    lengths = Counter(SUIT[card] for card in view.hand if card not in view.wilds)

    def cost(play: Move) -> tuple[int, int, int]:
        wilds = (play.card in view.wilds) + (play.burned in view.wilds)
        if play.kind == "open":
            return wilds, -lengths[play.suit], play.rank
        if play.kind == "cancel":
            return 2 * wilds, 0, 0
        if wilds:
            return 3 + wilds + (play.kind == "change"), 0, play.rank
        return (3, RANK[play.burned], play.rank) if play.burned else (1, 0, play.rank)

    return min((move for move in moves if move.kind in PLAYS), key=cost, default=None)
