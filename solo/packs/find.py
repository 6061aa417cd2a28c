"""Where packs are: built in, in the player's own folder, or at a path."""

import os
import re
from pathlib import Path, PureWindowsPath

from solo.engine.game import Registry
from solo.errors import Report, SoloError, did_you_mean
from solo.packs.cache import cached_pack
from solo.packs.files import SUFFIXES
from solo.packs.pack import Pack
from solo.paths import config_dir, shipped
from solo.shell import as_argument
from solo.text import quoted

CORE = "core"
MAX_CHAIN = 50
# The folder, beside a campaign's log, for the packs that came with it.
CAMPAIGN_PACKS = "packs"
# Folders beside the built-in packs.
_GAMES, _RULE_SETS = "games", "rules"


def base_names(registry: Registry) -> tuple[str, ...]:
    """The packs that lie under all others without being asked for."""
    return (CORE, *registry)


def own_folder() -> Path:
    return config_dir() / "packs"


def built_in_packs() -> dict[str, Path]:
    packs = packs_in(shipped("prompts"))
    return {name: path for name, path in packs.items() if name not in (_GAMES, _RULE_SETS)}


def boxed_games() -> dict[str, Path]:
    """These and the rule sets give way to a player's own pack of the same name."""
    return packs_in(shipped("prompts") / _GAMES)


def rule_sets() -> dict[str, Path]:
    return packs_in(shipped("prompts") / _RULE_SETS)


def named_packs() -> dict[str, Path]:
    return packs_in(own_folder()) | built_in_packs()


def pack_names(registry: Registry) -> list[str]:
    """The packs that a player can add to a game by name."""
    return sorted(name for name in named_packs() if name not in base_names(registry))


def packs_in(folder: Path) -> dict[str, Path]:
    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
        return {name_of(path): path for path in paths if path.suffix.lower() in SUFFIXES or path.is_dir()}
    except OSError:
        return {}


def name_of(path: Path) -> str:
    return (path.stem if path.suffix.lower() in SUFFIXES else path.name).lower()


def is_built_in(path: Path) -> bool:
    home = shipped("prompts").resolve()
    return path.parent in (home, home / _GAMES, home / _RULE_SETS)


def is_rule_set(path: Path) -> bool:
    return is_built_in(path) and path.parent.name == _RULE_SETS


def look_for(typed: str) -> Path | None:
    """A name comes before a file of that name; `./noir` is always the file."""
    named, name = named_packs(), typed.strip().lower()
    found = named.get(name) or _at(Path(), typed) or named.get(without_suffix(typed))
    return found or (rule_sets() | boxed_games()).get(name)


def locate(typed: str) -> Path:
    path = look_for(typed)
    if path is None:
        if Path(typed).name != typed or typed.lower().endswith(SUFFIXES):
            raise SoloError(f"There is no pack at {typed}. Check the path, or see `solo pack list`.")
        raise SoloError(
            f"There is no pack called {quoted(typed)}.{did_you_mean(typed, named_packs())} "
            "`solo pack list` shows those you have; a path to a file or folder works too."
        )
    if is_zip(path):
        raise SoloError(
            f"{typed} is a zip. Add it first, and then use its name: solo pack add {as_argument(typed)}"
        )
    return path.resolve()


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.path.isfile(path)  # noqa: PTH113 (Path's raises on a long name)


def pack_ref(typed: str) -> str:
    """What a campaign stores, so that it finds the pack again from any folder."""
    path = locate(typed)
    return next((name for name, named in named_packs().items() if named.resolve() == path), str(path))


def is_name(ref: str) -> bool:
    """As against a path, on any system."""
    return ref in named_packs() or not re.search(r"[/\\:]|^[~.]", ref)


def locate_ref(ref: str) -> Path:
    """The pack that a campaign stored. It is never looked for in whichever folder the player is in."""
    if Path(ref).is_absolute() or ref.strip().lower() in named_packs():
        return locate(ref)
    raise SoloError(f"There is no pack called {quoted(ref)}. `solo pack add` installs one by its name.")


def pack_paths(registry: Registry, ref: str) -> list[Path]:
    """The file or folder of a pack and of all that it extends, parents first, but for built-in ones."""
    paths = [Path(pack.path) for pack in lineage(registry, locate(ref))]
    return [path for path in paths if not is_built_in(path)]


def open_pack(registry: Registry, path: Path) -> Pack:
    if is_built_in(path):
        return cached_pack(registry, path, (path.name,) if path.name in registry else ())
    from solo.packs.read import read_pack

    return read_pack(registry, path)


def lineage(registry: Registry, path: Path) -> list[Pack]:
    """The pack, after all that it extends, each once. A missing parent is a problem of its child."""
    done: dict[Path, Pack] = {}

    def visit(path: Path, children: tuple[Path, ...]) -> None:
        pack = open_pack(registry, path)
        for rules in pack.rules:
            name = str(rules.rows[0].fields.get("set", "")).lower().replace("_", "-")
            if name in rule_sets():
                visit(rule_sets()[name].resolve(), ())
            elif name:
                hint = did_you_mean(name, rule_sets()) or f" They are {', '.join(rule_sets())}."
                line = rules.field_lines.get("0/set", rules.line)
                Report(rules.file, pack.problems).error(
                    line, f"There is no rule set called {quoted(name)}.{hint}"
                )
        for parent in pack.extends:
            report = Report(parent.file, pack.problems)
            found = _parent(registry, parent.name, path)
            if found is None and _fence(path):
                report.error(
                    parent.line,
                    f"This extends {quoted(parent.name)}, which is not there. A campaign's own pack can "
                    f"extend only another in its {CAMPAIGN_PACKS} folder, or one added with `solo pack add`.",
                )
            elif found is None:
                hint = did_you_mean(parent.name, packs_in(path.parent) | named_packs())
                report.error(
                    parent.line,
                    f"This extends {quoted(parent.name)}, which is not there.{hint} "
                    "Put it beside this pack, or add it with `solo pack add`.",
                )
            elif found == path or found in children:
                report.error(parent.line, f"Extending {quoted(parent.name)} makes a circle. Remove it.")
            elif len(done) + len(children) >= MAX_CHAIN:
                report.error(parent.line, f"A pack may extend {MAX_CHAIN} others at most. Join some.")
            elif found not in done:
                visit(found, (*children, path))
        done[path] = pack

    visit(path, ())
    return list(done.values())


def _parent(registry: Registry, name: str, child: Path) -> Path | None:
    if name.lower() in base_names(registry):
        return locate(name)
    # Windows paths take both kinds of slash.
    last = without_suffix(PureWindowsPath(name).name)
    fence = _fence(child)
    near = (
        _at(child.parent, name.replace("\\", "/"), fence),
        _at(child, name, fence) if child.is_dir() and name.startswith("..") else None,
        packs_in(child.parent).get(last),
    )
    found = [place.resolve() for place in near if place and _is_within(place.resolve(), fence)]
    found += [named.resolve()] if (named := (boxed_games() | named_packs()).get(last)) else []
    # A player's own `noir.yaml` may extend the built-in `noir`.
    return next((place for place in found if place != child), child if found else None)


def ref_from(campaign: Path, ref: str) -> str:
    """A pack that came with a campaign is named from its folder."""
    return str(campaign.absolute() / ref) if ref.startswith(f"{CAMPAIGN_PACKS}/") else ref


def _fence(pack: Path) -> Path | None:
    """The campaign's folder of packs that this one is in. A stranger's pack may extend nothing outside it."""
    folders = (folder for folder in (*reversed(pack.parents), pack) if folder.name.lower() == CAMPAIGN_PACKS)
    return next((folder for folder in folders if (folder.parent / "log.jsonl").exists()), None)


def _is_within(path: Path, fence: Path | None) -> bool:
    """By its spelling alone: on Windows, even looking at a path can call another machine."""
    return fence is None or Path(os.path.normpath(path)).is_relative_to(fence)


def _at(folder: Path, typed: str, fence: Path | None = None) -> Path | None:
    # os.path answers False, where pathlib raises, for a name that no file could have.
    start = os.path.expanduser(typed)  # noqa: PTH111
    paths = (folder / f"{start}{suffix}" for suffix in ("", *SUFFIXES))
    paths = (path for path in paths if _is_within(path, fence))
    return next((path for path in paths if typed.strip() and os.path.exists(path)), None)  # noqa: PTH110


def without_suffix(name: str) -> str:
    return name.strip().lower().removesuffix(".yaml").removesuffix(".yml")
