import io
import signal
import sys
from contextlib import suppress

import pytest

from solo.campaign.campaign import Campaign
from solo.engine.questions import MAX_PROSE, Quit
from solo.seats.plain import PlainSeat
from solo.session.evening import Evening
from tests.terminal import ENTER, Night, Terminal, ctrl, fake_editor


@pytest.fixture
def prose(journals):
    return Night(journals, "text")


@pytest.fixture
def play(monkeypatch, capsys):
    def play(evening, *lines):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        game = Evening(Campaign(evening.folder))
        with suppress(Quit):
            game.run(PlainSeat(game.aids))
        return capsys.readouterr().out

    return play


@pytest.mark.parametrize(
    ("lines", "answer"),
    [
        (["One line."], "One line."),
        (["One.\\", "\\", "Two. \\", "/why", "Three."], "One.\n\nTwo.\nThree."),
        (["One.\\", ""], "One."),
        ([""], ""),
        (["//etc is a folder"], "/etc is a folder"),
        (["/quit smoking, she said", "/use"], "/quit smoking, she said"),
        (["Windows.\r"], "Windows."),
        (["x" * (MAX_PROSE + 1), "Shorter."], "Shorter."),
        (["/inspire", "My own."], "My own."),
    ],
    ids=lambda value: str(value)[:30],
)
def test_prose(prose, play, lines, answer):
    play(prose, *lines)
    assert prose.answers() == [answer]


@pytest.mark.parametrize(
    ("lines", "answer"),
    [([""], "Half"), (["/skip"], ""), (["/more", "done."], "Half\ndone."), (["New."], "New.")],
)
def test_a_draft_outlives_the_end_of_input(prose, play, lines, answer):
    play(prose, "Half\\")
    assert "As it stands: Half" in play(prose, *lines)
    assert prose.answers() == [answer]


@pytest.mark.parametrize(("line", "index"), [("", 1), ("/use 1", 0)])
def test_an_idea_is_taken_or_picked(prose, play, line, index):
    ideas = [prose.question.inspire(), prose.question.inspire()]
    play(prose, "/inspire", "/inspire", line)
    assert prose.answers() == [ideas[index]]


def test_an_unknown_command_is_explained_and_its_words_are_kept(prose, play):
    assert "Did you mean '/note'?" in play(prose, "/nite falls on the docks")
    assert prose.draft() == "/nite falls on the docks"


@pytest.mark.parametrize("how", ["number", "value", "label", "nothing"])
def test_choices(journals, play, how):
    evening = Night(journals, "choice")
    choice = evening.question.choices[0 if how == "nothing" else 1]
    typed = {"number": "2", "value": choice.value.upper(), "label": choice.label[:-2], "nothing": ""}[how]
    said = play(evening, "99", "/skip", "/edit", typed)
    assert "'99' is not one of the choices. Type a number from 1 to" in said
    assert evening.answers() == [choice.value]


def test_notes_oracles_and_rolls_reach_the_journal(prose, play):
    aids = ["/note Buy milk", "/oracle likely Is it locked?", "/oracle", "Is he in?", "unlikely", "/roll 2d6"]
    play(prose, *aids, "/note", "Two\\", "lines", *[""] * 6)
    for words in ("Buy milk", "Is it locked? (likely)", "Is he in? (unlikely)", "Rolled 2d6", "Two"):
        assert words in prose.journal()


def test_undo_offers_words_again_and_recover_moves_them(prose, play):
    assert "As it stands: Regret." in play(prose, "Regret.", "/undo", "/undo", "", "/skip")
    play(prose, "/undo", "Kept.", "/undo", "/undo", "/recover", "1", "")
    assert [fact.value for fact in prose.facts() if fact.kind == "name"][-1] == "Kept."


def test_safety_at_any_question(prose, play):
    play(prose, "/lines fire", "/lines guns", "/veils", "death, illness", "/lines nonsense")
    limits = Campaign(prose.folder).history.limits
    assert (limits.lines, limits.veils) == (("fire", "guns"), ("death", "illness"))
    said = play(prose, "Too close to home.", "/strike", "/x", *[""] * 6)
    assert "Struck from the story" in said
    assert "Too close to home." not in prose.journal()


@pytest.mark.parametrize(
    ("body", "answer", "said"),
    [
        ("path.write_bytes('Café.\\r\\nTwo.'.encode('utf-16'))", "Café.\nTwo.", "As it stands"),
        ("sys.exit(1)", "Before.", "ended with an error"),
        ("path.unlink(); sys.exit(1)", "Before.", "ended with an error"),
    ],
)
def test_the_external_editor(prose, play, monkeypatch, tmp_path, body, answer, said):
    monkeypatch.setenv("VISUAL", fake_editor(tmp_path, body))
    assert said in play(prose, "Before.\\", "/edit", "")
    assert prose.answers() == [answer]


def test_help_lists_a_few_aids_and_says_where_the_rest_are(prose, play):
    few = play(prose, "/help")
    assert "/undo" in few
    assert "/aids" in few
    assert "/veils" not in few
    assert "/veils" in play(prose, "/aids")


def test_a_whole_game_is_all_words(journals, play):
    evening = Night(journals, "choice", length="short")
    said = play(evening, *[""] * 30, "/help", "/sheet", "/map", "/why", *[""] * 400)
    assert Campaign(evening.folder).history.outcome
    assert " of Hearts" in said
    assert not set(said) & set("\x1b\r│─━╭♥♠♦♣")


@pytest.mark.parametrize("way", ["Ctrl-C", "kill -9"])
def test_at_a_terminal_half_a_line_is_kept(prose, way):
    pytest.importorskip("readline")
    with Terminal("play", "--plain") as terminal:
        terminal.until(lambda: terminal.before_cursor == "> ").send("Half a line").see("> Half a line")
        if way == "Ctrl-C":
            assert terminal.send(ctrl("c")).exit_status() == 0
        else:
            terminal.until(lambda: prose.draft() == "Half a line").child.kill(signal.SIGKILL)
    assert prose.draft() == "Half a line"


def test_at_a_terminal_a_long_line_is_not_cut(prose):
    pytest.importorskip("readline")
    with Terminal("play", TERM="dumb") as terminal:
        terminal.until(lambda: terminal.before_cursor == "> ").send("word " * 1000, "end", ENTER)
        terminal.until(prose.answers)
    assert prose.answers() == ["word " * 1000 + "end"]
