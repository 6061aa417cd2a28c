"""A game with stacked decks, stopped before its first turn."""

from functools import cache

from solo.engine.settings import complete_settings
from solo.games import GAMES
from solo.games.crisis.game import GAME
from solo.games.crisis.rules.piles import every_card
from solo.games.crisis.rules.position import ALONE
from solo.packs.stack import load_library
from solo.session.autoplay import Playthrough
from solo.words.library import Row
from tests.support import Bot, first_choice


@cache
def library():
    return load_library(GAMES, "crisis").library


def card(name, tags=(), **fields):
    return Row(f"The hook of {name}.", tags=tags, fields={"name": name, **fields})


def threats(count=8, rating=20, **fields):
    return [card(f"Threat {number}", rating=str(rating), **fields) for number in range(count)]


def playthrough(seed=1, decks=None, legacy=(), is_quiet=False, **settings):
    tables = {**library(), **{f"crisis.{name}": rows for name, rows in (decks or {}).items()}}
    return Playthrough(GAME, complete_settings(GAME, settings), tables, seed, is_quiet, legacy)


class Rig:
    """A Paragon (V1-2, G1-3, M1-3, W1-2) against plain Threats, with no Drama unless some is given."""

    def __init__(self, hand="V1 G1 M1 W1", *, foes=None, drama=(), adversity=None, **settings):
        adversities = [card("Secret Identity", **adversity)] if adversity else []
        decks = {"threats": foes or threats(), "drama": list(drama), "adversities": adversities}
        self.game = playthrough(decks=decks, archetype="paragon", dice="own", **settings)
        self.game.play_scene(Bot())
        self.state, self.cast = self.game.state, self.game.cast
        self.give(hand)

    def give(self, hand, left=None):
        """Sets the hand, and how many of the other cards are still in the deck."""
        state = self.state
        out = [*hand.split(), *state.in_play, *state.history]
        rest = sorted((each for each in every_card(state) if each not in out), reverse=True)
        left = len(rest) if left is None else left
        state.hand, state.deck, state.discard = hand.split(), rest[:left], rest[left:]

    def play(self, face=1, **answers):
        """One scene, with the whole hand and every die on `face`. Answers go by key, less `crisis.`."""

        def answer(question):
            name = question.key.partition("#")[0].removeprefix("crisis.").replace(".", "_")
            if name in answers:
                return answers[name]
            if question.kind == "dice":
                return str(face) * question.count
            if name == "support":
                return max((value for value, _ in question.choices if value != ALONE), key=len)
            return first_choice(question)

        self.bot = Bot(answer)
        self.page = self.game.play_scene(self.bot)
        return self

    def asked(self, key):
        return [each for each in self.bot.questions if each.key.partition("#")[0] == f"crisis.{key}"]

    @property
    def roll(self):
        return self.bot.shown("roll")[0].data

    @property
    def dice(self):
        return {kind: len(dice) for kind, dice in self.roll["by_type"].items()}

    @property
    def levels(self):
        return sorted(threat.level for threat in self.state.track)

    @property
    def told(self):
        return " ".join(beat.text for beat in self.page.beats)
