"""The `solo` command, and its one way out for errors."""

import io
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from solo.cli import care, export, pack, play, read, roll, shelf, simulate
from solo.cli.common import JournalsOption, is_interactive, warn
from solo.engine.questions import Quit
from solo.errors import SoloError

app = typer.Typer(
    help="Play a superhero journaling game alone, and keep the journal.",
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

app.command()(play.new)
app.command()(play.play)
app.command("resume", hidden=True)(play.play)
app.command("list")(shelf.list_campaigns)
app.command()(shelf.status)
app.command()(shelf.undo)
app.command()(shelf.rename)
app.command()(read.read)
app.command()(read.search)
app.command("map")(read.show_map)
app.command()(export.export)
app.command("import")(care.import_campaign)
app.command()(care.doctor)
app.command()(roll.roll)
app.command()(simulate.games)
app.command()(play.demo)
app.command()(simulate.simulate)
app.add_typer(pack.app, name="pack")


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    journals: JournalsOption = None,
    version: Annotated[bool, typer.Option("--version", help="Show the version and where files are.")] = False,
) -> None:
    if journals:
        # So that it means the same before the command as after it.
        os.environ["SOLO_JOURNALS"] = str(journals)
    if version:
        from importlib.metadata import version as version_of

        from solo.cli.common import shelf_at
        from solo.config import config_path

        print(f"solo {version_of('solo')}\nconfig: {config_path()}\njournals: {shelf_at(journals).path}")
        raise typer.Exit
    if context.invoked_subcommand:
        return
    if is_interactive():
        from solo.cli.home import home

        home(journals)
    else:
        print(context.get_help())


def main() -> None:
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:  # Closed by whoever started us.
            setattr(sys, name, Path(os.devnull).open("r+"))  # noqa: SIM115
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # An argument that is not UTF-8 arrives with surrogates in it, which nothing could save.
    arguments = [
        argument.encode(errors="surrogateescape").decode(errors="replace") for argument in sys.argv[1:]
    ]
    try:
        app(arguments, prog_name="solo")
    except SoloError as error:
        warn(str(error))
        sys.exit(1)
    except OSError as error:
        warn(f"Cannot use {error.filename or 'a file'}: {(error.strerror or str(error)).lower()}.")
        sys.exit(1)
    except Quit:
        pass
