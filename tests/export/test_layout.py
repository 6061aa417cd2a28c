"""Comic pages, the story alone, the cast pages, booklets, and templates from the first release."""

import re
import shutil
from itertools import pairwise

import pytest

from solo.campaign.campaign import Campaign
from solo.campaign.manuscript import manuscript_of
from solo.engine.sheet import Line, Section
from solo.export import booklet
from solo.export.book import walk
from solo.export.comic import lay_out
from solo.export.reader import read_book
from solo.story.cast import Entry
from tests.export.books import NOWHERE, SCENES, TITLE, Made, source, squeezed
from tests.support import ROOT

FIGHT = """
### The fight

#### Moth against the Widow

**Panel 1.** The Widow drops the rope.

**The Widow:** “Too late.”

*It will cost him.*

**Panel 2.** Moth *dives*. “Not yet!”

> **Moth thinks**
>
> It is a long way down.

**Panel 3.** Water.

#### Aftermath

**Day 1.** It is over.
"""
FIRST_RELEASE = ROOT / "tests" / "fixtures" / "templates-1.0.0"


def laid_out(text):
    manuscript = source(NOWHERE, text)
    return lay_out(read_book(manuscript).parts[0], manuscript.labels)


def test_a_fight_is_panels_with_captions_and_balloons():
    comic, heading, after = laid_out(FIGHT)
    panels = [node for node in walk([comic]) if node.kind == "panel"]
    assert [[(each.kind, each.value, each.text) for each in panel.nodes] for panel in panels] == [
        [("action", "", "The Widow drops the rope."), ("speech", "The Widow", "“Too late.”")],
        [
            ("caption", "", "It will cost him."),
            ("action", "", "Moth dives."),
            ("speech", "", "“Not yet!”"),
            ("thought", "Moth thinks", "It is a long way down."),
        ],
        [("action", "", "Water.")],
    ]
    assert (comic.nodes[0].text, heading.text, after.kind) == (
        "Moth against the Widow",
        "Aftermath",
        "dialogue",
    )
    assert laid_out(SCENES.replace("## Act One", "")) == []


@pytest.mark.parametrize("format_name", ["pdf", "html", "epub"])
def test_a_comic_page_is_text_in_reading_order(format_name):
    long = "**Panel 4.** " + "It goes on and on. " * 400 + "Done."
    made = Made(format_name, source(NOWHERE, FIGHT.replace("#### Aftermath", f"{long}\n\n#### Aftermath")))
    told = [
        "Panel 1.",
        "drops the rope",
        "Too late",
        "Panel 2.",
        "will cost",
        "Not yet",
        "long way",
        "Water",
        "Done.",
    ]
    assert re.search(".*".join(map(squeezed, told)), squeezed(made.text))
    assert squeezed(made.body).count("goesonandon") == 400


def test_a_thought_balloon_has_no_loop_where_its_outline_closes():
    page = Made("pdf", source(NOWHERE, "> **Moth thinks**\n>\n> It is a long way down.")).pdf.pages[4]
    ends = [numbers[-2:] for numbers, operator in page.get_contents().operations if operator == b"c"]
    assert len(ends) > 20 and all(start != end for start, end in pairwise(ends))


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = shutil.copytree(
        ROOT / "tests/fixtures/format-1/power-finished", tmp_path_factory.mktemp("a") / "b"
    )
    return manuscript_of(Campaign(folder))


def test_a_last_word_that_is_someones_fate_is_printed_once():
    ada = Entry("1", "person", "Ada", data={"became": "Ada keeps bees now, on the roof."})
    sections = [Section("cast", "The cast", [Line("Ada")])]
    text = "### Later\n\nAda keeps bees now, on the roof.\n"
    (line,) = read_book(source(NOWHERE, text, cast=[ada], sections=sections)).sections[0].lines
    assert line.fate == "Ada keeps bees now, on the roof."


def test_nothing_at_the_front_gives_away_the_ending(finished):
    book, made = read_book(finished), Made("pdf", finished)
    marks = [mark for item in made.pdf.outline for mark in (item if isinstance(item, list) else [item])]
    pages = {mark.title: made.pdf.get_destination_page_number(mark) for mark in marks}
    assert pages[book.map.title] == len(made.pdf.pages) - 1
    front = squeezed("".join(page.extract_text() for page in made.pdf.pages[: pages[book.parts[0].title]]))
    endings = [book.parts[-1].title, *(each.title for each in book.sections if each.id != "cast")]
    assert len(endings) > 1 and not any(squeezed(title) in front for title in endings)
    assert squeezed("How it ends") in front
    (page,) = Made("html", finished).pages
    assert page.all("section")[-1]["id"] == "map"
    panels = [each for each in page.all("div") if each["class"].startswith("panel")]
    assert len(panels) >= finished.text.count("**Panel ") > 0


@pytest.mark.parametrize(
    ("question", "answer", "is_kept"),
    [
        ("What does it lack?", "Glass. Every window is boarded.", True),
        ("What do you teach her?", "To stand still, and to listen.", True),
        ("Who is watching?", "A woman who is called something else.", True),
        ("What does Ada Okoro do?", "She walks round the model with a lamp.", True),
        ("Wo bist du?", "Auf dem Dach, ganz allein im Regen.", True),
        ("How do you win?", "I put a plank across two barrels.", False),
        ("What is wanted?", "Ada Okoro wants to be in time.", False),
    ],
)
def test_a_story_keeps_a_question_only_if_its_answer_leans_on_it(question, answer, is_kept):
    book = read_book(source(NOWHERE, f"> ✎ *{question}*\n\n{answer}"), is_story=True)
    assert [block.text for block in book.parts[0].blocks] == [question] * is_kept + [answer]


def test_a_story_says_when_the_voice_changes():
    turns = [
        ("Hero", "I wait by the door."),
        ("Hero", "I wait some more."),
        ("Villain", "I come by the roof."),
    ]
    text = (
        "\n\n".join(f"> ✎ {voice} · *What now?*\n\n{said}" for voice, said in turns)
        + "\n\n> ✎ City · *Unanswered?*"
    )
    blocks = read_book(source(NOWHERE, text), is_story=True).parts[0].blocks
    assert [block.text for block in blocks] == ["Hero", turns[0][1], turns[1][1], "Villain", turns[2][1]]


def test_the_cast_pages_say_what_became_of_each_and_where_they_appear():
    cast = [
        Entry("hero.1", "hero", "Moth", note="flies"),
        Entry("ally.1", "ally", "Will Okoro", short="Will", status="sacrificed"),
        Entry("enemy.1", "enemy", "the Widow"),
    ]
    acts = [
        "Will Okoro held the door for the Widow.",
        "Will you stay? Willow did.",
        "I miss Will, and his coat.",
    ]
    text = "\n\n".join(
        f"## Act {number}\n\n### Scene {number}\n\n{words}" for number, words in enumerate(acts)
    )
    sections = [Section("cast", "Cast", [Line("Will Okoro", "Ally"), Line("The Widow", "Enemy")])]
    manuscript = source(NOWHERE, text, cast=cast, sections=sections, svg="")
    assert squeezed(Made("pdf", manuscript).pdf.pages[-1].extract_text()).count(
        squeezed(
            "Moth throughout Flies. "
            "Will Okoro pp. 4, 6 Ally. Gave everything. The last we hear: I miss Will, and his coat. "
            "The Widow p. 4 Enemy. At large."
        )
    )
    links = [each["href"] for each in Made("html", manuscript).pages[0].all("a")]
    assert links[-3:] == ["#scene-1", "#scene-3", "#scene-1"]


@pytest.mark.parametrize("pages", [1, 4, 7, 64, 65, 203])
def test_folded_sheets_read_in_order(pages):
    sides, read = booklet.sides(pages), []
    for sheets in booklet.gatherings(pages):
        lot, sides = sides[: 2 * sheets], sides[2 * sheets :]
        # Inwards by the right of each front and the left of its back, then out again.
        read += [side[1 - at % 2] for at, side in enumerate(lot)]
        read += [side[at % 2] for at, side in enumerate(lot)][::-1]
        assert sheets <= booklet.MOST_SHEETS
    assert read == [*range(1, pages + 1), *[0] * (4 - pages % 4)]


@pytest.mark.parametrize(
    ("paper", "size", "sheet"), [("a5", [842, 595], "A4"), ("half-letter", [792, 612], "Letter")]
)
def test_a_booklet_has_two_pages_to_a_side_and_says_how_to_print(paper, size, sheet):
    made = Made("pdf", source(NOWHERE), paper=paper, is_booklet=True)
    texts = [page.extract_text() for page in made.pdf.pages]
    assert [round(side) for side in made.pdf.pages[0].mediabox[2:]] == size and len(texts) == 4
    assert "HARBOUR" in texts[0] and "The lost" not in texts[0] and "Contents" in texts[2]
    assert re.search(f"{sheet} paper.*short edge.*2 sheets", *made.advice)


@pytest.mark.parametrize(
    ("format_name", "names"),
    [
        *((format_name, "*") for format_name in ("md", "lonelog", "html", "epub", "pdf")),
        *(("pdf", f"{name}.typ") for name in ("book", "blocks", "cover", "theme")),
        *(("html", f"{name}.html.j2") for name in ("book", "blocks")),
    ],
)
def test_the_first_releases_templates_still_work_and_drop_nothing(tmp_path, format_name, names):
    (tmp_path / "templates" / "book").mkdir(parents=True)
    for path in (FIRST_RELEASE / "book").glob(names):
        shutil.copy(path, tmp_path / "templates" / "book")
    new = "1987. Left.\n1999. Back.\n\n==Bright== <u>firm</u> Ada Okoro[^1]\n\n[^1]: Noted well.\n\n"
    new += "> [!tip] Step\n\n- [x] Rope"
    options = {"paper": "half-letter", "is_booklet": True} if names == "theme.typ" else {}
    made = Made(format_name, source(tmp_path, TITLE + SCENES + FIGHT + new), **options)
    told = [
        "I went in after her",
        "drops the rope",
        "long way down",
        "1999. Back.",
        "Bright",
        "firm",
        "Noted",
        "Step",
        "Rope",
    ]
    assert made.warnings == [] and [words for words in told if not made.has(words)] == []
