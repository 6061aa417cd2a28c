"""`solo pack`: list, show, new, check, add, remove, import, translate and schema."""

import json
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from solo.cli.common import Force, warn
from solo.cli.importing import import_tables
from solo.errors import SoloError
from solo.games import GAMES
from solo.shell import as_argument, files_meant
from solo.text import counted, one_line

app = typer.Typer(help="Write, check, add, import and translate packs of prompts.", no_args_is_help=True)

_PACK_HELP = "A pack's name, file or folder."
_ZIP_HELP = "A pack's name, file, folder or zip."
_MAX_LISTED = 20

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for other programs.")]


@app.command("list")
def list_packs(as_json: AsJson = False) -> None:
    """List the built-in packs and your own."""
    from solo.packs.find import base_names, is_built_in, named_packs, open_pack, own_folder
    from solo.packs.pack import errors_in

    headings = {"base": "Always in play", "built-in": "Built in", "own": f"Yours, in {own_folder()}"}
    packs = []
    for name, path in sorted(named_packs().items()):
        pack = open_pack(GAMES, path.resolve())
        kind = "base" if name in base_names(GAMES) else "built-in" if is_built_in(path.resolve()) else "own"
        said = pack.name if pack.name.lower() != name else counted(len(pack.listings), "table")
        said = pack.description or said
        if errors_in(pack.problems):
            said = f"Has problems: see `solo pack check {as_argument(name)}`."
        about = {"id": name, "name": pack.name, "description": said, "kind": kind, "path": str(path)}
        packs.append(about | {"version": pack.version, "lang": pack.lang})
    if as_json:
        typer.echo(json.dumps(packs, indent=2))
        return
    column = max(len(about["id"]) for about in packs)
    for kind, heading in headings.items():
        typer.echo(heading)
        lines = [
            f"{one_line(about['id']):<{column}}  {one_line(about['description'])}{_edition(about)}"
            for about in packs
            if about["kind"] == kind
        ]
        for line in lines or ["None yet. Try `solo pack new NAME`, then `solo pack add NAME`."]:
            typer.echo(f"  {line}")
    typer.echo("\nPlay with one: solo new GAME NAME --pack PACK")


def _edition(about: dict[str, str]) -> str:
    said = ", ".join(filter(None, [about["version"] and f"version {about['version']}", about["lang"]]))
    return f" ({one_line(said)})" if said else ""


@app.command()
def show(
    pack: Annotated[str, typer.Argument(help=_PACK_HELP)],
    table: Annotated[str, typer.Argument(help="Print this table or wording whole, ready to paste.")] = "",
    as_json: AsJson = False,
) -> None:
    """Show what a pack holds, with all that it extends."""
    from solo.packs.find import lineage, locate
    from solo.packs.pack import refuse_errors
    from solo.packs.rolls import find_table
    from solo.packs.show import Shown

    chain = lineage(GAMES, locate(pack))
    refuse_errors(problem for layer in chain for problem in layer.problems)
    shown = Shown(chain)
    if table:
        table = find_table(table, shown.library)
        shown.library = {table: shown.library[table]}
    if as_json:
        typer.echo(json.dumps(shown.as_data(), indent=2))
    elif table:
        typer.echo(shown.table_as_yaml(table), nl=False)
    else:
        typer.echo("\n".join(shown.outline(shutil.get_terminal_size((200, 24)).columns)))


@app.command()
def new(name: Annotated[str, typer.Argument(help="A name, or the path of the file to write.")]) -> None:
    """Start a small, commented pack that works at once."""
    from solo.packs.install import start_pack

    path = start_pack(GAMES, name)
    typed = as_argument(str(path))
    typer.echo(f"Wrote {path}. Open it in any text editor, and then try:")
    typer.echo(f"  solo pack check {typed}\n  solo roll weather --pack {typed}")
    typer.echo(f"  solo new GAME NAME --pack {typed}")


@app.command()
def check(packs: Annotated[list[str], typer.Argument(metavar="PACK...", help=_ZIP_HELP)]) -> None:
    """Report every problem in a pack, with its file, line and cure."""
    from solo.packs.find import locate
    from solo.packs.unzip import unzipped, zip_at

    failures = []
    for typed in (meant for argument in packs for meant in files_meant(argument)):
        if path := zip_at(typed):
            with unzipped(GAMES, path, warn) as (inner, in_zip):
                failures += [_check(each, typed, in_zip) for each in inner]
        else:
            failures.append(_check(locate(typed), typed))
    if any(failures):
        raise SoloError("\n".join(filter(None, failures)))


def _check(path: Path, typed: str, shown: Callable[[str], str] = str) -> str:
    """Prints what it finds. Returns the line for a pack that fails."""
    from solo.packs.find import lineage
    from solo.packs.pack import errors_in
    from solo.packs.stack import check_pack
    from solo.packs.translate import progress_of
    from solo.words.grammar import is_english

    pack, problems = check_pack(GAMES, path)
    if problems:
        typer.echo(shown("\n".join(map(str, problems))), err=True)
    name = one_line(pack.name)
    if errors := errors_in(problems):
        return f"{name} has {counted(len(errors), 'problem')} to mend."
    tables = [listing for listing in pack.listings if not listing.is_words]
    counts = [
        counted(len({listing.id for listing in tables}), "table"),
        counted(sum(len(listing.rows) for listing in tables), "row"),
        counted(len(pack.listings) - len(tables), "wording"),
    ]
    verdict = f"works, with {counted(len(problems), 'warning')}" if problems else "is sound"
    typer.echo(f"{name} {verdict}: {', '.join(counts)}.")
    if not is_english(pack.lang) and len(tables) < len(pack.listings):
        progress = progress_of(GAMES, lineage(GAMES, path))
        more = f" `solo pack translate {as_argument(typed)}` lists them." if progress.left else ""
        typer.echo(progress.summary + more)
    return ""


@app.command()
def add(
    pack: Annotated[str, typer.Argument(help="A pack's file, folder or zip.")], force: Force = False
) -> None:
    """Copy a pack into your own pack folder, so that its name is enough."""
    from solo.packs.find import lineage, name_of
    from solo.packs.install import add_pack

    added = add_pack(GAMES, pack, force, warn)
    for path in added:
        typer.echo(f"Added {name_of(path)}, at {path}")
    name = as_argument(name_of(added[-1]))
    is_game = any(each.rules for each in lineage(GAMES, added[-1].resolve()))
    typer.echo(
        f"Play it: solo new {name} NAME" if is_game else f"Play with it: solo new GAME NAME --pack {name}"
    )


@app.command()
def remove(
    pack: Annotated[str, typer.Argument(help="The name of a pack that you added.")],
    force: Annotated[bool, typer.Option("--force", help="Even if another pack extends it.")] = False,
) -> None:
    """Take a pack out of your own pack folder."""
    from solo.packs.install import remove_pack

    name, kept = remove_pack(GAMES, pack, force)
    typer.echo(f"Removed {name}. A campaign that used it keeps its story, and plays on without it.")
    typer.echo(f"It is kept at {kept}")


@app.command()
def translate(
    name: Annotated[
        str, typer.Argument(help="The folder or .yaml file to write, or a translation under way.")
    ],
    lang: Annotated[str, typer.Option(metavar="CODE", help="Such as fr or pt-BR. Default: NAME.")] = "",
    games: Annotated[
        list[str] | None, typer.Option("--game", metavar="GAME", help="Only this game. Default: all.")
    ] = None,
    is_whole: Annotated[bool, typer.Option("--all", help="List all that is left, however long.")] = False,
) -> None:
    """Write every word of the games out to be translated, or list what a translation still lacks."""
    from solo.packs.find import is_built_in, lineage, locate, look_for
    from solo.packs.install import write_folder
    from solo.packs.pack import refuse_errors
    from solo.packs.translate import progress_of, skeleton

    chosen = [GAMES.find(game).id for game in games or ()]
    if not look_for(name):
        path = Path(name)
        write_folder(skeleton(GAMES, path, lang, chosen), path)
        typer.echo(f"Wrote {path}. Translate whatever is in double quotes, and see what is left with:")
        typer.echo(f"  solo pack translate {as_argument(name)}")
        return
    if is_built_in(path := locate(name)):
        raise SoloError(f"'{path.name}' is built in. Name a new pack, as in `solo pack translate fr`.")
    chain = lineage(GAMES, path)
    refuse_errors(problem for layer in chain for problem in layer.problems)
    progress = progress_of(GAMES, chain, chosen)
    listed = progress.left if is_whole else progress.left[:_MAX_LISTED]
    more = [f"And {rest:,} more, which --all lists."] if (rest := len(progress.left) - len(listed)) else []
    typer.echo("\n".join([*listed, *more, progress.summary]))


app.command("import")(import_tables)


@app.command()
def schema() -> None:
    """Print the JSON Schema that gives editors completion for packs."""
    from solo.packs.schema import pack_schema

    typer.echo(json.dumps(pack_schema(GAMES), indent=1))
