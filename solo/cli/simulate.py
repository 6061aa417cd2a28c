"""`solo simulate` and `solo games`."""

import json
from typing import Annotated

import typer

from solo.cli.common import GameArgument, JsonOption, PacksOption, SeedOption, SettingsOption
from solo.engine.chance import fresh_seed
from solo.errors import SoloError
from solo.games import GAME_IDS, load_game


def simulate(
    game: GameArgument = None,
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to play.")] = 200,
    seed: SeedOption = None,
    hero: Annotated[str, typer.Option(metavar="POLICY", help="How the hero plays.")] = "",
    settings: SettingsOption = None,
    packs: PacksOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play many games by the real rules, writing nothing, and count how they end."""
    from solo import autoplay
    from solo.cli.play import ask_game
    from solo.engine.settings import settle, split_settings
    from solo.packs.find import pack_ref
    from solo.packs.stack import load_library

    chosen = load_game(game if game is not None else ask_game())
    settled = settle(chosen, split_settings(settings or ()))
    if settled.get("cards") == "own":
        raise SoloError("A game that plays itself has no real deck. Leave out cards=own.")
    library = load_library(chosen.id, [pack_ref(pack) for pack in packs or ()]).library
    # A million apart, so that neighbouring seeds share no games.
    first = (fresh_seed() if seed is None else seed) * 1_000_000
    report = autoplay.simulate(chosen, settled, library, range(first, first + games), hero)
    if as_json:
        print(json.dumps(report))
        return
    print(f"{games:,} games of {chosen.id}")
    for outcome, count in report["outcomes"].items():
        print(f"{outcome}: {count:,} ({count / games:.1%})")
    print("scenes: " + ", ".join(f"{name} {figure:g}" for name, figure in report["scenes"].items()))
    for name, mean in report["means"].items():
        print(f"mean {name.replace('_', ' ')}: {mean:g}")


def games(game: GameArgument = None) -> None:
    """Describe the games and their settings."""
    from solo.engine.settings import settings_of
    from solo.engine.wording import sayer
    from solo.packs.stack import load_library

    say = sayer(load_library(None).library)
    for each in map(load_game, [game] if game else GAME_IDS):
        print(f"{each.id}: {say(f'{each.id}.title')}\n  {say(f'{each.id}.blurb')}\n")
        for name, setting in settings_of(each).items():
            values = "|".join(setting.choices) or setting.default or "TEXT"
            print(f"  {name}={values}\n      {say(f'{each.id}.setting.{name}') or say(f'setting.{name}')}")
        print()
