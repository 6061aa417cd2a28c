"""`solo new`, `solo play` and `solo demo`."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from solo.cli import asking
from solo.cli.common import (
    FromOption,
    GameArgument,
    JournalsOption,
    JsonOption,
    NameArgument,
    PacksOption,
    PlainOption,
    SeedOption,
    SettingsOption,
    config,
    folders_at,
    is_plain,
    open_campaign,
    warn,
)
from solo.cli.config import check_topics
from solo.errors import Unsaved

if TYPE_CHECKING:
    from solo.campaign.campaign import Campaign
    from solo.engine.questions import Seat

NewName = Annotated[str | None, typer.Argument(metavar="NAME", help="The story's title, for now.")]


def new(
    game: GameArgument = None,
    name: NewName = None,
    seed: SeedOption = None,
    settings: SettingsOption = None,
    packs: PacksOption = None,
    follows: FromOption = None,
    byline: Annotated[str, typer.Option(metavar="TEXT", help="A line under the title: your name, say.")] = "",
    plain: PlainOption = False,
    as_json: JsonOption = False,
    journals: JournalsOption = None,
) -> None:
    """Start a campaign, and play."""
    campaign = _create(game, name, seed, settings, packs, follows, journals, plain, byline=byline)
    _sit(campaign, plain, as_json)


def play(
    name: NameArgument = None,
    packs: PacksOption = None,
    plain: PlainOption = False,
    as_json: JsonOption = False,
    journals: JournalsOption = None,
) -> None:
    """Carry on from the open question."""
    from solo.campaign.forks import part_conflict_copies

    folders = folders_at(journals)
    folder = folders.find(name)
    for news in part_conflict_copies(folders, folder):
        warn(news)
    campaign = open_campaign(folder.name, journals)
    for pack in packs or ():
        with campaign.held():
            campaign.add_pack(pack)
    _sit(campaign, plain, as_json)


def demo(
    game: GameArgument = None,
    name: NewName = None,
    seed: SeedOption = None,
    settings: SettingsOption = None,
    packs: PacksOption = None,
    follows: FromOption = None,
    journals: JournalsOption = None,
) -> None:
    """Have a whole game play itself from the packs, and write its journal."""
    from solo.session.autoplay import auto_seat
    from solo.session.evening import Evening

    campaign = _create(game, name, seed, settings, packs, follows, journals, False, is_generated=True)
    evening = Evening(campaign, is_watched=False)
    evening.run(
        auto_seat(
            campaign.game,
            "",
            campaign.history.header.seed,
            lambda: (evening.aids.table.state, evening.aids.table.cast),
        )
    )
    print(campaign.journal.path)


def _create(
    game_id: str | None,
    name: str | None,
    seed: int | None,
    pairs: list[str] | None,
    packs: list[str] | None,
    follows: str | None,
    journals: Path | None,
    plain: bool,
    *,
    byline: str = "",
    is_generated: bool = False,
) -> "Campaign":
    from solo.campaign.campaign import Campaign
    from solo.engine.settings import complete_settings, split_settings
    from solo.games.finding import find_game
    from solo.story.topics import parse_topics
    from solo.words.library import Limits
    from solo.words.wording import sayer

    folders, defaults = folders_at(journals), config()
    playable = find_game(game_id if game_id is not None else ask_game(plain), warn)
    game = playable.game
    chosen = split_settings(pairs or ())
    earlier = open_campaign(follows, journals) if follows is not None else None
    chosen = (earlier.world_settings() if earlier else {}) | chosen
    if not is_generated:
        chosen = defaults.settings_for(game) | chosen
    settings = complete_settings(game, chosen)
    if is_generated:
        from solo.session.autoplay import refuse_unplayable

        refuse_unplayable(playable, settings)
    if name is None:
        asking.require_terminal("NAME")
        title = sayer(playable.stack().library)(f"{game.prefix}.title").rstrip(".")
        name = asking.line(
            "What shall we call this story? You can rename it later.", folders.free_name(title), plain
        )
    inherited = earlier.history.limits if earlier else Limits()
    limits = Limits(
        parse_topics(" ".join([*defaults.lines, *inherited.lines])),
        parse_topics(" ".join([*defaults.veils, *inherited.veils])),
        inherited.struck,
    )
    check_topics(defaults, playable, packs or [])
    return Campaign.create(
        folders,
        playable,
        name,
        seed=seed,
        settings=chosen,
        packs=[*defaults.packs, *(earlier.packs_at_hand() if earlier else ()), *(packs or ())],
        limits=limits,
        follows=earlier,
        byline=byline or defaults.byline,
        is_generated=is_generated,
        warn=warn,
    )


def ask_game(plain: bool = False) -> str:
    from solo.engine.questions import Choice
    from solo.games.finding import every_game

    asking.require_terminal("GAME")
    games = [Choice(each.id, ": ".join(filter(None, [each.title, each.blurb]))) for each in every_game()]
    return asking.pick("Which game?", games, plain)


def _sit(campaign: "Campaign", plain: bool, as_json: bool) -> None:
    from solo.engine.page import Beat
    from solo.engine.questions import Quit
    from solo.seats.jsonl import JsonSeat
    from solo.session.evening import Evening

    evening = Evening(campaign)
    seat: Seat
    if as_json:
        seat = JsonSeat(sys.stdin.buffer, sys.stdout.buffer, evening.aids)
    elif plain or is_plain():
        from solo.seats.plain import PlainSeat

        seat = PlainSeat(evening.aids)
    else:
        from solo.seats.terminal.seat import TerminalSeat

        seat = TerminalSeat(evening.aids)
    try:
        evening.run(seat)
        farewell = "play.ended"
    except (Quit, KeyboardInterrupt):
        farewell = "play.left"
    if (drafts := evening.aids.drafts).unsaved:
        raise Unsaved(
            "\n\n".join([campaign.say("play.left.unsaved", seat_text=drafts.failure), *drafts.unsaved])
        )
    if not isinstance(seat, JsonSeat):
        farewell = "play.left.behind" if campaign.is_behind else farewell
        # The terminal may have hung up.
        with suppress(OSError):
            seat.show(Beat("tell", campaign.say(farewell, typed=_shortest(campaign.journal.path))))
            if command := os.environ.get("_SOLO_RUN_AS"):
                seat.show(Beat("tell", campaign.say("play.run_as", typed=command)))
    elif outcome := campaign.history.outcome:
        table = campaign.standing()
        seat.send("end", outcome=outcome, state=campaign.game.view(table.state, table.cast))


def _shortest(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
