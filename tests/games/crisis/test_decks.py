"""The cards in the box, players' own decks, and what a player rules out."""

import re
from collections import Counter
from statistics import mean

import pytest

from solo.engine.questions import Quit
from solo.errors import SoloError
from solo.games.crisis.rules.decks import Decks
from solo.games.crisis.rules.effects import ABILITIES
from solo.words.world import fits, lacking
from tests.games.crisis.rig import Rig, card, library, playthrough, threats
from tests.support import ROOT, Bot, first_choice, sit, start
from tests.worlds import WORLDS


def test_the_box_holds_three_full_decks():
    foes, drama, adversities = (library()[f"crisis.{deck}"] for deck in ("threats", "drama", "adversities"))
    assert len(foes) >= 40 and len(drama) >= 36 and len(adversities) >= 10
    assert {row.fields["timing"] for row in drama} == {"initial", "combat", "ending"}
    immune = Counter(row.fields.get("immune") for row in foes)
    assert all(immune["violence"] < immune[kind] for kind in ABILITIES[1:])


def test_every_world_has_all_the_cards_that_carry_rules():
    rows = [*library()["crisis.drama"], *library()["crisis.adversities"]]
    assert [row.fields["name"] for row in rows if row.assumes] == []


@pytest.mark.parametrize("world", WORLDS, ids="/".join)
def test_every_world_has_a_full_and_even_deck_of_threats(world):
    foes = [row.fields for row in library()["crisis.threats"] if fits(row.assumes, lacking(world, ()))]
    assert len(foes) >= 24
    assert 17 <= mean(int(foe["rating"]) for foe in foes) <= 18
    for kind in ABILITIES:
        assert 0.17 <= mean(foe.get("weak") == kind for foe in foes) <= 0.34, kind
        assert 0.17 <= mean(kind in (foe.get("resistant"), foe.get("immune")) for foe in foes) <= 0.34, kind


def test_every_card_in_the_box_tells_its_hook():
    for row in library()["crisis.drama"]:
        rig = Rig("V1 V2 M1 W1", foes=threats(weak="violence", rating=12), drama=[row])
        rig.play(face=6, lead="V1", support="V2")
        told = rig.told
        for face in (6, 1):
            for threat in rig.state.track:
                threat.tokens = 1
            rig.give("V1 V2 M1 W1")
            told += rig.play(face=face, lead="V1", support="alone" if face == 1 else "V2").told
        assert max(re.split(r"\{.*?\}", row.text), key=len) in told, row.fields["name"]


@pytest.mark.parametrize("count", [1, 3, 5])
def test_a_tiny_deck_plays_to_the_end(count):
    decks = {
        "threats": threats(count),
        "drama": [card("Out", timing="ending", effect="breakout")],
        "adversities": [],
    }
    game = playthrough(decks=decks)
    game.play(game.auto_seat())
    assert game.state.turn == 12


def test_a_deck_with_no_threats_is_refused():
    with pytest.raises(SoloError, match=r"crisis\.threats"):
        playthrough(decks={"threats": []}).play_scene(Bot())


def test_the_manuals_deck_adds_and_replaces_cards_and_the_campaign_keeps_its_copy(tmp_path):
    pack = tmp_path / "harbour.yaml"
    manual = (ROOT / "docs/crisis.md").read_text(encoding="utf-8")
    pack.write_text(re.search(r"```yaml\n(.*?)```", manual, re.S)[1], encoding="utf-8")
    campaign = start(tmp_path, "crisis", packs=[str(pack)], turns="3")
    sit(campaign, most=9)
    pack.write_text("name: Emptied\ntables:\n  crisis.threats: {replace: true, rows: []}\n", encoding="utf-8")
    finished = sit(campaign).campaign
    table = finished.standing()
    decks = Decks(table.state)
    names = decks.names("threats")
    assert finished.history.outcome
    assert len(names) == len(library()["crisis.threats"]) + 1
    assert decks.threat(names.index("the tallyman")).rating == 25
    assert "fog horn" in decks.names("drama")


def test_lines_keep_cards_out_of_the_copy(tmp_path):
    def answer(question):
        return {"safety.ready": "limits", "safety.lines": "fire"}.get(question.key) or first_choice(question)

    table = sit(start(tmp_path, "crisis", turns="1"), answer).campaign.standing()
    assert "the matchgirl" not in Decks(table.state).names("threats")


def test_the_x_card_replaces_the_threat_just_met(tmp_path):
    campaign, met = start(tmp_path, "crisis", archetype="paragon"), []

    def answer(question, aid):
        if question.key == "crisis.engage" and not met:
            met.append(question.choices[0].label)
        elif len(met) == 1:
            met.append("struck")
            aid("x")
        elif met:
            raise Quit
        return first_choice(question)

    bot = sit(campaign, answer)
    names = [threat["name"].casefold() for threat in bot.states[-1]["threats"]]
    assert len(names) == 4
    assert not any(name in met[0].casefold() for name in names)
