import pytest
from hypothesis import given
from hypothesis import strategies as st

from solo.campaign.campaign import Campaign
from solo.engine.page import Beat, Page
from solo.export.parse import parse
from solo.journal import sandbox
from solo.journal.templates import Templates
from solo.journal.writer import Writer
from solo.text import one_line
from tests.export.books import rendered, squeezed
from tests.support import sit, start, whim

SCENE = "journal/scene.md.j2"
PIECES = [
    "a",
    " ",
    "\n",
    "*",
    "_",
    "`",
    "```",
    "#",
    "|",
    "\\",
    "- ",
    "> ",
    "1. ",
    "✎",
    "<script>",
    "<!--",
    "{{ x }}",
]


def override(folder, text, name=SCENE):
    path = folder / "templates" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def scene(folder, *beats, title="Title", warn=pytest.fail):
    return Writer(folder, "mask", lambda wording: wording, warn).scene(
        Page(1, "danger", title, "", list(beats))
    )


@given(typed=st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join).filter(one_line))
def test_whatever_is_typed_stays_text_in_every_kind_of_beat(tmp_path_factory, typed):
    def written(text):
        kinds = ("narration", "speech", "panel", "heading", "recital", "record", "oracle", "roll")
        beats = [Beat(kind, text, text, text, (text, text), dice=(3,)) for kind in kinds]
        return scene(tmp_path_factory.getbasetemp(), *beats, Beat("prose", "Mine", text, text), title=text)

    page, plain = rendered(written(typed)), rendered(written("X"))
    assert squeezed(page.text) == squeezed(plain.text.replace("X", typed))
    assert page.tags == plain.tags and not page.comments
    assert [block.kind for block in parse(written(typed))] == [block.kind for block in parse(written("X"))]


def test_the_campaigns_template_is_before_the_players_which_is_before_ours(tmp_path, config):
    assert scene(tmp_path) == "### Title"
    override(config, "Player's {{ page.title }}")
    assert scene(tmp_path) == "Player's Title"
    override(tmp_path, "Campaign's {{ page.title }} <!-- solo:forged -->")
    assert scene(tmp_path, title="<b>") == "Campaign's &lt;b>"


def test_values_are_escaped_to_suit_the_kind_of_file(tmp_path):
    for name, expected in (("a.html.j2", "&lt;i&gt;*"), ("a.md.j2", "&lt;i>\\*")):
        override(tmp_path, "{{ value }}", name)
        assert Templates(tmp_path, pytest.fail).render(name, value="<i>*") == expected


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ("{% if %}", "Expected an expression"),
        ("{{ pgae.title }}", "'pgae' is undefined"),
        ("{{ page.title | nothing }}", "nothing"),
        ("{{ 1 // 0 }}", "by zero"),
        ("{{ page.__class__.__mro__ }}", "unsafe"),
        ("{{ page.beats.clear() }}", "unsafe"),
        ("{% include '../private.txt' %}", "no template"),
        ("{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}", "recursion"),
        ("{{ 9 ** (9 ** 9) }}", "too large"),
        ("{{ 'a' * 10 ** 9 }}", "too large"),
        ("{{ ('a' * 9999) | replace('a', 'b' * 9999) }}", "too large"),
        ("{{ 'a'.ljust(10 ** 9) }}", "cannot use"),
        ("{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}", "still running"),
        (
            "{% set it = namespace(s='a') %}{% for a in range(28) %}{% set it.s = it.s ~ it.s %}{% endfor %}",
            "MB",
        ),
    ],
)
def test_a_broken_or_runaway_template_is_reported_and_ours_is_used(tmp_path, monkeypatch, code, problem):
    monkeypatch.setattr(sandbox, "MAX_SECONDS", 0.1 if problem == "still running" else 60)
    monkeypatch.setattr(sandbox, "MAX_BYTES", 20_000_000)
    (tmp_path / "private.txt").write_text("private")
    path, warnings = override(tmp_path, f"Fine\n{code}\n"), []
    assert scene(tmp_path, Beat("prose", "My words"), warn=warnings.append) == "### Title\n\nMy words"
    (warning,) = warnings
    assert warning.startswith(f"{path}, line 2: ") and problem in warning


def test_a_broken_template_never_blocks_saving_a_scene(journals):
    campaign = start(journals)
    override(campaign.folder, "{{ nothing }}")
    override(campaign.folder, "{% for %}", "journal/sheet.md.j2")
    sit(campaign, whim(1), most=45, is_watched=True)
    assert Campaign(campaign.folder).history.commits
    assert "Words 1x" in campaign.journal.path.read_text(encoding="utf-8")
    assert (campaign.folder / "sheet.md").exists()
