"""Resuming an open scene after the program has changed."""

from dataclasses import replace

import pytest

from solo.campaign.campaign import Campaign
from solo.engine.game import End
from solo.games import GAMES
from tests.support import sit, start


@pytest.fixture
def play_as(monkeypatch):
    def install(scene):
        game = replace(GAMES.find("mask"), scenes={"origin": scene})
        monkeypatch.setattr("solo.games.mask.game.GAME", game)

    return install


def test_answers_follow_their_keys_when_questions_change_places(tmp_path, play_as):
    campaign, got = start(tmp_path), {}
    play_as(lambda table: [table.name("seat.wild"), table.name("seat.kept"), table.name("seat.back")])
    sit(campaign, lambda question: f"who was {question.key}", most=2)
    play_as(
        lambda table: [got.update({key: table.name(key)}) for key in ("seat.kept", "seat.wild", "seat.back")]
    )
    assert sit(campaign, most=0).questions[0].key == "seat.back"
    assert got == {"seat.kept": "who was seat.kept", "seat.wild": "who was seat.wild"}


def test_at_a_fact_that_no_longer_fits_play_goes_live_and_words_return_as_drafts(tmp_path, play_as):
    campaign = start(tmp_path)
    play_as(
        lambda table: [
            table.choose("mask.boon", ["heal"]),
            table.write("seat.note.what"),
            table.name("seat.back"),
        ]
    )
    sit(campaign, lambda question: "heal" if question.choices else "My words.", most=2)
    play_as(
        lambda table: [
            table.choose("mask.boon", ["inspiration"]),
            table.write("seat.note.what"),
            table.name("seat.back"),
        ]
    )
    asked = sit(campaign, most=1).questions
    assert [(question.key, question.draft) for question in asked] == [
        ("mask.boon", ""),
        ("seat.note.what", "My words."),
    ]


def scene_of(*questions):
    """Each is a wording, its key, and a number for it to name."""

    def scene(table):
        table.begin("origin")
        for wording, key, count in questions:
            table.write(wording, key=key, count=count)
        return End("victory")

    return scene


def test_an_answer_follows_its_question_to_a_new_id(tmp_path, play_as):
    campaign, last = start(tmp_path), ("seat.back", "last", 0)
    play_as(scene_of(("mask.shuffle", "old", 1), last))
    sit(campaign, lambda _: "My words.", most=1)
    play_as(scene_of(("mask.shuffle", "new", 1), last))
    assert [question.key for question in sit(campaign).questions] == ["last"]
    assert campaign.journal.read().count("My words.") == 1


def test_prose_whose_question_has_gone_stays_in_the_journal_under_that_question(tmp_path, play_as):
    campaign, last = start(tmp_path), ("seat.back", "last", 0)
    play_as(scene_of(("mask.shuffle", "old", 1), last))
    sit(campaign, lambda _: "My words.", most=1)
    play_as(scene_of(("mask.reshuffle", "new", 1), last))
    assert "My words." in Campaign(campaign.folder).text()
    sit(campaign)
    assert "which now has 1.*\n\nMy words." in campaign.journal.read()


@pytest.mark.parametrize("passes", [(9, 1, 2), (1, 9, 2), (2, 1), (2,)])
def test_answers_keep_to_their_questions_when_a_loop_changes(tmp_path, play_as, passes):
    campaign, last = start(tmp_path), ("seat.back", "last", 0)
    play_as(scene_of(*(("mask.shuffle", "loop", count) for count in (1, 2)), last))
    sit(campaign, lambda question: f"About {question.text[-2]}.", most=2)
    play_as(scene_of(*(("mask.shuffle", "loop", count) for count in passes), last))
    asked = [question.text[-2] for question in sit(campaign).questions if question.key != "last"]
    assert asked == ["9"] * passes.count(9)
    assert all(campaign.journal.read().count(f"has {count}.*\n\nAbout {count}.") == 1 for count in (1, 2))
