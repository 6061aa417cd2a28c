import shutil
from random import Random

import pytest

from solo.campaign.campaign import Campaign
from solo.campaign.doctor import examine
from solo.campaign.forks import part_conflict_copies
from solo.engine.questions import Undo
from solo.errors import SoloError
from solo.games import GAMES
from solo.store.entries import FORMAT
from solo.store.folders import Folders
from solo.store.history import History
from solo.store.log import Log
from tests.crashes import answers_in, check_cut
from tests.support import sit, start, story, whim


@pytest.fixture(params=GAMES)
def campaign(request, journals):
    return sit(start(journals, request.param), whim(1), most=60).campaign


def lines_of(campaign):
    return campaign.log.path.read_bytes().splitlines(keepends=True)


def test_a_log_cut_at_any_byte_keeps_every_whole_line(campaign, tmp_path):
    data = campaign.log.path.read_bytes()
    ends = [index for index, byte in enumerate(data) if byte == 0x0A]
    random = Random(1)
    cuts = random.sample(range(ends[0], len(data)), 60) + random.sample(ends, 20)
    for index, cut in enumerate(cuts):
        check_cut(campaign.folder, tmp_path / "cut", data[:cut], plays_on=index % 10 == 0)


def test_line_ends_and_a_byte_order_mark_do_not_matter(campaign):
    before = story(campaign)
    campaign.log.path.write_bytes(
        b"\xef\xbb\xbf" + b"".join(lines_of(campaign)).replace(b"\n", b"\r\n") + b"\r\n"
    )
    assert story(campaign) == before
    assert len(answers_in(sit(campaign, whim(1), most=1).campaign.folder)) == 61


@pytest.mark.parametrize("kind", [b"campaign", b"fact", b"scene"])
def test_damage_is_reported_with_its_line_and_the_doctor_saves_the_story(campaign, journals, kind):
    before, journal, lines = story(campaign), campaign.journal.path.read_bytes(), lines_of(campaign)
    index = next(index for index, line in enumerate(lines) if b'"type":"%b"' % kind in line)
    lines[index] = lines[index][:-12] + b"\0\0\0\n"
    campaign.log.path.write_bytes(damaged := b"".join(lines))
    with pytest.raises(SoloError, match=rf"line {index + 1}, .*solo doctor"):
        Campaign(campaign.folder)
    assert "is sound" in examine(Folders(journals), campaign.folder)[-1]
    assert story(campaign) == before
    assert campaign.journal.path.read_bytes() == journal
    assert next(campaign.folder.glob("backups/*-campaign/log.jsonl")).read_bytes() == damaged


def test_whichever_line_is_lost_the_doctor_leaves_a_game_that_plays_on(journals):
    undone = []

    def answer(question):
        if question.scene == 3 and not undone:
            undone.append(question)
            raise Undo
        return whim(1)(question)

    campaign = sit(start(journals, length="short"), answer, most=45).campaign
    lines, journal = lines_of(campaign), campaign.journal.path.read_bytes()
    special = [index for index, line in enumerate(lines) if b'"type":"fact"' not in line]
    for index in {*special, *range(0, len(lines) - 1, 15)}:
        campaign.log.path.write_bytes(b"".join(lines[:index] + lines[index + 1 :]))
        campaign.journal.path.write_bytes(journal)
        examine(Folders(journals), campaign.folder)
        assert campaign.journal.path.read_bytes().startswith(journal)
        assert len(sit(campaign, whim(1), most=3).questions) == 4
        assert len(Campaign(campaign.folder).history.commits) >= len(campaign.history.commits)


def test_a_word_changed_by_hand_is_noticed_and_kept(campaign, journals):
    campaign.log.path.write_bytes(
        campaign.log.path.read_bytes().replace(b'"value":"Words', b'"value":"Wards', 1)
    )
    with pytest.raises(SoloError, match="does not follow from line"):
        Campaign(campaign.folder)
    examine(Folders(journals), campaign.folder)
    assert any(answer.startswith("Wards") for answer in answers_in(campaign.folder))


def test_a_newer_format_is_refused_and_left_untouched(campaign, journals):
    now, later = (b'"format":%d' % number for number in (FORMAT, FORMAT + 1))
    campaign.log.path.write_bytes(campaign.log.path.read_bytes().replace(now, later, 1))
    files = {path: path.read_bytes() for path in campaign.folder.rglob("*") if path.is_file()}
    for attempt in (lambda: Campaign(campaign.folder), lambda: examine(Folders(journals), campaign.folder)):
        with pytest.raises(SoloError, match="newer solo"):
            attempt()
    assert files == {path: path.read_bytes() for path in campaign.folder.rglob("*") if path.is_file()}


def forked(campaign, tmp_path):
    other = Campaign(shutil.copytree(campaign.folder, tmp_path / "laptop" / "test"))
    sit(campaign, whim(2), most=12), sit(other, whim(3), most=9)
    return other, [answers_in(campaign.folder), answers_in(other.folder)]


def test_a_conflict_copy_becomes_a_campaign_of_its_own(campaign, journals, tmp_path):
    shutil.copy(campaign.log.path, campaign.folder / "log 2.jsonl")
    other, versions = forked(campaign, tmp_path)
    shutil.copy(other.log.path, campaign.folder / "log (conflicted copy 2026-01-01).jsonl")
    folders = Folders(journals)
    assert len(part_conflict_copies(folders, campaign.folder)) == 1
    assert [answers_in(folders.find(name)) for name in ("test", "test (other version)")] == versions
    assert not part_conflict_copies(folders, campaign.folder)


def test_two_versions_merged_into_one_log_are_parted(campaign, journals, tmp_path):
    shared = len(lines_of(campaign))
    other, versions = forked(campaign, tmp_path)
    ours, theirs = lines_of(campaign), lines_of(other)
    merged = [
        *ours[:shared],
        b"<<<<<<< ours\n",
        *ours[shared:],
        b"=======\n",
        *theirs[shared:],
        b">>>>>>> theirs\n",
    ]
    campaign.log.path.write_bytes(b"".join(merged))
    examine(Folders(journals), campaign.folder)
    assert sorted(map(answers_in, Folders(journals).campaigns())) == sorted(versions)


def test_a_log_changed_in_mid_question_is_not_written_over(campaign):
    def answer(question):
        if question.kind != "text":
            return whim(1)(question)
        with campaign.log.path.open("ab") as file:
            file.write(b"\n")
        return "Do not lose this."

    with pytest.raises(SoloError, match=r"(?s)file sync.*Do not lose this\."):
        sit(campaign, answer)
    assert History(Log(campaign.folder)).commits
