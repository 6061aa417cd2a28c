"""Difficulty: how often the GM lets the villain's character get in the way of her best move."""

from random import Random

from solo.games.power.gm.policy import Decision, best
from solo.games.power.rules.board import HEROS_CALL
from solo.games.power.rules.moves import PLAYS, YIELD, Move
from solo.games.power.rules.view import View

TEMPERS = ("standard", "gentle", "ruthless", "nemesis")

# The chance of a lapse at each turn of a page, with three, four, five and six aspects a side.
LAPSES = {
    ("gentle", "annual"): (0.51, 0.36, 0.27, 0.2),
    ("standard", "annual"): (0.39, 0.26, 0.18, 0.11),
    ("ruthless", "annual"): (0.26, 0.16, 0.1, 0.04),
    ("gentle", "long"): (0.54, 0.38, 0.3, 0.23),
    ("standard", "long"): (0.41, 0.29, 0.21, 0.15),
    ("ruthless", "long"): (0.29, 0.19, 0.13, 0.07),
}


def lapse_odds(temper: str, pace: str, aspects: int) -> float:
    return 0.0 if temper == "nemesis" else LAPSES[temper, pace][aspects - 3]


def decide(view: View, moves: list[Move], odds: float, random: Random) -> Decision:
    return (random.random() < odds and _lapse(view, moves)) or best(view, moves)


def _lapse(view: View, moves: list[Move]) -> Decision | None:
    """Rashness, pride or mercy: never a move that makes no sense in the story."""
    if view.step == "target" and view.arc < HEROS_CALL:
        # Only at the start: later it would draw the story out.
        lesser = [move for move in moves if move.at not in (-1, view.strife_at)]
        if lesser and Move("target", at=view.strife_at) in moves:
            return Decision(min(lesser, key=lambda move: view.aspects[move.at].level), "mercy")
    elif view.step in ("open", "respond") and not view.has_assessed:
        if plays := [move for move in moves if move.kind in PLAYS]:
            return Decision(max(plays, key=lambda play: _showiness(view, play)), "rash")
        if len(moves) > 1:
            return Decision(YIELD, "proud")
    return None


def _showiness(view: View, play: Move) -> tuple[bool, bool, int, int]:
    wilds = (play.card in view.wilds) + (play.burned in view.wilds)
    return play.kind != "cancel", play.kind == "change", wilds, play.rank
