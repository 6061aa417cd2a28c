"""The rule sets with blank prompts, and the figures that each should give."""

from typing import NamedTuple

from solo.engine.settings import complete_settings
from solo.games.finding import find_game
from solo.session.autoplay import Playthrough

BLANK_DECK = "tables: {prompts: [{card: red, text: A}, {card: black, text: B}]}"
TWENTY = f"rules: second-guess\ntables: {{prompts: {[f'P{number}' for number in range(20)]}}}"


def pulling(dice):
    day = "{day: {until: no, steps: [pull, write game.day]}}"
    return f"rules: {{set: wretched, counters: {{tower: {{start: {dice}}}}}, phases: {day}}}\n{BLANK_DECK}"


class Case(NamedTuple):
    game: str
    counted: str
    pack: str
    figure: str
    mean: float
    settings: tuple = ()


OFF = (("tower", "off"),)
CASES = [
    Case(
        "`wretched`, with no tower or help",
        "Cards",
        f"rules: wretched\n{BLANK_DECK}",
        "prompts_drawn",
        42.4,
        OFF,
    ),
    Case("The same", "Days", f"rules: wretched\n{BLANK_DECK}", "day_scenes", 12.6, OFF),
    Case("A tower of 100 dice", "Pulls", pulling(100), "pull_checks", 29.0),
    Case("Of 30", "Pulls", pulling(30), "pull_checks", 22.4),
    Case("Of 12", "Pulls", pulling(12), "pull_checks", 17.5),
    Case("`second-guess`, with no effects", "Prompts", TWENTY, "entry_scenes", 13.4),
]


def sample(folder, case, games):
    (path := folder / "odds.yaml").write_text(case.pack, encoding="utf-8")
    playable = find_game(str(path))
    game, library = playable.game, playable.stack().library
    settings, figures = complete_settings(game, dict(case.settings)), []
    for seed in range(games):
        played = Playthrough(game, settings, library, seed, is_quiet=True)
        played.play(played.auto_seat())
        figures.append(game.measure(played.state, played.cast)[case.figure])
    return figures
