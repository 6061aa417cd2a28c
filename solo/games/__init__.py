"""The games. Each package has a `GAME`, imported only when it is played."""

from importlib import import_module
from typing import Any

from solo.engine.game import Game
from solo.errors import SoloError, did_you_mean

GAME_IDS = ("mask", "power", "crisis")


def load_game(name: str) -> Game[Any]:
    game_id = name.strip().casefold()
    if game_id not in GAME_IDS:
        raise SoloError(
            f"There is no game called '{name}'.{did_you_mean(name, GAME_IDS)} "
            f"The games are {', '.join(GAME_IDS)}."
        )
    game: Game[Any] = import_module(f"solo.games.{game_id}.game").GAME
    return game
