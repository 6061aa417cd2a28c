"""The games that have registered themselves. Each is imported only when it is asked for."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Any

from solo.engine.game import Game
from solo.errors import SoloError, did_you_mean


class LazyRegistry(Mapping[str, Game[Any]]):
    def __init__(self) -> None:
        self._packages: dict[str, tuple[int, str]] = {}

    def register(self, package: str, order: int) -> None:
        """The package's name is the game's id, and its `game` module has a `GAME`. Lists go by `order`."""
        packages = self._packages | {package.rpartition(".")[2]: (order, package)}
        self._packages = dict(sorted(packages.items(), key=lambda item: item[1]))

    def find(self, typed: str) -> Game[Any]:
        if (game_id := typed.strip().casefold()) not in self:
            raise SoloError(
                f"There is no game called '{typed}'.{did_you_mean(typed, self)} "
                f"The games are {', '.join(self)}."
            )
        return self[game_id]

    def __getitem__(self, game_id: str) -> Game[Any]:
        game: Game[Any] = import_module(f"{self._packages[game_id][1]}.game").GAME
        return game

    def __contains__(self, game_id: object) -> bool:
        return game_id in self._packages

    def __iter__(self) -> Iterator[str]:
        return iter(self._packages)

    def __len__(self) -> int:
        return len(self._packages)


GAMES = LazyRegistry()
