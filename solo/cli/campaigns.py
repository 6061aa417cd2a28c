"""Looking after campaigns: `solo list`, `status`, `undo` and `rename`."""

import json
import time
from typing import Annotated, Any

import typer

from solo.cli import asking
from solo.cli.common import (
    JournalsOption,
    JsonOption,
    NameArgument,
    folders_at,
    open_campaign,
    sheet_text,
)
from solo.errors import SoloError
from solo.text import counted, one_line, printable

_MOST_DOUBTS = 20


def list_campaigns(as_json: JsonOption = False, journals: JournalsOption = None) -> None:
    """List the campaigns, the last played first."""
    from solo.store.folders import name_of
    from solo.store.history import History
    from solo.store.log import Log

    folders = folders_at(journals)
    rows: list[dict[str, Any]] = []
    for folder in folders.campaigns():
        log = Log(folder)
        played = time.strftime("%Y-%m-%d %H:%M", time.localtime(log.path.stat().st_mtime))
        row: dict[str, Any] = {"name": name_of(folder), "folder": str(folder), "played": played}
        try:
            history = History(log)
            row |= {
                "game": history.header.game,
                "scenes": history.open_scene - 1,
                "outcome": history.outcome or None,
            }
        except (SoloError, OSError) as error:
            row["error"] = str(error)
        rows.append(row)
    if as_json:
        print(json.dumps(rows, ensure_ascii=False))
        return
    if not rows:
        print(f"There are no campaigns in {folders.path} yet. Start one with: solo new")
    for row in rows:
        progress = row.get("error") or (
            f"{row['game']}, finished in {counted(row['scenes'], 'scene')}"
            if row["outcome"]
            else f"{row['game']}, at scene {row['scenes'] + 1}"
        )
        print(one_line(f"{row['name']}: {progress}, last played {row['played']}"))


def status(name: NameArgument = None, as_json: JsonOption = False, journals: JournalsOption = None) -> None:
    """Show how a campaign stands."""
    campaign = open_campaign(name, journals)
    table, game, say = campaign.standing(), campaign.game, campaign.say
    if as_json:
        print(json.dumps(game.view(table.state, table.cast), ensure_ascii=False))
        return
    from solo.engine.sheet import section_beats
    from solo.words.wording import OPTIONAL

    outcome = campaign.history.outcome
    ended = say(f"{game.prefix}.outcome.{outcome}", OPTIONAL) or say("game.outcome")
    progress = ended if outcome else f"Scene {table.page.number}"
    heading = [f"{campaign.name} ({say(f'{game.prefix}.title')})", progress, str(campaign.journal.path)]
    sheet = sheet_text(section_beats(campaign.sheet(table), say))
    print(printable("\n".join(heading) + f"\n\n{sheet}".rstrip()))


def undo(name: NameArgument = None, journals: JournalsOption = None) -> None:
    """Take back the last decision. The dice and cards will fall as they did."""
    campaign = open_campaign(name, journals)
    with campaign.held():
        undone = campaign.undo()
    if undone is None:
        raise SoloError(f"There is nothing to take back in '{campaign.name}'.")
    campaign.tidy()
    print(one_line(f"Took back the answer to: {undone.text}"))
    if undone.kind in ("text", "name") and undone.value:
        print("Your words will be offered again when you play.")
    elif undone.kind == "card":
        print(campaign.putting_back(undone.value))


def rename(
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[CAMPAIGN] OLD NEW", help="OLD is a person, a place or a campaign."),
    ] = None,
    journal: Annotated[
        bool | None,
        typer.Option("--journal/--no-journal", help="Change it in the journal too. Default: ask."),
    ] = None,
    everywhere: Annotated[
        bool, typer.Option("--everywhere", help="In the journal, even where it may not be that name.")
    ] = False,
    journals: JournalsOption = None,
) -> None:
    """Give a person, a place or a campaign another name from here on."""
    from solo.campaign import renaming

    names = list(names or ())
    if len(names) > 3:
        raise typer.BadParameter(
            "put quotes around a name with spaces in it.", param_hint="[CAMPAIGN] OLD NEW"
        )
    for question in ("Which person, place or campaign?", "What is the new name?")[len(names) :]:
        asking.require_terminal("OLD NEW")
        names.append(asking.line(question))
    *which, old, new = names
    folders = folders_at(journals)
    is_campaign = not which and folders.has(old)
    campaign = open_campaign(which[0] if which else old if is_campaign else None, journals)
    campaign.tidy()
    if is_campaign or (old == campaign.name and not renaming.has_name(campaign, old)):
        is_there = renaming.retitled(text := campaign.journal.read(), old, new) != text
        in_journal = is_there and _is_wanted(journal, "Change it in the journal too?")
        renaming.rename_campaign(campaign, folders, new, in_journal).tidy()
        print(one_line(f"{old} is now {new}."))
        if is_there:
            print(
                "The journal is changed too."
                if in_journal
                else "The journal keeps the old name. Its title can be edited by hand."
            )
        return
    change = renaming.Renaming(campaign, old, new)
    certain, doubtful = change.places(is_certain=True), change.places(is_certain=False)
    in_journal = bool(certain or doubtful) and _is_wanted(
        everywhere or journal, "Change it in the journal too?"
    )
    if in_journal and doubtful and not everywhere:
        listed = [f"  …{one_line(place)}…" for place in doubtful[:_MOST_DOUBTS]]
        more = [f"  and {len(doubtful) - len(listed):,} more"] * (len(doubtful) > len(listed))
        print("These may not be that name:", *listed, *more, sep="\n")
        everywhere = journal is None and asking.confirm("Change these too?")
    backup = change.carry_out(in_journal, everywhere)
    campaign.tidy()
    print(one_line(f"{old} is now {new}."))
    if backup:
        print(f"The journal is changed too. As it was, it is {backup}.")
    if in_journal and doubtful and not everywhere:
        print("The doubtful places are as they were. Repeat this with --everywhere to change them too.")
    elif (certain or doubtful) and not in_journal:
        print("The journal keeps the old name. Repeat this with --journal to change that.")


def _is_wanted(flag: bool | None, question: str) -> bool:
    return asking.confirm(question) if flag is None else flag
