from solo.engine.game import Game, Setting
from solo.engine.settings import CARDS, DICE
from solo.games.mask import finale, players, standing
from solo.games.mask.deck import LENGTHS
from solo.games.mask.origin import origin
from solo.games.mask.scenes import day
from solo.games.mask.state import State, begin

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
    view=standing.view,
    slots=standing.slots,
    sheet=standing.sheet,
    picture=standing.picture,
    policies={"reference": players.reference, "random": players.at_random},
    measure=players.measure,
    uncounted=("origin", "downfall", "crisis", "uprising", "epilogue"),
)
