"""With Great Power..., as the engine sees it."""

from collections.abc import Callable
from random import Random
from statistics import fmean

from solo.engine.game import Colours, Game, Setting
from solo.engine.questions import Question
from solo.games.power import aspect_slots, views
from solo.games.power.gm.temper import TEMPERS
from solo.games.power.migrations import ADDED, MIGRATIONS
from solo.games.power.players import HEROES, Player
from solo.games.power.records import RECORDS
from solo.games.power.rules.aspects import HERO
from solo.games.power.rules.moves import legal_moves
from solo.games.power.rules.play import SPACES_A_PAGE
from solo.games.power.rules.view import view_of
from solo.games.power.scenes.conflict import conflict
from solo.games.power.scenes.enrichment import enrichment
from solo.games.power.scenes.epilogue import epilogue
from solo.games.power.scenes.menus import MOVE, toward
from solo.games.power.scenes.origin import origin
from solo.games.power.scenes.pencils import REWRITE
from solo.games.power.scenes.series import hand_on
from solo.games.power.state import State, begin
from solo.story.cast import Cast


def _seated(hero: Player) -> Callable[[Question, State, Cast, Random], str]:
    def answer(question: Question, state: State, _: Cast, random: Random) -> str:
        offered = [choice.value for choice in question.choices]
        # His own hero comes first only in a sequel, and then he keeps them.
        if question.key.startswith("power.origin.who") and offered[0].isdecimal():
            return random.choice([value for value in offered if value.isdecimal()] or offered)
        if not question.key.startswith(MOVE):
            return offered[0]
        view, before = view_of(state.board, HERO), random.getstate()
        move = hero(view, legal_moves(view), random)
        if move.code not in offered:
            # A long list is asked in two steps, and he must think the same at the second.
            random.setstate(before)
        return toward(move, offered)

    return answer


def _measure(state: State, cast: Cast) -> dict[str, float]:
    def share(what: str) -> float:
        return fmean(deed.detail == "won" for deed in cast.done(what))

    return {
        "villain_wins_own_stakes": share("gm_enrichment"),
        "hero_wins_own_stakes": share("hero_enrichment"),
        "hero_wins_pages": share("page"),
        "pages": state.fights,
    }


GAME = Game(
    id="power",
    state_type=State,
    settings=(
        Setting("pace", tuple(SPACES_A_PAGE)),
        Setting("gm", TEMPERS),
        Setting("aspects", ("4", "3", "5", "6")),
    ),
    begin=begin,
    scenes={"origin": origin, "enrichment": enrichment, "conflict": conflict, "epilogue": epilogue},
    view=views.view,
    slots=aspect_slots.slots,
    sheet=views.sheet,
    picture=views.picture,
    policies={name: _seated(hero) for name, hero in HEROES.items()},
    measure=_measure,
    uncounted=("origin", "epilogue"),
    records=RECORDS,
    # A rewritten line may be rewritten again, or be the GM's own with a word changed.
    secrets=("power.pencil.words", REWRITE),
    added=ADDED,
    hand_on=hand_on,
    migrations=MIGRATIONS,
    lacks={
        "dice": "power rolls no dice.",
        "cards": "power keeps its cards in the program, because its opponent's hand is secret.",
    },
    colours=Colours("#1d4f9c", "#9cc2ff"),
)
