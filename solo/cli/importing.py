"""`solo pack import`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from solo.cli.common import Force
from solo.errors import SoloError
from solo.games import GAMES
from solo.shell import as_argument, files_meant
from solo.text import one_line

if TYPE_CHECKING:
    from solo.packs.importers.convert import Imported

_MAX_LISTED = 20


def import_tables(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...", help="Lists, CSV, Markdown, Datasworn or Foundry JSON.", readable=False
        ),
    ],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="The pack to write. By default, one in your pack folder."),
    ] = None,
    in_place_of: Annotated[
        list[str] | None,
        typer.Option("--as", metavar="BUILT_IN[=TABLE]", help="Use a table in place of a built-in one."),
    ] = None,
    rule_set: Annotated[
        str,
        typer.Option("--play", metavar="RULES", help="Make a game of it: wretched, second-guess or deck."),
    ] = "",
    header: Annotated[
        bool | None, typer.Option("--header/--no-header", help="Whether the first line is a heading.")
    ] = None,
    columns: Annotated[bool, typer.Option("--columns", help="Make a table of each column of text.")] = False,
    credit: Annotated[str, typer.Option(help="Who made the tables, if the file does not say.")] = "",
    licence: Annotated[str, typer.Option("--license", help="Their licence, if the file does not say.")] = "",
    force: Force = False,
) -> None:
    """Make a pack of tables that you already have, or a game of a deck or a list."""
    from solo.packs.find import pack_ref
    from solo.packs.importers.convert import convert
    from solo.packs.importers.formats import read_source
    from solo.packs.importers.playable import ImportedGame, import_game
    from solo.packs.importers.source import joined
    from solo.packs.install import write_pack
    from solo.packs.pack import counted

    files = [Path(meant) for file in files for meant in files_meant(str(file))]
    imported: Imported | ImportedGame
    if not rule_set:
        imported = convert(GAMES, [read_source(file, header, columns) for file in files], in_place_of or ())
    elif files[1:] or in_place_of or columns:
        raise SoloError("--play makes one game of one file. Leave out the other files, --as and --columns.")
    else:
        imported = import_game(files[0], rule_set, header)
    about = imported.about
    about |= {"credit": joined(about["credit"], credit), "license": joined(about["license"], licence)}
    output = _destination(output, files[0])
    write_pack(
        GAMES, imported.as_yaml(), output, "Choose another file with -o, or replace it with --force.", force
    )
    ref = pack_ref(str(output.absolute()))
    typed = as_argument(str(output) if Path(ref).is_absolute() else ref)
    notes = [f"Note: {one_line(note)}" for note in imported.notes]
    if isinstance(imported, ImportedGame):
        lines = [f"Read {counted(len(imported.prompts), 'prompt')} for {one_line(about['name'])}.", *notes]
        onward = f"Play it: solo new {typed} NAME"
    else:
        lines = [*_tables_in(imported), *notes]
        lines += [f"{name} takes the place of {built_in}." for built_in, name in imported.replaced.items()]
        onward = f"Try: solo roll {next(iter(imported.tables))} --pack {typed}"
    for label, key in (("Credit", "credit"), ("Licence", "license")):
        lines.append(f"{label}: {one_line(about[key]) or f'none given (--{key} adds one)'}")
    typer.echo("\n".join([*lines, f"Wrote {output}. {onward}"]))


def _destination(output: Path | None, source: Path) -> Path:
    from solo.packs.files import SUFFIXES
    from solo.packs.find import built_in_packs, own_folder
    from solo.packs.importers.convert import slug

    if output is None:
        name = slug(source.stem) or "imported"
        return own_folder() / f"{'my_' if name in built_in_packs() else ''}{name}.yaml"
    if output.suffix.lower() not in SUFFIXES:
        raise SoloError(f"A pack's file ends in .yaml, and {output} does not. Try -o tables.yaml.")
    return output


def _tables_in(imported: "Imported") -> list[str]:
    from solo.packs.pack import counted

    lines = [f"  {name} ({counted(len(rows), 'row')})" for name, rows in imported.tables.items()]
    if len(lines) > _MAX_LISTED:
        lines[_MAX_LISTED:] = [f"  and {len(lines) - _MAX_LISTED:,} more, which `solo pack show` lists"]
    return [f"Read {imported.summary}.", *lines]
