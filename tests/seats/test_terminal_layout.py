import pytest
from hypothesis import given
from hypothesis import strategies as st

from solo.engine.page import Beat
from solo.engine.sheet import Line, Section, section_beats
from solo.games import GAMES
from solo.packs.stack import load_library
from solo.seats.beats import Running, in_words, without_pips, worth_recalling
from solo.seats.lines import section_lines, width_of, wrap
from solo.seats.terminal.drawing import drawn
from solo.seats.terminal.wrapped import Wrapped
from solo.words.wording import sayer

TEXTS = st.text("ab  \n\t漢é\u0301", max_size=120)
HAND = Beat("board", label="Your hand", cards=("10H", "JOKER", *["2S"] * 12), marked=(2,))


@pytest.fixture(scope="module")
def say():
    return sayer(load_library(GAMES, "mask").library)


def text_of(rows):
    return ["".join(text for _, text in row) for row in rows]


@given(TEXTS, st.integers(4, 30))
def test_wrapping_fits_and_loses_nothing(text, width):
    rows = wrap(text, width)
    assert max(map(width_of, rows)) <= width
    assert "".join("".join(rows).split()) == "".join(text.split())


@given(TEXTS, st.integers(4, 30), st.integers(0, 40))
def test_the_cursor_can_stand_on_every_row(text, width, column):
    laid_out = Wrapped(text, width)
    for row in range(len(laid_out)):
        position = laid_out.position_at(row, column)
        assert laid_out.row_of(position) == row
        assert laid_out.column_of(position) <= min(column, width + 1)


@pytest.mark.parametrize(("width", "height"), [(78, 5), (38, 8)])
def test_a_hand_of_fourteen_is_small_and_marks_wild_cards_without_colour(say, width, height):
    lines = text_of(drawn(HAND, say, width))
    assert len(lines) <= height
    assert max(map(width_of, lines)) <= width
    assert "│10♥││JKR│║ 2♠║" in lines[2]
    assert "wild" in "".join(lines)


def test_cards_and_dice_in_words(say):
    assert in_words(HAND, say)[1].startswith("Cards: 10 of Hearts, Joker, 2 of Spades (wild), 2 of Spades,")
    assert in_words(Beat("roll", "Safe.", dice=(2, 6), marked=(1,)), say) == ["Dice: 2, 6 (kept).", "Safe."]
    assert (
        without_pips("Take 6♥ Joker 10♦ A♦.", say)
        == "Take 6 of Hearts, Joker, 10 of Diamonds, Ace of Diamonds."
    )


def test_text_is_never_markup_or_a_command_to_the_terminal(say):
    assert text_of(drawn(Beat("tell", "[/end] <b>{x}</b> \x1b[2J\x07"), say, 78)) == ["[/end] <b>{x}</b> [2J"]


def test_a_location_is_shown_under_its_heading():
    card, scene = Beat("draw", cards=("QH",), sets_scene=True), Beat("scene", "Danger")
    running = Running()
    assert [*running.add(card), *running.add(scene)] == [scene, card]
    assert [*running.add(card), *running.add(HAND)] == [card, HAND]


def test_what_is_still_on_screen_is_not_recalled():
    scene, seen, news = Beat("scene", "Danger"), Beat("narration", "Seen."), Beat("narration", "New.")
    running = Running()
    assert running.recall([scene, seen, HAND]) == [scene, seen, HAND]
    assert running.recall([scene, seen, HAND, news]) == [HAND, news]
    running.add(Beat("scene", "The next"))
    assert running.recall([scene, seen]) == [scene, seen]


def test_recall_is_short():
    scene, prose = Beat("scene", "Danger"), Beat("prose", f"Start. {'word ' * 900}End.")
    recalled = worth_recalling([scene, Beat("board", label="Old"), *[prose] * 20, HAND])
    assert (recalled[0], recalled[-1]) == (scene, HAND)
    assert sum(beat.kind == "board" for beat in recalled) == 1
    assert sum(len(beat.text) for beat in recalled) < 1500
    assert recalled[-2].text.endswith("End.")


def test_the_sheet(say):
    sections = [
        Section("allies", "Allies", [Line("Ada", "a night baker"), Line("Bo", is_struck=True)]),
        Section("lost", "Lost", [], "Nobody yet."),
        Section("other", "Left out", []),
    ]
    assert [section_lines(beat, 18) for beat in section_beats(sections, say)] == [
        ["Allies", "  Ada: a night", "    baker", "  Bo (struck", "    out)"],
        ["Lost", "  Nobody yet."],
    ]
