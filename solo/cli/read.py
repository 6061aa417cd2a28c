"""`solo read`, `solo search` and `solo map`: looking back without playing."""

import os
import shutil
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from solo.cli.common import (
    JournalsOption,
    NameArgument,
    PlainOption,
    config,
    folders_at,
    is_plain,
    open_campaign,
    warn,
)
from solo.cli.export import StoryOption
from solo.errors import SoloError
from solo.text import one_line

if TYPE_CHECKING:
    from solo.export.book import Book


def read(
    name: NameArgument = None,
    story: StoryOption = False,
    plain: PlainOption = False,
    journals: JournalsOption = None,
) -> None:
    """Page through a campaign's journal."""
    from rich.console import Console

    from solo.cli.pager import page
    from solo.export.book import Manuscript
    from solo.export.reader import read_book
    from solo.export.terminal import Pages

    campaign = open_campaign(name, journals)
    campaign.tidy()
    source = Manuscript(campaign.name, campaign.folder, campaign.text())
    book = read_book(source, is_story=story, is_private=not story)
    console, plain = Console(), plain or is_plain()
    text = Pages(console, is_plain=plain).text(book)
    if plain:
        print(text.plain)
    else:
        page(console, text, campaign.say)


def search(
    words: Annotated[list[str], typer.Argument(metavar="WORDS", help="A word, a name or a phrase.")],
    plain: PlainOption = False,
    journals: JournalsOption = None,
) -> None:
    """Find a word or a name in every campaign."""
    from solo.export.search import search as hits_in
    from solo.store.folders import name_of

    wanted = one_line(" ".join(words))
    if not wanted:
        raise typer.BadParameter("Give a word or a name to look for.")
    folders, is_styled = folders_at(journals), not (plain or is_plain())
    is_found = False
    for folder in folders.campaigns():
        for hit in hits_in(_book_in(folder), wanted):
            is_found = True
            where, found = f"{one_line(name_of(folder))}, {hit.where}:", hit.found
            if is_styled:
                where, found = typer.style(where, dim=True), typer.style(found, bold=True, underline=True)
            print(f"{where} {hit.before}{found}{hit.after}")
    if not is_found:
        print(f"Nothing found in {one_line(str(folders.path))}.")


def show_map(name: NameArgument = None, plain: PlainOption = False, journals: JournalsOption = None) -> None:
    """Draw a campaign's city, or the picture that its game has instead."""
    from solo.pictures.listing import listing
    from solo.pictures.sketch import sketch

    campaign = open_campaign(name, journals)
    campaign.tidy()
    table = campaign.standing()
    picture = campaign.picture(table)
    if picture is None:
        is_early = not campaign.game.is_from_pack
        print(
            "There is nothing to draw yet. Play a little further with: solo play"
            if is_early
            else "This game has no map."
        )
    elif plain or config().plain or os.environ.get("TERM") == "dumb":
        print("\n".join(listing(picture, campaign.say)))
    else:
        print("\n".join(sketch(picture, campaign.say, min(shutil.get_terminal_size().columns, 80))))


def _book_in(folder: Path) -> "Book":
    """One damaged campaign must not end the search, and its journal can still be read."""
    from solo.campaign.campaign import Campaign
    from solo.export.book import Manuscript
    from solo.export.reader import read_book
    from solo.journal.file import Journal

    try:
        text = Campaign(folder).text()
    except (SoloError, OSError) as error:
        warn(f"Only the journal of {folder.name} was searched, if it has one. {error}")
        try:
            text = Journal(folder).read()
        except OSError:
            text = ""
    return read_book(Manuscript(folder.name, folder, text), is_private=True)
