import pytest

from solo.campaign.campaign import Campaign
from solo.errors import SoloError
from solo.store.folders import Folders
from tests.support import sit, start

NAMES = [
    *("Nights", "nights", "NIGHTS", "a/b", "a-b", "a\\b", "../up", "..", ".", ".hidden", "/etc/x", "dot."),
    *("CON", "nul.txt", "com1", "C:", "what?", "夜の街", "ليلة", "Straße", "STRASSE", "🦸" * 150, "🦸" * 151),
]


def test_no_name_collides_or_leaves_the_journals_folder(journals):
    folders = [start(journals, name=name).folder for name in NAMES]
    assert {folder.resolve().parent for folder in folders} == {journals.resolve()}
    assert len({folder.name.casefold() for folder in folders}) == len(NAMES)
    for name, folder in zip(NAMES, folders, strict=True):
        assert Folders(journals).find(name) == folder
        assert Campaign(folder).name == name
        assert not set(folder.name) & set('<>:"/\\|?*')
        assert folder.name.strip(". ") == folder.name
        assert folder.name.partition(".")[0].lower() not in ("con", "nul", "com1")


def test_new_never_overwrites_even_by_another_spelling_of_the_same_letters(journals):
    log = start(journals, name="café").log.path
    before = log.read_bytes()
    with pytest.raises(SoloError, match="already a campaign"):
        start(journals, name="cafe\u0301")
    assert log.read_bytes() == before


def test_a_folder_that_is_not_a_campaign_is_left_alone(journals):
    (journals / "notes").mkdir(parents=True)
    assert start(journals, name="notes").folder.name != "notes"
    assert not list((journals / "notes").iterdir())


def test_a_campaign_is_found_by_prefix_or_as_the_last_played(journals):
    harbour, hills = start(journals, name="harbour"), start(journals, name="hills")
    folders = Folders(journals)
    assert folders.find("Ha") == harbour.folder
    assert folders.find() == hills.folder
    sit(harbour, most=1)
    assert folders.find() == harbour.folder
    with pytest.raises(SoloError, match="harbour, hills"):
        folders.find("h")
    with pytest.raises(SoloError, match="Did you mean 'harbour'"):
        folders.find("harbor")
