"""Plays the games, and watches which story slots each table and wording is given."""

from collections import defaultdict
from random import Random
from unittest.mock import patch

from solo.engine.settings import complete_settings, settings_of
from solo.games import GAMES
from solo.packs.reach import Filled
from solo.packs.stack import load_library
from solo.session.autoplay import Playthrough
from solo.story.recall import RECALL_SLOTS
from solo.words.wording import Wording, sayer
from tests.support import Bot, whim

# A game whose settings let it run on is left here.
MOST_SCENES = 80


class Watcher:
    """A slot counts if it is there at all, even empty, or if a scene of that kind ever mentions it."""

    def __init__(self, game):
        self.game, self.library = game, load_library(GAMES, game.id).library
        self.names = {id(rows): name for name, rows in self.library.items() if name not in game.records}
        self.slots, self.kinds, self.mentions = defaultdict(set), defaultdict(set), defaultdict(set)
        self.numbers, self.in_scene = set(), set()
        self.is_prose = False

    def see(self, rows, slots):
        self.numbers |= {name for name, value in slots.items() if isinstance(value, int)}
        if name := self.names.get(id(rows)):
            self.slots[name] |= {*slots, *(RECALL_SLOTS if self.is_prose or "threads" in slots else ())}
            if "hero" in slots:
                self.in_scene.add(name)

    def play(self, seed, legacy=()):
        """Returns what a sequel inherits."""
        random, game, roll = Random(seed), self.game, Wording._roll
        chosen = {
            name: random.choice(each.choices) for name, each in settings_of(game).items() if each.choices
        }
        settings = complete_settings(game, chosen | {"cards": "auto"})
        playthrough = Playthrough(game, settings, self.library, seed, legacy=legacy)
        player = playthrough.auto_seat().ask if seed % 2 and settings.get("dice") != "own" else whim(seed)

        def answer(question):
            self.is_prose = question.kind == "text"
            question.inspire()
            self.is_prose = False
            return player(question)

        def watched(wording, rows, depth):
            # The table's own slots are left out of rows that name none, to save time.
            self.see(rows, {**table.story(), **wording.slots} if is_narrated(wording) else wording.slots)
            return roll(wording, rows, depth)

        def is_narrated(wording):
            return wording.limits is table.limits

        with patch.object(Wording, "_roll", watched):
            while isinstance(playthrough.next, str) and len(playthrough.pages) < MOST_SCENES:
                table, self.in_scene = playthrough.table(Bot(answer)), set()
                playthrough.next = game.scenes[playthrough.next](table)
                playthrough.pages.append(table.page)
                self.mentions[table.page.kind] |= set(table.mentioned)
                for name in self.in_scene:
                    self.kinds[name].add(table.page.kind)
            game.sheet(playthrough.state, playthrough.cast, sayer(self.library))
        return table.hand_on()

    def filled(self):
        ids = defaultdict(list)
        for name, slots in sorted(self.slots.items()):
            ids[" ".join(sorted(slots.union(*(self.mentions[kind] for kind in self.kinds[name]))))].append(
                name
            )
        return Filled(
            " ".join(sorted(self.numbers)), {slots: " ".join(names) for slots, names in ids.items()}
        )


def watch(seeds):
    """Each game once for each seed. Half follow on from another, as sequels."""
    watchers, legacy = [Watcher(game) for game in GAMES.values()], ()
    for seed in seeds:
        random = Random(seed)
        for watcher in random.sample(watchers, len(watchers)):
            legacy = watcher.play(seed, legacy if random.random() < 0.5 else ())
    return {watcher.game.id: watcher.filled() for watcher in watchers}
