"""Giving a person, a place or a campaign another name."""

from collections.abc import Callable
from functools import partial

from solo.campaign.campaign import Campaign
from solo.engine.questions import MAX_NAME
from solo.errors import SoloError, did_you_mean
from solo.journal.markdown import inline, quoted
from solo.store.entries import Change
from solo.store.folders import Folders, clean_name
from solo.story.cast import SHARED_ROLES
from solo.story.editing import Editor
from solo.story.names import respelt
from solo.text import one_line

# Makes the same change in the journal's text.
Retell = Callable[[str], str]

# Markers, the front matter and the title.
_SPARED = r"\A---\n(?:.*\n)*?---$|^# .*|<!--.*?-->"


def rename_campaign(campaign: Campaign, folders: Folders, typed: str) -> tuple[Campaign, Retell]:
    """Its folder moves with it. In the journal only the title is its name."""
    old, new = campaign.name, clean_name(typed)
    folder = folders.folder_for(new, instead_of=campaign.folder)
    with campaign.held():
        campaign.save(Change(name=new))
    # Once the lock is let go: Windows cannot move a folder with an open file in it.
    campaign.folder.rename(folder)
    titles = {f"title: {quoted(old)}": f"title: {quoted(new)}", f"# {inline(old)}": f"# {inline(new)}"}

    def retell(text: str) -> str:
        return "\n".join(titles.get(line, line) for line in text.split("\n"))

    return Campaign(folder, campaign.on_warning), retell


def has_name(campaign: Campaign, name: str) -> bool:
    return campaign.standing().cast.named(one_line(name), *SHARED_ROLES) is not None


def rename_entry(campaign: Campaign, old: str, typed: str) -> Retell:
    """`typed` is read as any typed person is. Asked again, it changes nothing but can still retell."""
    if not 0 < len(one_line(typed)) <= MAX_NAME:
        raise SoloError(f"The new name must have from 1 to {MAX_NAME:,} characters.")
    with campaign.held():
        table = campaign.standing()
        cast = table.cast
        if (entry := cast.named(one_line(old), *SHARED_ROLES)) is None:
            names = [each.name for each in cast.all(*SHARED_ROLES)]
            raise SoloError(
                f"Nobody and nowhere in '{campaign.name}' is called '{one_line(old)}'."
                f"{did_you_mean(old, names)} solo cast shows the names."
            )
        edits = Editor(cast, campaign.library).rename(entry, one_line(typed))
        if edits[-1].fields:
            campaign.edit_cast(table, edits)
    spellings = next(
        (
            each.spellings
            for each in campaign.history.edits[::-1]
            if each.id == edits[-1].id and each.spellings
        ),
        {},
    )
    return partial(
        respelt, spellings={inline(old): inline(new) for old, new in spellings.items()}, spared=_SPARED
    )
