"""What the player wrote comes back, as it now stands, and what they took back does not."""

import re
from collections import Counter
from functools import cache
from statistics import fmean

import pytest

from solo.campaign import renaming
from solo.campaign.campaign import Campaign
from solo.engine.questions import Quit
from solo.games import GAMES
from solo.story.cast import Answer, Cast, Deed, Entry
from solo.story.quotes import find_quote, sentences_of
from tests.remembering import Typist, mask_figures
from tests.support import at, first_choice, once, sit, start, up_to, whim

typist = cache(Typist)
MOODS = [(), ("noir",), ("cosmic",)]


@pytest.mark.parametrize("packs", MOODS, ids=str)
def test_mask_is_personal(packs):
    figures = [mask_figures(typist("mask", seed, packs)) for seed in range(3)]
    for name, least in (("personal", 0.7), ("gift", 0.25), ("rescued", 0.4)):
        assert fmean(each[name] for each in figures) >= least, name


@pytest.mark.parametrize("packs", MOODS, ids=str)
@pytest.mark.parametrize(("game", "least"), [("mask", 6), ("power", 3), ("crisis", 3)])
def test_answers_are_quoted_once_and_a_thread_returns_without_taking_over(game, least, packs):
    played = typist(game, 0, packs)
    assert played.answers_quoted() >= least
    assert set(played.quoted().values()) == {1}
    assert 2 <= len(played.thread_scenes()) <= (len(played.game.pages) - 3) / 2
    assert played.thread_scenes()[-1] == len(played.game.pages)


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        (
            "Dr. Lim came by at last. No. She *would* not sit down!",
            ["Dr. Lim came by at last.", "She would not sit down!"],
        ),
        (
            '"Go home. Now," she said to the dog. "It is late for us," I said.',
            ['"It is late for us," I said.'],
        ),
        (
            "He left his sandals there. %%He is the killer. Surely.%% Nobody touched them at all.",
            ["He left his sandals there.", "Nobody touched them at all."],
        ),
        ("I never saw him <!-- or did I --> go under the ice.", []),
        ("This much can be told. %%And this is never closed. So it is private.", ["This much can be told."]),
        ("他把凉鞋并排放在那里。没有人去碰它们。", ["他把凉鞋并排放在那里。", "没有人去碰它们。"]),
        ("See [the map](map.png) for the rest.", []),
    ],
)
def test_whole_sentences_and_no_private_aside(text, sentences):
    assert sentences_of(text) == sentences


FIRST = "Orsolya rang the bell until her hands bled."
ASKED = "Back then you wrote: “{hero.quote}” And now?"


@pytest.fixture
def quoting(journals, tmp_path):
    """Its only sentence is in the origin, and every danger quotes it if nothing has yet."""
    (pack := tmp_path / "quoting.yaml").write_text(
        "words:\n"
        + "".join(f"  mask.danger.{voice}: ['{ASKED}', What now?]\n" for voice in ("city", "villain")),
        encoding="utf-8",
    )
    answers = {"mask.origin.first_night": FIRST, "origin.matters": "Orsolya (she/her)"}
    return sit(
        start(journals, packs=[str(pack)], length="half"), up_to("mask.danger.before", answers)
    ).campaign


def quotations(campaign, answer=first_choice):
    return [
        found
        for each in sit(campaign, answer).questions
        for found in re.findall(r"“(\w+ rang the bell.*?)”", each.text)
    ]


def until_quoted(question):
    if "rang the bell" in question.text:
        raise Quit
    return first_choice(question)


def test_a_sentence_is_quoted_once(quoting):
    assert quotations(quoting) == [FIRST]


def test_a_rename_and_a_revision_reach_the_quotation(quoting):
    renaming.Renaming(quoting, "Orsolya", "Ursula").carry_out(in_journal=True)
    once(quoting, "revise hands bled => arms gave out")
    assert quotations(quoting) == ["Ursula rang the bell until her arms gave out."]


def test_struck_words_leave_the_open_question(quoting):
    sit(quoting, until_quoted)
    once(quoting, "revise " + FIRST + " => ")
    assert quotations(quoting) == []


def test_undone_words_are_not_quoted(quoting):
    while quoting.history.cast().answers or quoting.standing().cast.answers:
        quoting.undo()
    assert quotations(quoting) == []


@pytest.mark.parametrize(("new", "quoted"), [("Orsolya rang the bell until dawn.", 2), ("", 0)])
def test_a_quotation_already_in_the_journal_follows_its_sentence(quoting, new, quoted):
    sit(quoting, until_quoted)
    sit(quoting, lambda _: "I hear it yet.", most=1)
    campaign = sit(quoting, most=12).campaign
    assert campaign.journal.read().count(FIRST) == 2
    once(campaign, f"revise {FIRST} => {new}")
    assert ("hands bled" in campaign.journal.read(), campaign.journal.read().count("until dawn")) == (
        False,
        quoted,
    )
    for _ in range(12):
        Campaign(campaign.folder).undo()
    assert "hands bled" not in Campaign(campaign.folder).text()
    assert quotations(campaign) == []


@pytest.mark.parametrize("game", GAMES)
def test_a_thread_from_the_origin_is_in_the_recap_and_the_sheet_until_it_is_closed(journals, game):
    campaign = sit(
        start(journals, game), at(4, "text", up_to("", {"origin.unfinished": "the cut rope"}))
    ).campaign
    assert "“the cut rope”" in sit(campaign, most=0).beats[0].text
    assert "The cut rope" in once(campaign, "sheet").shown("sheet")[1].items
    once(campaign, "close")
    bot = sit(campaign)
    assert "cut rope" not in " ".join(each.text for each in [bot.beats[0], *bot.questions])


@pytest.mark.parametrize("verdict", ["open", "closed"])
def test_the_player_says_whether_the_ending_that_they_wrote_settles_a_thread(journals, verdict):
    def answer(question):
        answers = {"origin.unfinished": "the cut rope", "thread.settles": verdict}
        return answers.get(question.key) or whim(1)(question)

    bot = sit(start(journals), answer)
    asked = [each.text for each in bot.questions]
    later = " ".join(asked[asked.index("Does that settle “the cut rope”?") + 1 :])
    assert ("the cut rope" in later) is (verdict == "open")
    assert ("**Settled:** the cut rope" in bot.campaign.text()) is (verdict == "closed")


@pytest.mark.parametrize("game", GAMES)
def test_a_thread_that_the_last_page_settles_is_not_handed_on(journals, game):
    def answer(question):
        if question.key.startswith("thread.settles"):
            return "closed"
        # Only the last page is written.
        is_last = question.kind == "text" and "“the debt”; “the rope”" in question.text
        return (
            {"origin.unfinished": "the debt"}.get(question.key) or "Paid." * is_last or first_choice(question)
        )

    campaign = sit(start(journals, game), at(2, "text", answer)).campaign
    once(campaign, "add thread the rope")
    legacy = sit(campaign, answer).campaign.legacy()
    assert [each.status for each in legacy if each.name in ("the debt", "the rope")] == ["closed"] * 2


@pytest.mark.parametrize(("times", "is_kept"), [(1, False), (3, True)])
def test_closing_a_thread_keeps_only_the_question_that_offers_it_an_ending(journals, times, is_kept):
    raised = []

    def answer(question):
        raised.extend([question.text] * ("the cut rope" in question.text))
        if len(raised) == times:
            raise Quit
        return "the cut rope" if question.key == "origin.unfinished" else first_choice(question)

    campaign = sit(start(journals), answer).campaign
    assert (once(campaign, "close").questions[-1].text == raised[-1]) == is_kept


def test_a_threat_is_recalled_by_what_the_hero_did_about_it():
    threat = Entry("t", "threat", "Overtime")
    cast = Cast([threat], [Deed(2, "threat", "t", detail="attack")], scene=3)
    cast.answers += [
        Answer(2, "won", "Where do you rest?", "I eat noodles, and forget about Overtime.", 0),
        Answer(2, "attack", "How do you strike?", "The room is very quiet now.", 0),
    ]
    assert find_quote(cast, threat, ["he"], lambda *_: True) == ("", "")
    cast.answers.append(Answer(2, "attack", "How do you strike?", "I stop every clock in the hall.", 0))
    assert find_quote(cast, threat, ["he"], lambda *_: True)[0] == "I stop every clock in the hall."


@pytest.mark.parametrize(
    ("sentence", "is_hers"),
    [
        ("Ruth will say that Alf asked for it.", True),
        ("Alf will say that I should wait for Ruth's verdict.", False),
        ("She leaves the lamp burning all night.", True),
        ("The lamp is left burning all night.", False),
    ],
)
def test_a_person_is_quoted_only_where_the_sentence_is_about_them(sentence, is_hers):
    ruth = Entry("r", "person", "Ruth")
    cast = Cast(
        [ruth, Entry("a", "person", "Alf")], answers=[Answer(2, "a", "What of Ruth?", sentence)], scene=3
    )
    assert find_quote(cast, ruth, ["she", "her"], lambda *_: True)[0] == sentence * is_hers


@pytest.mark.parametrize("packs", MOODS, ids=str)
def test_someone_saved_comes_into_a_danger_only_by_its_threat_or_its_district(packs):
    played = typist("mask", 0, packs).game
    cast, dangers = played.cast, {page.number for page in played.pages if page.kind == "danger"}
    struck = {deed.scene: deed for deed in cast.done("threat")}
    saved = {deed.who: struck[deed.scene] for deed in cast.done("saved")}
    returns = [deed for deed in cast.done("recalled") if deed.detail == "rescued" and deed.scene in dangers]
    assert len(returns) > 3
    for deed in returns:
        then, now = saved[deed.who], struck[deed.scene]
        assert then.who == now.who or cast[then.where].suit == cast[now.where].suit


def test_a_note_can_become_a_thread(journals):
    campaign = sit(start(journals), at(3)).campaign
    once(campaign, "note Who has the other key?", "add thread")
    assert Campaign(campaign.folder).standing().cast.latest("thread").name == "Who has the other key?"


def test_a_table_of_the_players_keeps_its_name_from_a_recall_slot(journals, tmp_path):
    (pack := tmp_path / "old.yaml").write_text(
        "tables:\n  gift: [a teapot]\nwords:\n  mask.danger.save: Who brings {gift}?\n"
    )
    asked = Counter(each.text for each in sit(start(journals, packs=[str(pack)], length="short")).questions)
    assert [text for text in asked if text.startswith("Who brings")] == ["Who brings a teapot?"]
