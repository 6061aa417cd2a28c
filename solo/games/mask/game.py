from solo.engine.game import Game, Setting
from solo.engine.settings import CARDS, DICE
from solo.games.mask import players, views
from solo.games.mask.rules.deck import LENGTHS
from solo.games.mask.scenes import finale
from solo.games.mask.scenes.day import day
from solo.games.mask.scenes.origin import origin
from solo.games.mask.state import State, begin, hand_on

GAME = Game(
    id="mask",
    state_type=State,
    settings=(
        Setting("length", tuple(LENGTHS)),
        Setting("ones", ("loss", "mess")),
        Setting("losing"),
        Setting("injuries", ("dice", "story")),
        Setting("failure", ("on", "off")),
        Setting("mastermind", ("off", "on")),
        DICE,
        CARDS,
        Setting("hero_player"),
        Setting("city_player"),
        Setting("villain_player"),
    ),
    begin=begin,
    scenes={
        "origin": origin,
        "day": day,
        "downfall": finale.downfall,
        "crisis": finale.crisis,
        "uprising": finale.uprising,
        "epilogue": finale.epilogue,
    },
    view=views.view,
    slots=views.slots,
    sheet=views.sheet,
    picture=views.picture,
    policies={"reference": players.reference, "random": players.at_random},
    measure=players.measure,
    added=("world.kind", "mask.uprising.rise"),
    hand_on=hand_on,
    secrets=("mask.downfall.flaw",),
    uncounted=("origin", "downfall", "crisis", "uprising", "epilogue"),
)
