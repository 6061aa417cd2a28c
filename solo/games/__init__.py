"""The games. Each package here registers itself when it is imported."""

from importlib import import_module
from pathlib import Path

from solo.games.registry import GAMES as GAMES

for _package in Path(__file__).parent.glob("*/game.py"):
    import_module(f"{__name__}.{_package.parent.name}")
