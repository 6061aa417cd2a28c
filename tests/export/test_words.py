"""No export changes, drops or renumbers what the player typed."""

import re
from functools import cache
from random import Random

import pytest

from solo.export.book import walk
from solo.export.reader import read_book
from solo.export.typography import curled
from solo.journal.prose import prose
from tests.export.books import FORMATS, NOWHERE, TITLE, Made, rendered, source, squeezed

STRAIGHT = str.maketrans("‘’“”–", "''\"\"-")
AS_TYPED = [
    "1987. Mum left.\n1999. I came back.",
    "3. Breathe.\n2. Aim.\n1. Jump.",
    "1. Same\n1. Again",
    "007) Licensed\n\n008) Lapsed",
    "What the f**k, you little s**t. It was 2*3*4 feet.",
    "~~~ Later that night\n\nThe lamp went out.\n\n~~~",
    "A [^lone] mark, and 5 == 5.",
    "<i>No other</i> tag <script>runs</script>",
]
# What is typed, and what a book shows for it.
SHOWN = [
    (
        "[[Old Tom|the old man]] met [[Ada]] in [[City#Docks]] about #thread",
        "the old man met Ada in City > Docks about #thread",
    ),
    ("A ==bright== and <u>firm</u><br>word ^block-id", "A bright and firm word"),
    ("> [!tip] Mind the step\n> It is loose.", "Mind the step It is loose."),
    ("> [!warning]\n> Untitled.", "Warning Untitled."),
    ("| Left | Right |\n|:--|--:|\n| [[a\\|one]] | two |", "Left Right one two"),
]
LIVE = [
    "[[Old Tom|the old man]] and #thread",
    "A ==bright== and <u>firm</u> word ^block-id",
    "> [!tip]- Mind the step",
    "- [ ] rope\n- [x] torch",
    "| Left | Right |\n| :-- | --: |",
    '[it](https://example.org "its title")',
    "![[Another note]]",
    "Marked.[^1]\n\n[^1]: Noted.",
]


def journal(texts, is_answer):
    scenes = (f"### Scene\n\n{prose(text) if is_answer else text}\n\n<!-- solo:1-a -->\n" for text in texts)
    return TITLE + "\n".join(scenes)


@cache
def made(format_name, is_answer):
    return Made(format_name, source(NOWHERE, journal(AS_TYPED + [typed for typed, _ in SHOWN], is_answer)))


def blocks_of(text, **options):
    return read_book(source(NOWHERE, text), is_typeset=True, **options).parts[0].blocks


@pytest.mark.parametrize("is_answer", [True, False], ids=["answer", "by hand"])
@pytest.mark.parametrize("format_name", FORMATS)
def test_what_only_looks_like_markup_is_as_typed(format_name, is_answer):
    book = made(format_name, is_answer)
    assert [text for text in AS_TYPED if not book.has(text)] == []
    if format_name in ("pdf", "html", "epub"):
        assert [shown for _, shown in SHOWN if not book.has(shown)] == []
        assert not book.has("block-id") and not book.has("Old Tom")


@pytest.mark.parametrize("text", AS_TYPED[:5])
def test_the_journal_itself_shows_it_as_typed(text):
    assert squeezed(rendered(prose(text)).text) == squeezed(text)


@pytest.mark.parametrize("format_name", ["md", "obsidian"])
def test_obsidians_markup_stays_live(format_name):
    assert [text for text in LIVE if prose(text) != text] == []
    text = Made(format_name, source(NOWHERE, journal(LIVE, True))).data.decode()
    assert [each for each in LIVE if each not in text] == []


def test_markup_comes_out_as_obsidian_shows_it():
    dialogue = "- Who's there? she said.\n- Only me."
    (page,) = Made("html", source(NOWHERE, journal([*LIVE, dialogue, "a<br>b"], True))).pages
    assert {"mark", "u", "br", "sup", "aside"} <= {tag for tag, _ in page.tags}
    assert {"href": "https://example.org", "title": "its title", "rel": "noreferrer"} in page.all("a")
    assert [cell["style"] for cell in page.all("th")] == ["text-align: left", "text-align: right"]
    assert {"To do", "Done"} <= {span.get("aria-label") for span in page.all("span")}
    assert {"class": "callout"} in page.all("blockquote")
    assert squeezed("– Who’s there? she said. – Only me.") in squeezed(page.text)
    pdf = Made("pdf", source(NOWHERE, journal([*LIVE, dialogue], True)))
    assert all(
        map(pdf.has, ["– Who’s there? she said. – Only me.", "it (its title)", "☐ rope ☑ torch", "1Noted."])
    )


def test_the_first_line_of_a_fence_is_kept_unless_it_names_a_language():
    assert [block.text for block in blocks_of("``` Dear Ada\nHello\n```\n\n```text\nplain\n```")] == [
        "Dear Ada\nHello",
        "plain",
    ]


@pytest.mark.parametrize(
    ("text", "breaks"),
    [
        ("Roses are red\nso is the sky", 1),
        ("I have been thinking about what you said to me on the pier that night.\nSo have I.", 1),
        ("I have been thinking about what you said to me on the pier that night and\nit was not fair.", 0),
    ],
)
def test_a_line_ends_where_it_was_typed_unless_an_editor_wrapped_it(text, breaks):
    assert sum(node.kind == "newline" for node in walk(blocks_of(text))) == breaks


def test_a_run_of_brackets_is_no_footnote():
    typed = "[^" * 60 + "x]"
    assert [block.children for block in blocks_of(journal([typed], False))] == [[typed]]


def test_two_answers_may_each_have_a_first_footnote():
    text = journal(
        ["One.[^1] Again.[^1]\n\n[^1]: First.", "Two.[^1]^[Third.]\n\n[^1]: Second.[^1]\n\n[^x]: Spare."],
        True,
    )
    one, two = ([block.text for block in part.blocks] for part in read_book(source(NOWHERE, text)).parts)
    assert one == ["One.1 Again.1", "1. First."]
    assert two == ["Two.23", "[^x]: Spare.", "2. Second.[^1]", "3. Third."]


@pytest.mark.parametrize(
    ("language", "typed", "typeset"),
    [
        (
            "en",
            "Back in the '90s we'd get 'em. The Watch (HW)'s boat.",
            "Back in the ’90s we’d get ’em. The Watch (HW)’s boat.",
        ),
        ("en", '"It goes on, and does not close.', "“It goes on, and does not close."),
        ("en", '"She said \'no\' to the boys\' plan"—"twice."', "“She said ‘no’ to the boys’ plan”—“twice.”"),
        ("en", "'Rock 'n' roll,' he said, at 6'2\".", "‘Rock ’n’ roll,’ he said, at 6'2\"."),
        ("de", '"Komm", sagte sie. "Geht\'s?"', "„Komm“, sagte sie. „Geht’s?“"),
        ("fr", '"Viens", dit l\'homme.', "«\xa0Viens\xa0», dit l’homme."),
        ("zh-Hans", '她说"快跑"然后走了。', "她说“快跑”然后走了。"),
        ("ja", '彼は"走れ"と言った。', "彼は「走れ」と言った。"),
        ("he", 'צה"ל', 'צה"ל'),
    ],
)
def test_quotation_marks_suit_the_language(language, typed, typeset):
    assert curled(typed, language) == typeset
    assert blocks_of(f"---\nlang: {language}\n---\n{typed}")[0].text == typeset


def test_quotation_marks_are_curled_across_emphasis_and_round_a_speech():
    blocks = blocks_of('---\nlang: de\n---\n"*Komm*" `"x"`\n\n**Ada:** “Nein.”')
    assert [block.text for block in blocks] == ['„Komm“ "x"', "Ada: „Nein.“"]


@pytest.mark.parametrize("language", ["en", "he"])
def test_each_paragraph_has_its_own_direction(language):
    book = source(NOWHERE, f"---\nlang: {language}\n---\nAda שלום עליכם חברים.\n\nGood night.", sections=[])
    for format_name in ("html", "epub"):
        ways = [
            each["dir"] for page in Made(format_name, book).pages for each in page.all("p") if "dir" in each
        ]
        assert ways == ["ltr" if language == "he" else "rtl"]
    starts = {}
    page = Made("pdf", book).pdf.pages[4]
    page.extract_text(visitor_text=lambda text, at, *_: starts.update({text.strip(): at[4]}))
    assert (
        starts["Good night."] < 100 < min(at for text, at in starts.items() if "Ada" in text or "ש" in text)
    )


@pytest.mark.parametrize(
    ("front", "language"),
    [
        ("Status: playing\ndate created: 2027-01-02\nlang: zh-Hans", "zh-Hans"),
        ("# mine\n\ncss classes:\n- wide\n\nLang: en-gb", "en-GB"),
        ("thème: x\nlanguage: pt_br\nnote: |\n  long\n\n  text", "pt-BR"),
    ],
)
def test_any_front_matter_is_read_as_yaml(front, language):
    book = read_book(source(NOWHERE, TITLE.replace("started:", f"{front}\nstarted:")))
    assert (book.title, book.byline, book.language, book.parts) == ("Harbour Nights", "By Wren", language, [])


def test_a_language_that_is_no_code_is_named():
    assert "'German'" in Made("md", source(NOWHERE, "---\nlang: German\n---\nJa.")).warnings[0]


def test_a_wide_table_stays_on_the_page():
    words = "Incomprehensibilities Counterrevolutionaries Uncharacteristically "
    words += "Disproportionately Internationalization Electroencephalogram"
    table = f"| {words.replace(' ', ' | ')} |\n" + "|---" * 6 + "|\n" + "| zz " * 6 + "|"
    pdf, lefts = Made("pdf", source(NOWHERE, table)), []
    pdf.pdf.pages[4].extract_text(visitor_text=lambda text, at, *_: "zz" in text and lefts.append(at[4]))
    assert pdf.has(words) and max(lefts) < 340 and "\xad" in pdf.text


# Each comes back the same from every format, wherever it stands.
PLAIN = [
    *(
        "rain",
        "Zoë",
        "it's",
        '"run"',
        "f**k",
        "2*3",
        "snake_case",
        "a_",
        "C#",
        "#",
        "$5",
        "50%",
        "a|b",
        "`",
        "```",
    ),
    *(
        "<b>",
        "</p>",
        "&amp;",
        "&",
        "{{ x }}",
        "[sic]",
        "[x]: y",
        "(so)",
        "!",
        "\\",
        "\\n",
        "~~~",
        "=",
        "@me",
        "✎",
        "->",
    ),
]
SPANS = [
    ("*soft*", "soft"),
    ("**loud**", "loud"),
    ("~~gone~~", "gone"),
    ("%%secret%%", ""),
    ("<!-- secret -->", ""),
]


def generated(random):
    """What is typed, and what is to be read back."""
    pairs = []
    for _ in range(random.randint(1, 4)):
        pairs.append(
            (opening := random.choice(["", "", f"{random.randint(100, 2100)}. ", "# ", "= "]) + "so", opening)
        )
        for _ in range(random.randint(1, 12)):
            word = random.choice(PLAIN)
            pairs += [(" ", ""), random.choice([(word, word)] * 4 + [random.choice(SPANS)])]
        pairs.append((" end" + random.choice(["\n", "\n\n"]), "end"))
    return ["".join(side) for side in zip(*pairs, strict=True)]


@pytest.mark.parametrize("format_name", FORMATS)
def test_generated_prose_is_read_back_from_every_format(format_name):
    random = Random(16)
    answers = [generated(random) for _ in range(60 if format_name == "pdf" else 150)]
    text = "\n\n".join(f"> ✎ *Next?*\n\n{prose(typed)}" for typed, _ in answers)
    body = Made(format_name, source(NOWHERE, text, sections=[], cast=[])).body
    read = re.split(r"[✎?]?Next\?", squeezed(body).translate(STRAIGHT))[1:]
    assert len(read) == len(answers) and "secret" not in body
    for back, (typed, shown) in zip(read, answers, strict=True):
        assert back.startswith(squeezed(shown)), typed
