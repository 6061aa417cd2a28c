"""The desk of a campaign in play: notes, the oracle, free rolls, limits and the X-card."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from random import Random
from typing import Any

from msgspec import json, structs

from solo.campaign.campaign import Campaign
from solo.engine.facts import Fact
from solo.engine.page import Beat
from solo.engine.questions import MAX_PROSE, Question, Refused
from solo.engine.safety import complaint_about, known_topics
from solo.engine.sheet import Picture, Section
from solo.engine.table import Table
from solo.errors import SoloError
from solo.seats.desk import ODDS
from solo.store.entries import Change, Commit, Rewind
from solo.store.scratch import Drafts
from solo.text import one_line, printable
from solo.words.library import Limits
from solo.words.wording import Say


class Restart(Exception):
    """The open scene must be played again from its facts. The argument, if any, is told to the player."""


class CampaignDesk:
    table: Table[Any]

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.drafts = Drafts(campaign.folder)
        self._sparks: list[str] = []

    @property
    def say(self) -> Say:
        return self.campaign.say

    @property
    def limits(self) -> Limits:
        return self.campaign.history.limits

    def keep_draft(self, question: Question, text: str) -> None:
        self.drafts.keep(question.scene, question.key, text)

    def draft_of(self, question: Question) -> str:
        return self.drafts.get(question.scene, question.key)

    def taken_back(self) -> list[str]:
        history = self.campaign.history
        # Notes in scenes that were undone wait for those scenes to come again.
        notes = map(written, history.facts_after(history.open_scene))
        words = [*history.taken_back.values(), *filter(None, notes), *self.drafts.all()]
        return list(dict.fromkeys(reversed(words)))

    def spark(self) -> str:
        key = f"spark/{len(self._sparks)}"
        said = self.table.roll_on(self.table.library.get("sparks", ()), key, {}, self._sparks)
        self._sparks += said.rows
        return said.text

    def note(self, text: str) -> None:
        if text := self._within_limit(text):
            self.table.replay.add_aside(Beat("note", text))

    def oracle(self, question: str, odds: str) -> None:
        if odds not in ODDS:
            raise Refused(self.say("refuse.choice", typed=f"'{one_line(odds)}'", choices=", ".join(ODDS)))
        # The outer fifth of a yes or a no is emphatic, and the inner fifth has a catch.
        roll, chance = self._random().random(), ODDS[odds]
        answer, margin = (
            ("yes", 1 - roll / chance) if roll < chance else ("no", (roll - chance) / (1 - chance))
        )
        twist = ".and" if margin > 0.8 else ".but" if margin < 0.2 else ""
        asked = self.say(f"oracle.asked.{odds}", typed=one_line(self._within_limit(question)))
        self.table.replay.add_aside(Beat("oracle", self.say(f"oracle.{answer}{twist}"), question=asked))

    def roll(self, what: str) -> None:
        from solo.packs.rolls import roll_once

        table = self.table
        used = Counter(table.replay.used)
        try:
            result = roll_once(what, table.library, self._random(), used, table.story(), table.limits)
        except SoloError as error:
            raise Refused(str(error)) from error
        beat = Beat("oracle", result, question=self.say("oracle.rolled", typed=one_line(what)))
        table.replay.add_aside(beat, list((used - table.replay.used).elements()))

    def sheet(self) -> list[Section]:
        return self.campaign.game.sheet(self.table.state, self.table.cast, self.say)

    def picture(self) -> Picture | None:
        return self.campaign.game.picture(self.table.state, self.table.cast, self.say)

    def topics(self) -> list[str]:
        return known_topics(self.campaign.library)

    def set_limits(self, lines: Sequence[str], veils: Sequence[str]) -> None:
        fresh = [topic for topic in (*lines, *veils) if topic not in (*self.limits.lines, *self.limits.veils)]
        if complaint := complaint_about(fresh, self.campaign.library):
            raise Refused(complaint)
        self.campaign.save(
            Change(limits=structs.replace(self.limits, lines=tuple(lines), veils=tuple(veils)))
        )
        self._forget(self._prompt())
        raise Restart(self.say("safety.set"))

    def add_pack(self, pack: str) -> None:
        try:
            self.campaign.add_pack(pack)
        except SoloError as error:
            raise Refused(str(error)) from error
        self._forget(self._prompt())
        raise Restart(self.say("desk.pack_added", typed=pack))

    def replace_prompt(self) -> None:
        prompt = self._prompt()
        if not prompt:
            raise Refused(self.say("safety.only_prompt"))
        struck = (*self.limits.struck, *(row for fact in prompt for row in fact.rows))
        self.campaign.save(Change(limits=structs.replace(self.limits, struck=tuple(dict.fromkeys(struck)))))
        self._forget(prompt)
        raise Restart(self.say("safety.replaced"))

    def strike(self) -> None:
        campaign, history = self.campaign, self.campaign.history
        scene, key = history.open_scene, self.table.replay.open_key
        answer = next((fact for fact in history.latest_first() if fact.is_answer or written(fact)), None)
        last = next(filter(written, history.latest_first()), None)
        if history.taken_back.get((scene, key)):
            campaign.save(Rewind(scene, [(scene, key)], is_struck=True))
            self.drafts.keep(scene, key, "")
            raise Restart(self.say("safety.struck.draft"))
        if answer and answer.kind == "name" and not self._was_suggested(answer):
            campaign.undo(is_struck=True)
            raise Restart(self.say("safety.struck", typed=answer.text))
        if last is None:
            raise Refused(self.say("safety.nothing_written"))
        is_gone = last.scene == scene or self._strike_from_journal(
            history.commits[last.scene - 1], written(last)
        )
        if last.kind == "text":
            # Left as if skipped, so that every decision since still stands.
            campaign.save(structs.replace(last, value=""))
        else:
            campaign.save(Rewind(scene, [(last.scene, last.key)], is_struck=True))
        raise Restart(self.say("safety.struck" if is_gone else "safety.struck.edited", typed=last.text))

    def _strike_from_journal(self, commit: Commit, words: str) -> bool:
        """False if the player has since changed the words there, so that they cannot be found."""
        from solo.journal.striking import without_words, without_words_in_block

        journal = self.campaign.journal
        text = journal.read()
        struck = without_words_in_block(text, commit.block, words)
        if struck != text:
            journal.rewrite(struck)
        self.campaign.save(Change(blocks={commit.block: without_words(commit.markdown, words).strip()}))
        return struck != text

    def _was_suggested(self, answer: Fact) -> bool:
        facts = self.campaign.history.facts(answer.scene).values()
        before = takewhile(lambda fact: fact.key != answer.key, facts)
        offered = any(fact.kind == "words" and fact.value == answer.value for fact in before)
        return offered or not answer.value

    def _prompt(self) -> list[Fact]:
        """What the packs chose since the last answer."""
        return [fact for fact in self.table.replay.fresh if fact.kind == "words" and fact.value]

    def _forget(self, facts: Sequence[Fact]) -> None:
        if facts:
            self.campaign.save(Rewind(facts[0].scene, [(fact.scene, fact.key) for fact in facts]))

    def _random(self) -> Random:
        return self.table.chance.stream(f"aside/{self.table.replay.aside_count}")

    def _within_limit(self, text: str) -> str:
        if len(text) > MAX_PROSE:
            raise Refused(self.say("refuse.long", count=f"{len(text):,}", most=f"{MAX_PROSE:,}"))
        return printable(text).strip()


def written(fact: Fact) -> str:
    """The player's prose in a fact, if it holds any."""
    if fact.kind == "aside":
        beat = json.decode(fact.value, type=Beat)
        return beat.text if beat.kind == "note" else ""
    return fact.value if fact.kind == "text" else ""
