"""Finding a game by what the player typed: one of the registry's, or one that is all in a pack."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import json

from solo import disk
from solo.engine.game import FROM_PACK, Game
from solo.errors import SoloError, did_you_mean
from solo.games import GAMES
from solo.packs.find import boxed_games, is_rule_set, lineage, locate, look_for, name_of
from solo.packs.pack import errors_in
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
    covers: list[Path] = field(default_factory=list)

    def stack(self, packs: Sequence[str] = (), *, forgiving: bool = False) -> Stack:
        own = self.book.as_pack() if self.book else None
        return load_library(GAMES, self.game.id, packs, forgiving=forgiving, own=own)

    def copy_to(self, folder: Path) -> None:
        if self.book:
            disk.replace(folder / COPY, json.encode(self.book))
        for cover in self.covers[:1]:
            (folder / "templates" / "book").mkdir(parents=True)
            disk.replace(folder / "templates" / "book" / cover.name, cover.read_bytes())


class Listed(NamedTuple):
    id: str
    title: str
    blurb: str


def every_game() -> list[Listed]:
    """The registry's first, then those in the box, then the player's own."""
    from solo.packs.installed import installed_games

    say = sayer(load_library(GAMES, None).library)
    return [
        *(Listed(game, say(f"{game}.title"), say(f"{game}.blurb")) for game in GAMES),
        *(
            Listed(name, one_line(pack.name), one_line(pack.description))
            for name, pack in installed_games(GAMES).items()
        ),
    ]


def find_game(typed: str, warn: Callable[[str], None] = lambda _: None) -> Playable:
    if typed.strip().casefold() in GAMES:
        return Playable(GAMES.find(typed))
    from solo.packs.installed import installed_games
    from solo.packs.rules.loading import load_rulebook

    name, found = typed.strip().lower(), look_for(typed)
    if found is None and Path(typed).name == typed and "." not in typed:
        known = [*GAMES, *installed_games(GAMES)]
        raise SoloError(
            f"There is no game called {quoted(typed)}.{did_you_mean(typed, known)} "
            f"The games are {', '.join(known)}."
        )
    # A folder here, or a pack of tables, may happen to have the name of a game in the box.
    path = (installed_games(GAMES)[name].path if name in boxed_games() else None) or locate(typed)
    chain = lineage(GAMES, Path(path))
    if is_rule_set(Path(path)):
        raise SoloError(
            f"'{name}' is a rule set, and needs prompts. Make a game of yours with: "
            f"solo pack import FILE --play {name} -o GAME.yaml"
        )
    if not any(pack.rules or errors_in(pack.problems) for pack in chain):
        raise SoloError(
            f"The pack {quoted(typed)} has no 'rules', so it is not a game. "
            f"Add it to one: solo new GAME NAME --pack {as_argument(typed)}"
        )
    game_id = one_line(name_of(Path(path)))[:60]
    book = load_rulebook(GAMES, chain, f"{game_id}-{FROM_PACK}" if game_id in GAMES else game_id, warn)
    playable = _playable(book)
    with suppress(OSError):
        covers = (Path(path, f"cover{ending}") for ending in _COVERS)
        playable.covers = [each for each in covers if each.is_file() and not each.is_symlink()]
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
