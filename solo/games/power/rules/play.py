"""Making a move, and the order of scenes."""

from solo.engine.cards import Deal
from solo.games.power.rules.aspects import GM, HERO, Side
from solo.games.power.rules.board import ONCE_AND_FOR_ALL, Board
from solo.games.power.rules.conflict import clear_page, move_on_page
from solo.games.power.rules.enrichment import move_in_enrichment
from solo.games.power.rules.moves import Move
from solo.games.power.rules.piles import pay, settle_debts

SPACES_A_PAGE = {"annual": 2, "long": 1}


def apply(board: Board, move: Move, deal: Deal) -> None:
    """`move` is one of the actor's legal moves."""
    if board.debts:
        pay(board, move.card)
    elif board.enrichment:
        move_in_enrichment(board, board.enrichment, move, deal)
    elif board.page:
        move_on_page(board, board.page, move, deal)
    settle_debts(board, deal)
    if board.page and board.step == "over" and not board.debts:
        clear_page(board, board.page)


def framers(board: Board, fights: int) -> list[Side]:
    """Who has an enrichment scene before the next conflict, in order."""
    if board.spaces_a_page == SPACES_A_PAGE["annual"] or board.arc == ONCE_AND_FOR_ALL:
        return [HERO, GM]
    return [HERO, GM, HERO] if fights else [HERO, GM, HERO, GM]


def picker(fights: int) -> Side:
    return HERO if fights % 2 else GM
