"""Games that play themselves, by the same scenes as a player's: the choices of `demo`, and `simulate`."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean, median
from typing import Any, Generic

from solo.engine.chance import Chance
from solo.engine.game import ORIGIN, End, Game, S
from solo.engine.page import Page
from solo.engine.questions import Seat
from solo.engine.replay import Replay
from solo.engine.table import Table
from solo.errors import SoloError, did_you_mean
from solo.games.finding import Playable
from solo.session.auto_seat import AutoSeat
from solo.story.cast import Cast, Entry
from solo.words.library import Library

MAX_SCENES = 20_000


@dataclass
class Playthrough(Generic[S]):
    """A game held in memory, which leaves no files."""

    game: Game[S]
    settings: Mapping[str, str]
    library: Library
    seed: int
    is_quiet: bool = False
    legacy: Sequence[Entry] = ()

    def __post_init__(self) -> None:
        self.state = self.game.begin(self.settings)
        self.cast = Cast(legacy=self.legacy)
        self.pages: list[Page] = []
        self.next: str | End = ORIGIN
        self._used: Counter[str] = Counter()

    def auto_seat(self, policy: str = "") -> AutoSeat:
        return auto_seat(self.game, policy, self.seed, lambda: (self.state, self.cast))

    def play_scene(self, seat: Seat) -> Page:
        assert isinstance(self.next, str)
        table = self.table(seat)
        self.next = self.game.scenes[self.next](table)
        self.pages.append(table.page)
        return table.page

    def table(self, seat: Seat) -> Table[S]:
        page = Page(len(self.pages) + 1)
        self.cast.scene = page.number
        return Table(
            self.game,
            self.state,
            self.cast,
            self.settings,
            self.library,
            Chance(self.seed, page.number),
            Replay(page, seat, self.cast, used=self._used),
            is_quiet=self.is_quiet,
        )

    def play(self, seat: Seat) -> str:
        """To the end. Returns the outcome."""
        while isinstance(self.next, str):
            if len(self.pages) == MAX_SCENES:
                raise SoloError(f"With these settings a game had not ended after {MAX_SCENES:,} scenes.")
            self.play_scene(seat)
        return self.next.outcome


def refuse_unplayable(playable: Playable, settings: Mapping[str, str]) -> None:
    game = playable.game
    if settings.get("cards") == "own":
        raise SoloError("A game that plays itself has no real deck. Leave out cards=own.")
    if cure := game.why_endless(settings):
        raise SoloError(f"A game that plays itself needs an end. {cure}")
    if game.is_from_pack:
        # A runaway is stopped here, before anything is written.
        simulate(game, settings, playable.stack().library, [0])


def auto_seat(game: Game[S], policy: str, seed: int, story: Callable[[], tuple[S, Cast]]) -> AutoSeat:
    name = policy.casefold() or next(iter(game.policies))
    if name not in game.policies:
        raise SoloError(
            f"{game.id} has no player called '{policy}'.{did_you_mean(policy, game.policies)} "
            f"It has {', '.join(game.policies)}."
        )
    random = Random(f"{seed}/player")
    return AutoSeat(lambda question: game.policies[name](question, *story(), random), random)


def simulate(
    game: Game[Any], settings: Mapping[str, str], library: Library, seeds: Sequence[int], policy: str = ""
) -> dict[str, Any]:
    outcomes: Counter[str] = Counter()
    lengths = []
    figures: dict[str, list[float]] = {}
    for seed in seeds:
        playthrough = Playthrough(game, settings, library, seed, is_quiet=True)
        outcomes[playthrough.play(playthrough.auto_seat(policy))] += 1
        lengths.append(sum(page.kind not in game.uncounted for page in playthrough.pages))
        for name, figure in game.measure(playthrough.state, playthrough.cast).items():
            figures.setdefault(name, []).append(figure)
    lengths.sort()
    return {
        "games": len(seeds),
        "outcomes": dict(outcomes.most_common()),
        "scenes": {
            "p5": lengths[len(lengths) // 20],
            "median": median(lengths),
            "p95": lengths[len(lengths) * 19 // 20],
            "max": lengths[-1],
        },
        "means": {name: round(fmean(values), 3) for name, values in figures.items()},
    }
