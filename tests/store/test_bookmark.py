"""A bookmark only saves time: with it, without it or with a bad one, the campaign is the same."""

import shutil

import pytest

from solo.campaign.campaign import Campaign
from solo.errors import SoloError
from solo.games import GAMES
from solo.store import history
from solo.store.bookmark import BOOKMARK
from solo.store.entries import Change
from solo.store.log import Damaged
from tests.support import assert_interruptions_change_nothing, sit, start, story, whim


@pytest.fixture(autouse=True)
def short_memory(monkeypatch):
    monkeypatch.setattr(history, "MOST_HELD", 4)


@pytest.fixture
def campaign(journals):
    return sit(start(journals), whim(1), most=90).campaign


def summed(folder):
    found = Campaign(folder).history
    cast = found.cast()
    quick = (found.open_scene, cast.entries, cast.deeds, found.used(), found.taken_back, found.retracted)
    return quick, list(found.latest_first()), found.commits


def assert_same_without_it(campaign, tmp_path):
    bare = shutil.copytree(campaign.folder, tmp_path / "bare", ignore=shutil.ignore_patterns(".solo"))
    assert summed(campaign.folder) == summed(bare)


def test_a_long_campaign_opens_with_only_its_last_scenes(campaign, tmp_path):
    opened = Campaign(campaign.folder)
    opened.tidy()
    assert len(opened.history.recent) == 3 < opened.history.open_scene - 4
    assert_same_without_it(campaign, tmp_path)


@pytest.mark.parametrize("game", GAMES)
def test_quitting_and_undoing_across_bookmarks_changes_nothing(journals, game, monkeypatch):
    monkeypatch.setattr(history, "FEWEST_HELD", 1)
    settings = {"mask": {"length": "short"}, "crisis": {"turns": "5"}}.get(game, {})
    assert_interruptions_change_nothing(journals, game, 3, **settings)


def test_undo_goes_back_past_it(campaign, journals, tmp_path):
    with (opened := Campaign(campaign.folder)).held():
        for _ in range(60):
            opened.undo()
    assert_same_without_it(campaign, tmp_path)
    assert story(campaign) == story(sit(start(journals, name="short"), whim(1), most=30).campaign)


def test_a_change_to_old_scenes_reaches_them(campaign, tmp_path):
    with (opened := Campaign(campaign.folder)).held():
        retold = {each.id: each.markdown.replace("Words", "Swords") for each in opened.blocks()[0]}
        opened.save(Change(blocks=retold))
        opened.catch_up()
    assert "Swords" in Campaign(campaign.folder).history.commits[0].markdown
    assert_same_without_it(campaign, tmp_path)


def test_a_deleted_journal_is_written_again_in_full(campaign):
    whole = campaign.journal.read()
    campaign.journal.path.unlink()
    Campaign(campaign.folder).tidy()
    assert campaign.journal.read() == whole


@pytest.mark.parametrize("spoil", [lambda data: data[:-9], lambda data: data.replace(b"Words", b"Wards")])
def test_a_spoilt_bookmark_is_ignored(campaign, tmp_path, spoil):
    path = campaign.folder / BOOKMARK
    path.write_bytes(spoil(path.read_bytes()))
    assert_same_without_it(campaign, tmp_path)


def test_a_bookmark_past_the_end_of_an_older_log_is_ignored(campaign, tmp_path):
    lines = campaign.log.path.read_bytes().splitlines(keepends=True)
    campaign.log.path.write_bytes(b"".join(lines[: len(lines) // 2]))
    assert_same_without_it(campaign, tmp_path)


@pytest.mark.parametrize("from_end", [2, 200])
def test_damage_on_either_side_of_it_is_reported_with_its_line(campaign, from_end):
    lines = campaign.log.path.read_bytes().splitlines(keepends=True)
    lines[-from_end] = b"x" + lines[-from_end][1:]
    campaign.log.path.write_bytes(b"".join(lines))
    with pytest.raises(Damaged, match=f"line {len(lines) - from_end + 1},"):
        Campaign(campaign.folder)


def test_it_does_not_let_a_newer_format_in(campaign, monkeypatch):
    monkeypatch.setattr("solo.store.log.FORMAT", 0)
    with pytest.raises(SoloError, match="newer solo"):
        Campaign(campaign.folder)
