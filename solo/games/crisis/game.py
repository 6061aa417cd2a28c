"""The game, as the engine meets it."""

from collections.abc import Mapping

from solo.engine.game import ORIGIN, Colours, Game, Setting
from solo.engine.settings import DICE
from solo.games.crisis import views
from solo.games.crisis.migrations import MIGRATIONS
from solo.games.crisis.players import POLICIES, measure
from solo.games.crisis.rules.cards import ARCHETYPES
from solo.games.crisis.rules.decks import RECORDS
from solo.games.crisis.scenes.ending import NEXT_VOLUME, epilogue, reboot
from solo.games.crisis.scenes.origin import origin
from solo.games.crisis.scenes.turn import turn
from solo.games.crisis.state import State, begin


def why_endless(settings: Mapping[str, str]) -> str:
    return "Give turns or reboots a number." if settings["turns"] == settings["reboots"] == "0" else ""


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
    view=views.view,
    slots=views.slots,
    sheet=views.sheet,
    picture=views.picture,
    policies=POLICIES,
    measure=measure,
    uncounted=(ORIGIN, "reboot", "epilogue"),
    records=RECORDS,
    aliases={"civilian": "self", "saved": "last_saved", "lost": "last_lost"},
    box=("decks",),
    added=(NEXT_VOLUME,),
    migrations=MIGRATIONS,
    lacks={"cards": "crisis keeps its cards in the program, because the Director's hand is secret."},
    why_endless=why_endless,
    colours=Colours("#5b2a86", "#d0b0f5"),
)
