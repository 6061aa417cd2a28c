import pytest

from solo.engine.cards import parse_card
from solo.engine.questions import parse_dice


@pytest.mark.parametrize(
    ("typed", "card"),
    [("QH", "QH"), ("q♥", "QH"), ("10 d", "10D"), ("Queen of Hearts", "QH"), ("joker", "JOKER"), ("as", "AS"),
     ("the ace of spades", "AS"), ("j ♣️", "JC"), ("11h", None), ("", None), ("queen", None)],
)  # fmt: skip
def test_cards_as_people_type_them(typed, card):
    assert parse_card(typed) == card


def test_dice_as_people_type_them():
    assert [parse_dice(typed) for typed in ("4 6 1", "4,6,1", "461", "4, 6 and 1")] == [[4, 6, 1]] * 4
    assert [parse_dice(typed) for typed in ("7", "0", "", "six")] == [None] * 4
