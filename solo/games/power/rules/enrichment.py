"""An enrichment scene: one or two aspects change, then a card decides the stakes."""

from solo.engine.cards import Card, Deal
from solo.games.power.rules.aspects import GM, HERO, OTHER, Side
from solo.games.power.rules.board import Board, Enrichment
from solo.games.power.rules.cards import RANK, worth
from solo.games.power.rules.moves import Move
from solo.games.power.rules.piles import (
    discard,
    draw,
    ease_aspect,
    give_openly,
    raise_aspect,
    take,
    top_card,
)


def begin_enrichment(board: Board, framer: Side, is_splash: bool = False) -> Enrichment:
    board.page, board.enrichment = None, Enrichment(framer, is_splash)
    board.turn, board.step = framer, "frame"
    return board.enrichment


def move_in_enrichment(board: Board, scene: Enrichment, move: Move, deal: Deal) -> None:
    if move.kind == "risk":
        _risk(board, scene, move.card, deal)
        return
    if move.kind != "pass":
        scene.featured.append(move.at)
    if move.kind == "raise":
        raise_aspect(board, scene.framer, move.at, deal)
    elif move.kind == "ease":
        ease_aspect(board, scene.framer, move.at)
    board.step = "second" if board.step == "frame" else "risk"


def _risk(board: Board, scene: Enrichment, card: Card, deal: Deal) -> None:
    if board.turn == HERO:
        scene.sealed, board.turn = card, GM
        return
    if scene.framer == HERO:
        own, against = _put_up(board, HERO, scene.sealed, deal), _put_up(board, GM, card, deal)
        opposing = worth(against, board.wilds(GM)) if against else 0
    else:
        own, against = _put_up(board, GM, card, deal), top_card(board, GM, deal)
        # A flipped card is in nobody's hand, so only a joker is wild.
        opposing = RANK[against] if against else 0
    scene.sealed, board.turn = "", scene.framer
    scene.compared.append((own, against))
    board.risked += filter(None, (own, against))
    lead = (worth(own, board.wilds(scene.framer)) if own else 0) - opposing - scene.penalty
    if lead or not (own and against):
        scene.is_won = lead > 0
        _share_out(board, scene, deal)


def _put_up(board: Board, side: Side, card: Card, deal: Deal) -> Card:
    return take(board, side, card) if card else top_card(board, side, deal)


def _share_out(board: Board, scene: Enrichment, deal: Deal) -> None:
    cards, board.risked, board.step = board.risked, [], "over"
    if scene.framer == HERO:
        winner: Side = HERO if scene.is_won else GM
        give_openly(board, OTHER[winner], cards)
        draw(board, winner, len(scene.compared), deal)
    elif scene.is_won:
        discard(board, *(own for own, _ in scene.compared if own))
        give_openly(board, GM, [flipped for _, flipped in scene.compared if flipped])
    else:
        give_openly(board, GM, cards)
