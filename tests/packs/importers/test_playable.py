"""Making a game of a deck or a list."""

import pytest
import yaml

from solo.engine.cards import RANKS, face_of, full_deck, rank_of, suit_of
from solo.errors import SoloError
from solo.games.finding import find_game
from solo.packs.importers.playable import import_game, tower_for
from solo.packs.importers.source import Reading

DECK = full_deck()
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def said(card):
    return f"Café {DECK.index(card)}, at {{night}}."


def lines(line, head=""):
    return head + "".join(line(card, rank_of(card), SUITS[suit_of(card)]) + "\n" for card in DECK)


def under_suits(card, rank, suit):
    return f"\n## {suit.title()}: the mood\n\n" * (rank == "2") + f"- **{rank}**: {said(card)}"


def pasted(card, rank, suit):
    heading = f"\n41\n{face_of(card)[-1]} {suit.title()}\nThese are about the ship.\n" * (rank == "2")
    return f"{heading}{rank}{chr(10) if rank in 'JQ' else ' '}{said(card)}"


CSV = lines(lambda card, rank, suit: f'{rank},{suit},"{said(card)}",', "card,suit,description,action\n")
LAYOUTS = {
    "csv": CSV,
    "windows": CSV.replace("\n", "\r\n").encode("cp1252"),
    "semicolons": lines(
        lambda card, rank, suit: f"{suit.title()};{rank};{said(card)};x",
        "sep=;\nMy deck;;\nSuit;Value;Prompt;Done\n",
    ).encode("utf-8-sig"),
    "tabs": lines(lambda card, *_: f"{DECK.index(card) + 1}\t{face_of(card)}\t{said(card)}").encode("utf-16"),
    "merged suits": lines(lambda card, rank, suit: f'{suit * (rank == "2")},{rank},"{said(card)}"'),
    "no quotes": lines(lambda card, *_: f"{card},{said(card)}"),
    "markdown": lines(
        lambda card, *_: f"| **{face_of(card)}** | {said(card)} |", "| Card | Prompt |\n|---|---|\n"
    ),
    "list": lines(lambda card, rank, suit: f"{rank} of {suit.title()} – {said(card)}"),
    "wrapped": lines(lambda card, *_: f"{card}: {said(card).replace(', ', ',' + chr(10))}"),
    "under suits": lines(under_suits),
    "from a PDF": lines(pasted) + "\nEnding the game\nAlways pull from the tower.",
    "grid": "Rank,Clubs,Diamonds,Hearts,Spades\n"
    + "".join(",".join([rank, *(f'"{said(rank + suit)}"' for suit in "CDHS")]) + "\n" for rank in RANKS),
}


def imported(write, text, rule_set="wretched", name="deck.csv"):
    """The game as written, which must load."""
    game = import_game(write(text, name), rule_set, Reading())
    return game, find_game(str(write(game.as_yaml().encode(), "game.yaml"))).book


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_card_gets_its_own_text(write, layout):
    _, book = imported(write, LAYOUTS[layout])
    assert {each.card: each.text.format() for each in book.prompts["prompts"]} == {
        card: said(card) for card in DECK
    }


def test_a_missing_or_doubled_card_is_named(write):
    with pytest.raises(SoloError, match=r"3♣ is doubled, on lines 2 and 3\.\n2♣ is missing"):
        imported(write, CSV.replace("2,clubs", "3,clubs"))


def test_a_card_pulls_if_its_action_or_its_text_says_so(write):
    text = CSV.replace(' 0, at {night}.",', '",failure-check').replace(
        "Café 1,", "Pull from the tower twice."
    )
    text = text.replace("Café 2,", "Do not pull from the tower.").replace(
        "Café 3,", "You pull a block of ice."
    )
    game, book = imported(write, text.replace("Café 4,", "Pull a block."))
    assert {each.card: each.do for each in book.prompts["prompts"] if each.do} == {
        "2C": ["pull"],
        "3C": ["pull", "pull"],
        "6C": ["pull"],
    }
    assert game.rules["counters"]["tower"]["start"] == tower_for(4)
    assert [tower_for(pulls) for pulls in (1, 16, 24, 52)] == [1, 9, 32, 200]


def test_a_game_file_deals_its_cards_by_their_kind(write):
    kinds = [
        "Primary Success",
        *["Failure Counter"] * 4,
        "Narrative: skip-damage",
        "Narrative: A-spades, return-king",
        "Narrative",
    ]
    cards = [
        f"{'#' * (3 + at % 2)} {kind}\n\n**Title {at}**\n\nOne *two*.\n\nThree.\n\n---\n"
        for at, kind in enumerate([*kinds, *["Challenge"] * 16, *["Event"] * 28])
    ]
    text = (
        "---\ntitle: Adrift\nwin-message: Land!\n---\n\n## Who\n\nA sailor.\n\n# Card Deck\n\n"
        + "\n".join(cards)
    )
    _, book = imported(write, text, name="adrift.game.md")
    prompts = {each.card: each for each in book.prompts["prompts"]}
    assert [prompts[card].do for card in ("AH", "KS", "AD", "AS", "AC", "7D", "QC")] == [
        ["hope"],
        ["king"],
        ["shield"],
        ["reprieve"],
        [],
        ["pull"],
        [],
    ]
    assert (prompts["AH"].title, prompts["AH"].text) == ("Title 0", "One two.\n\nThree.")
    assert [book.tables[f"game.{name}"][0].text for name in ("title", "opening", "ending.saved")] == [
        "Adrift",
        "A sailor.",
        "Land!",
    ]


def test_a_numbered_list_has_its_effects_read(write):
    rows = [
        "Who came? +1",
        "Who left? (-2 Trust)",
        "Who lied? [Trust +2]",
        "What happened in 1914-2",
        "Is 1 +1 enough?",
    ]
    text = "".join(f"{number}. {row}\n" for number, row in enumerate(rows, 1))
    game, book = imported(write, text, "second-guess", "list.txt")
    assert [(each.text, *each.do) for each in book.prompts["prompts"]] == [
        ("Who came?", "tracker +1"),
        ("Who left?", "tracker -2"),
        ("Who lied?", "tracker +2"),
        (rows[3],),
        (rows[4],),
    ]
    assert game.words == {"game.counter.tracker": "Trust"}


@pytest.mark.parametrize(
    ("text", "rolls"),
    [
        ("d6\n3-6 Who?\n1-2 Why?", ["3-6", "1-2"]),
        ("2d6\n6- Who?\n7-9 Why?\n10+ How?", ["1-5", "6-10", "11-12"]),
        ("d66\n11-26 Who?\n31-66 Why?", ["1", "2-3"]),
        ("d6\n1,2 Who?\n3-6 Why?", ["1", "2-3"]),
    ],
)
def test_rolls_keep_their_odds_on_the_one_die_of_second_guess(write, text, rolls):
    _, book = imported(write, text, "second-guess", "list.txt")
    assert [each.roll for each in book.prompts["prompts"]] == rolls


def test_columns_for_a_title_a_question_and_an_effect_are_kept_apart(write):
    text = "roll,title,prompt,question,trust\n1,Door,It opens.,Who?,2\n2,Well,It dries. Trust -1,Why?,\n"
    game, book = imported(write, text, "second-guess")
    assert [(each.title, each.text, each.ask, *each.do) for each in book.prompts["prompts"]] == [
        ("Door", "It opens.", "Who?", "tracker +2"),
        ("Well", "It dries.", "Why?", "tracker -1"),
    ]
    assert game.words == {"game.counter.tracker": "Trust"}


def test_any_list_or_deck_can_be_shuffled_questions(write):
    game, _ = imported(write, "Who?\nWhy?\n", "deck", "my-questions.txt")
    assert yaml.safe_load(game.as_yaml()) == {
        "name": "My questions",
        "rules": "deck",
        "tables": {"prompts": ["Who?", "Why?"]},
    }
    assert len(imported(write, CSV, "deck")[0].prompts) == 52
    with pytest.raises(SoloError, match="2 prompts and names no cards"):
        imported(write, "Who?\nWhy?\n", name="list.txt")
