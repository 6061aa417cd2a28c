"""The built-in packs with a player's own laid over them."""

from collections import ChainMap
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from pathlib import Path

from msgspec import Struct, json, structs

from solo.engine.game import FROM_PACK, Registry
from solo.errors import Problem, SoloError
from solo.packs.find import (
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
from solo.packs.pack import Pack, errors_in, refuse_errors, stacked, texts_of
from solo.shell import as_argument
from solo.text import one_line
from solo.words.grammar import LANGUAGE, is_english
from solo.words.library import Library, Row
from solo.words.slots import slots_in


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
        registry, game_id = _with_pack_game(registry), FROM_PACK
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
            chains[ref] = [pack for pack in chain if not is_base(registry, pack)]
            misfits += _misfit(registry, chains[ref] or chain, game_id)
        except SoloError as error:
            failures[ref] = str(error)
    # Leaving a pack out can break another that rolled on its tables.
    while True:
        layers = _each_once(pack for chain in chains.values() for pack in chain)
        problems = _problems(
            registry, layers, [pack for pack in layers if not is_built_in(Path(pack.path))], own
        )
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
    if not layers:
        return Stack(stacked(base, game_id), warnings, fingerprints)
    built_in = stacked(base, game_id)
    language = language_in([pack for pack in layers if game_id is None or pack.suits(registry, game_id)])
    if not is_english(language):
        english = {text for rows in built_in.values() for row in rows for text in texts_of(row)}
        layers = list(localised(layers, english))
    library = stacked([*base, *layers], game_id)
    _keep_fallbacks(library, built_in, layers)
    return Stack(library | ({LANGUAGE: [Row(language)]} if language else {}), warnings, fingerprints)


def _with_pack_game(registry: Registry) -> Registry:
    """Only its id is ever asked for."""
    return ChainMap({FROM_PACK: None}, registry)  # type: ignore[arg-type, dict-item]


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
    names = [
        name
        for name in base_names(registry)
        if name in built_in and (game_id is None or name in ("core", game_id))
    ]
    paths = [built_in[name].resolve() for name in names]
    return [open_pack(registry, path) for path in paths if any(path.glob("*.yaml"))]


def check_pack(registry: Registry, path: Path) -> tuple[Pack, list[Problem]]:
    """The pack, and every problem in it and in what it extends. Built-in packs get the whole check too."""
    from solo.packs.reach import never_shown

    chain = lineage(registry, path)
    layers = [pack for pack in chain if not is_base(registry, pack)]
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
    """Where a rewording cannot be said without some story slot, the built-in words cover for its absence."""

    def needs(rows: Sequence[Row]) -> set[str]:
        named = [
            {slot.name for slot in slots_in(row.text) if slot.whole not in library and not slot.is_dice}
            for row in rows
        ]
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


def _each_once(packs: Iterable[Pack]) -> list[Pack]:
    return list({pack.path: pack for pack in packs}.values())


def _fingerprint(chain: Sequence[Pack]) -> str:
    said = [
        [
            (
                listing.id,
                listing.games,
                listing.replaces,
                list(map(_spelt_out, listing.rows)),
                *listing.removes,
            )
            for listing in pack.listings
        ]
        for pack in chain
    ]
    return blake2b(json.encode(said), digest_size=8).hexdigest()


def _spelt_out(row: Row) -> tuple[object, ...]:
    """The same whether the row was read or cached, and whatever fields rows gain later."""
    return row.text, float(row.weight), row.tags, row.when, row.fields, *row.assumes
