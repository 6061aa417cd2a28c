"""What the X-card strikes is never seen again, and lines or packs never change what was chosen."""

import pytest

from solo.campaign import renaming
from solo.campaign.campaign import Campaign
from solo.engine.questions import Quit
from solo.journal.striking import reworded
from tests.support import at, first_choice, once, sit, start, up_to


def everything(campaign):
    campaign = Campaign(campaign.folder)
    campaign.tidy()
    return campaign.text() + (campaign.folder / "sheet.md").read_text(encoding="utf-8")


def test_the_villains_struck_flaw_is_not_quoted(journals):
    flaw = {"mask.downfall.flaw": "I cannot bear the sound of bells."}
    scene = sit(start(journals, length="short"), up_to("mask.downfall.promise", flaw)).questions[-1].scene
    campaign = sit(Campaign(journals / "test"), most=1).campaign
    assert campaign.history.open_scene > scene
    once(campaign, "strike")
    bot = sit(campaign)
    assert "of bells" not in " ".join(
        [everything(campaign), *(each.text for each in bot.beats + bot.questions)]
    )


def rewriting(label, words, scenes_after=1):
    """Rewrites the first of the GM's lines that has this label, and leaves in a later scene."""
    done = []

    def answer(question):
        if done and question.scene >= done[0] + scenes_after:
            raise Quit
        offered = [choice.value for choice in question.choices]
        if question.key.startswith("power.redo.words"):
            done.append(question.scene)
            return words
        wanted = (
            [] if done else [beat.text[:30] for beat in answer.beats if beat.label.startswith(label)][-1:]
        )
        for value, text in question.choices if wanted else ():
            if value.startswith("rewrite") and wanted[0] in text:
                return value
        return "pencil" if wanted and "pencil" in offered else first_choice(question)

    return answer


def play_rewriting(campaign, label, words):
    answer = rewriting(label, words)
    answer.beats = []
    return sit(campaign, answer, beats=answer.beats).campaign


def plan_part(campaign):
    return campaign.standing().cast.done("target")[-1].detail


def test_a_struck_part_of_the_plan_leaves_the_sheet(journals):
    campaign = sit(start(journals, "power", seed=2), up_to("power.opposition")).campaign
    (number,) = [beat.label for beat in once(campaign, "caption").beats if beat.text == plan_part(campaign)]
    once(campaign, f"caption {number} She wants the bell foundry itself.")
    campaign = sit(campaign, at(4, "name", first_choice)).campaign
    assert everything(campaign).count("bell foundry") == 2
    once(campaign, "strike")
    assert "bell foundry" not in everything(campaign)


@pytest.mark.parametrize(
    "words", ["The *whole* quay hears of it", "The whole quay\nhears of it.", "the quay hears"]
)
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_rewritten_stakes_are_in_the_journal_once_and_then_gone(journals, words, seed):
    campaign = play_rewriting(start(journals, "power", seed=seed), "If the GM", words)
    assert everything(campaign).count("quay") == 1
    bot = once(campaign, "strike")
    assert "quay" not in everything(campaign)
    assert not any("by hand" in beat.text for beat in bot.beats)


def test_words_are_struck_after_a_name_in_them_was_changed(journals):
    answers = {"mask.danger.who": "Ada Okoro (she/her)", "mask.danger.after": "Ada lets go of the rail."}
    campaign = sit(start(journals, seed=3), up_to("mask.danger.after", answers)).campaign
    campaign = sit(campaign, up_to("", answers), most=1).campaign
    renaming.Renaming(campaign, "Ada Okoro", "Bea Lund (she/her)").carry_out(in_journal=True)
    assert "Bea lets go" in everything(campaign)
    assert not any("by hand" in beat.text for beat in once(campaign, "strike").beats)
    assert "lets go of the rail" not in everything(campaign)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("*My own words. A stock caption.*", "*A stock caption.*"),
        ("*First. My own words. Last.*", "*First. Last.*"),
        ("*First. My own words.*", "*First.*"),
        ("*My own words.*\n\nNext", "Next"),
        ("**Panel 2.** My own words.\n\nNext", "Next"),
    ],
)
def test_a_rewritten_caption_is_found_among_others(before, after):
    assert reworded(before, "My own words.") == after


@pytest.mark.parametrize("command", ["lines death illness children police fire", "pack noir"])
@pytest.mark.parametrize("number", "12345")
def test_a_chosen_hero_stays_chosen(journals, command, number):
    campaign = sit(start(journals, "power"), up_to("power.villain", {"power.origin.who": number})).campaign
    hero = campaign.standing().cast.latest("hero").name
    assert once(campaign, command).questions[-1].key == "power.villain"
    assert sit(campaign, most=3).campaign.standing().cast.latest("hero").name == hero


@pytest.mark.parametrize(
    "laid_out",
    [
        "> ✎ *Why?*\n\nI met \\[\\[Tom\\|him]] %\\%aside%\\% &lt;br> f**k  \n\\#debt",
        "**Panel 1.** I met [[Tom|him]] %%aside%% <br> f\\*\\*k  \n#debt",
    ],
)
def test_words_are_found_whichever_release_escaped_them(laid_out):
    typed = "I met [[Tom|him]] %%aside%% <br> f**k\n#debt"
    assert reworded(f"Before.\n\n{laid_out}\n\nAfter.", typed) == "Before.\n\nAfter."
    assert "*New* words\n\nAfter." in reworded(f"{laid_out}\n\nAfter.", typed, "*New* words")
