"""Striking or changing words that the player wrote earlier, while every decision since still stands."""

from itertools import accumulate

from msgspec import structs

from solo.campaign.campaign import Campaign
from solo.engine.facts import Fact
from solo.journal.striking import block_span, reworded
from solo.store.entries import Change
from solo.story.names import respelt


def reword(campaign: Campaign, fact: Fact, words: str) -> bool:
    """No words strikes it. False if the player has since changed it in the journal, where it now stays."""
    is_done = fact.scene >= campaign.history.open_scene or retell_scene(campaign, fact, fact.written, words)
    if fact.kind == "text":
        # A struck answer is left as if skipped.
        campaign.save(structs.replace(fact, value=words))
    else:
        campaign.forget([fact], is_struck=True)
    return is_done


def retell_scene(campaign: Campaign, fact: Fact, old: str, new: str) -> bool:
    """Changes the fact's finished scene, in the journal and in the log's copy of it."""
    commit, renames = (
        campaign.history.commits[fact.scene - 1],
        campaign.history.cast().spellings[fact.renames :],
    )

    def changed(markdown: str) -> str:
        # Any of the renames since may have been made in the journal too.
        tries = (reworded(markdown, spelt, new) for spelt in accumulate(renames, respelt, initial=old))
        return next((each for each in tries if each != markdown), markdown)

    text = campaign.journal.read()
    span = block_span(text, commit.block)
    block = changed(text[span])
    if block != text[span]:
        campaign.journal.rewrite(text[: span.start] + block + text[span.stop :])
    campaign.save(Change(blocks={commit.block: changed(commit.markdown).strip()}))
    return block != text[span]
