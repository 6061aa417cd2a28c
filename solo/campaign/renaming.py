"""Giving a person, a place or a campaign another name."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from msgspec import structs

from solo import disk
from solo.campaign.campaign import Campaign
from solo.engine.facts import Fact
from solo.engine.questions import MAX_NAME
from solo.errors import SoloError, did_you_mean
from solo.journal.markdown import QUESTION, inline, yaml_string
from solo.store.entries import TITLE, Change, LogEntry
from solo.store.folders import Folders, clean_name
from solo.story.cast import SHARED_ROLES, Edit
from solo.story.editing import CastEditor
from solo.story.names import mentions, respelt
from solo.text import one_line

# Markers, the front matter, the title, whose voice a question is in, and a panel's number.
_SPARED = rf"\A---\n(?:.*\n)*?---$|^# .*|<!--.*?-->|^> {QUESTION} [^*_·\n]+ · |^\*\*\w+ \d+\.\*\*"


def retitled(text: str, old: str, new: str) -> str:
    """In the journal, only the title is a campaign's name."""
    titles = {
        f"title: {yaml_string(old)}": f"title: {yaml_string(new)}",
        f"# {inline(old)}": f"# {inline(new)}",
    }
    return "\n".join(titles.get(line, line) for line in text.split("\n"))


def rename_campaign(campaign: Campaign, folders: Folders, typed: str, in_journal: bool) -> Campaign:
    """Its folder moves with it. If that cannot be done, nothing is."""
    old, new, was = campaign.name, clean_name(typed), campaign.folder
    folder = folders.folder_for(new, instead_of=was)
    # The lock is let go at once: Windows cannot move a folder with an open file in it.
    with campaign.held():
        title = retitled(campaign.history.header.markdown, old, new)
    try:
        disk.move(was, folder)
    except OSError as error:
        raise SoloError(f"Cannot move {was}: {disk.reason(error)}. Nothing has been changed.") from error
    try:
        with (campaign := Campaign(folder, campaign.on_warning)).held():
            campaign.save(Change(name=new, blocks={TITLE: title} if in_journal else {}))
    except (OSError, SoloError):
        disk.move(folder, was)
        raise
    if in_journal:
        _edit_journal(campaign, lambda text: retitled(text, old, new))
    return Campaign(folder, campaign.on_warning)


def has_name(campaign: Campaign, name: str) -> bool:
    return campaign.standing().cast.named(one_line(name), *SHARED_ROLES) is not None


@dataclass
class Renaming:
    """Of someone or somewhere in the cast. `typed` is read as any typed person is.

    Asked for again, it changes nothing in the cast but can still change the journal.
    """

    campaign: Campaign
    old: str
    typed: str
    _edits: list[Edit] = field(init=False)
    _spellings: dict[str, str] = field(init=False)

    def __post_init__(self) -> None:
        campaign = self.campaign
        if not 0 < len(one_line(self.typed)) <= MAX_NAME:
            raise SoloError(f"The new name must have from 1 to {MAX_NAME:,} characters.")
        cast = campaign.standing().cast
        if (entry := cast.named(one_line(self.old), *SHARED_ROLES)) is None:
            names = [each.name for each in cast.all(*SHARED_ROLES)]
            raise SoloError(
                f"Nobody and nowhere in '{campaign.name}' is called '{one_line(self.old)}'."
                f"{did_you_mean(self.old, names)} solo cast shows the names."
            )
        edits = CastEditor(cast, campaign.library).rename(entry, one_line(self.typed))
        self._edits = edits if edits[-1].fields else []
        theirs = (each for each in [*campaign.history.edits, *edits][::-1] if each.id == edits[-1].id)
        self._spellings = next((each.spellings for each in theirs if each.spellings), {})

    def places(self, *, is_certain: bool) -> list[str]:
        """In the journal and the open scene: those that are certainly this name, or those that may be."""
        text = self.campaign.text()
        found = [each for each in mentions(text, self._escaped, _SPARED) if each.is_certain == is_certain]
        return [
            text[max(text.rfind("\n", 0, each.start) + 1, each.start - 30) : each.end + 30].partition("\n")[0]
            for each in found
        ]

    def carry_out(self, in_journal: bool, is_sure: bool = False) -> Path | None:
        """One write to the log has it all, and the journal follows. Returns where that was copied first."""
        campaign = self.campaign

        def retell(markdown: str) -> str:
            return respelt(markdown, self._escaped, _SPARED, is_sure=is_sure)

        with campaign.held():
            prompt = campaign.standing().replay.prompt if self._edits else []
            blocks = [block for told in campaign.blocks() for block in told] if in_journal else []
            retold = {each.id: new for each in blocks if (new := retell(each.markdown)) != each.markdown}
            answers = list(self._answers(is_sure)) if in_journal else []
            entries: list[LogEntry] = [Change(edits=self._edits, blocks=retold), *answers]
            if self._edits or retold or answers:
                campaign.save(*entries)
            campaign.forget(prompt)
            return _edit_journal(campaign, retell) if in_journal else None

    @property
    def _escaped(self) -> dict[str, str]:
        return {inline(old): inline(new) for old, new in self._spellings.items()}

    def _answers(self, is_sure: bool) -> Iterator[Fact]:
        """The player's own words with the new name, so that a scene that is told again has it too."""
        history = self.campaign.history
        renames = sum(bool(each.spellings) for each in (*history.edits, *self._edits))
        for fact in history.latest_first():
            if (words := respelt(fact.written, self._spellings, is_sure=is_sure)) == fact.written:
                continue
            # One that has an earlier rename still to come keeps its count.
            is_current = fact.kind == "text" and fact.renames == renames - 1
            asked = {"text": respelt(fact.text, self._spellings), "renames": renames} if is_current else {}
            yield structs.replace(fact.rewritten(words), **asked)


def _edit_journal(campaign: Campaign, change: Callable[[str], str]) -> Path | None:
    try:
        return campaign.journal.edit(change)
    except OSError as error:
        raise SoloError(
            f"The name is changed, but not yet in {campaign.journal.path}: {disk.reason(error)}. "
            "Put that right, and the journal will catch up."
        ) from error
