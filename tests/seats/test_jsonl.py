import io
import json
import re
import subprocess
from contextlib import suppress

import pytest

from solo.campaign.campaign import Campaign
from solo.engine.questions import MAX_PROSE, Quit
from solo.games import GAMES
from solo.seats.jsonl import MAX_LINE, JsonSeat
from solo.session.aids.catalogue import AIDS
from solo.session.evening import Evening
from solo.store.scratch import Drafts
from tests.support import ROOT, SOLO, at, first_choice, sit, solo, start


def talk(campaign, *lines):
    sink = io.BytesIO()
    data = b"".join(
        (line if isinstance(line, bytes) else json.dumps(line).encode()) + b"\n" for line in lines
    )
    with suppress(Quit):
        evening = Evening(Campaign(campaign.folder), is_watched=False)
        evening.run(JsonSeat(io.BytesIO(data), sink, evening.aids))
    return [json.loads(line) for line in sink.getvalue().decode().splitlines()]


def fields_in(value):
    """At any depth, but for the names that a game gives to its decks, piles and counters."""
    if isinstance(value, list):
        return {field for each in value for field in fields_in(each)}
    if not isinstance(value, dict):
        return set()
    inner = [each for name, each in value.items() if name not in ("piles", "counters", "lists", "decks")]
    return set(value) | fields_in(inner)


def documented():
    page = (ROOT / "docs/protocol.md").read_text(encoding="utf-8")
    return set(re.findall(r"\w+", " ".join(re.findall("`[^`]+`", page))))


@pytest.mark.parametrize("game", [*GAMES, "waiting-up"])
def test_a_program_can_play_a_whole_game(journals, game):
    short = {"mask": "length=short", "power": "writing=brief", "crisis": "turns=3"}.get(game, "captions=off")
    command = [*SOLO, "new", game, "bot", "--json", "--seed", "4", "--set", short]
    events = []
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        for line in process.stdout:
            events.append(event := json.loads(line))
            if event["type"] == "ask":
                assert event["text"]
                assert event["state"]
                answer = event["choices"][0]["value"] if event["kind"] == "choice" else "/undo is only text"
                print(json.dumps({"answer": answer}), file=process.stdin, flush=True)
    assert process.returncode == 0
    assert {event["type"] for event in events} <= {"scene", "tell", "draw", "roll", "ask", "end"}
    numbers = [event["number"] for event in events if event["type"] == "scene"]
    assert numbers == list(range(1, len(numbers) + 1))
    status = subprocess.run([*SOLO, "status", "--json"], capture_output=True, check=True)
    assert (events[-1]["type"], events[-1]["state"]) == ("end", json.loads(status.stdout))
    listings = [json.loads(solo(name, "--json").stdout) for name in ("list", "cast")]
    assert fields_in([events, listings]) - documented() == set()


@pytest.mark.parametrize(
    "line",
    [
        b"not json",
        b"\xff\xfe",
        b"[1]",
        b"[" * 100_000,
        b"x" * (MAX_LINE + 5),
        {"answer": 1},
        {"command": "fly"},
        {"answer": "no such choice"},
        {"answer": ""},
        {},
    ],
    ids=range(10),
)
def test_a_bad_line_gets_an_error_and_the_same_question(journals, line):
    *_, ask, error, again = talk(start(journals), line)
    assert (ask["type"], error["type"], again) == ("ask", "error", ask)


def test_an_answer_past_the_limit_is_refused_and_odd_characters_are_dropped(journals):
    campaign = sit(start(journals), at(1, "text", first_choice)).campaign
    events = talk(
        campaign, {"answer": "x" * (MAX_PROSE + 1)}, {"answer": "a\x1b[2J\ud800b\u2028c", "extra": 1}
    )
    _, ask, error, again, *_ = events[[event["type"] for event in events].index("ask") - 1 :]
    assert "500,000" in error["text"]
    assert again == ask
    assert "a[2Jb  \nc" in Campaign(campaign.folder).text()


def test_resuming_and_undoing_send_no_draw_twice(journals):
    campaign = sit(start(journals), most=6).campaign
    events = talk(campaign, {"command": "undo"}, {"command": "quit"}, {"answer": "never read"})
    assert [event["type"] for event in events if event["type"] in ("ask", "draw")] == ["ask", "ask"]


# For each aid, text to give it and something that its answer holds.
REQUESTS = {
    "inspire": ("", " "),
    "oracle": ("likely Is it locked?", "Is it locked? (likely)"),
    "roll": ("2d6", "Rolled 2d6"),
    "draw": ("2", "50 left"),
    "note": ("A note.", "A note."),
    "think": ("Not again.", "Not again."),
    "sheet": ("", ": "),
    "map": ("", " "),
    "why": ("", " "),
    "recover": ("1", "Half typed"),
    "x": ("", "Gone"),
    "caption": ("Mine now.", "Mine now."),
    "add": ("thread the rope", "the rope"),
    "cast": ("", "the rope"),
    "close": ("rope", "Settled: “the rope”"),
    "read": ("", "A note."),
    "revise": ("A note => My note", "Revised"),
    "scene": ("Low tide", "Low tide"),
    "strike": ("", "Struck"),
    "lines": ("fire", "are set"),
    "veils": ("guns", "are set"),
    "world": ("era=steam", "age of steam"),
    "pack": ("noir", "noir"),
    "help": ("", "/veils"),
    "aids": ("", "/veils"),
}


def test_every_aid_is_tried_here():
    assert {*REQUESTS, "undo", "quit", "edit"} == set(AIDS)


@pytest.mark.parametrize("game", GAMES)
def test_each_aid_is_answered_with_tells_and_then_the_open_ask(journals, game):
    campaign = sit(start(journals, game), at(2)).campaign
    Drafts(campaign.folder).keep(1, "elsewhere", "Half typed")
    for name, (text, expected) in REQUESTS.items():
        events = talk(campaign, {"command": name, "text": text})
        asked, *told, again = events[[event["type"] for event in events].index("ask") :]
        assert {event["type"] for event in told} == {"tell"}, name
        assert expected.casefold() in " ".join(event["text"] for event in told).casefold(), name
        assert again["type"] == "ask"
        assert again["key"] == asked["key"] or name in ("strike", "scene"), name


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ({"command": "oracle"}, "needs some text"),
        ({"command": "edit"}, "needs a screen"),
        ({"command": "shet"}, "Did you mean '/sheet'"),
        ({"command": "roll", "text": "2d"}, "cannot read the dice"),
        ({"command": "roll", "text": 6}, "are strings"),
        ({"command": "note", "text": "x" * (MAX_PROSE + 1)}, "500,000"),
    ],
    ids=range(6),
)
def test_an_aid_that_cannot_be_used_says_why(journals, line, cause):
    *_, ask, error, again = talk(start(journals), line)
    assert (error["type"], again) == ("error", ask)
    assert cause in error["text"]
