"""Another Day, Another Crisis, by Jeff R., with an automated Director and cards of our own."""

from solo.games.registry import GAMES

GAMES.register(__name__, order=3)
