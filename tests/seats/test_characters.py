"""What is typed is what is saved, on any terminal."""

import sys
from types import SimpleNamespace

import pytest
from prompt_toolkit.input import create_pipe_input

from solo.cli import asking
from solo.seats import keyboard
from solo.seats.lines import wrap
from solo.seats.terminal.keys import mend_keys
from solo.seats.terminal.wrapped import Wrapped
from tests.terminal import BACKSPACE, ENTER, HOME, LEFT, RIGHT, Night, Terminal, ctrl

DELETE, SHIFT_LEFT, CTRL_RIGHT = "\x1b[3~", "\x1b[1;2D", "\x1b[1;5C"
FAMILY, FLAGS, ACCENTED = "👩\u200d👩\u200d👧", "🇫🇷🇩🇪", "cafe\u0301"
# Sent as the one byte that a Latin-1 terminal has for é.
LATIN_CAFE = "caf\udce9"


@pytest.fixture
def prose(journals):
    return Night(journals, "text")


@pytest.mark.parametrize(
    ("reads", "text"),
    [
        (["a\ud83d\ude00\ud842\udfb7"], "a😀𠮷"),
        (["\ud83d", "\ude00"], "😀"),
        (["\x1b[200~\ud83d\ude00\n\x1b[201~"], "😀\n"),
        (["\ud83da\udce9\r"], "\ufffda\ufffd\r"),
    ],
    ids=ascii,
)
def test_surrogates_are_joined_or_shown_as_damage(reads, text):
    with create_pipe_input() as pipe:
        mend_keys(pipe)
        presses = []
        for read in reads:
            # As the reader for Windows feeds it.
            pipe.vt100_parser.feed(read)
            presses += pipe.read_keys()
    assert "".join(press.data for press in presses) == text


def test_the_editor_moves_and_deletes_by_graphemes(prose):
    with Terminal("play").see("Ctrl-C leave") as terminal:
        for keys, text in [
            ([ACCENTED, LEFT, "X"], "cafXe\u0301"),
            ([ACCENTED, HOME, CTRL_RIGHT, "!"], f"{ACCENTED}!"),
            ([ACCENTED, SHIFT_LEFT, "X"], "cafX"),
            (["a", FAMILY, BACKSPACE, "b"], "ab"),
            ([FAMILY, "c", HOME, DELETE, "b"], "bc"),
            ([FLAGS, HOME, RIGHT, "-"], "🇫🇷-🇩🇪"),
            ([FLAGS, BACKSPACE, "."], "🇫🇷."),
            (["🇩🇪", HOME, "🇫🇷"], FLAGS),
        ]:
            terminal.send(*keys).until(lambda text=text: prose.draft() == text, ascii(text))
            terminal.send(ctrl("e"), ctrl("u")).until(lambda: not prose.draft())


def test_rows_and_columns_never_split_a_grapheme():
    assert wrap(FAMILY * 3, 9) == [FAMILY] * 3
    assert {Wrapped(FAMILY * 3, 9).position_at(1, column) for column in range(12)} == {len(FAMILY)}


def test_the_editor_warns_of_damaged_letters_before_it_saves_them(prose):
    with Terminal("play").see("Ctrl-C leave") as terminal:
        terminal.send(LATIN_CAFE, ctrl("s")).see("UTF-8")
        assert prose.answers() == []
        terminal.send(ctrl("s")).until(prose.answers)
    assert prose.answers() == ["caf\ufffd"]


@pytest.mark.parametrize(("again", "answer"), [("", "caf\ufffd"), ("cafe", "cafe")])
def test_plain_mode_warns_of_damaged_letters_before_it_saves_them(prose, again, answer):
    if "GNU" not in pytest.importorskip("readline").__doc__:
        pytest.skip("libedit takes such bytes only in a Latin-1 locale.")
    with Terminal("play", "--plain", LC_ALL="C") as terminal:
        terminal.until(lambda: terminal.before_cursor == "> ").send(LATIN_CAFE, ENTER).see("UTF-8")
        assert prose.answers() == []
        terminal.until(lambda: terminal.before_cursor == "> ").send(again, ENTER).until(prose.answers)
    assert prose.answers() == [answer]


def test_a_damaged_name_is_asked_for_again(monkeypatch, capsys):
    lines = iter(["caf\ufffd", "cafe"])
    monkeypatch.setattr("builtins.input", lambda _: next(lines))
    assert asking.line("Name?", plain=True) == "cafe" and "UTF-8" in capsys.readouterr().err


def test_the_line_that_libedit_still_holds_is_no_draft(monkeypatch):
    libedit = SimpleNamespace(parse_and_bind=lambda _: None, get_line_buffer=lambda: "The last answer.\n")
    monkeypatch.setitem(sys.modules, "readline", libedit)
    seen = []
    with keyboard._watching(seen.append):
        keyboard.signal.pause()
    assert set(seen) == {""}


def test_the_last_answer_is_not_the_next_ones_draft(prose):
    with Terminal("play", "--plain") as terminal:
        terminal.until(lambda: terminal.before_cursor == "> ").send("The last answer.", ENTER)
        terminal.see("> The last answer.").until(prose.answers).until(lambda: terminal.before_cursor == "> ")
        assert terminal.send(ctrl("c")).exit_status() == 0
    with Terminal("play", "--plain") as terminal:
        terminal.until(lambda: terminal.before_cursor == "> ").send(ENTER)
        terminal.until(lambda: len(prose.answers()) == 2)
    assert prose.answers().count("The last answer.") == 1
