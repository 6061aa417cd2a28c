"""The `solo` command, and its one way out for errors."""

import io
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from solo import disk
from solo.cli.common import NOT_UTF8, JournalsOption, is_interactive, warn
from solo.engine.questions import Quit
from solo.errors import SoloError
from solo.shell import with_home

# Each command, with its module and its name there.
COMMANDS = {
    "new": ("play", "new"),
    "play": ("play", "play"),
    "resume": ("play", "play"),
    "list": ("campaigns", "list_campaigns"),
    "status": ("campaigns", "status"),
    "cast": ("cast", "cast"),
    "undo": ("campaigns", "undo"),
    "rename": ("campaigns", "rename"),
    "read": ("read", "read"),
    "search": ("read", "search"),
    "map": ("read", "show_map"),
    "export": ("export", "export"),
    "import": ("repair", "import_campaign"),
    "doctor": ("repair", "doctor"),
    "roll": ("roll", "roll"),
    "games": ("simulate", "games"),
    "demo": ("play", "demo"),
    "simulate": ("simulate", "simulate"),
    "pack": ("pack", "app"),
}


def make_app(typed: str = "") -> typer.Typer:
    """With only the command that was typed, if it is one: building them all would slow every start."""
    app = typer.Typer(
        help="Play a superhero journaling game alone, and keep the journal.",
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True)(start)
    for name in [typed] if typed in COMMANDS else COMMANDS:
        module, member = COMMANDS[name]
        command = getattr(import_module(f"solo.cli.{module}"), member)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name, hidden=name == "resume")(command)
    return app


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

        from solo.cli.common import folders_at
        from solo.cli.config import config_path

        print(f"solo {version_of('solo')}\nconfig: {config_path()}\njournals: {folders_at(journals).path}")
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
    if arguments != sys.argv[1:]:
        warn(NOT_UTF8)
    try:
        make_app(*arguments[:1])([*map(with_home, arguments)], prog_name="solo")
    except SoloError as error:
        warn(str(error))
        sys.exit(1)
    except OSError as error:
        warn(f"Cannot use {error.filename or 'a file'}: {disk.reason(error)}.")
        sys.exit(1)
    except Quit:
        pass
