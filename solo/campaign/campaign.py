"""A campaign: its log, what that adds up to, and the files made from it."""

import datetime
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import MsgspecError, Raw, json, structs

from solo import disk
from solo.engine.cards import card_in_words
from solo.engine.chance import Chance, fresh_seed
from solo.engine.facts import Fact
from solo.engine.game import ORIGIN, End
from solo.engine.page import Page
from solo.engine.questions import AbsentSeat, Quit, Seat
from solo.engine.replay import Forgetful, Replay, Scribe
from solo.engine.settings import complete_settings
from solo.engine.sheet import CityMap, Picture, Section, with_cast
from solo.engine.table import Table
from solo.errors import SoloError
from solo.games.finding import Playable, find_game, game_in
from solo.journal.file import Block, Journal, Unsure
from solo.journal.writer import Writer
from solo.packs.find import is_built_in, locate_ref, pack_ref, ref_from
from solo.packs.stack import Stack
from solo.store.entries import FORMAT, TITLE, Change, Commit, Header, LogEntry, Rewind
from solo.store.folders import Folders, clean_name, name_of
from solo.store.history import History
from solo.store.log import LOG, Log, chain, checksum
from solo.store.scratch import locked
from solo.story.cast import Edit, Entry
from solo.story.sequels import titled
from solo.story.world import as_settings, refuse_unknown_facts, world_of
from solo.words.library import Library, Limits
from solo.words.wording import Say, sayer

if TYPE_CHECKING:
    from solo.journal.matching import Verdict

Warn = Callable[[str], None]


class Unfit(SoloError):
    """A line of the log is whole, but the game cannot use the state in it."""


class Campaign:
    def __init__(self, folder: Path, warn: Warn = lambda _: None) -> None:
        self.folder = folder
        self.name = name_of(folder)
        self.journal = Journal(folder)
        self.log = Log(folder)
        self.history = History(self.log)
        self.playable = game_in(folder, self.history.header.game)
        self.game = self.playable.game
        self.settings = complete_settings(self.game) | self.history.header.settings
        self.on_warning = warn
        self._warned: set[str] = set()
        # The journal could not be brought up to date.
        self.is_behind = False
        self._undone_before = len(self.history.retracted)

    @classmethod
    def create(
        cls,
        folders: Folders,
        wanted: str | Playable,
        name: str,
        *,
        seed: int | None = None,
        settings: Mapping[str, str] | None = None,
        packs: Sequence[str] = (),
        limits: Limits | None = None,
        follows: "Campaign | None" = None,
        byline: str = "",
        is_generated: bool = False,
        warn: Warn = lambda _: None,
    ) -> "Campaign":
        playable = find_game(wanted) if isinstance(wanted, str) else wanted
        game, name = playable.game, clean_name(name)
        stack = playable.stack([pack_ref(pack) for pack in packs])
        settings = complete_settings(game, settings)
        refuse_unknown_facts(world_of(settings).without, stack.library)
        header = Header(
            FORMAT,
            game.id,
            name,
            fresh_seed() if seed is None else seed,
            settings,
            datetime.date.today().isoformat(),
            packs=stack.fingerprints,
            limits=limits or Limits(),
            legacy=follows.legacy() if follows else [],
            is_generated=is_generated,
            version=game.version,
        )
        with folders.making(name) as folder:
            playable.copy_to(folder)
            writer = Writer(folder, game, sayer(stack.library), warn)
            header.markdown = writer.title(name, header.started, byline, is_generated)
            disk.replace(folder / LOG, chain([header])[0])
            Journal(folder).catch_up([Block(TITLE, header.markdown)])
        return cls(folders.find(name), warn)

    def warn(self, text: str) -> None:
        if text not in self._warned:
            self._warned.add(text)
            self.on_warning(text)

    @cached_property
    def library(self) -> Library:
        paths, stack = self._packs(), self._stack()
        for warning in stack.warnings:
            self.warn(warning)
        for pack, fingerprint in stack.fingerprints.items():
            # Our own packs change with every release, as the games' words do.
            if paths.get(pack, fingerprint) != fingerprint and not is_built_in(locate_ref(pack)):
                self.warn(
                    f"The pack {pack} has changed since it was added. Finished scenes stay as they are."
                )
        return stack.library

    def _stack(self) -> Stack:
        return self.playable.stack(list(self._packs()), forgiving=True)

    def _packs(self) -> dict[str, str]:
        return {ref_from(self.folder, pack): fingerprint for pack, fingerprint in self.history.packs.items()}

    @property
    def say(self) -> Say:
        return sayer(self.library)

    def putting_back(self, card: str) -> str:
        """What to do with a real card whose draw has been undone."""
        return self.say("play.undone.card", card=card_in_words(card, self.say))

    @cached_property
    def writer(self) -> Writer:
        return Writer(self.folder, self.game, lambda *named, **slots: self.say(*named, **slots), self.warn)

    @contextmanager
    def held(self) -> Iterator[None]:
        """Locks the campaign, and reloads it if it changed. Needed for any write."""
        with locked(self.folder):
            if self.log.has_changed:
                self.history = History(self.log)
            yield

    def save(self, *entries: LogEntry, sync: bool = True) -> None:
        if backup := self.log.migrate():
            self.warn(f"This campaign has been brought up to date. Its log as it was is {backup}.")
        self.log.append(entries, sync=sync)
        for entry in entries:
            self.history.apply(entry)

    def add_pack(self, typed: str) -> None:
        pack = pack_ref(typed)
        # It may roll on the tables of those below it.
        added = self.playable.stack([*self.packs_at_hand(), pack]).fingerprints[pack]
        self.save(Change(packs=self.history.packs | {pack: added}))
        self.__dict__.pop("library", None)

    def table(self, seat: Seat, scribe: Scribe | None = None) -> Table[Any]:
        """Builds the Table for the open scene."""
        history, number, cast = self.history, self.history.open_scene, self.history.cast()
        state = self.state_after(history.last_scene) if history.last_scene else self.game.begin(self.settings)
        replay = Replay(
            Page(number), seat, cast, scribe or Forgetful(), dict(history.facts(number)), history.used()
        )
        chance = Chance(history.header.seed, number)
        return Table(self.game, state, cast, self.settings, self.library, chance, replay, history.limits)

    def state_after(self, commit: Commit) -> Any:
        try:
            fields = json.decode(commit.state, type=dict[str, Raw]) | self.history.box() | commit.box
            state = json.decode(json.encode(fields), type=self.game.state_type)
            problem = "" if commit.outcome or commit.next in self.game.scenes else "it leads to no scene"
        except MsgspecError as error:
            problem = str(error)
        if problem:
            raise Unfit(
                f"Scene {commit.number} in {self.log.path} does not fit this version of {self.game.id}: "
                f"{problem}. Nothing has been changed. Open it with the solo that saved it."
            )
        return state

    def run_scene(self, table: Table[Any]) -> str | End:
        name = self.history.last_scene.next if self.history.last_scene else ORIGIN
        following = self.game.scenes[name](table)
        table.replay.close()
        return following

    def finished(self, table: Table[Any], following: str | End) -> Commit:
        """The log's entry for a scene that has been played to its end."""
        page, boxed = table.page, self.history.box()
        # A demo leaves out its questions, unless they are all that the game has to say.
        markdown = self.writer.scene(page, self.history.header.is_generated and not self.game.is_from_pack)
        state = json.decode(json.encode(table.state), type=dict[str, Raw])
        box = {name: state.pop(name).copy() for name in self.game.box if name in state}
        return Commit(
            page.number,
            page.kind,
            page.title,
            Raw(json.encode(state)),
            f"{page.number}-{checksum(f'{self.log.head}{markdown}'.encode())}",
            markdown,
            next=following if isinstance(following, str) else "",
            outcome=following.outcome if isinstance(following, End) else "",
            cast=list(table.cast.changed.values()),
            deeds=table.cast.new_deeds,
            box={name: kept for name, kept in box.items() if kept != boxed.get(name)},
            version=self.game.version,
        )

    def commit(self, table: Table[Any], following: str | End) -> None:
        self.save(self.finished(table, following))
        self.history.fold()

    def forget(self, facts: Sequence[Fact], *, is_struck: bool = False) -> None:
        """Without reopening any scene."""
        if facts:
            self.save(Rewind(self.history.open_scene, [(fact.scene, fact.key) for fact in facts], is_struck))

    def edit_cast(self, table: Table[Any], edits: list[Edit], *, keeps_question: bool = False) -> None:
        """The open question is worded again. Chance gives the same rows, unless they no longer fit."""
        self.save(Change(edits=edits))
        self.forget([] if keeps_question else table.replay.prompt)

    def standing(self) -> Table[Any]:
        """The table as it is at the open question. Nothing is written."""
        table = self.table(AbsentSeat())
        if not self.history.outcome:
            with suppress(Quit):
                self.run_scene(table)
            table.replay.show_strays()
        return table

    def undo(self, *, is_struck: bool = False) -> Fact | None:
        """Takes back the last answer, and returns it."""
        facts = self.history.last_decision()
        if not facts:
            return None
        self.save(Rewind(facts[0].scene, [(fact.scene, fact.key) for fact in facts], is_struck))
        return facts[0]

    def legacy(self) -> list[Entry]:
        return titled(self.standing().hand_on(), self.name)

    def world_settings(self) -> dict[str, str]:
        """Those with which a sequel starts in this world."""
        return as_settings(self.history.limits.world or world_of(self.settings))

    def packs_at_hand(self) -> list[str]:
        """Its packs, but for any that has gone or broken."""
        return list(self._stack().fingerprints)

    def blocks(self) -> tuple[list[Block], list[Block]]:
        """The journal's blocks that stand, and those undone."""
        history = self.history
        earlier, _ = history.second_thoughts()
        title = Block(TITLE, history.header.markdown, self.name, earlier.get(TITLE, ()))
        return [title, *_blocks_of(history.commits, earlier)], _blocks_of(history.retracted, earlier)

    def catch_up(self, verdict: "Verdict" = "", *, is_thorough: bool = False) -> None:
        """May raise Unsure. A journal that cannot be written can wait: the log has every word."""
        history = self.history
        try:
            latest = _blocks_of(history.recent, {}) or [Block(TITLE, "")]
            latest[:0] = [Block(TITLE, "")] * (latest[0].number == 1)
            if not is_thorough and self.journal.keep_up(
                latest, _blocks_of(history.retracted, {}), history.retellings
            ):
                self.is_behind = False
                return
            blocks, undone = self.blocks()
            found = self.journal.catch_up(blocks, undone, history.retellings, verdict)
        except OSError as error:
            self.fall_behind(error)
            return
        from solo.campaign.notices import notices

        self.is_behind = False
        just_undone = {commit.block for commit in history.retracted[self._undone_before :]}
        for notice in notices(found, self.journal.path, blocks, history.second_thoughts()[1], just_undone):
            self.warn(notice)

    def fall_behind(self, error: OSError) -> None:
        self.is_behind = True
        self.warn(f"Cannot update {self.journal.path}: {disk.reason(error)}. It will catch up later.")

    def sheet(self, table: Table[Any]) -> list[Section]:
        return with_cast(self.game.sheet(table.state, table.cast, self.say), table.cast, self.say)

    def picture(self, table: Table[Any]) -> Picture | None:
        picture = self.game.picture(table.state, table.cast, self.say)
        # A campaign from before there were worlds keeps its map, whatever its packs now say.
        has_world = "era" in self.history.header.settings or self.history.limits.world
        return (
            structs.replace(picture, world=table.world)
            if has_world and isinstance(picture, CityMap)
            else picture
        )

    def refresh(self, table: Table[Any]) -> None:
        """Brings the sheet and the map up to date."""
        try:
            self.writer.refresh(self.name, self.sheet(table), self.picture(table))
        except OSError as error:
            self.warn(f"Cannot update the sheet and map in {self.folder}: {disk.reason(error)}.")

    def tidy(self) -> None:
        """Catches the files up if it can, for commands that only read."""
        try:
            with suppress(SoloError), self.held():
                self.refresh(self.standing())
                self.catch_up()
        except Unsure:
            self.warn(
                f"I cannot tell which scenes {self.journal.path} holds. solo play will ask you about it."
            )

    def text(self) -> str:
        """The journal as the player has edited it, markers and all, then the open scene."""
        opening = ""
        if not self.history.outcome and self.history.facts(self.history.open_scene):
            page = self.standing().page
            beats = [beat for each in page.with_own_scenes for beat in each.beats]
            has_story = page.kind and any(beat.kind not in ("scene", "tell", "rule") for beat in beats)
            opening = self.writer.scene(page) if has_story else ""
        return self.journal.text(*self.blocks(), opening)


def _blocks_of(commits: Sequence[Commit], earlier: Mapping[str, Sequence[str]]) -> list[Block]:
    return [Block(each.block, each.markdown, each.title, earlier.get(each.block, ())) for each in commits]
