"""Asking the player for a move, in menus short enough to share a small window with the board."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from solo.engine.questions import Choice
from solo.engine.table import Table
from solo.games.power.players import advice
from solo.games.power.rules.aspects import HERO, IMPERILED
from solo.games.power.rules.board import BALANCE_SHIFTS
from solo.games.power.rules.cards import faces
from solo.games.power.rules.moves import PLAYS, Move
from solo.games.power.rules.view import View
from solo.games.power.scenes.pencils import PENCIL, Pencils
from solo.games.power.scenes.showing import group_label, label_of, ranking_card
from solo.games.power.state import State
from solo.text import clipped

# The wordings that ask for a move start with this.
MOVE = "power.turn."
MOST_LINES = 7
# A list of single cards comes with less to read above it.
MOST_CARDS = 9

_WEAKEST, _DECK, _WRITE = "weakest", "deck", "write"
_ORDER = ("pass", "cancel", "escalate", "change", "redeem", "target", "relieve", "raise", "ease")


def toward(move: Move, offered: Sequence[str]) -> str:
    """The choice that makes this move or leads to it. Empty if none does."""
    code = move.code
    return code if code in offered else next((v for v in offered if code.startswith(f"{v} ")), "")


class Chosen(NamedTuple):
    # One move, or several discards at once.
    moves: list[Move]
    # The player asked to write it.
    is_written: bool = False


def ask_move(table: Table[State], view: View, moves: list[Move], pencils: Pencils, aim: int) -> Chosen:
    """`aim` is the position of an aspect whose moves come first, or -1."""
    if table.is_quiet:
        choices = [Choice(move.code, "") for move in moves]
        answer = table.choose(f"{MOVE}{view.step}", choices)
        return Chosen([next(move for move in moves if move.code == answer)])

    def place(move: Move) -> tuple[bool, int]:
        return aim < 0 or move.at != aim, _ORDER.index(move.kind) if move.kind in _ORDER else len(_ORDER)

    left, is_written = sorted(moves, key=place), False
    wording, may_switch = f"{MOVE}{view.step}", len(table.state.board.decks_of(HERO)) > 1
    write = Choice(_WRITE, table.say("power.move.write")) if view.step in ("open", "respond") else None
    while True:
        groups = _grouped(left, MOST_CARDS if moves[0].kind in ("risk", "shed") else MOST_LINES)
        choices = [_choice(table, view, code, group) for code, group in groups.items()]
        is_first = len(left) == len(moves)
        if view.owed > 1 and is_first:
            choices.insert(0, Choice(_WEAKEST, _weakest(table, view)))
        extras = [PENCIL] * ((is_first and pencils.is_open) or table.replay.peek(wording) == PENCIL)
        if may_switch and any(
            group[0].kind in ("raise", "ready") and len(group) == 1 for group in groups.values()
        ):
            extras.append(_DECK)
        other_deck = table.say(f"power.deck.{table.state.board.decks_of(HERO)[-1]}")
        choices += [Choice(extra, table.say(f"power.move.{extra}", deck=other_deck)) for extra in extras]
        given = table.choose(
            wording,
            choices,
            hint=partial(_hint, table, view, moves, left),
            also=write,
            is_narrowing=not is_first,
            card=ranking_card(view),
            count=view.owed,
            several=view.owed > 1,
            can_play=any(move.kind in PLAYS for move in moves),
            is_stolen=any(debt.is_stolen for debt in table.state.board.debts[:1]),
        )
        answer = given.removesuffix(f" {_WRITE}")
        if answer == _WEAKEST:
            return Chosen([Move("shed", card) for card in view.hand[: view.owed]])
        if answer == PENCIL:
            pencils.change()
        elif answer == _DECK:
            table.state.board.hero_deck, may_switch = table.state.board.decks_of(HERO)[-1], False
            table.tell("power.deck.switched", deck=other_deck)
        else:
            left, wording, is_written = groups[answer], f"{MOVE}which", is_written or answer != given
            if len(left) == 1:
                return Chosen(left, is_written)


def _grouped(moves: list[Move], most: int) -> dict[str, list[Move]]:
    """Moves by the start of their codes. Groups are opened out, smallest first, while there is room."""
    if len(moves) <= most:
        return {move.code: [move] for move in moves}
    groups = {"": moves}
    while True:
        splits = {code: _split(code, group) for code, group in groups.items() if len(group) > 1}
        code = min(splits, key=lambda code: len(splits[code]), default=None)
        if code is None or (len(groups) > 1 and len(groups) - 1 + len(splits[code]) > most):
            return {(group[0].code if len(group) == 1 else code): group for code, group in groups.items()}
        groups = {
            inner: group
            for outer, whole in groups.items()
            for inner, group in (splits[code] if outer == code else {outer: whole}).items()
        }


def _split(code: str, moves: list[Move]) -> dict[str, list[Move]]:
    depth = len(code.split()) + 1
    parts: dict[str, list[Move]] = {}
    for move in moves:
        parts.setdefault(" ".join(move.code.split()[:depth]), []).append(move)
    return parts


def _choice(table: Table[State], view: View, code: str, group: list[Move]) -> Choice:
    if len(group) == 1:
        return Choice(code, label_of(table, view, group[0]))
    return Choice(code, group_label(table, view, code.split(), group))


def _weakest(table: Table[State], view: View) -> str:
    return table.say("power.move.weakest", cards=clipped(faces(view.hand[: view.owed]), 50))


def _hint(table: Table[State], view: View, moves: list[Move], left: list[Move]) -> str:
    move = advice(view, moves)
    is_several = view.owed > 1 and len(left) == len(moves)
    words = _weakest(table, view) if is_several else label_of(table, view, move).rstrip(".")
    if move not in left:
        return table.say("power.hint.elsewhere", words=words)
    is_wild = move.kind in PLAYS and move.card in view.wilds
    is_strain = (view.step, move.kind) == ("respond", "raise")
    is_grave = is_strain and (move.at == view.strife_at or view.aspects[move.at].level >= IMPERILED)
    wording = f"power.hint.{move.kind}{'.wild' * is_wild}{'.grave' * is_grave}"
    reason = table.say(wording, is_late=view.arc >= BALANCE_SHIFTS)
    return table.say("power.hint", words=words, reason=reason)
