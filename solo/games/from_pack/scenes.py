"""The scenes of a game from a pack: each is one round of a phase, until the ending."""

from functools import partial

from solo.engine.game import End
from solo.engine.opening import open_with_care
from solo.engine.page import Beat
from solo.engine.sequel import bring_friends, inherit_city, settle_sequel
from solo.engine.table import Table
from solo.games.from_pack.stage import Runaway, Stage
from solo.games.from_pack.state import State
from solo.games.from_pack.steps import run
from solo.games.from_pack.views import label, members
from solo.packs.rules.rulebook import CAST_SLOTS, Rulebook
from solo.packs.rules.shape import FINISHED, PLAYER
from solo.packs.rules.steps import parse_amount
from solo.story.cast import CLOSE_FRIENDS, FRIENDS, PLACES, Entry
from solo.story.sequels import old_foes
from solo.words.wording import OPTIONAL

ROUND, ENDING = "round", "ending"
GO_ON = "game.go_on"
# Scenes in a row that ask nothing.
MAX_IDLE = 20


def origin(book: Rulebook, table: Table[State]) -> str | End:
    stage = _begin(book, table)
    open_with_care(table)
    settle_sequel(table)
    _inherit(stage)
    return _play(stage)


def play_round(book: Rulebook, table: Table[State]) -> str | End:
    stage = _begin(book, table)
    if readings := stage.readings(table.state.counters):
        table.show(Beat("board", items=tuple(readings)))
    return _play(stage)


def ending(book: Rulebook, table: Table[State]) -> End:
    stage, outcome = Stage(book, table, run), table.state.outcome
    table.begin(ENDING, stage.words_for("scene.ending", outcome))
    _cast_slots(stage)
    stage.narrate(stage.words_for("ending", outcome))
    if stage.has_words(wording := stage.wording_for("last_words", outcome)):
        table.write(wording, key="game.last_words", is_essential=True, ideas=stage.ideas_for(wording))
    return End(outcome)


def _begin(book: Rulebook, table: Table[State]) -> Stage:
    state, phase = table.state, book.rules.phases[table.state.phase]
    state.round += 1
    state.count(state.phase, "scenes")
    number = f" {state.round}" if phase.repeats else ""
    title = table.words(f"game.scene.{state.phase}", OPTIONAL)
    table.begin(state.phase, title or label(table.say, "scene", state.phase) + number)
    return Stage(book, table, run)


def _inherit(stage: Stage) -> None:
    """The hero and city of the story before, unless the game asks for them."""
    table, asked = stage.table, {each.of for each in stage.book.rules.lists.values()}
    if "hero" not in asked and (hero := table.legacy.latest("hero")):
        table.cast.introduce(hero)
    if "city" not in asked and (city := table.legacy.latest("city")):
        inherit_city(table, table.cast.introduce(city))
    bring_friends(table, CLOSE_FRIENDS)


def _cast_slots(stage: Stage) -> None:
    """Who and what the scene's words mean by {person} and its like, and by the name of a list."""
    table, cast = stage.table, stage.table.cast
    if table.is_quiet:
        return

    def rested(roles: tuple[str, ...]) -> list[Entry]:
        seen, entries = cast.last_seen(), [each for each in cast.all(*roles) if each.is_in_play]
        return sorted(entries, key=lambda each: seen.get(each.id, 0))[: (len(entries) + 1) // 2]

    def one_of(slot: str) -> Entry | None:
        people = table.legacy.all(*FRIENDS)
        candidates = {
            "person": rested(FRIENDS),
            "place": rested(PLACES),
            "survivor": [each for each in people if each.status == "saved" and not each.is_away],
            "mourned": [each for each in people if not each.is_alive],
            "foe": old_foes(table.legacy),
        }[slot]
        return table.chance.pick(f"game.slot.{slot}", candidates) if candidates else None

    for slot in CAST_SLOTS:
        if slot in stage.book.slots_named:
            table.mention(**{slot: table.bind(f"game.{slot}", partial(one_of, slot))})
    for name in stage.book.rules.lists:
        if listed := members(stage.state, cast, name):
            table.mention(**{name: table.chance.pick(f"game.slot.{name}", listed)})


def _play(stage: Stage) -> str | End:
    book, state, table = stage.book, stage.state, stage.table
    phase = book.rules.phases[state.phase]
    _cast_slots(stage)
    stage.spend(10)
    if state.round == 1 and phase.times:
        state.rounds = stage.amount(parse_amount(phase.times), "rounds", table.say("game.times.scenes"))
    run(stage, phase.steps)
    if not state.outcome and (stage.going or _is_done(stage)):
        if following := stage.going or book.rules.phase_after(state.phase):
            state.phase, state.round, state.rounds = following, 0, 0
        else:
            state.outcome = FINISHED
    state.idle = 0 if stage.has_asked else state.idle + 1
    if state.idle > MAX_IDLE:
        raise Runaway(book, state, f"{MAX_IDLE} scenes in a row that ask nothing")
    if not state.outcome:
        return ROUND
    has_scene = any(
        stage.has_words(stage.wording_for(kind, state.outcome)) for kind in ("ending", "last_words")
    )
    return ENDING if has_scene else End(state.outcome)


def _is_done(stage: Stage) -> bool:
    state, phase = stage.state, stage.book.rules.phases[stage.state.phase]
    if phase.times and state.round >= state.rounds:
        return True
    if phase.until.lower() == PLAYER:
        if state.round % max(phase.every, 1):
            return False
        stage.has_asked = True
        return stage.table.choose(GO_ON, ["yes", "no"]) == "no"
    return stage.holds(phase.until) if phase.until else not phase.times
