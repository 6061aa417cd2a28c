"""Resuming an open scene after the program has changed."""

from dataclasses import replace

import pytest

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
    play_as(lambda table: [table.name("saved"), table.name("lost"), table.name("next")])
    sit(campaign, lambda question: f"who was {question.key}", most=2)
    play_as(lambda table: [got.update({key: table.name(key)}) for key in ("lost", "saved", "next")])
    assert sit(campaign, most=0).questions[0].key == "next"
    assert got == {"lost": "who was lost", "saved": "who was saved"}


def test_at_a_fact_that_no_longer_fits_play_goes_live_and_words_return_as_drafts(tmp_path, play_as):
    campaign = start(tmp_path)
    play_as(lambda table: [table.choose("way", ["old"]), table.write("tale"), table.name("next")])
    sit(campaign, lambda question: "old" if question.choices else "My words.", most=2)
    play_as(lambda table: [table.choose("way", ["new"]), table.write("tale"), table.name("next")])
    asked = sit(campaign, most=1).questions
    assert [(question.key, question.draft) for question in asked] == [("way", ""), ("tale", "My words.")]
