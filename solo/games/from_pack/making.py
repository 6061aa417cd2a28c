"""Builds the engine's `Game` from a rulebook."""

from collections.abc import Mapping
from functools import partial
from random import Random

from solo.engine.game import ORIGIN, Colours, Game, Setting
from solo.engine.questions import Question
from solo.engine.settings import CARDS, DICE
from solo.games.from_pack import scenes, views
from solo.games.from_pack.state import State, tally_key
from solo.packs.rules.rulebook import Rulebook
from solo.packs.rules.sources import CHOICE
from solo.packs.rules.steps import parse_step
from solo.story.cast import Cast

# Rounds that a game plays by itself where it could go on for ever, and where it would end anyway.
_ROUNDS_OF_ENDLESS, _MOST_ROUNDS = 8, 60


def game_of(book: Rulebook) -> Game[State]:
    rules = book.rules

    def begin(settings: Mapping[str, str]) -> State:
        counters = {name: each.start for name, each in rules.counters.items()}
        return State(next(iter(rules.phases)), counters, {name: settings[name] for name in rules.settings})

    def measure(state: State, _: Cast) -> dict[str, float]:
        names = [
            *(tally_key(name, "scenes") for name, each in rules.phases.items() if each.repeats),
            *(tally_key(name, "drawn") for name, deck in book.decks.items() if deck.way != CHOICE),
            *(tally_key(name, "checks") for name in rules.checks),
        ]
        return {**{name: state.tally.get(name, 0) for name in names}, **state.counters}

    def steady(question: Question, state: State, _: Cast, random: Random) -> str:
        """Goes on for as long as the game has an end of its own, and otherwise chooses by chance."""
        if question.key == scenes.GO_ON:
            steps = map(parse_step, rules.phases[state.phase].steps)
            has_end = rules.endings or any(step.verb in ("end", "go") for step in steps)
            return "yes" if state.round < (_MOST_ROUNDS if has_end else _ROUNDS_OF_ENDLESS) else "no"
        is_the_games = question.key.startswith("game.")
        return (random.choice(question.choices) if is_the_games else question.choices[0]).value

    return Game(
        id=book.id,
        state_type=State,
        settings=(*(Setting(name, tuple(values)) for name, values in rules.settings.items()), DICE, CARDS),
        begin=begin,
        scenes={
            ORIGIN: partial(scenes.origin, book),
            scenes.ROUND: partial(scenes.play_round, book),
            scenes.ENDING: partial(scenes.ending, book),
        },
        view=partial(views.view, book),
        slots=partial(views.slots, book),
        sheet=partial(views.sheet, book),
        picture=lambda *_: None,
        policies={"steady": steady},
        measure=measure,
        uncounted=(ORIGIN, scenes.ENDING),
        colours=Colours("#1f5f6b", "#9fd8e0"),
        box=("visits", "answers", "drawn"),
        is_from_pack=True,
    )
