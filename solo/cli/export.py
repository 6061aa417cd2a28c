"""`solo export`."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from solo.cli import asking
from solo.cli.common import JournalsOption, NameArgument, config, open_campaign, warn
from solo.cli.config import config_path
from solo.errors import SoloError
from solo.paths import expanded
from solo.text import printable

if TYPE_CHECKING:
    from solo.campaign.campaign import Campaign

# A journal with more characters than this takes long enough to want a word on progress.
LONG = 150_000

StoryOption = Annotated[
    bool, typer.Option("--story", help="The story alone, without the mechanics or your notes.")
]


def export(
    name: NameArgument = None,
    format_name: Annotated[
        str | None,
        typer.Option(
            "--format",
            metavar="FORMAT",
            help="md, pdf, html, epub, obsidian, lonelog or zip. Default: PATH's ending, or md.",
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
        str | None, typer.Option("--paper", metavar="SIZE", help="For PDF: a5, a4, letter or half-letter.")
    ] = None,
    font: Annotated[
        str | None, typer.Option("--font", metavar="FONT", help="For PDF: an installed font, or a font file.")
    ] = None,
    cover: Annotated[
        str | None, typer.Option("--cover", metavar="PICTURE", help="For PDF, HTML and EPUB: your own cover.")
    ] = None,
    booklet: Annotated[
        bool, typer.Option("--booklet", help="A PDF to print on both sides, fold and staple.")
    ] = False,
    force: Annotated[bool, typer.Option("--force", help="Replace a file that solo did not make.")] = False,
    journals: JournalsOption = None,
) -> None:
    """Make a book of a campaign, finished or not."""
    from solo.campaign.manuscript import manuscript_of
    from solo.export.destination import EXPORTS, Destination
    from solo.export.formats import ENDINGS, make
    from solo.export.job import Options

    path, picture = (expanded(typed) if typed else None for typed in (output, cover))
    is_folder = not output or output.endswith(("/", os.sep)) or bool(path and path.is_dir())
    chosen = _format(format_name, None if is_folder else path, story, bool(cover), booklet)
    paper = _paper(paper, booklet)
    campaign = open_campaign(name, journals)
    stem = campaign.folder.name + "-story" * story + "-booklet" * booklet
    if chosen == "obsidian":
        folder, file_name = path or campaign.folder / EXPORTS / f"{stem}-obsidian", ""
    elif path is None or is_folder:
        folder, file_name = path or campaign.folder / EXPORTS, stem + ENDINGS[chosen][0]
    else:
        folder, file_name = path.parent, path.name
    if chosen != "pdf" or _is_behind(campaign):
        campaign.tidy()
    destination = Destination(campaign.folder, lambda taken: force or _may_replace(taken))
    if file_name:
        destination.claim(folder / file_name)
    advice: list[str] = []
    if chosen == "zip":
        from solo.export.bundle import bundle

        files = {file_name: bundle(campaign.folder, campaign.warn)}
    else:
        # map.svg may have come in someone's zip, so it is reused only where nothing in it can run.
        source = manuscript_of(campaign, may_reuse_map=chosen == "pdf")
        font = (font or config().font) if chosen == "pdf" else ""
        with _progress(len(source.text) > LONG) as progress:
            options = Options(story, paper, font, picture, booklet, campaign.warn, progress, advice.append)
            files = make(chosen, source, file_name, options)
    destination.write(folder, files)
    print(printable(str(folder / file_name)))
    for line in advice:
        warn(line)


def _format(typed: str | None, path: Path | None, is_story: bool, has_cover: bool, is_booklet: bool) -> str:
    from solo.export.formats import TYPESET, format_for

    try:
        chosen = format_for(typed, path, "pdf" if is_booklet or has_cover else "md")
    except SoloError as error:
        raise typer.BadParameter(printable(str(error))) from None
    if is_story and chosen == "zip":
        raise typer.BadParameter("A zip holds the whole campaign, so --story does not go with it.")
    if is_booklet and chosen != "pdf":
        raise typer.BadParameter(f"A booklet is a PDF, so --booklet does not go with {chosen}.")
    if has_cover and chosen not in TYPESET:
        raise typer.BadParameter(
            f"Only {', '.join(TYPESET)} have a cover, so --cover does not go with {chosen}."
        )
    return chosen


def _paper(typed: str | None, is_booklet: bool) -> str:
    from solo.export.formats import PAPERS

    paper = (typed or config().paper or PAPERS[0]).casefold()
    if paper not in PAPERS and typed:
        raise typer.BadParameter(f"--paper is one of {', '.join(PAPERS)}.")
    if paper not in PAPERS:
        raise SoloError(f"{config_path()}: paper should be one of {', '.join(PAPERS)}, not '{paper}'.")
    # A booklet's page is half its sheet, whichever of the two was named.
    return {"a4": "a5", "letter": "half-letter"}.get(paper, paper) if is_booklet else paper


def _is_behind(campaign: "Campaign") -> bool:
    """Taking the lock to find out would be a twentieth of a PDF's time."""
    try:
        written = campaign.journal.read()
    except OSError:
        return True
    return written != campaign.journal.text(*campaign.blocks())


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
