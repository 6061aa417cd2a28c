"""`solo pack import`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from solo.cli.common import Force, is_interactive
from solo.errors import SoloError
from solo.games import GAMES
from solo.shell import as_argument, files_meant
from solo.text import capitalised, clipped, counted, one_line

if TYPE_CHECKING:
    from solo.packs.importers.convert import Imported
    from solo.packs.importers.source import Doubt, Reading

_MAX_LISTED = 20
_ROWS_SHOWN = 3


def import_tables(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...",
            help="Lists, spreadsheets, Markdown, YAML, JSON, and other tools' tables.",
            readable=False,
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
    rolls: Annotated[
        bool | None, typer.Option("--rolls/--no-rolls", help="Whether the numbers beside the rows are rolls.")
    ] = None,
    columns: Annotated[
        bool | None, typer.Option("--columns/--no-columns", help="Whether each column of text is a table.")
    ] = None,
    dice: Annotated[
        bool | None, typer.Option("--dice/--no-dice", help="Whether dice in a row are rolled.")
    ] = None,
    credit: Annotated[str, typer.Option(help="Who made the tables, if the file does not say.")] = "",
    licence: Annotated[str, typer.Option("--license", help="Their licence, if the file does not say.")] = "",
    force: Force = False,
) -> None:
    """Make a pack of tables that you already have, or a game of a deck or a list."""
    from solo.packs.find import pack_ref
    from solo.packs.importers.convert import convert
    from solo.packs.importers.formats import read_source
    from solo.packs.importers.playable import ImportedGame, import_game
    from solo.packs.importers.source import Reading, joined
    from solo.packs.install import write_pack

    files = [Path(meant) for file in files for meant in files_meant(str(file))]
    if rule_set and (files[1:] or in_place_of or columns):
        raise SoloError("--play makes one game of one file. Leave out the other files, --as and --columns.")

    def read(reading: Reading) -> "Imported | ImportedGame":
        if rule_set:
            return import_game(files[0], rule_set, reading._replace(splits_columns=False))
        return convert(GAMES, [read_source(file, reading) for file in files], in_place_of or ())

    imported = read(reading := Reading(header, rolls, columns, dice))
    while imported.doubts and is_interactive():
        imported = read(reading := _settled(imported.doubts[0], reading))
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


def _settled(doubt: "Doubt", reading: "Reading") -> "Reading":
    from solo.cli import asking
    from solo.engine.questions import Choice
    from solo.packs.importers.source import OPTIONS

    choices = [Choice("yes", "Yes"), Choice("no", f"No, {doubt.other}")]
    field, value = OPTIONS[doubt.option]
    is_right = asking.pick(f"{capitalised(doubt.taken)}. Is that right?", choices) == "yes"
    return reading._replace(**{field: value != is_right})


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
    lines = [f"Read {imported.summary}."]
    for name, rows in list(imported.tables.items())[:_MAX_LISTED]:
        lines.append(f"  {name} ({counted(len(rows), 'row')})")
        total = sum(row.weight for row in rows) or 1
        for row in rows[:_ROWS_SHOWN]:
            as_read = row.text.replace("{{", "{").replace("}}", "}")
            lines.append(f"  {100 * row.weight / total:5.3g}%  {clipped(as_read, 68)}")
    if (more := len(imported.tables) - _MAX_LISTED) > 0:
        lines.append(f"  and {more:,} more, which `solo pack show` lists")
    return lines
