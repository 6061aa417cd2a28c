import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from solo.journal.file import MARKER
from solo.journal.markdown import inline, yaml_string
from solo.journal.prose import prose
from solo.text import one_line
from tests.export.books import rendered, squeezed

# As GitHub reads it: HTML is on.
PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])

# These mean nothing in a player's prose, and must come back as they were typed.
INERT = ["word", "\n\n", "    ", "# ", ":-", "```", "==", "%%", *" \n\t#|`$\\=✎:"]
INERT += ["<script>", "</b>", "<!--", "<!-- solo:1-a -->", "<a@b.c>", "&amp;", "&#35;", "{{ x }}", "[/end]"]
MEANINGFUL = ["**", "~~", "~~~", "- ", "1. ", "> ", "---", *"*_+[]()!\x1b\r"]


def typing(pieces):
    return st.lists(st.sampled_from(pieces), max_size=14).map("".join)


@settings(max_examples=150)
@given(
    st.one_of(typing(INERT + MEANINGFUL), st.text()), st.sampled_from(["{}", "### {}", "- a {} b", "> ◆ {}"])
)
def test_a_name_comes_back_exactly(name, place):
    page, plain = rendered(place.format(inline(name))), rendered(place.format("x"))
    if one_line(name):
        assert page.text == plain.text.replace("x", one_line(name))
        assert page.tags == plain.tags and not page.comments


@settings(max_examples=150)
@given(typing(INERT))
def test_prose_without_formatting_comes_back_exactly(typed):
    page = rendered(prose(typed))
    assert squeezed(page.text) == squeezed(typed)
    assert {tag for tag, _ in page.tags} <= {"p", "br"}


@settings(max_examples=150)
@given(typing(INERT + MEANINGFUL))
def test_no_prose_runs_or_reaches_into_what_follows(typed):
    text = prose(typed)
    tokens = PARSER.parse(f"{text}\n\n### Next")
    kinds = {it.type for token in tokens[:-3] for it in (token, *(token.children or ()))}
    assert not kinds & {"html_block", "html_inline", "fence", "code_block", "heading_open", "table_open"}
    assert (tokens[-3].level, tokens[-3].tag, tokens[-2].content) == (0, "h3", "Next")
    assert not MARKER.search(text) and "\x1b" not in text and text.count("word") == typed.count("word")


@pytest.mark.parametrize(
    ("typed", "tags"),
    [
        ("It was *cold* and **late**.", ["p", "em", "strong"]),
        ("- rope\n  - wet\n- torch", ["ul", "li", "ul", "li", "li"]),
        ("1. run\n2. hide", ["ol", "li", "li"]),
        ("> she said", ["blockquote", "p"]),
        ("before\n---\nafter", ["p", "hr", "p"]),
        ("Roses are red\nso is the sky", ["p", "br"]),
        ("[here](https://example.org) ![me](me.png)", ["p", "a", "img"]),
        ("![far](https://example.org/a.png)", ["p", "a"]),
        ("[go](javascript:go) ![up](../a.png)", ["p"]),
    ],
)
def test_a_players_own_formatting_is_kept(typed, tags):
    assert [tag for tag, _ in rendered(prose(typed)).tags] == tags


def test_ordinary_words_are_left_alone():
    text = "It's 3 < 4 & snake_case (really), said No. 7 [sic]; C# too!"
    assert prose(text) == text


@given(st.one_of(typing([*INERT, *MEANINGFUL, '"', "'"]), st.text()))
def test_front_matter_comes_back_exactly(name):
    assert yaml.safe_load(f"title: {yaml_string(name)}") == {"title": one_line(name)}
    assert "<" not in yaml_string(name)
