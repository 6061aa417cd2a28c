import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from solo.export.book import Mechanics, walk
from solo.export.markdown import Markdown
from solo.export.parse import parse
from solo.export.reader import read_book
from solo.export.search import search
from solo.journal.file import MARKER
from solo.journal.prose import prose
from tests.export.books import NOWHERE, SCENES, TITLE, rendered, source


def book_of(text, **options):
    return read_book(source(NOWHERE, text), **options)


def kinds(blocks):
    return [block.kind for block in blocks]


def test_a_journal_is_taken_apart():
    book = book_of(TITLE + SCENES)
    assert (book.title, book.byline, book.credit) == ("Harbour Nights", "By Wren", "A game by somebody.")
    assert [(part.id, part.title) for part in book.parts] == [
        ("act-1", "Act One"),
        ("scene-1", "The pier"),
        ("scene-2", "The tower"),
    ]
    blocks = book.parts[1].blocks
    assert kinds(blocks) == [
        "mechanics",
        "narration",
        "question",
        "paragraph",
        "mechanics",
        "mechanics",
        "record",
    ]
    assert [(it.kind, it.value) for it in Mechanics.of(blocks[4]).pieces] == [("die", "2"), ("kept", "6")]
    assert [section.id for section in book.sections] == ["cast", "saved", "lost"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: MARKER.sub("", text),
        lambda text: text.replace(" -->", ""),
        lambda text: text.replace("<!-- solo:", "<!--\n  solo:"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text[text.index("# Harbour") :],
        lambda text: text.removeprefix("---\n"),
        lambda text: text.replace("04\n---\n", "04\n"),
        lambda text: text.replace('Nights"', "Nights\ntags: [unclosed"),
    ],
)
def test_lost_markers_and_broken_front_matter_change_nothing(damage):
    assert structs.replace(book_of(damage(TITLE + SCENES)), front_matter="") == structs.replace(
        book_of(TITLE + SCENES), front_matter=""
    )


@pytest.mark.parametrize(
    ("old", "new"), [("# Harbour Nights", "# Wren's"), ('"Harbour Nights"', "'Wren''s'")]
)
def test_the_title_may_be_edited_in_either_place(old, new):
    assert book_of(TITLE.replace(old, new)).title == "Wren's"


def test_words_between_two_rules_are_not_taken_for_front_matter():
    book = book_of("---\nIt was dark.\n\n---\n\nIt got darker.")
    assert [block.text for block in book.parts[0].blocks if block.text] == ["It was dark.", "It got darker."]


@pytest.mark.parametrize("opening", ["```", "~~~ sh", "<!-- note", "<script>", "<pre>", "*open"])
@pytest.mark.parametrize("has_markers", [True, False])
def test_what_is_left_open_does_not_swallow_the_next_scene(opening, has_markers):
    text = TITLE + SCENES.replace("I went in", f"{opening}\nI went in")
    book = book_of(text if has_markers else MARKER.sub("", text))
    assert [part.title for part in book.parts] == ["Act One", "The pier", "The tower"]
    assert book.parts[1].blocks[3].text.startswith(f"{opening} I went in")


def test_a_story_keeps_words_typed_straight_under_a_question():
    book = book_of("### One\n\n> ✎ *Why?*\nBecause.\n\n> ◆ `3`\n>\n> My aside.", is_story=True)
    assert [block.text.strip() for block in book.parts[0].blocks] == ["Why?", "Because.", "My aside."]


@pytest.mark.parametrize("label", ["note", "footnote"])
def test_a_fence_is_not_taken_for_a_note_by_its_label(label):
    book = book_of(f"Found.[^1]\n\n```{label}\nCome alone.\n```\n\n[^1]: Under the door.", is_story=True)
    assert [block.text.endswith("Come alone.") for block in book.parts[0].blocks] == [False, True, False]


def test_a_player_cannot_be_mistaken_for_the_program():
    assert kinds(parse(prose("> ✎ mine\n\n> ◆ also mine"))) == ["quote", "quote"]
    assert kinds(parse("> ✎ *Why?*\n\n*All in italics.*")) == ["question", "paragraph"]


def test_only_web_and_mail_addresses_are_links():
    (block,) = parse("[a](https://example.org/x) [b](notes.md) [c](javascript:go()) <file:///x>")
    assert [node.value for node in walk([block]) if node.kind == "link"] == ["https://example.org/x"]
    assert block.text == "a b (notes.md) [c](javascript:go()) <file:///x>"


@pytest.mark.parametrize(
    "text",
    [
        ">" * 500 + " deep",
        "- " * 300 + "deep",
        "*" * 900 + "deep" + "*" * 900,
        "[deep]: x",
        "| a |\n|---|\n| b | deep |",
    ],
    ids=["quotes", "lists", "emphasis", "definition", "extra cell"],
)
def test_no_word_is_lost_to_markdowns_own_rules(text):
    blocks = parse(f"{text}\n\nafter")
    assert "deep" in blocks[0].text or "deep" in blocks[-2].text
    assert blocks[-1].text == "after"


PIECES = ["word", "two words", " ", "\n", "\n\n", "    ", "> ", "- ", "1. ", "# ", "---", "```", "{{ x }}"]
PIECES += ["<script>", "<!--", "-->", "&amp;", "&#27;", *"|`*_\\[]()!✎\x1b$"]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_edit_keeps_its_words_through_markdown_and_runs_nothing(text):
    blocks = parse(text)
    page = rendered(Markdown({node.value: "x.png" for node in walk(blocks)}).blocks(blocks))
    captions = "".join(image["alt"] for image in page.all("img"))
    assert len(re.findall("word", page.text + captions)) == text.count("word")
    assert not page.all("script") and not page.comments and "\x1b" not in page.text


def test_search_ignores_case_accents_and_emphasis():
    book = book_of("### Café\n\nOn the Straße, *Zoë's* lamp went out. " + "So it goes. " * 20)
    (hit,) = search(book, "STRASSE, zoe’s lamp")
    assert (hit.where, hit.before, hit.found) == ("Café", "On the ", "Straße, Zoë's lamp")
    assert hit.after.endswith("…")
    assert not list(search(book, "solo:"))
