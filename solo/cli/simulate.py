"""`solo simulate` and `solo games`."""

import json
from typing import Annotated

import typer

from solo.cli.common import (
    GameArgument,
    JsonOption,
    PacksOption,
    SeedOption,
    SettingsOption,
    sheet_text,
    warn,
)
from solo.engine.chance import fresh_seed
from solo.engine.game import Setting
from solo.games import GAMES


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
    from solo.cli.play import ask_game
    from solo.engine.settings import complete_settings, split_settings
    from solo.games.finding import find_game
    from solo.packs.find import pack_ref
    from solo.session import autoplay
    from solo.story.world import refuse_unknown_facts, world_of

    playable = find_game(game if game is not None else ask_game(), warn)
    chosen = playable.game
    settled = complete_settings(chosen, split_settings(settings or ()))
    autoplay.refuse_unplayable(playable, settled)
    library = playable.stack([pack_ref(pack) for pack in packs or ()]).library
    refuse_unknown_facts(world_of(settled).without, library)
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
    from solo.engine.page import Beat
    from solo.engine.settings import EVERY_GAME, settings_of
    from solo.games.finding import every_game, find_game
    from solo.words.wording import OPTIONAL, Say, sayer

    def described(setting: Setting, prefix: str, say: Say) -> str:
        name, values = setting.name, "|".join(setting.choices) or setting.default or "TEXT"
        meaning = say(f"{prefix}.setting.{name}", OPTIONAL) or say(f"setting.{name}", OPTIONAL)
        return f"{name}={values}\n{meaning}".rstrip()

    sections: dict[str, list[str]] = {}
    for playable in (find_game(each, warn) for each in ([game] if game else GAMES)):
        each, say = playable.game, sayer(playable.stack().library)
        settings = settings_of(each).values() if game else each.settings
        sections[f"{each.id}: {say(f'{each.prefix}.title')}"] = [
            say(f"{each.prefix}.blurb"),
            *(described(setting, each.prefix, say) for setting in settings),
        ]
    if not game:
        sections["Settings of every game"] = [described(setting, "", say) for setting in EVERY_GAME]
        sections["Small games. `solo games GAME` lists the settings of one."] = [
            f"{it.id}: {it.title}\n{it.blurb}".rstrip() for it in every_game() if it.id not in GAMES
        ]
    print(sheet_text(Beat("sheet", label=label, items=tuple(items)) for label, items in sections.items()))
