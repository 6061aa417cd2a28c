import sys

import pytest
from typer.testing import CliRunner

from solo.cli.main import make_app
from tests.support import sit, start, whim
from tests.terminal import Terminal

TYPED = "Zoë said [/end] [bold]no[/bold] <script> and *meant* it"


def run(*arguments):
    return CliRunner().invoke(make_app(), arguments, catch_exceptions=False)


@pytest.fixture
def campaign(journals):
    campaign = start(journals, name="night")
    sit(campaign, lambda question: TYPED if question.kind == "text" else whim(1)(question), most=45)
    with campaign.journal.path.open("a", encoding="utf-8") as journal:
        journal.write("\nBy hand \x1b]0;title\x07 &#27;[2J\n\n- one\n  - two\n\n" + "Long line. " * 30)
    return campaign


def test_read_prints_the_players_text_as_text(campaign):
    text = run("read").stdout
    assert TYPED.replace("*", "") in text and "Question: " in text and "- one\n  - two" in text
    assert "\x1b" not in text and "\x07" not in text and "solo:" not in text
    story = run("read", "--story").stdout
    assert "Zoë said" in story and "Question: " not in story


def test_on_a_terminal_read_wraps_its_lines_for_the_pager(campaign, tmp_path):
    pager = f'"{sys.executable}" -c "import sys; sys.stdout.write(sys.stdin.read())" > "{tmp_path}/paged"'
    with Terminal("read", columns=50, MANPAGER=pager) as terminal:
        assert terminal.exit_status() == 0
    paged = (tmp_path / "paged").read_text(encoding="utf-8")
    assert "[/end]" in paged and "\x1b" not in paged and max(map(len, paged.splitlines())) < 50


def test_search_looks_in_every_campaign_even_a_damaged_one(campaign, journals):
    damaged = start(journals, name="broken")
    damaged.log.path.write_text("nonsense\nmore\n")
    damaged.journal.path.write_text("### The attic\n\nHere ZOE SAID nothing.")
    found = run("search", "zoe", "said")
    assert "broken, The attic: Here ZOE SAID nothing." in found.stdout and "broken" in found.stderr
    assert any(line.startswith("night, ") and "[/end]" in line for line in found.stdout.splitlines())


def test_search_says_when_there_is_nothing(campaign):
    assert run("search", "(.*").stdout.startswith("Nothing found")
    assert run("search", " ").exit_code == 2


def test_the_map_fits_80_columns_and_is_a_list_when_plain(campaign, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    drawn, listed = run("map").stdout, run("map", "--plain").stdout
    assert max(map(len, drawn.splitlines())) <= 80 and drawn != listed
    assert listed.startswith("Map of ") and "\n1. " in listed


def test_with_no_pager_read_turns_its_own_pages(campaign):
    with Terminal("read", rows=10, PATH="", PAGER="", MANPAGER="") as terminal:
        terminal.see("Enter read on")
        assert "Long line." not in terminal.transcript
        assert terminal.send("\r" * 200).exit_status() == 0
    assert "Zoë said [/end]" in terminal.transcript and "Long line." in terminal.transcript
