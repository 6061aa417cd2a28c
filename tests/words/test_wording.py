from collections import Counter
from random import Random

import pytest

from solo.errors import SoloError
from solo.story.cast import Entry
from solo.words.grammar import with_article
from solo.words.library import Limits, Row
from solo.words.wording import Wording

PRONOUNS = {"pronoun.she": [Row("she, her, her, hers, herself, singular")]}


def say(text, library=None, **slots):
    return Wording(PRONOUNS | (library or {}), slots).say([Row(text)]).text


def draws(rows, count, limits=Limits(), library=None):  # noqa: B008
    used, random, texts = Counter(), Random(1), []
    for _ in range(count):
        said = Wording(library or {}, {}, lambda _: random.random(), used, limits).say(rows)
        used.update(said.rows)
        texts.append(said.text)
    return texts


def test_slots_take_capitals_articles_and_pronouns():
    line = "{A bird} lands. {Ally.They} {ally.is/are} with {ally.their} {bird}, {{sic}}."
    birds = {"bird": [Row("owl")]}
    ada = Entry("1", "ally", "Ada", pronouns="she")
    assert say(line, birds, ally=ada) == "An owl lands. She is with her owl, {sic}."
    assert say(line, birds, ally=Entry("2", "ally", "Bo")) == "An owl lands. They are with their owl, {sic}."


@pytest.mark.parametrize(
    "phrase",
    [
        *("an hour", "a union", "an uninvited guest", "a one-way street", "an FBI van", "a Fox", "an 8"),
        *("a unanimous vote", "an unanswered letter", "a U-turn", "a UN envoy", "an x-ray", "an M16"),
        *("an “old” friend", "a “new” friend", "an *odd* hat", "an (empty) box", "an $8 fare", "a Ukrainian"),
    ],
)
def test_a_or_an(phrase):
    assert with_article(phrase.partition(" ")[2]) == phrase


def test_a_players_braces_are_not_slots():
    assert say("{hero}!", {"bird": [Row("owl")]}, hero="{bird} {{") == "{bird} {{!"


def test_a_row_that_names_what_the_story_lacks_is_passed_over():
    rows = [
        Row("for {lost}", weight=99),
        Row("hurt", when=("injuries",)),
        Row("well", when=("not injuries",)),
    ]
    assert Wording({}, {"lost": None, "injuries": 0}).say(rows).text == "well"


def test_no_row_repeats_until_the_table_is_used_up_and_then_weights_hold():
    texts = draws([Row("a", weight=8), Row("b"), Row("c")], 1000)
    assert sorted(texts[:3]) == ["a", "b", "c"]
    assert Counter(texts) == {"a": 800, "b": 100, "c": 100}


def test_lines_keep_rows_out_even_from_nested_rolls_and_veils_come_last():
    library = {"blaze": [Row("fire", tags=("fire",))]}
    rows = [Row("{blaze}"), Row("flood", tags=("drowning",)), Row("fog"), Row("hail")]
    texts = draws(rows, 30, Limits(lines=("fire",), veils=("drowning",)), library)
    assert set(texts) == {"flood", "fog", "hail"}
    assert texts[2] == "flood"


def test_a_table_that_never_stops_is_refused():
    with pytest.raises(SoloError, match="keeps rolling"):
        say("{loop}", {"loop": [Row("{loop}{loop}")]})


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("Here is {who}, {who.note}, again.", "Here is Yeva again."),
        ("Still open: “{asked}”. And now?", "Still open: “who cut it?” And now?"),
        ("{Many} just crosses, and {many} undoes it.", "The Moths just cross, and the Moths undo it."),
    ],
)
def test_the_players_words_sit_well_in_ours(row, said):
    who, many = (
        Entry("", "person", "Yeva", note="my mother"),
        Entry("", "person", "the Moths", is_plural=True),
    )
    assert say(row, who=who, many=many, asked="who cut it?") == said


@pytest.mark.parametrize(
    ("row", "said"),
    [
        (
            "{Place} is shut, so go to {place}.",
            "Ada's father's forge is shut, so go to Ada's father's forge.",
        ),
        ("I go to {place}.", "I go to my father's forge."),
        ("Still open: “{place}”.", "Still open: “my father's forge”."),
    ],
)
def test_the_narrator_does_not_say_my(row, said):
    forge = Entry("", "place", "my father's forge")
    assert Wording({}, {"place": forge}, owner="Ada").say([Row(row)]).text == said


def test_a_name_typed_with_its_article_loses_the_capital_in_mid_sentence():
    said = say("{hero} waits, and {hero} sees. Ask {Hero}.", hero=Entry("", "hero", "The Spare"))
    assert said == "The Spare waits, and the Spare sees. Ask The Spare."
