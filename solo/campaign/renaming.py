"""Giving a person, a place or a campaign another name."""

import re
from collections.abc import Callable
from functools import partial

from solo.campaign.campaign import Campaign
from solo.engine.questions import MAX_NAME
from solo.errors import SoloError, did_you_mean
from solo.journal.markdown import inline, quoted
from solo.store.entries import Change, Rewind
from solo.store.folders import Folders, clean_name
from solo.story.cast import SHARED_ROLES, Rename
from solo.text import capitalised, one_line

# Makes the same change in the journal's text.
Retell = Callable[[str], str]

# Where "the Moth" needs a capital, though the "Wren" that it replaces had one anyway.
_SENTENCE_START = r"(?:[\n“`]|[.!?][*”]* )[#>*◆ ]*\Z"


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
    """`typed` may end in pronouns. Asked again, it changes nothing more but can still retell."""
    old = one_line(old)
    if not 0 < len(one_line(typed)) <= MAX_NAME:
        raise SoloError(f"The new name must have from 1 to {MAX_NAME:,} characters.")
    with campaign.held():
        table, history = campaign.standing(), campaign.history
        new, cast = table.parse_person(one_line(typed), ""), table.cast.all(*SHARED_ROLES)
        named = [entry for entry in cast if entry.name.casefold() == old.casefold()]
        done = [
            each for each in history.renames if (each.old.casefold(), each.new) == (old.casefold(), new.name)
        ]
        if not named and not done:
            raise SoloError(
                f"Nobody and nowhere in '{campaign.name}' is called '{old}'."
                f"{did_you_mean(old, [entry.name for entry in cast])} solo status shows the names."
            )
        old = named[0].name if named else done[0].old
        spellings, given = {old: new.name}, old.partition(" ")[0]
        renamed = named or [table.cast[each.id] for each in done if each.id in table.cast.entries]
        is_shared = any(entry.name.split()[:1] == [given] for entry in cast if entry not in renamed)
        if any(entry.data.get("given") == given for entry in renamed) and not is_shared:
            spellings.setdefault(given, new.name.partition(" ")[0])
        # The open scene's prompts are worded again. Chance gives the same rows, with the new name in them.
        stale = [
            (fact.scene, fact.key)
            for fact in history.facts(history.open_scene).values()
            if fact.kind == "words" and fact.key.partition("#")[0].endswith("/words")
            if any(spelling.casefold() in fact.value.casefold() for spelling in spellings)
        ]
        changes = [Change(rename=Rename(entry.id, entry.name, new.name, new.pronouns)) for entry in named]
        campaign.save(*changes, Rewind(history.open_scene, stale))
    return partial(_replaced, spellings)


def _replaced(names: dict[str, str], text: str) -> str:
    """Whole words only, and not in a marker, the front matter or the title."""
    spellings = {inline(capitalised(old)): inline(capitalised(new)) for old, new in names.items()}
    spellings |= {inline(old): inline(new) for old, new in names.items()}
    longest_first = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
    pattern = rf"(?m)\A---\n(?:.*\n)*?---$|^# .*|<!--.*?-->|(?<!\w)({longest_first})(?!\w)"

    def respelt(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        before = ("\n" + text[max(0, found.start() - 12) : found.start()])[-12:]
        has_capital = found[1][0].isupper() and re.search(_SENTENCE_START, before)
        return capitalised(spellings[found[1]]) if has_capital else spellings[found[1]]

    return re.sub(pattern, respelt, text)
