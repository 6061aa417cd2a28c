import pytest

from solo.campaign.campaign import Campaign
from solo.campaign.renaming import Renaming, rename_campaign
from solo.errors import SoloError
from solo.store.folders import Folders
from solo.story.names import respelt
from tests.support import at, once, sit, solo, start, up_to


def written(journals, people, prose):
    """A campaign with these people, and this prose in finished scenes."""
    campaign = start(journals)
    once(campaign, *(f"add person {person}" for person in people))

    def write(question):
        return prose if question.kind == "text" else question.choices[0].value if question.choices else ""

    return sit(campaign, at(4, answer=write)).campaign


def rename(campaign, old, new):
    Renaming(Campaign(campaign.folder), old, new).carry_out(in_journal=True)


@pytest.mark.parametrize(
    ("people", "renames", "prose", "right"),
    [
        (["Ada Okoro (she)"], [("Ada Okoro", "the Moth")], "Then Ada nodded.", "Then the Moth nodded."),
        (["Ada Okoro (she)"], [("Ada Okoro", "Dr Ada Okoro")], "Then Ada nodded.", "Then Ada nodded."),
        (["Ada", "Ada Okoro"], [("Ada", "Bea")], "Ada waved at Ada Okoro.", "Bea waved at Ada Okoro."),
        (["Will Okoro (he)"], [("Will Okoro", "Tom Reed")], "Will you come?", "Will you come?"),
        (["Ada"], [("Ada", "Ada Okoro")] * 2, "Ada waved.", "Ada Okoro waved."),
        (["The Spare"], [("The Spare", "The Ninth")], "I saw the Spare go.", "I saw the Ninth go."),
        (["Wren"], [("Wren", "Old Moth")], "I saw _Wren_ go.", "I saw _Old Moth_ go."),
        (["美咲"], [("美咲", "花子")], "私は美咲を助けた。", "私は花子を助けた。"),
    ],
)
def test_prose_is_not_garbled(journals, people, renames, prose, right):
    campaign = written(journals, people, prose)
    for old, new in renames:
        rename(campaign, old, new)
    lines = campaign.journal.read().splitlines()
    assert right in lines
    assert prose == right or prose not in lines


@pytest.mark.parametrize(("name", "label"), [("Hero", "✎ Hero ·"), ("6", "`6`")])
def test_a_voice_or_a_die_is_not_a_person(journals, name, label):
    campaign = written(journals, [name], "Nothing stirred.")
    before = campaign.journal.read().count(label)
    rename(campaign, name, "Zed")
    assert campaign.journal.read().count(label) == before > 0


def test_undo_does_not_bring_the_old_name_back(journals):
    campaign = written(journals, ["Wren"], "I saw Wren go.")
    rename(campaign, "Wren", "Moth")
    with (opened := Campaign(campaign.folder)).held():
        while opened.history.open_scene >= 4:
            opened.undo()
        opened.catch_up()
    assert "I saw Moth go." in opened.text()
    assert "Wren" not in opened.text()


def test_a_stranger_of_ours_is_the_same_person_when_renamed_in_their_own_scene(journals):
    campaign = sit(
        start(journals, "crisis"), up_to("crisis.paid.bystander", {"crisis.price": "bystander"})
    ).campaign
    stranger = campaign.standing().cast.latest("bystander")
    once(campaign, f"cast {stranger.name} name Colin Papworth (xe/xem)")
    renamed = Campaign(campaign.folder).standing().cast.latest("bystander")
    assert (renamed.id, renamed.name, renamed.pronouns) == (stranger.id, "Colin Papworth", "xe")


def test_doubtful_places_are_shown_and_changed_only_when_asked(journals):
    campaign = written(journals, ["Will"], "Will you come?")
    assert "Will you come?" in solo("rename", "Will", "Tom", "--journal").stdout
    assert "Will you come?" in campaign.journal.read()
    solo("rename", "Will", "Tom", "--everywhere")
    assert "Tom you come?" in campaign.journal.read()


def test_the_path_of_a_picture_is_not_a_name():
    assert respelt("![her](art/Wren.png), Wren", {"Wren": "Moth"}) == "![her](art/Wren.png), Moth"


def test_a_campaign_keeps_its_name_if_its_folder_cannot_move(journals, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    campaign = start(journals)
    monkeypatch.setattr("solo.disk.move", refuse)
    before = campaign.log.path.read_bytes()
    with pytest.raises(SoloError, match="Nothing has been changed"):
        rename_campaign(Campaign(campaign.folder), Folders(journals), "new", in_journal=True)
    assert campaign.log.path.read_bytes() == before
