import pytest

from solo.campaign import doctor
from solo.campaign.campaign import Campaign
from solo.journal.file import MARKER
from solo.store.folders import Folders
from tests.journal.meddling import Meddling, formatted
from tests.support import at, sit, start, whim


@pytest.mark.parametrize("game", ["mask", "power", "crisis"])
def test_no_word_is_doubled_lost_or_leaked_in_any_order_of_meddling(journals, game):
    assert Meddling(journals, game, 1).run(40) > 10


def test_a_strike_that_is_killed_half_way_is_made_whole_or_not_at_all(journals):
    # This seed's tenth step is such a kill.
    assert Meddling(journals, "mask", 54).run(12) == 12


@pytest.fixture
def campaign(journals):
    return sit(start(journals), at(5)).campaign


def change(campaign, how):
    campaign.journal.path.write_text(how(campaign.journal.read()), encoding="utf-8")


def headings(campaign):
    return [line for line in campaign.journal.read().splitlines() if line.startswith("### ")]


def without_last_marker(text):
    return text.replace(list(MARKER.finditer(text))[-1][0], "")


def with_title_marker_only(text):
    return MARKER.sub(lambda found: found[0] * (not found[1][0].isdecimal() or found[1] == "0"), text)


@pytest.mark.parametrize("lose", [without_last_marker, with_title_marker_only])
@pytest.mark.parametrize("touch", [str, formatted, lambda text: text.replace("\nWords", "\nSwords")])
def test_a_scene_without_its_marker_is_not_added_again(campaign, lose, touch):
    change(campaign, lambda text: touch(lose(text)))
    before = headings(campaign)
    Campaign(campaign.folder).catch_up()
    assert headings(campaign) == before


@pytest.mark.parametrize("touch", [without_last_marker, formatted])
def test_undo_takes_out_a_scene_whose_words_are_unchanged(campaign, touch):
    before, told = headings(campaign), []
    change(campaign, touch)
    with (opened := Campaign(campaign.folder, told.append)).held():
        while opened.history.open_scene >= 5:
            opened.undo()
        opened.catch_up()
    assert (headings(campaign), told) == (before[:-1], [])
    sit(campaign, at(5))
    assert headings(campaign) == before


def test_a_cut_within_a_character_is_mended(campaign):
    whole = campaign.journal.path.read_bytes()
    last = max(at for at, byte in enumerate(whole) if byte >= 0xC0)
    campaign.journal.path.write_bytes(whole[: last + 1])
    Campaign(campaign.folder).catch_up()
    assert campaign.journal.path.read_bytes() == whole


def test_one_latin_1_byte_garbles_nothing(campaign):
    damaged = campaign.journal.path.read_bytes().replace(b"title:", b"by: Ren\xe9\ntitle:", 1)
    campaign.journal.path.write_bytes(damaged)
    sit(campaign, at(7))
    now = campaign.journal.path.read_bytes()
    assert now.startswith(damaged) and now != damaged
    assert "> ◆" in campaign.journal.read()


def test_undo_keeps_the_journals_mode(campaign):
    change(campaign, formatted)
    campaign.journal.path.chmod(0o600)
    before = headings(campaign)
    with (opened := Campaign(campaign.folder)).held():
        for _ in range(8):
            opened.undo()
        opened.catch_up()
    assert headings(campaign) != before
    assert campaign.journal.path.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("name", ["logbook.jsonl", "log 2.jsonl"])
def test_a_file_that_is_no_fork_stays_where_it_is(campaign, journals, name):
    (campaign.folder / name).write_text("{}\n")
    assert "is sound" in doctor.examine(Folders(journals), campaign.folder)[-1]
    assert (campaign.folder / name).read_text() == "{}\n"


@pytest.mark.parametrize("name", ["journal 2.md", "journal-DESKTOP-1A2B.md"])
def test_a_synced_copy_of_the_journal_is_noticed(campaign, journals, name):
    (campaign.folder / name).write_bytes(campaign.journal.path.read_bytes())
    assert name in doctor.examine(Folders(journals), campaign.folder)[0]


def test_each_synced_version_gets_its_own_scenes(campaign, journals):
    log, journal = campaign.log.path, campaign.journal.path
    common = log.read_bytes(), journal.read_bytes()
    theirs = sit(campaign, at(8, answer=whim(2))).campaign.journal.read()
    log.rename(log.with_name("log 2.jsonl"))
    log.write_bytes(common[0])
    journal.write_bytes(common[1])
    other = log.with_name("log 2.jsonl").rename(journals / "aside")
    ours = sit(campaign, at(8, answer=whim(3))).campaign.journal.read()
    other.rename(log.with_name("log 2.jsonl"))
    journal.write_text(theirs.replace("\n## ", "\nBy hand.\n\n## ", 1), encoding="utf-8")
    doctor.examine(Folders(journals), campaign.folder)
    parted = Campaign(Folders(journals).find("test (other version)"))
    for each, text in ((campaign, ours), (parted, theirs)):
        assert each.journal.read().replace("\nBy hand.\n\n", "\n").split() == text.split()
        assert "By hand." in each.journal.read()


def test_a_git_merge_is_parted_with_each_sides_hand_edits(campaign, journals):
    paths = campaign.log.path, campaign.journal.path
    common, sides = [path.read_bytes() for path in paths], []
    for seed in (2, 3):
        sit(campaign, at(8, answer=whim(seed)))
        change(campaign, lambda text, seed=seed: f"{text}\nBy hand {seed}.\n")
        sides.append([path.read_bytes() for path in paths])
        for path, data in zip(paths, common, strict=True):
            path.write_bytes(data)
    for path, base, *both in zip(paths, common, *sides, strict=True):
        ours, theirs = (each.removeprefix(base) for each in both)
        path.write_bytes(b"%s<<<<<<< HEAD\n%s=======\n%s>>>>>>> b\n" % (base, ours, theirs))
    doctor.examine(Folders(journals), campaign.folder)
    for name in ("test", "test (other version)"):
        parted = Campaign(Folders(journals).find(name))
        (its_own,) = (journal for _, journal in sides if parted.history.last_scene.block.encode() in journal)
        assert parted.journal.path.read_bytes() == its_own
