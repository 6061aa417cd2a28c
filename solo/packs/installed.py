"""The games from packs that can be started by name."""

import re
from contextlib import suppress
from pathlib import Path

from solo.engine.game import Registry
from solo.errors import SoloError
from solo.packs.cache import cached_pack
from solo.packs.files import MAX_PACK_BYTES, files_of, read_text
from solo.packs.find import boxed_games, name_of, own_folder, packs_in
from solo.packs.pack import Pack

_MAY_BE_A_GAME = r"(?im)^\W*(rules|extends)\W*:"


def installed_games(registry: Registry) -> dict[str, Pack]:
    """Those in the box, then the player's own. They are kept ready-read, and are not checked."""
    games = {name: cached_pack(registry, path.resolve(), ()) for name, path in boxed_games().items()}
    # The free journal is on no rule set, and comes after the games.
    games = dict(sorted(games.items(), key=lambda item: "set" not in item[1].rules[0].rows[0].fields))
    own = {
        name: cached_pack(registry, path.resolve(), ())
        for name, path in packs_in(own_folder()).items()
        if name not in registry and _may_be_a_game(path)
    }
    games |= {name: pack for name, pack in own.items() if pack.rules}
    return games | {
        name: pack
        for name, pack in own.items()
        if any(name_of(Path(each.name)) in games for each in pack.extends)
    }


def _may_be_a_game(path: Path) -> bool:
    """Spares a large pack of tables from being parsed."""
    with suppress(SoloError):
        return any(re.search(_MAY_BE_A_GAME, read_text(file, MAX_PACK_BYTES)) for file in files_of(path))
    return False
