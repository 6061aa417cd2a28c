import re
from pathlib import PurePosixPath

import pytest
import yaml

from solo.story.cast import Entry
from tests.export.books import NOWHERE, SCENES, TITLE, Made, source

CAST = [
    Entry("1", "hero", "Moth"),
    Entry("2", "place", "the pier"),
    Entry("3", "bystander", "Ada Okoro", short="Ada", note="a nurse", status="saved"),
    Entry("4", "thread", "Who cut the rope?"),
    Entry("5", "ally", "../con: [[x]]"),
    Entry("6", "thing", "The Pier"),
]


@pytest.mark.parametrize(
    ("note", "told"),
    [("a spy?", "A spy? Saved."), ("says “No.”", "Says “No.” Saved."), ("%%secret%%", "Saved.")],
)
def test_a_note_on_someone_has_no_stray_full_stop(note, told):
    cast = [Entry("1", "bystander", "Ada", note=note, status="saved")]
    assert told in Made("obsidian", source(NOWHERE, cast=cast)).files["People/Ada.md"].decode().split("\n")


def test_a_vault_has_the_story_and_a_linked_note_for_each_of_the_cast():
    text = (
        TITLE.replace("started:", "Status: playing\nstarted:")
        + SCENES
        + "### The pier\n\nI saw Ada wave. Ada ran."
    )
    files = {
        name: data.decode() for name, data in Made("obsidian", source(NOWHERE, text, cast=CAST)).files.items()
    }
    assert [name for name in files if name.endswith(".md")] == [
        "Harbour Nights.md",
        "People/Moth.md",
        "Places/The pier.md",
        "People/Ada Okoro.md",
        "Threads/Who cut the rope.md",
        "People/con x.md",
        "Things/The Pier 2.md",
    ]
    story, ada = files["Harbour Nights.md"], files["People/Ada Okoro.md"]
    assert "Status: playing" in story and "I saw [[Ada Okoro|Ada]] wave. Ada ran." in story
    assert yaml.safe_load(ada.split("---\n")[1])["aliases"] == ["Ada"] and "A nurse. Saved." in ada
    notes = {PurePosixPath(name).stem: text for name, text in files.items()}
    links = [
        link
        for text in files.values()
        for link in re.findall(r"(?<!\\)\[\[([^]|#]+)#?([^]|]*)", text.partition("\n# ")[2])
    ]
    assert ("Harbour Nights", "The pier (2)") in links
    assert all(
        note in notes and (not heading or f"### {heading}\n" in notes[note]) for note, heading in links
    )
