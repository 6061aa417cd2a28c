"""With Great Power..., for one hero against an automated GM."""

from solo.games.registry import GAMES

GAMES.register(__name__, order=2)
