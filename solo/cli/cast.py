"""`solo cast`."""

import json
from typing import Annotated

import typer

from solo.cli.common import JournalsOption, JsonOption, NameArgument, open_campaign, sheet_text
from solo.errors import SoloError
from solo.text import printable


def cast(
    name: NameArgument = None,
    additions: Annotated[
        list[str] | None,
        typer.Option("--add", metavar="TEXT", help='As after /add: "person Joe (he/him), a cabbie".'),
    ] = None,
    changes: Annotated[
        list[str] | None, typer.Option("--change", metavar="TEXT", help='As after /cast: "Joe short J".')
    ] = None,
    as_json: JsonOption = False,
    journals: JournalsOption = None,
) -> None:
    """List a campaign's people, places, things and threads, or change them."""
    from solo.engine.questions import Question, Restart
    from solo.session.aids.catalogue import Aids, Command
    from solo.story.listing import as_data

    campaign = open_campaign(name, journals)
    aids, nothing_asked = Aids(campaign), Question("", "choice", "")
    commands = [
        *(Command("add", text) for text in additions or ()),
        *(Command("cast", text) for text in changes or ()),
    ]
    for command in commands:
        with campaign.held():
            aids.table = campaign.standing()
            try:
                beats = aids.use(command, nothing_asked)
            except Restart as done:
                typer.echo(printable(str(done)), err=as_json)
                continue
        raise SoloError(beats[0].text if beats[0].kind == "error" else campaign.say("cast.how.change"))
    if commands:
        campaign.tidy()
    aids.table = campaign.standing()
    if as_json:
        print(json.dumps(as_data(aids.table.cast), ensure_ascii=False))
    elif not commands:
        sections = [beat for beat in aids.use(Command("cast"), nothing_asked) if beat.kind == "sheet"]
        print(sheet_text(sections) or campaign.say("cast.empty"))
