"""Finding a game by what the player typed: one of the registry's, or one that is all in a pack."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import json

from solo import disk
from solo.engine.game import FROM_PACK, Game
from solo.errors import SoloError, did_you_mean
from solo.games import GAMES
from solo.packs.cache import cached_pack
from solo.packs.files import MAX_PACK_BYTES, files_of, read_text
from solo.packs.find import boxed_games, is_rule_set, lineage, locate, look_for, name_of, own_folder, packs_in
from solo.packs.pack import Pack, errors_in
from solo.packs.stack import Stack, load_library
from solo.shell import as_argument
from solo.text import one_line, quoted
from solo.words.wording import sayer

if TYPE_CHECKING:
    from solo.packs.rules.rulebook import Rulebook

# Beside a campaign's log: its own copy of a game from a pack.
COPY = "game.json"
_COVERS = (".png", ".jpg", ".jpeg", ".webp", ".svg")


@dataclass
class Playable:
    """A game, and the way to its words."""

    game: Game[Any]
    book: "Rulebook | None" = None
    cover: Path | None = None

    def stack(self, packs: Sequence[str] = (), *, forgiving: bool = False) -> Stack:
        own = self.book.as_pack() if self.book else None
        return load_library(GAMES, self.game.id, packs, forgiving=forgiving, own=own)

    def copy_to(self, folder: Path) -> None:
        if self.book:
            disk.replace(folder / COPY, json.encode(self.book))
        if self.cover:
            (book := folder / "templates" / "book").mkdir(parents=True)
            disk.replace(book / self.cover.name, self.cover.read_bytes())


class Listed(NamedTuple):
    id: str
    title: str
    blurb: str


def every_game() -> list[Listed]:
    """The registry's first, then those in the box, then the player's own."""
    say = sayer(load_library(GAMES, None).library)
    return [
        *(Listed(game, say(f"{game}.title"), say(f"{game}.blurb")) for game in GAMES),
        *(Listed(name, one_line(it.name), one_line(it.description)) for name, it in named_games().items()),
    ]


def named_games() -> dict[str, Pack]:
    """Those in the box, then the player's own. They come from the cache, and are not checked."""
    games = {name: cached_pack(GAMES, path.resolve(), ()) for name, path in boxed_games().items()}
    # The free journal is on no rule set, and comes after the games.
    games = dict(sorted(games.items(), key=lambda item: "set" not in item[1].rules[0].rows[0].fields))
    own = {
        name: cached_pack(GAMES, path.resolve(), ())
        for name, path in packs_in(own_folder()).items()
        if name not in GAMES and _may_be_a_game(path)
    }
    games |= {name: pack for name, pack in own.items() if pack.rules}
    # A pack that extends a game is a game, however many lie between.
    parents = {name: {name_of(Path(each.name)) for each in pack.extends} for name, pack in own.items()}
    while heirs := [name for name in parents if parents[name] & games.keys()]:
        for name in heirs:
            games[name] = own[name]
            del parents[name]
    return games


def _may_be_a_game(path: Path) -> bool:
    """Spares a large pack of tables from being parsed."""
    with suppress(SoloError):
        texts = (read_text(file, MAX_PACK_BYTES) for file in files_of(path))
        return any(re.search(r"(?im)^\W*(rules|extends)\W*:", text) for text in texts)
    return False


def find_game(typed: str, warn: Callable[[str], None] = lambda _: None) -> Playable:
    if typed.strip().casefold() in GAMES:
        return Playable(GAMES.find(typed))
    from solo.packs.rules.loading import load_rulebook

    name, found = typed.strip().lower(), look_for(typed)
    if found is None and Path(typed).name == typed and "." not in typed:
        known = [*GAMES, *named_games()]
        raise SoloError(
            f"There is no game called {quoted(typed)}.{did_you_mean(typed, known)} "
            f"The games are {', '.join(known)}."
        )
    # A folder here, or a pack of tables, may happen to have the name of a game in the box.
    path = Path(named_games()[name].path) if name in boxed_games() else locate(typed)
    chain = lineage(GAMES, path)
    if is_rule_set(path):
        raise SoloError(
            f"'{name}' is a rule set, and needs prompts. Make a game of yours with: "
            f"solo pack import FILE --play {name} -o GAME.yaml"
        )
    if not any(pack.rules or errors_in(pack.problems) for pack in chain):
        raise SoloError(
            f"The pack {quoted(typed)} has no 'rules', so it is not a game. "
            f"Add it to one: solo new GAME NAME --pack {as_argument(typed)}"
        )
    game_id = one_line(name_of(path))[:60]
    book = load_rulebook(GAMES, chain, f"{game_id}-{FROM_PACK}" if game_id in GAMES else game_id, warn)
    playable = _playable(book)
    with suppress(OSError):
        covers = (path / f"cover{ending}" for ending in _COVERS)
        playable.cover = next((each for each in covers if each.is_file() and not each.is_symlink()), None)
    return playable


def game_in(folder: Path, game_id: str) -> Playable:
    """The one that a campaign plays."""
    if game_id in GAMES:
        return Playable(GAMES[game_id])
    from solo.packs.rules.loading import read_copy

    return _playable(read_copy(folder / COPY, game_id))


def _playable(book: "Rulebook") -> Playable:
    from solo.games.from_pack.making import game_of

    return Playable(game_of(book), book)
