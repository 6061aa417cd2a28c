"""The built-in packs with a player's own laid over them."""

from collections import ChainMap
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from pathlib import Path

from msgspec import Struct, json, structs

from solo.engine.game import FROM_PACK, Registry
from solo.errors import Problem, SoloError
from solo.packs.find import (
    CORE,
    base_names,
    built_in_packs,
    is_built_in,
    lineage,
    locate,
    locate_ref,
    name_of,
    open_pack,
)
from solo.packs.language import language_in, localised
from solo.packs.pack import Listing, Pack, errors_in, refuse_errors, stacked, story_slots_in, texts_of
from solo.shell import as_argument
from solo.text import one_line
from solo.words.grammar import LANGUAGE, is_english
from solo.words.library import Library, Row


class Stack(Struct, frozen=True):
    library: Library
    warnings: list[str] = []
    # For each pack asked for that loaded: a hash of what it and its parents say.
    fingerprints: dict[str, str] = {}


def load_library(
    registry: Registry,
    game_id: str | None,
    packs: Sequence[str] = (),
    *,
    forgiving: bool = False,
    own: Pack | None = None,
) -> Stack:
    """For one game, or for all.

    If `forgiving`, the packs are as a campaign stored them, and one that is gone or broken is left out with
    a warning. `own` has the words of a game from a pack.
    """
    if own:
        # Only its id is ever asked for.
        registry, game_id = ChainMap({FROM_PACK: None}, registry), FROM_PACK  # type: ignore[arg-type, dict-item]
    base = base_packs(registry, game_id) + ([own] if own else [])
    refuse_errors(problem for pack in base for problem in pack.problems)
    chains: dict[str, list[Pack]] = {}
    failures: dict[str, str] = {}
    misfits: list[str] = []
    for ref in packs:
        try:
            path = locate_ref(ref) if forgiving else locate(ref)
            chain = lineage(registry, path)
            if game_id and any(pack.rules for pack in chain):
                named = as_argument(name_of(path) if is_built_in(path) else ref)
                raise SoloError(f"{named} is a game of its own. Start it with: solo new {named} NAME")
            chains[ref] = layers_of(registry, chain)
            misfits += _misfit(registry, chains[ref] or chain, game_id)
        except SoloError as error:
            failures[ref] = str(error)
    # Leaving a pack out can break another that rolled on its tables.
    while True:
        layers = list({pack.path: pack for chain in chains.values() for pack in chain}.values())
        problems = _problems(registry, layers, players_own(layers), own)
        broken = {
            ref: "\n".join(map(str, errors))
            for ref, chain in chains.items()
            if (errors := errors_in(problem for pack in chain for problem in problems[pack.path]))
        }
        failures |= broken
        if not broken or not forgiving:
            break
        chains = {ref: chain for ref, chain in chains.items() if ref not in broken}
    if failures and not forgiving:
        raise SoloError("\n".join(dict.fromkeys("\n".join(failures.values()).split("\n"))))
    warnings = [f"Playing without the pack '{ref}'. {cause}" for ref, cause in failures.items()] + misfits
    warnings += map(str, sorted({problem for found in problems.values() for problem in found}))
    fingerprints = {ref: _fingerprint(chain) for ref, chain in chains.items()}
    built_in = stacked(base, game_id)
    if not layers:
        return Stack(built_in, warnings, fingerprints)
    language = language_in([pack for pack in layers if game_id is None or pack.suits(registry, game_id)])
    if not is_english(language):
        english = {text for rows in built_in.values() for row in rows for text in texts_of(row)}
        layers = list(localised(layers, english))
    library = stacked([*base, *layers], game_id)
    _keep_fallbacks(library, built_in, layers)
    return Stack(library | ({LANGUAGE: [Row(language)]} if language else {}), warnings, fingerprints)


def _misfit(registry: Registry, chain: Sequence[Pack], game_id: str | None) -> list[str]:
    """A warning, if the pack is for another game."""
    packs = chain[-1:] if chain[-1].listings else [pack for pack in chain if pack.listings]
    games = [game for game in registry if any(pack.suits(registry, game) for pack in packs)]
    if game_id is None or game_id in games or not games:
        return []
    name = one_line(chain[-1].name)
    return [f"The pack '{name}' is for {' and '.join(games)}, so it adds nothing of its own to {game_id}."]


def base_packs(registry: Registry, game_id: str | None = None) -> list[Pack]:
    built_in = built_in_packs()
    names = base_names(registry) if game_id is None else (CORE, game_id)
    paths = [built_in[name].resolve() for name in names if name in built_in]
    return [open_pack(registry, path) for path in paths]


def check_pack(registry: Registry, path: Path) -> tuple[Pack, list[Problem]]:
    """The pack, and every problem in it and in what it extends. Built-in packs get the whole check too."""
    from solo.packs.reach import never_shown

    chain = lineage(registry, path)
    layers = layers_of(registry, chain)
    checked = [pack for pack in chain if pack is chain[-1] or not is_built_in(Path(pack.path))]
    problems = {problem for found in _problems(registry, layers, checked).values() for problem in found}
    if any(pack.rules for pack in layers):
        return chain[-1], sorted(problems)
    # A line that is already at fault needs no second complaint.
    faulty = {(problem.file, problem.line) for problem in problems}
    base = base_packs(registry)
    unseen = never_shown(registry, checked, [*base, *layers], base)
    return chain[-1], sorted(problems | {each for each in unseen if (each.file, each.line) not in faulty})


def _problems(
    registry: Registry, layers: Sequence[Pack], checked: Sequence[Pack], own: Pack | None = None
) -> dict[str, list[Problem]]:
    """By pack's path. Packs are checked against all three games, so one that loads in any loads in each."""
    problems = {pack.path: list(pack.problems) for pack in (*layers, *checked)}
    if checked and any(pack.rules for pack in layers):
        from solo.packs.rules.problems import problems_in_game

        problems[checked[-1].path] += problems_in_game(layers, checked, base_packs(registry, FROM_PACK)[0])
    elif checked:
        from solo.packs.check import check_packs

        base = base_packs(registry) + ([own] if own else [])
        for pack, found in zip(checked, check_packs(registry, checked, [*base, *layers], base), strict=True):
            problems[pack.path] += found
    return problems


def _keep_fallbacks(library: dict[str, list[Row]], base: Library, layers: Sequence[Pack]) -> None:
    """If every row of a rewording needs some story slot, the built-in words are said when it is empty."""

    def needs(rows: Sequence[Row]) -> set[str]:
        named = [story_slots_in(row, library) for row in rows]
        return set.intersection(*named) if named else set()

    thinned = {each.id for pack in layers for each in pack.listings if each.is_words and each.removes}
    library |= {name: list(base[name]) for name in thinned & base.keys() if not library[name]}
    reworded = {listing.id for pack in layers for listing in pack.listings if listing.is_words}
    for name in reworded & base.keys() & library.keys():
        for slot in sorted(needs(library[name]) - needs(base[name])):
            spares = [structs.replace(row, when=(*row.when, f"not {slot}")) for row in base[name]]
            library[name] = library[name] + spares


def is_base(registry: Registry, pack: Pack) -> bool:
    path = Path(pack.path)
    return path.name in base_names(registry) and is_built_in(path)


def players_own(packs: Iterable[Pack]) -> list[Pack]:
    return [pack for pack in packs if not is_built_in(Path(pack.path))]


def layers_of(registry: Registry, chain: Iterable[Pack]) -> list[Pack]:
    """Without the packs that lie under all others anyway."""
    return [pack for pack in chain if not is_base(registry, pack)]


def _fingerprint(chain: Sequence[Pack]) -> str:
    said = [list(map(_spelt_out, pack.listings)) for pack in chain]
    return blake2b(json.encode(said), digest_size=8).hexdigest()


def _spelt_out(listing: Listing) -> tuple[object, ...]:
    """Campaigns store its hash, so it is the same whether read or cached, and whatever fields rows gain."""
    rows = [(it.text, float(it.weight), it.tags, it.when, it.fields, *it.assumes) for it in listing.rows]
    return listing.id, listing.games, listing.replaces, rows, *listing.removes
