"""Campaigns saved by a release open whole in this one. The fixtures are never made again."""

import json
import shutil

import pytest

from solo.campaign.campaign import Campaign
from solo.games import GAMES
from tests.crashes import answers_in
from tests.support import ROOT, first_choice, sit

FIXTURES = ROOT / "tests" / "fixtures" / "format-1"


def opened(journals, folder):
    return Campaign(shutil.copytree(folder, journals / folder.name))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("stage", ["finished", "mid-scene"])
def test_format_1(journals, game, stage):
    campaign = opened(journals, FIXTURES / f"{game}-{stage}")
    expected = json.loads((campaign.folder / "expected.json").read_text(encoding="utf-8"))
    journal, log = campaign.journal.path.read_bytes(), campaign.log.path.read_bytes()
    table = campaign.standing()
    assert expected["state"].items() <= campaign.game.view(table.state, table.cast).items()
    assert answers_in(campaign.folder) == expected["answers"]
    assert all(answer in campaign.text() for answer in expected["prose"])

    bot = sit(campaign, first_choice)
    assert [[question.key, question.draft] for question in bot.questions[:1]] == expected["open"]
    assert bot.campaign.history.outcome
    assert campaign.journal.path.read_bytes().startswith(journal)
    assert campaign.log.path.read_bytes().startswith(log)


@pytest.mark.parametrize(
    "log", sorted(ROOT.glob("journals/examples/*/log.jsonl")), ids=lambda log: log.parent.name
)
def test_an_example_is_finished_and_says_who_wrote_it(journals, log):
    campaign = opened(journals, log.parent)
    assert campaign.standing().cast.latest("hero")
    assert campaign.history.outcome
    assert "Model-written" in campaign.text()
    assert campaign.text() == campaign.journal.path.read_text(encoding="utf-8")
