"""Giving a person, a place or a campaign another name."""

import re
from pathlib import Path

from solo.campaign import Campaign
from solo.engine.cast import Rename
from solo.engine.questions import MAX_NAME
from solo.errors import SoloError, did_you_mean
from solo.journal.markdown import inline, quoted
from solo.store.entries import Change, Rewind
from solo.store.shelf import Shelf, clean_name
from solo.text import capitalised, decode, one_line


def rename(campaign: Campaign, shelf: Shelf, old: str, new: str) -> tuple[str, str]:
    """Returns both names as they are kept. A campaign's folder moves with its name."""
    old, new = one_line(old), one_line(new)
    if not new or len(new) > MAX_NAME:
        raise SoloError(f"The new name must have from 1 to {MAX_NAME:,} characters.")
    if old == campaign.name:
        new = clean_name(new)
        folder = shelf.folder_for(new)
        with campaign.held():
            campaign.save(Change(name=new))
        # Once the lock is let go: Windows cannot move a folder with an open file in it.
        campaign.folder.rename(folder)
        return old, new
    with campaign.held():
        cast = campaign.standing().cast.entries.values()
        named = [entry for entry in cast if entry.name.casefold() == old.casefold()]
        if not named:
            raise SoloError(
                f"Nobody and nowhere in '{campaign.name}' is called '{old}'."
                f"{did_you_mean(old, [entry.name for entry in cast])} solo status shows the names."
            )
        scene = campaign.history.open_scene
        # The open scene's prompts are worded again. Chance gives the same rows, with the new name in them.
        stale = [
            (scene, fact.key)
            for fact in campaign.history.facts[scene].values()
            if fact.kind == "words" and fact.key.partition("#")[0].endswith("/words")
            if old.casefold() in fact.value.casefold()
        ]
        campaign.save(
            *(Change(rename=Rename(entry.id, entry.name, new)) for entry in named), Rewind(scene, stale)
        )
    return named[0].name, new


def mentions(campaign: Campaign, name: str) -> int:
    path = campaign.journal.path
    return _replaced(decode(path.read_bytes()), name, name)[1] if path.exists() else 0


def rename_in_journal(campaign: Campaign, old: str, new: str) -> Path:
    """Returns where the journal was copied first."""
    with campaign.held():
        return campaign.journal.rewrite(_replaced(decode(campaign.journal.path.read_bytes()), old, new)[0])


def _replaced(text: str, old: str, new: str) -> tuple[str, int]:
    """Whole words only, and never in a marker. Of the front matter, only the title."""
    front = re.match(r"---\n.*?\n---\n", text, re.DOTALL)
    head, body = (front[0], text[front.end() :]) if front else ("", text)
    spellings = {inline(capitalised(old)): inline(capitalised(new)), inline(old): inline(new)}
    pattern = rf"<!--.*?-->|(?<!\w)({'|'.join(map(re.escape, spellings))})(?!\w)"
    count = sum(bool(found) for found in re.findall(pattern, body))
    body = re.sub(pattern, lambda found: spellings[found[1]] if found[1] else found[0], body)
    return head.replace(f"title: {quoted(old)}\n", f"title: {quoted(new)}\n") + body, count
