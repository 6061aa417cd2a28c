"""An evening's play: recap, then scene after scene until the game ends or the player leaves."""

import os
import textwrap
from collections.abc import Sequence
from contextlib import suppress

from msgspec import structs

from solo import disk
from solo.campaign.campaign import Campaign
from solo.engine.facts import Fact
from solo.engine.page import Beat
from solo.engine.questions import Choice, Question, Quit, Restart, Seat, Undo
from solo.errors import Unsaved
from solo.journal.file import Block, Unsure
from solo.session.aids.catalogue import Aids
from solo.store.entries import Change, LogEntry, Rewind
from solo.story.quotes import without_asides
from solo.story.recall import threads_in_words
from solo.words.library import Limits
from solo.words.wording import sayer

# A larger cast's sheet is slow to make, so it waits until the player leaves.
_LARGE_CAST = 300


class Evening:
    """Stands between the table and the seat, and keeps the log."""

    seat: Seat

    def __init__(self, campaign: Campaign, *, is_watched: bool = True) -> None:
        """With nobody watching, the sheet and the map are made only at the end."""
        self.campaign = campaign
        self._is_watched = is_watched
        self.aids = Aids(campaign)
        # Saved in one write with whatever comes next. Chance would give them again if they were lost.
        self._unsaved: list[LogEntry] = []

    def run(self, seat: Seat) -> None:
        """Returns when the game has ended, and raises Quit if the player leaves first."""
        self.seat = seat
        try:
            self._play()
        except (Quit, KeyboardInterrupt):
            if not self.campaign.log.is_intact():
                raise self._unwritable(FileNotFoundError()) from None
            raise
        except OSError as error:
            # One that names no file is the terminal's, which has gone.
            raise (self._unwritable(error) if error.filename else Quit) from error

    def _play(self) -> None:
        campaign, seat = self.campaign, self.seat
        with campaign.held():
            with suppress(OSError):
                os.utime(campaign.log.path)  # This is now the campaign last played.
            self.aids.table = campaign.table(self, self)
            campaign.on_warning = lambda text: seat.show(Beat("tell", text, data={"warning": True}))
            self._recap()
            self._catch_up()
            while not campaign.history.outcome:
                self._play_scene()
                self._catch_up()
                self.aids.table = campaign.table(self, self)
            campaign.refresh(self.aids.table)

    def _play_scene(self) -> None:
        campaign, table = self.campaign, self.aids.table
        try:
            following = campaign.run_scene(table)
        except Undo:
            undone = campaign.undo()
            wording = "play.undone" if undone else "play.nothing_to_undo"
            self._tell(campaign.say(wording, typed=undone.text if undone else ""))
            if undone and undone.kind == "card":
                self._tell(campaign.putting_back(undone.value))
        except Restart as restart:
            if str(restart):
                self._tell(str(restart))
        else:
            self._save()
            campaign.commit(table, following)
            self.aids.last_page = table.page

    def _recap(self) -> None:
        history = self.campaign.history
        if history.outcome or not history.last_decision():
            return
        say = sayer(self.campaign.library, self.aids.table.story())
        last = next(filter(None, (fact.written for fact in history.latest_first())), "")
        lines = [
            say("play.last_scene", title=history.last_scene.title) if history.last_scene else "",
            say(f"{self.campaign.game.prefix}.previously") if history.last_scene else "",
            say("play.threads", typed=threads_in_words(self.aids.table.cast)),
            say(
                "play.last_written", typed=self.aids.table.cast.respell(_closing_words(without_asides(last)))
            ),
        ]
        text = " ".join(filter(None, lines)) or say("play.just_begun")
        self.seat.show(Beat("tell", text, label=say("play.previously")))

    def _catch_up(self) -> None:
        campaign = self.campaign
        try:
            campaign.catch_up()
        except Unsure as unsure:
            if (answer := self._ask_about_markers(unsure.block)) == "rebuild":
                self._tell(campaign.say("play.markers.moved", typed=str(campaign.journal.set_aside())))
            campaign.catch_up("add" if answer == "add" else "keep")

    def _ask_about_markers(self, block: Block | None) -> str:
        say, table = self.campaign.say, self.aids.table
        wording, own = ("play.markers.scene", ["keep", "add"]) if block else ("play.markers", ["keep"])
        labels = {value: say(f"{wording}.{value}") for value in own} | {
            "rebuild": say("play.markers.rebuild")
        }
        asked = say(wording, title=block.title if block else "")
        question = Question("journal.markers", "choice", asked, table.page.number)
        question.choices = [Choice(*each) for each in labels.items()]
        question.state = lambda: table.game.view(table.state, table.cast)
        while True:
            with suppress(Undo, Restart):
                if (answer := self.seat.ask(question)) in labels:
                    return answer
                self.seat.show(Beat("error", say("refuse.choice", typed="That", choices=", ".join(labels))))

    def _tell(self, text: str) -> None:
        self.seat.show(Beat("tell", text))

    def _save(self, *entries: LogEntry, sync: bool = False) -> None:
        entries, self._unsaved = (*self._unsaved, *entries), []
        if entries:
            self.campaign.save(*entries, sync=sync)

    def _unwritable(self, error: OSError, words: str = "") -> Unsaved:
        campaign, lost = self.campaign, [words, *self.aids.drafts.unsaved]
        if campaign.log.is_intact():
            told = "Everything before this is safe. Put that right, then run solo play again."
            told = f"Cannot save to {error.filename or campaign.log.path}: {disk.reason(error)}. {told}"
        else:
            told = (
                f"{campaign.log.path} has been deleted or replaced, and that file is the game. "
                "Put it back, from the bin or your sync's history, then run solo play again. "
                "The journal has the finished scenes."
            )
            lost[:0] = [fact.written for fact in campaign.history.facts(campaign.history.open_scene).values()]
        listed = "\n\n".join(dict.fromkeys(filter(None, lost)))
        return Unsaved(
            f"{told}\n\nThese words were not saved, so copy them now:\n\n{listed}" if listed else told
        )

    # As the table's seat.

    def show(self, beat: Beat) -> None:
        self.seat.show(beat)

    def recall(self, beats: Sequence[Beat]) -> None:
        self.seat.recall(beats)

    def ask(self, question: Question) -> str:
        self._save()
        if self._is_watched and len(self.aids.table.cast.entries) <= _LARGE_CAST:
            self.campaign.refresh(self.aids.table)
        try:
            return self.seat.ask(question)
        except (Quit, KeyboardInterrupt):
            if self._is_watched:
                self.campaign.refresh(self.aids.table)
            raise

    # As the table's scribe.

    def record(self, fact: Fact) -> None:
        if not fact.is_answer and fact.kind != "aside":
            self._unsaved.append(fact)
            return
        try:
            self._save(fact, sync=True)
        except OSError as error:
            raise self._unwritable(error, fact.value if fact.kind == "name" else fact.written) from error
        self.aids.drafts.keep(fact.scene, fact.key, "")

    def forget(self, facts: Sequence[Fact]) -> None:
        self._save(Rewind(facts[0].scene, [(fact.scene, fact.key) for fact in facts]), sync=True)

    def swap(self, fact: Fact, key: str) -> None:
        displaced = self.campaign.history.facts(fact.scene).get(key)
        moved = [
            structs.replace(fact, key=key),
            *([structs.replace(displaced, key=fact.key)] if displaced else []),
        ]
        self._save(
            Rewind(fact.scene, [(fact.scene, fact.key), (fact.scene, key)], is_struck=True), *moved, sync=True
        )
        raise Restart

    def limit(self, limits: Limits) -> None:
        self._save(Change(limits=limits), sync=True)

    def draft(self, scene: int, key: str) -> str:
        return self.aids.drafts.get(scene, key) or self.campaign.history.taken_back.get((scene, key), "")


def _closing_words(text: str) -> str:
    backwards = textwrap.shorten(text[-1000:][::-1], 240, placeholder=" …", break_on_hyphens=False)
    return backwards[::-1]
