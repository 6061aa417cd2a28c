"""`solo new`, `solo play` and `solo demo`."""

import os
import sys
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
    is_plain,
    open_campaign,
    shelf_at,
    warn,
)
from solo.config import check_topics
from solo.errors import SoloError
from solo.games import GAME_IDS, load_game

if TYPE_CHECKING:
    from solo.campaign import Campaign
    from solo.engine.questions import Seat

NewName = Annotated[str | None, typer.Argument(metavar="NAME", help="What to call the campaign.")]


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
    from solo.store.forks import part_conflict_copies

    shelf = shelf_at(journals)
    folder = shelf.find(name)
    for news in part_conflict_copies(shelf, folder):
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
    from solo.autoplay import auto_seat
    from solo.play import Play

    campaign = _create(game, name, seed, settings, packs, follows, journals, False, is_generated=True)
    evening = Play(campaign, is_watched=False)
    desk = evening.desk
    evening.run(
        auto_seat(
            campaign.game, "", campaign.history.header.seed, lambda: (desk.table.state, desk.table.cast)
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
    from solo.campaign import Campaign
    from solo.engine.library import Limits
    from solo.engine.safety import parse_topics
    from solo.engine.settings import settle, split_settings
    from solo.engine.wording import sayer
    from solo.packs.stack import load_library

    shelf, defaults = shelf_at(journals), config()
    game = load_game(game_id if game_id is not None else ask_game(plain))
    chosen = split_settings(pairs or ())
    if not is_generated:
        chosen = defaults.settings_for(game) | chosen
    elif chosen.get("cards") == "own":
        raise SoloError("A game that plays itself has no real deck. Leave out cards=own.")
    elif chosen.get("turns", "").strip() == "0" and "reboots" not in chosen:
        raise SoloError("A game that plays itself needs an end. Give turns or reboots a number.")
    settle(game, chosen)
    earlier = open_campaign(follows, journals) if follows is not None else None
    if name is None:
        asking.require_terminal("NAME")
        title = sayer(load_library(game.id).library)(f"{game.id}.title").rstrip(".")
        name = asking.line(
            "What shall we call this story? You can rename it later.", shelf.free_name(title), plain
        )
    inherited = earlier.history.limits if earlier else Limits()
    limits = Limits(
        parse_topics(" ".join([*defaults.lines, *inherited.lines])),
        parse_topics(" ".join([*defaults.veils, *inherited.veils])),
        inherited.struck,
    )
    check_topics(defaults, game.id, packs or [])
    return Campaign.create(
        shelf,
        game.id,
        name,
        seed=seed,
        settings=chosen,
        packs=[*defaults.packs, *(packs or ())],
        limits=limits,
        follows=earlier,
        byline=byline or defaults.byline,
        is_generated=is_generated,
        warn=warn,
    )


def ask_game(plain: bool = False) -> str:
    from solo.engine.questions import Choice
    from solo.engine.wording import sayer
    from solo.packs.stack import load_library

    asking.require_terminal("GAME")
    say = sayer(load_library(None).library)
    games = [Choice(game, f"{say(f'{game}.title')}: {say(f'{game}.blurb')}") for game in GAME_IDS]
    return asking.pick("Which game?", games, plain)


def _sit(campaign: "Campaign", plain: bool, as_json: bool) -> None:
    from solo.engine.page import Beat
    from solo.engine.questions import Quit
    from solo.play import Play
    from solo.seats.jsonl import JsonSeat

    evening = Play(campaign)
    seat: Seat
    if as_json:
        seat = JsonSeat(sys.stdin.buffer, sys.stdout.buffer)
    elif plain or is_plain():
        from solo.seats.plain import PlainSeat

        seat = PlainSeat(evening.desk)
    else:
        from solo.seats.terminal.seat import TerminalSeat

        seat = TerminalSeat(evening.desk)
    try:
        evening.run(seat)
        farewell = "play.ended"
    except (Quit, KeyboardInterrupt):
        farewell = "play.left"
    if not isinstance(seat, JsonSeat):
        seat.show(Beat("tell", campaign.say(farewell, typed=_shortest(campaign.journal.path))))
        if command := os.environ.get("_SOLO_RUN_AS"):
            seat.show(Beat("tell", campaign.say("play.run_as", typed=command)))
    elif outcome := campaign.history.outcome:
        table = campaign.standing()
        seat.send("end", outcome=outcome, state=campaign.game.view(table.state, table.cast))


def _shortest(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
