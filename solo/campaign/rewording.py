"""Striking or changing words that the player wrote earlier, while every decision since still stands."""

from collections.abc import Callable
from difflib import get_close_matches
from functools import partial, reduce
from itertools import accumulate

from msgspec import structs

from solo.campaign.campaign import Campaign
from solo.campaign.notices import lingering
from solo.engine.facts import Fact
from solo.journal.markdown import escaped
from solo.journal.striking import block_span, retold_within, reworded
from solo.store.entries import Change, LogEntry, Rewind
from solo.story.names import respelt
from solo.story.quotes import quote_id, sentences_of


def reword(campaign: Campaign, fact: Fact, words: str) -> bool:
    """No words strikes it. False if the old words are still in the journal."""
    # A struck note is gone, and a struck answer is left as if skipped.
    change = (
        Rewind(campaign.history.open_scene, [(fact.scene, fact.key)], is_struck=True)
        if fact.kind == "aside" and not words
        else fact.rewritten(words)
    )
    is_done = retell_scene(campaign, fact, fact.written, words, change)
    if fact.kind != "aside":
        _requote(campaign, fact, words)
    return is_done and is_gone(campaign, fact.written, words)


def retell_scene(campaign: Campaign, fact: Fact, old: str, new: str, change: LogEntry) -> bool:
    """Saves the change, with the fact's scene as it now reads. False if the journal could not follow."""
    spelt = _spellings_of(campaign, fact, old)

    def changed(markdown: str) -> str:
        return next(
            (each for words in spelt if (each := reworded(markdown, words, new)) != markdown), markdown
        )

    return _change_scene(campaign, fact.scene, changed, change)


def is_gone(campaign: Campaign, old: str, new: str = "") -> bool:
    """Whether the journal is free of these words, apart from wherever the story has them anyway."""
    return not any(lingering(campaign.journal.read(), campaign.blocks()[0], [(old, new)]))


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


def _change_scene(campaign: Campaign, scene: int, changed: Callable[[str], str], *entries: LogEntry) -> bool:
    """The log goes first, so that the journal can catch up with it after a crash."""
    blocks, undone = campaign.blocks()
    # A scene that was undone is still in the journal if the player had edited it.
    told = [block for block in (*blocks, *undone) if block.number == scene]
    retold = {block.id: new for block in told if (new := changed(block.markdown).strip()) != block.markdown}
    campaign.save(*[Change(blocks=retold)] * bool(retold), *entries)
    is_done = True

    def edit(text: str) -> str:
        nonlocal is_done
        for block in (each for each in told if each.id in retold):
            if span := block_span(text, block, is_sought=block in blocks):
                new = retold_within(text[span], block.markdown, retold[block.id]) or changed(text[span])
                is_done &= new != text[span]
                text = text[: span.start] + new + text[span.stop :]
        return text

    try:
        campaign.journal.edit(edit)
    except OSError as error:
        campaign.fall_behind(error)
        return False
    return is_done
