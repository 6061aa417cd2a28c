"""A story of Power that follows another."""

import pytest

from tests.games.power.playing import answering, asked, beats, played
from tests.support import Bot, first_choice, sit, start

LOOSE_END = "Who was ringing the bell under the water?"


@pytest.fixture(scope="module")
def first():
    given = {
        "redeem": "name",
        "transform": "name",
        "redeem_called": ["the Changed One", "Two", "Three", "Four"],
    }
    return played(1, answering(loose_end=f"{LOOSE_END} %%It was Sami.%%", **given))


def test_it_opens_on_the_loose_end_and_its_issues_run_on(first):
    sequel = played(2, first_choice, follows=first, scenes=5)
    assert [page.act for page in sequel.pages if page.act] == [
        f"Issue {first.state.issue + n}" for n in (1, 2)
    ]
    assert next(beat.text for beat in sequel.pages[1].beats if beat.stock) == LOOSE_END
    said = " ".join(each.text for each in [*sequel.bot.questions, *sequel.bot.beats])
    assert "first sight" not in said
    assert "It was Sami" not in said
    third = played(3, first_choice, follows=played(2, first_choice, follows=first), scenes=2)
    assert int(third.pages[1].act.split()[1]) > first.state.issue + 2


def test_aspects_arrive_as_they_were_left(first):
    def sheet(run):
        return [(each.name, each.data["type"], each.data.get("became")) for each in run.cast.all("aspect")]

    sequel = played(2, first_choice, follows=first, scenes=1)
    assert sheet(sequel) == sheet(first)
    assert "the Changed One" in [name for name, *_ in sheet(sequel)]
    assert sequel.cast.latest("hero").data["moves"] == first.cast.latest("hero").data["moves"]
    assert {aspect.level for aspect in sequel.state.board.aspects} == {0}


def test_an_aspect_can_be_benched_and_brought_back_a_story_later(first):
    benched = first.cast.all("aspect")[-1].name
    second = played(2, answering(series_sheet=["bench"], series_bench="4"), follows=first)
    assert benched not in [each.name for each in second.cast.all("aspect")]
    third = played(3, answering(series_sheet=["back"]), follows=second, scenes=1)
    assert third.cast.all("aspect")[-1].name == benched


def test_someone_on_the_bench_can_be_named_as_company(first):
    benched = first.cast[first.state.board.strife.id]
    given = answering(series_sheet=["bench"], series_bench="1", whom=benched.name)
    cast = played(2, given, follows=first, scenes=4).cast
    assert (cast[benched.id].role, cast.done("met")[0].who) == ("person", benched.id)


def test_a_new_aspect_is_never_one_that_is_on_the_sheet_already(first):
    sequel = played(2, answering(series_sheet=["new"]), follows=first, scenes=1)
    assert len({aspect.id for aspect in sequel.state.board.aspects}) == 10


def test_naming_someone_on_the_sheet_as_a_new_aspect_makes_theirs_afresh(first):
    old = first.cast[first.state.board.strife.id]
    given = answering(
        series_sheet=["new"], series_new="relationship", make_relationship="friend", make_name_friend=old.name
    )
    sequel = played(2, given, follows=first, scenes=1)
    assert [aspect.id for aspect in sequel.state.board.aspects].count(old.id) == 1
    assert sequel.cast[old.id].data["type"] == "friend"


def test_an_aspect_that_comes_back_as_a_new_one_leaves_the_bench(first):
    given = answering(series_sheet=["bench", "new"], series_bench="1", series_new="relationship")
    last_menu = asked(played(2, given, follows=first, scenes=1), "series.sheet")[-1]
    assert "back" not in dict(last_menu.choices)


def test_an_old_villain_waits_in_the_gallery_and_is_not_introduced_again(first):
    old = first.cast.latest("villain")
    assert played(2, first_choice, follows=first, scenes=1).cast.latest("villain").name != old.name
    looking = answering(villain="gallery", gallery=["new 1", old.name], gallery_take=["look", "take"])
    sequel = played(2, looking, follows=first, scenes=1)
    assert sequel.cast.latest("villain").id == old.id
    assert any(old.data["obsession"] in beat.text for beat in sequel.bot.shown("tell"))
    assert not any(old.note in beat.text for beat in beats(sequel, "narration"))
    assert len(asked(sequel, "villain.return")) == 1


def test_a_player_who_always_takes_the_last_choice_finishes_a_sequel(first):
    def last(question):
        is_start = question.key == "power.origin.who"
        return question.choices[0 if is_start else -1].value if question.choices else "x"

    assert played(2, last, follows=first).next.outcome


def test_a_campaign_on_disk_hands_on_the_same(journals):
    campaign = sit(start(journals, "power", writing="brief", aspects="3", gm="nemesis")).campaign
    sequel = start(journals, "power", "next", follows=campaign)
    question = sit(sequel, most=2).questions[2]
    assert (
        question.choices[0].label == f"Slackwater carries on, in issue {campaign.standing().state.issue + 1}"
    )
    assert sequel.table(Bot()).seen
