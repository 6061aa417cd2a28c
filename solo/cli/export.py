"""`solo export`."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from solo.cli import asking
from solo.cli.common import JournalsOption, NameArgument, config, open_campaign, warn
from solo.cli.config import config_path
from solo.errors import SoloError
from solo.text import printable

if TYPE_CHECKING:
    from solo.campaign.campaign import Campaign
    from solo.engine.sheet import Picture
    from solo.export.book import Manuscript

# A journal with more characters than this takes long enough to want a word on progress.
LONG = 150_000

StoryOption = Annotated[bool, typer.Option("--story", help="Leave out the questions and the mechanics.")]


def export(
    name: NameArgument = None,
    format_name: Annotated[
        str | None,
        typer.Option(
            "--format",
            metavar="FORMAT",
            help="md, pdf, html, epub, lonelog or zip. Default: PATH's ending, or md.",
        ),
    ] = None,
    output: Annotated[
        str | None,
        typer.Option(
            "-o", "--output", metavar="PATH", help="A file or folder. Default: the campaign's exports."
        ),
    ] = None,
    story: StoryOption = False,
    paper: Annotated[
        str | None, typer.Option("--paper", metavar="SIZE", help="For PDF: a5, a4 or letter.")
    ] = None,
    font: Annotated[
        str | None, typer.Option("--font", metavar="FONT", help="For PDF: an installed font, or a font file.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace a file that solo did not make.")] = False,
    journals: JournalsOption = None,
) -> None:
    """Make a book of a campaign, finished or not."""
    from solo.export.destination import EXPORTS, Destination
    from solo.export.formats import ENDINGS, PAPERS, format_for, make

    path = Path(os.path.expanduser(output)) if output else None  # noqa: PTH111 (Path's raises on ~nobody)
    is_folder = not output or output.endswith(("/", os.sep)) or bool(path and path.is_dir())
    try:
        chosen = format_for(format_name, None if is_folder else path)
    except SoloError as error:
        raise typer.BadParameter(printable(str(error))) from None
    if paper and paper.casefold() not in PAPERS:
        raise typer.BadParameter(f"--paper is one of {', '.join(PAPERS)}.")
    paper = (paper or config().paper or PAPERS[0]).casefold()
    if paper not in PAPERS:
        raise SoloError(f"{config_path()}: paper should be one of {', '.join(PAPERS)}, not '{paper}'.")
    if story and chosen == "zip":
        raise typer.BadParameter("A zip holds the whole campaign, so --story does not go with it.")

    campaign = open_campaign(name, journals)
    if path is None or is_folder:
        stem = campaign.folder.name + ("-story" if story else "")
        path = (path or campaign.folder / EXPORTS) / (stem + ENDINGS[chosen][0])
    if chosen != "pdf" or _is_behind(campaign):
        campaign.tidy()
    destination = Destination(campaign.folder, lambda taken: force or _may_replace(taken))
    destination.claim(path)
    if chosen == "zip":
        from solo.export.bundle import bundle

        destination.write(path.parent, {path.name: bundle(campaign.folder, campaign.warn)})
    else:
        # map.svg may have come in someone's zip, so it is reused only where nothing in it can run.
        source = source_of(campaign, may_reuse_map=chosen == "pdf")
        with _progress(len(source.text) > LONG) as progress:
            files = make(
                chosen,
                source,
                path.name,
                is_story=story,
                paper=paper,
                font=(font or config().font) if chosen == "pdf" else "",
                warn=campaign.warn,
                progress=progress,
            )
        destination.write(path.parent, files)
    print(printable(str(path)))


def source_of(campaign: "Campaign", *, may_reuse_map: bool = False) -> "Manuscript":
    from solo.export.book import Manuscript
    from solo.pictures.listing import listing

    game, table = campaign.game, campaign.standing()
    picture = campaign.picture(table)
    return Manuscript(
        campaign.name,
        campaign.folder,
        campaign.text(),
        game=game.id,
        game_title=campaign.say(f"{game.id}.title"),
        colours=game.colours,
        started=campaign.history.header.started,
        is_finished=bool(campaign.history.outcome),
        cast=list(table.cast.entries.values()),
        sections=campaign.sheet(table),
        svg=_svg(campaign, picture, may_reuse_map) if picture else "",
        listing=listing(picture, campaign.say) if picture else [],
    )


def _is_behind(campaign: "Campaign") -> bool:
    """Taking the lock to find out would be a twentieth of a PDF's time."""
    try:
        written = campaign.journal.read()
    except OSError:
        return True
    return written != campaign.journal.text(*campaign.blocks())


def _svg(campaign: "Campaign", picture: "Picture", may_reuse: bool) -> str:
    from solo.journal.generated import MAP, current

    with suppress(OSError):
        if may_reuse and (drawn := current(campaign.folder / MAP, picture)):
            return drawn
    return campaign.writer.svg(picture)


def _may_replace(path: Path) -> bool:
    return asking.confirm(f"{path} is already there, and is not an export as solo left it. Replace it?")


@contextmanager
def _progress(is_long: bool) -> Iterator[Callable[[str], None]]:
    if not is_long:
        yield lambda _: None
    elif not sys.stderr.isatty() or config().plain:
        yield lambda stage: warn(f"{stage}...")
    else:
        from rich.console import Console
        from rich.progress import Progress, SpinnerColumn, TimeElapsedColumn

        columns = (SpinnerColumn(), "{task.description}", TimeElapsedColumn())
        with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
            task = progress.add_task("")
            yield lambda stage: progress.update(task, description=stage, refresh=True)
