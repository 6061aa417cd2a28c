"""The journal is the player's, whatever they and their editor do to it."""

import re

import pytest

from solo.campaign.campaign import Campaign
from solo.engine.questions import Quit
from solo.games import GAMES
from solo.journal.file import Journal
from tests.support import sit, start, whim


def until(scene, markers=None):
    def answer(question):
        if question.key == "journal.markers":
            return markers
        if question.scene >= scene:
            raise Quit
        return whim(1)(question)

    return answer


def read(campaign):
    return campaign.journal.path.read_text(encoding="utf-8")


def assert_tells_each_scene_once(campaign):
    text = read(campaign)
    standing, _ = Campaign(campaign.folder).blocks()
    assert [text.count(block.markdown) for block in standing] == [1] * len(standing)


@pytest.fixture(params=GAMES)
def campaign(request, journals):
    return sit(start(journals, request.param), until(3)).campaign


def test_edits_made_while_play_goes_on_are_kept(campaign):
    def answer(question):
        if "by hand" not in read(campaign):
            edited = read(campaign).replace("### ", "### Changed: ", 1) + "\nAdded by hand."
            campaign.journal.path.write_text(edited, encoding="utf-8")
            answer.edited = edited
        return until(5)(question)

    history = sit(campaign, answer).campaign.history
    assert read(campaign).startswith(answer.edited + "\n\n")
    assert read(campaign).count(history.commits[-1].markdown) == 1


def test_a_save_from_a_stale_buffer_keeps_the_edit_and_gets_the_later_scenes_back(campaign):
    stale = read(campaign) + "\nA thought.\n"
    sit(campaign, until(5))
    campaign.journal.path.write_text(stale, encoding="utf-8")
    sit(campaign, until(6))
    assert read(campaign).startswith(stale)
    assert_tells_each_scene_once(campaign)


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\r\n"), ("utf-8-sig", "\n"), ("utf-16", "\r\n"), ("cp1252", "\r\n")]
)
def test_another_encoding_or_line_end(campaign, encoding, newline):
    path = campaign.journal.path
    path.write_text(read(campaign) + "\nCafé.\n", encoding=encoding, errors="replace", newline=newline)
    before = path.read_text(encoding=encoding)
    commits = sit(campaign, until(5)).campaign.history.commits
    text = path.read_text(encoding="utf-8-sig")
    assert text.startswith(before)
    assert [text.count(commit.block) for commit in commits] == [1] * 4
    assert commits[-1].markdown in text
    assert path.read_bytes().count(newline.encode()) == text.count("\n")


def test_reflowed_markers_still_count(campaign):
    campaign.journal.path.write_text(read(campaign).replace("<!-- solo:", "<!--\n  solo: "), encoding="utf-8")
    sit(campaign, until(4))
    assert_tells_each_scene_once(campaign)


@pytest.mark.parametrize("choice", ["keep", "rebuild"])
def test_with_its_markers_stripped_the_player_is_asked(campaign, choice):
    stripped = re.sub("<!--.*?-->", "", read(campaign)) + "Mine."
    campaign.journal.path.write_text(stripped, encoding="utf-8")
    assert sit(campaign, most=0).questions[0].key == "journal.markers"
    assert read(campaign) == stripped
    sit(campaign, until(5, choice))
    assert_tells_each_scene_once(campaign)
    kept = campaign.journal.path if choice == "keep" else next(campaign.folder.glob("backups/*journal.md"))
    assert kept.read_text(encoding="utf-8").startswith(stripped)


def test_one_marker_deleted_does_not_double_its_scene(campaign):
    campaign.journal.path.write_text(read(campaign).rpartition("<!--")[0], encoding="utf-8")
    sit(campaign, until(4))
    assert_tells_each_scene_once(campaign)


def test_a_deleted_journal_is_written_again(campaign):
    before = read(campaign)
    campaign.journal.path.unlink()
    sit(campaign, most=0)
    assert read(campaign) == before


def test_a_write_cut_at_any_character_is_finished(journals):
    campaign = sit(start(journals), until(2)).campaign
    whole = read(campaign)
    for cut in range(len(whole) - 1):
        campaign.journal.path.write_text(whole[:cut], encoding="utf-8")
        Journal(campaign.folder).catch_up(*campaign.blocks())
        assert read(campaign) == whole, cut


def undo_into(campaign, scene):
    campaign = Campaign(campaign.folder, (warnings := []).append)
    while campaign.history.open_scene > scene:
        campaign.undo()
    campaign.tidy()
    return warnings


def test_undo_takes_out_an_unchanged_scene_after_copying_the_file(campaign):
    before = read(campaign)
    campaign.journal.path.write_text(before + "\nAfterthought.\n", encoding="utf-8")
    assert not undo_into(campaign, 2)
    assert campaign.history.commits[1].block not in read(campaign)
    assert read(campaign).endswith("-->\n\nAfterthought.\n")
    assert before in next(campaign.folder.glob("backups/*journal.md")).read_text(encoding="utf-8")


def test_undo_leaves_an_edited_scene_and_says_so(campaign):
    head, _, tail = read(campaign).rpartition("### ")
    campaign.journal.path.write_text(edited := f"{head}### My {tail}", encoding="utf-8")
    assert "edited" in undo_into(campaign, 2)[0]
    assert read(campaign) == edited


def test_an_edited_sheet_is_moved_aside_and_not_overwritten(campaign):
    sit(campaign, most=0, is_watched=True)
    sheet = campaign.folder / "sheet.md"
    sheet.write_text("My notes.\n" + sheet.read_text(encoding="utf-8"), encoding="utf-8")
    sit(campaign, until(6), is_watched=True)
    assert "My notes." not in sheet.read_text(encoding="utf-8")
    (moved,) = campaign.folder.glob("backups/*sheet.md")
    assert moved.read_text(encoding="utf-8").startswith("My notes.")


def test_the_sheet_of_a_large_cast_is_made_on_leaving(campaign, monkeypatch):
    monkeypatch.setattr("solo.session.evening._LARGE_CAST", 0)
    sit(campaign, until(6), is_watched=True)
    sheet = (campaign.folder / "sheet.md").read_text(encoding="utf-8")
    Campaign(campaign.folder).tidy()
    assert sheet == (campaign.folder / "sheet.md").read_text(encoding="utf-8")


def test_the_sheet_is_current_at_every_question(journals):
    campaign = start(journals, length="short")

    def answer(question):
        state, sheet = question.state(), (campaign.folder / "sheet.md").read_text(encoding="utf-8")
        named = [each["name"] for each in state["places"] + state["allies"] + state["enemies"]]
        assert all(name in sheet for name in named + state["saved"] + state["lost"])
        assert f"**Injuries**: {state['injuries']}" in sheet
        return whim(1)(question)

    assert sit(campaign, answer, is_watched=True).campaign.history.outcome


def test_a_log_that_is_older_than_the_journal_is_noticed(campaign):
    older = campaign.log.path.read_bytes()
    sit(campaign, until(5))
    campaign.log.path.write_bytes(older)
    assert any("(2 of them)" in beat.text for beat in sit(campaign, most=0).beats)


def test_scenes_that_the_player_has_swapped_are_not_told_again(campaign):
    *_, one, other = sit(campaign, until(5)).campaign.blocks()[0]
    swapped = read(campaign).replace(f"{one.marked}\n{other.marked}", f"{other.marked}\n{one.marked}")
    assert swapped.endswith(one.marked)
    campaign.journal.path.write_text(swapped, encoding="utf-8")
    sit(campaign, until(6))
    assert_tells_each_scene_once(campaign)
