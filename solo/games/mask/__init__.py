"""Anyone Can Wear the Mask, by Jeff Stormer."""

from solo.games.registry import GAMES

GAMES.register(__name__, order=1)
