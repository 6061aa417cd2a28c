"""A page of conflict, from readying to the Story Arc."""

from msgspec import structs

from solo.engine.cards import Deal
from solo.games.power.rules.aspects import (
    DEVASTATED,
    GM,
    HERO,
    IMPERILED,
    OTHER,
    PRIMED,
    THREATENED,
    TRANSFORMED,
    Side,
    count_captives,
)
from solo.games.power.rules.board import ONCE_AND_FOR_ALL, Board, ConflictPage, Debt, Top
from solo.games.power.rules.cards import weakest_first
from solo.games.power.rules.moves import Move, spoils
from solo.games.power.rules.piles import discard, draw, ease_aspect, raise_aspect, shift, take
from solo.games.power.rules.view import excess


def begin_conflict(board: Board, picker: Side) -> ConflictPage:
    board.enrichment, board.page = None, ConflictPage(picker)
    board.turn, board.step = picker, "ready"
    return board.page


def move_on_page(board: Board, page: ConflictPage, move: Move, deal: Deal) -> None:
    side = board.turn
    if board.step == "ready":
        _ready(board, page, move, deal)
    elif board.step == "trim":
        discard(board, take(board, side, move.card))
        _trim_or_open(board, page)
    elif board.step == "target":
        _take_consequences(board, page, move)
    elif move.kind == "yield":
        page.victor = board.turn = OTHER[side]
        board.step = "target"
    elif move.kind == "raise":
        page.has_assessed = True
        raise_aspect(board, side, move.at, deal)
    elif move.kind == "ease":
        page.has_assessed, page.easing = True, move.at
    else:
        _play(board, page, move)


def conflict_draw(board: Board, side: Side) -> int:
    """From their own deck. The GM draws two more from the auxiliary deck while it is hers."""
    if side == GM:
        return 2 + (board.strife.level >= THREATENED) + 4 * count_captives(board.aspects)
    levels = [aspect.level for aspect in board.aspects if aspect.owner == HERO]
    return 2 + sum(level - PRIMED for level in levels if PRIMED < level <= IMPERILED)


def clear_page(board: Board, page: ConflictPage) -> None:
    """After the consequences have been paid for: the ending, the Story Arc, and the cards."""
    if board.plan.level == DEVASTATED:
        board.outcome = "victory"
    elif board.strife.level == TRANSFORMED:
        board.outcome = "defeat"
    elif board.strife.is_redeemed and page.victor == GM:
        board.outcome = "escape"
    # The Arc keeps its card for good, so it gets the one that the hero will miss least.
    cards = weakest_first(page.played[HERO], board.wilds(HERO)) + page.played[GM]
    page.played = {HERO: [], GM: []}
    if board.arc < ONCE_AND_FOR_ALL and not page.has_raised_plan:
        board.arc = min(board.arc + board.spaces_a_page, ONCE_AND_FOR_ALL)
        board.arc_cards += cards[:1]
        del cards[:1]
    discard(board, *cards)


def settle_captives(board: Board) -> list[int]:
    """The epilogue decides for those that no page did. Returns their positions."""
    waiting = [at for at, each in enumerate(board.aspects) if each.is_captive and each.level < TRANSFORMED]
    for at in waiting:
        if board.outcome == "victory":
            _redeem(board, at)
        else:
            shift(board, at, TRANSFORMED - board.aspects[at].level)
    return waiting


def _ready(board: Board, page: ConflictPage, move: Move, deal: Deal) -> None:
    if move.kind == "ready":
        shift(board, move.at, 1)
    if board.turn == page.picker:
        board.turn = OTHER[page.picker]
        return
    for side in OTHER:
        draw(board, side, conflict_draw(board, side), deal)
    if "auxiliary" in board.decks_of(GM):
        draw(board, GM, 2, deal, "auxiliary")
    _trim_or_open(board, page)


def _trim_or_open(board: Board, page: ConflictPage) -> None:
    over = [side for side in OTHER if excess(board, side)]
    board.turn = over[0] if over else page.picker
    board.step = "trim" if over else "open"


def _play(board: Board, page: ConflictPage, move: Move) -> None:
    side = board.turn
    page.played[side].append(take(board, side, move.card))
    if move.burned:
        discard(board, take(board, side, move.burned))
    earlier = page.tops[move.suit].rank if move.suit in page.tops else 0
    page.suit, page.tops[move.suit] = move.suit, Top(max(earlier, move.rank), side)
    if page.easing is not None:
        ease_aspect(board, side, page.easing)
    if move.kind == "cancel":
        board.debts.append(Debt(OTHER[side], 1, is_stolen=True))
    page.has_assessed, page.easing = False, None
    board.turn, board.step = OTHER[side], "respond"


def _take_consequences(board: Board, page: ConflictPage, move: Move) -> None:
    board.step = "over"
    if move.kind == "pass":
        return
    aspect = board.aspects[move.at]
    stolen = spoils(aspect, move.kind)
    board.debts.append(Debt(OTHER[board.turn], stolen, is_stolen=True, refill=max(stolen - 1, 0)))
    if move.kind == "redeem":
        _redeem(board, move.at)
    else:
        shift(board, move.at, -1 if move.kind == "relieve" else 1)
    if aspect.is_plan:
        board.plan_floor, page.has_raised_plan = board.plan.level, True


def _redeem(board: Board, at: int) -> None:
    board.aspects[at] = structs.replace(board.aspects[at], level=PRIMED, is_redeemed=True)
