"""Striking or changing words that the player wrote earlier, while every decision since still stands."""

from collections.abc import Callable
from difflib import get_close_matches
from functools import partial, reduce
from itertools import accumulate

from msgspec import json, structs

from solo.campaign.campaign import Campaign
from solo.engine.facts import Fact
from solo.engine.page import Beat
from solo.journal.markdown import escaped
from solo.journal.striking import block_span, reworded
from solo.store.entries import Change
from solo.story.names import respelt
from solo.story.quotes import quote_id, sentences_of


def reword(campaign: Campaign, fact: Fact, words: str) -> bool:
    """No words strikes it. False if the player has since changed it in the journal, where it now stays."""
    is_done = fact.scene >= campaign.history.open_scene or retell_scene(campaign, fact, fact.written, words)
    if fact.kind != "aside":
        # A struck answer is left as if skipped.
        campaign.save(structs.replace(fact, value=words))
        _requote(campaign, fact, words)
    elif words:
        note = structs.replace(json.decode(fact.value, type=Beat), text=words)
        campaign.save(structs.replace(fact, value=json.encode(note).decode()))
    else:
        campaign.forget([fact], is_struck=True)
    return is_done


def retell_scene(campaign: Campaign, fact: Fact, old: str, new: str) -> bool:
    """Changes the fact's finished scene, in the journal and in the log's copy of it."""
    spelt = _spellings_of(campaign, fact, old)

    def changed(markdown: str) -> str:
        return next(
            (each for words in spelt if (each := reworded(markdown, words, new)) != markdown), markdown
        )

    return _change_scene(campaign, fact.scene, changed)


def _requote(campaign: Campaign, fact: Fact, words: str) -> None:
    """A later question that quoted a sentence now quotes what took its place, or nothing."""
    history, kept = campaign.history, sentences_of(words)
    gone = {quote_id(each): each for each in sentences_of(fact.value) if each not in kept}
    later = [
        each for scene in range(fact.scene, history.open_scene + 1) for each in history.facts(scene).values()
    ]
    for asked, sentence in [(each, gone[row]) for each in later for row in each.rows if row in gone]:
        successor = next(iter(get_close_matches(sentence, kept, 1, 0.5)), "…")
        changed = partial(_replaced, _spellings_of(campaign, fact, sentence), successor)
        answers = [each for each in history.facts(asked.scene).values() if changed(each.text) != each.text]
        if not answers:
            # The question is still open, so another can be asked.
            campaign.forget([asked])
            continue
        asked = structs.replace(asked, value=changed(asked.value), rows=(*asked.rows, quote_id(successor)))
        campaign.save(asked, *(structs.replace(each, text=changed(each.text)) for each in answers))
        if asked.scene < history.open_scene:
            _change_scene(campaign, asked.scene, partial(changed, form=escaped))


def _replaced(olds: list[str], new: str, text: str, form: Callable[[str], str] = str) -> str:
    return reduce(lambda text, old: text.replace(form(old), form(new)), olds, text)


def _spellings_of(campaign: Campaign, fact: Fact, words: str) -> list[str]:
    """Any of the renames since may have been made in the journal too."""
    renames = [edit.spellings for edit in campaign.history.edits if edit.spellings][fact.renames :]
    return list(accumulate(renames, respelt, initial=words))


def _change_scene(campaign: Campaign, scene: int, changed: Callable[[str], str]) -> bool:
    commit, text = campaign.history.commits[scene - 1], campaign.journal.read()
    span = block_span(text, commit.block)
    block = changed(text[span])
    if block != text[span]:
        campaign.journal.rewrite(text[: span.start] + block + text[span.stop :])
    campaign.save(Change(blocks={commit.block: changed(commit.markdown).strip()}))
    return block != text[span]
