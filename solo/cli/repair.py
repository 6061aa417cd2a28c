"""`solo doctor` and `solo import`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from solo.cli.common import JournalsOption, NameArgument, folders_at, open_campaign, warn
from solo.errors import SoloError
from solo.paths import expanded
from solo.shell import as_argument
from solo.text import printable


def doctor(name: NameArgument = None, journals: JournalsOption = None) -> None:
    """Check a campaign. If it is damaged, copy it aside and save all that can be saved."""
    from solo.campaign.doctor import examine

    folders = folders_at(journals)
    for finding in examine(folders, folders.find(name)):
        print(printable(finding))


def import_campaign(
    bundle: Annotated[Path, typer.Argument(metavar="ZIP", help="Made by solo export --format zip.")],
    name: Annotated[str | None, typer.Option(help="Another name for it here.")] = None,
    journals: JournalsOption = None,
) -> None:
    """Bring in a campaign from another machine."""
    from solo.export.unbundle import read_bundle

    folder = read_bundle(expanded(bundle), folders_at(journals), name, warn=warn, try_out=_try_out)
    campaign = open_campaign(folder.name, journals)
    # So that a pack that does not load is told of now.
    campaign.standing()
    print(printable(f"Imported to {campaign.folder}. Carry on with: solo play {as_argument(campaign.name)}"))


def _try_out(folder: Path) -> None:
    """Does what play, status and export begin with, and writes nothing."""
    from msgspec import json

    from solo.campaign.campaign import Campaign
    from solo.pictures.listing import listing

    campaign = Campaign(folder)
    # Undo can reach any of them.
    for commit in campaign.history.commits:
        campaign.state_after(commit)
    if last := campaign.history.last_scene:
        cast = campaign.history.cast()
        # The game may not look for them until some scenes later.
        for wanted in re.findall(
            r'"([a-z_]+\.[0-9a-f]{8})"', json.encode(campaign.state_after(last)).decode()
        ):
            if cast.get(wanted) is None:
                raise SoloError(f"The game cannot play {campaign.log.path}: its cast lacks '{wanted}'.")
    table = campaign.standing()
    campaign.game.view(table.state, table.cast)
    campaign.sheet(table)
    if picture := campaign.picture(table):
        listing(picture, campaign.say)
        campaign.writer.svg(picture)
    table.hand_on()
