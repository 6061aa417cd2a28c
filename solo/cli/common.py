"""What the commands share: their arguments, and finding a campaign."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from solo.cli.config import config as config
from solo.errors import SoloError
from solo.games import GAMES
from solo.paths import config_dir
from solo.shell import is_interactive as is_interactive
from solo.text import printable

if TYPE_CHECKING:
    from solo.campaign.campaign import Campaign
    from solo.engine.page import Beat
    from solo.store.folders import Folders

NOT_UTF8 = "Some letters are damaged, because they did not arrive as UTF-8. Set your terminal to UTF-8."


def _games(incomplete: str) -> list[str]:
    from solo.games.finding import every_game

    return [game.id for game in every_game() if game.id.startswith(incomplete)]


def _campaigns(context: typer.Context, incomplete: str) -> list[str]:
    from solo.store.folders import name_of

    journals = context.params.get("journals")
    names = map(name_of, folders_at(Path(journals) if journals else None).campaigns())
    return [name for name in names if name.startswith(incomplete)]


def _packs(incomplete: str) -> list[str]:
    from solo.packs.find import pack_names

    return [name for name in pack_names(GAMES) if name.startswith(incomplete)]


GameArgument = Annotated[
    str | None,
    typer.Argument(
        metavar="GAME",
        help=f"{', '.join(GAMES)}, journal, or a pack that is a game. See `solo games`.",
        autocompletion=_games,
    ),
]
NameArgument = Annotated[
    str | None,
    typer.Argument(
        metavar="[NAME]",
        help="A campaign, or the start of its name. Default: the last played.",
        autocompletion=_campaigns,
    ),
]
FromOption = Annotated[
    str | None,
    typer.Option("--from", metavar="CAMPAIGN", help="Carry on its hero and city.", autocompletion=_campaigns),
]
JournalsOption = Annotated[
    Path | None, typer.Option("--journals", metavar="DIR", help="The folder that holds the campaigns.")
]
PacksOption = Annotated[
    list[str] | None,
    typer.Option(
        "--pack", metavar="PACK", help="Add a prompt pack: name, file or folder.", autocompletion=_packs
    ),
]
SettingsOption = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="A setting. `solo games` lists them.")
]
SeedOption = Annotated[
    int | None,
    typer.Option("--seed", min=-(2**63), max=2**63 - 1, help="The same seed deals the same cards."),
]
Force = Annotated[bool, typer.Option("--force", help="Replace a pack that is already there.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Speak JSON, for other programs.")]
PlainOption = Annotated[bool, typer.Option("--plain", help="Lines in, lines out: no colour or redrawing.")]


def warn(text: str) -> None:
    print(printable(text), file=sys.stderr)


def sheet_text(sections: Iterable["Beat"]) -> str:
    from shutil import get_terminal_size

    from solo.seats.lines import section_lines

    width = min(get_terminal_size().columns, 100)
    return "\n\n".join("\n".join(section_lines(section, width)) for section in sections)


def is_plain() -> bool:
    """Whether the screen cannot, or should not, be drawn on."""
    return not is_interactive() or os.environ.get("TERM") == "dumb" or config().plain


def folders_at(journals: Path | None) -> "Folders":
    from solo.store.folders import Folders

    if chosen := journals or os.environ.get("SOLO_JOURNALS"):
        return Folders(_expanded(chosen).absolute())
    if configured := config().journals:
        return Folders(config_dir() / _expanded(configured))
    if Path("journals").is_dir():
        return Folders(Path("journals").absolute())
    from platformdirs import user_documents_path

    return Folders(user_documents_path() / "solo")


def _expanded(folder: str | Path) -> Path:
    try:
        return Path(folder).expanduser()
    except RuntimeError:
        raise SoloError(f"The journals folder {folder} names an unknown user. Your own home is ~/") from None


def open_campaign(name: str | None, journals: Path | None) -> "Campaign":
    from solo.campaign.campaign import Campaign

    return Campaign(folders_at(journals).find(name), warn)
