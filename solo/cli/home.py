"""`solo` with no command: the home menu."""

from pathlib import Path

from solo.cli import asking, play
from solo.cli.common import folders_at


def home(journals: Path | None) -> None:
    from solo.engine.questions import Choice
    from solo.store.folders import name_of

    campaigns = [Choice(folder.name, name_of(folder)) for folder in folders_at(journals).campaigns()]
    if not campaigns:
        print("Welcome to solo: three superhero games to play alone, and a journal to keep.")
        play.new(journals=journals)
        return
    actions = [Choice("continue", f"Continue {campaigns[0].label}")]
    actions += [Choice("other", "Continue another campaign")] if len(campaigns) > 1 else []
    actions += [
        Choice("new", "Start a new story"),
        Choice("sequel", "Start a new story with a hero and city that you know"),
        Choice("read", "Read a journal"),
        Choice("export", "Export a journal as a book"),
        Choice("quit", "Quit"),
    ]
    action = asking.pick("What shall it be tonight?", actions)
    if action == "quit":
        return
    if action == "new":
        play.new(journals=journals)
        return
    is_obvious = action == "continue" or len(campaigns) == 1
    name = campaigns[0].value if is_obvious else asking.pick("Which campaign?", campaigns)
    if action == "sequel":
        play.new(follows=name, journals=journals)
    elif action == "read":
        from solo.cli.read import read

        read(name, journals=journals)
    elif action == "export":
        from solo.cli.export import export

        formats = {
            "pdf": "PDF, to print",
            "epub": "EPUB, for an e-reader",
            "html": "A web page",
            "md": "Markdown",
        }
        export(name, asking.pick("As what?", [Choice(*each) for each in formats.items()]), journals=journals)
    else:
        play.play(name, journals=journals)
