"""The game, as the engine meets it."""

from collections.abc import Mapping

from solo.engine.cast import Cast
from solo.engine.game import ORIGIN, Game, Setting
from solo.engine.settings import DICE
from solo.games.crisis import sheet
from solo.games.crisis.advice import POLICIES
from solo.games.crisis.cards import ARCHETYPES
from solo.games.crisis.decks import RECORDS
from solo.games.crisis.scenes.ending import epilogue, reboot
from solo.games.crisis.scenes.origin import origin
from solo.games.crisis.scenes.turn import turn
from solo.games.crisis.state import State


def begin(settings: Mapping[str, str]) -> State:
    return State(last_turn=int(settings["turns"]), last_reboot=int(settings["reboots"]))


def measure(state: State, cast: Cast) -> dict[str, float]:
    return {
        "fights_won": state.wins / state.turn,
        "games_with_reboot": float(state.reboots > 0),
        "reboots": state.reboots,
        "counters": state.counters,
    }


GAME = Game(
    id="crisis",
    state_type=State,
    settings=(
        Setting("turns", most=10_000, default="12"),
        Setting("reboots", most=100, default="0"),
        Setting("archetype", ("ask", *ARCHETYPES, "custom")),
        DICE,
    ),
    begin=begin,
    scenes={ORIGIN: origin, "turn": turn, "reboot": reboot, "epilogue": epilogue},
    view=sheet.view,
    slots=sheet.slots,
    sheet=sheet.sheet,
    picture=sheet.picture,
    policies=POLICIES,
    measure=measure,
    uncounted=(ORIGIN, "reboot", "epilogue"),
    records=RECORDS,
)
