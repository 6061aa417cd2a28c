"""Boards set out by hand, and moves made by their codes."""

from random import Random

from msgspec import structs

from solo.games.power.rules.aspects import GM, HERO, LEVELS, Aspect
from solo.games.power.rules.board import Board, Top
from solo.games.power.rules.cards import FACE, RANK, SUIT
from solo.games.power.rules.conflict import begin_conflict
from solo.games.power.rules.enrichment import begin_enrichment
from solo.games.power.rules.moves import legal_moves
from solo.games.power.rules.piles import deal_hands
from solo.games.power.rules.play import apply, framers, picker
from solo.games.power.rules.view import view_of

# Aspects as codes number them: 1 is the strife aspect and 5 the Plan.
NAMES = ("strife", "a", "b", "c", "plan", "x", "y", "z")


def board_with(hand="", hers="", *, arc=0, pace=2, size=4, **levels):
    """Every aspect is Primed unless it is given a level."""
    board = Board(spaces_a_page=pace, arc=arc)
    board.aspects = [Aspect(f"{side}{n}", side, n == 0, 1) for side in (HERO, GM) for n in range(size)]
    for name, level in levels.items():
        change(board, name, level=LEVELS.index(level))
    board.hands[HERO] = [pull(board, face, "hero") for face in hand.split()]
    board.hands[GM] = [pull(board, face, "villain") for face in hers.split()]
    return board


def change(board, name, **fields):
    at = NAMES.index(name)
    board.aspects[at] = structs.replace(board.aspects[at], **fields)


def pull(board, face, deck):
    for name in (deck, "auxiliary"):
        if f"{face}/{name}" in board.decks[name]:
            board.decks[name].remove(f"{face}/{name}")
            return f"{face}/{name}"
    raise LookupError(face)


def facing(board, side, *cards):
    """A page where `side` must answer the last of `cards`. One written `my 9H` is that side's own."""
    other = GM if side == HERO else HERO
    page = begin_conflict(board, other)
    for written in cards:
        owner = side if written.startswith("my ") else other
        card = pull(board, written.split()[-1], "auxiliary")
        page.played[owner].append(card)
        page.suit, page.tops[SUIT[card]] = SUIT[card], Top(RANK[card], owner)
    board.turn, board.step = side, "respond"
    return board


def won_by(board, side):
    """A page that the other side has just yielded."""
    play(facing(board, GM if side == HERO else HERO, FACE[board.decks["auxiliary"][0]]), "yield")
    return board


def codes(board):
    return [move.code for move in legal_moves(view_of(board, board.actor))]


def play(board, *written, flip=""):
    """Chance deals the face `flip` if it can, and otherwise the first card of a pile."""

    def deal(pile):
        return next((card for card in pile if FACE[card] == flip), pile[0])

    for code in written:
        moves = {move.code: move for move in legal_moves(view_of(board, board.actor))}
        apply(board, moves[code], deal)
    return board


def faces(board, side):
    return sorted(FACE[card] for card in board.hands[side])


def counts(board):
    return len(board.hands[HERO]), len(board.hands[GM])


def level(board, name):
    return LEVELS[board.aspects[NAMES.index(name)].level]


def turns(seed, choose, pace=2, size=4):
    """A whole game by the rules alone. Yields the board before each move, and at the end."""
    random = Random(seed)
    board = Board(spaces_a_page=pace)
    board.aspects = [Aspect(f"{side}{n}", side, n == 0) for side in (HERO, GM) for n in range(size)]
    deal_hands(board, random.choice)
    fights = 0
    while not board.outcome:
        for framer in [*framers(board, fights), None]:
            begin_enrichment(board, framer) if framer else begin_conflict(board, picker(fights))
            while board.step != "over" or board.debts:
                yield board
                view = view_of(board, board.actor)
                apply(board, choose(view, legal_moves(view), random), random.choice)
        fights += 1
        assert fights < 100
    yield board
