"""`solo doctor` and `solo import`."""

from pathlib import Path
from typing import Annotated

import typer

from solo.cli.common import JournalsOption, NameArgument, folders_at, open_campaign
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
    from solo.export.bundle import read_bundle

    campaign = open_campaign(read_bundle(bundle, folders_at(journals), name).name, journals)
    print(printable(f'Imported to {campaign.folder}. Carry on with: solo play "{campaign.name}"'))
