import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solo.campaign.campaign import Campaign
from solo.engine.page import Beat, Page
from solo.export.parse import parse
from solo.games import GAMES
from solo.journal import sandbox
from solo.journal.templates import Templates
from solo.journal.writer import Writer
from solo.text import one_line
from tests.export.books import rendered, squeezed
from tests.support import sit, solo, start, whim

SCENE = "journal/scene.md.j2"
ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="Memory is capped only on Linux.")
ONE_LONG_STEP = "{{ ([[0]] * 1000000) | sum(start=[]) | length }}"
GREEDY = [
    "{{ 'a' * 10 ** 9 }}",
    "{{ ('a' * 9999) | replace('a', 'b' * 9999) }}",
    "{{ 'a'.ljust(10 ** 9) }}",
    "{{ ([[page.title * 200] * 1000] * 1000) | string | length }}",
    "{% set it = namespace(s='a') %}{% for a in range(28) %}{% set it.s = it.s ~ it.s %}{% endfor %}",
]
PIECES = ["```", "- ", "> ", "1. ", "<script>", "<!--", "{{ x }}", *"a \n*_`#|\\✎"]


def override(folder, text, name=SCENE):
    path = folder / "templates" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def scene(folder, *beats, title="Title", warn=pytest.fail):
    return Writer(folder, GAMES["mask"], lambda wording: wording, warn).scene(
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
        ("{{ '{0.__class__.__mro__}'.format(page) }}", "unsafe"),
        ("{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}", "still running"),
        *(pytest.param(code, "MB", marks=ON_LINUX) for code in GREEDY),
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


@pytest.mark.parametrize("code", [ONE_LONG_STEP, "{{ 9 ** (9 ** 9) }}"])
def test_one_endless_step_is_stopped_and_tried_again_only_once_mended(tmp_path, monkeypatch, code):
    monkeypatch.setattr(sandbox, "MAX_SECONDS", 0.1)
    path, warnings = override(tmp_path, code), []
    writer, page = Writer(tmp_path, GAMES["mask"], str, warnings.append), Page(1, "danger", "Title")
    assert writer.scene(page) == writer.scene(page) == "### Title"
    assert warnings == [f"{path}: it was still running after 0.1 seconds. The built-in layout was used."]
    monkeypatch.setattr(sandbox, "MAX_SECONDS", 60)
    override(tmp_path, "Mended")
    assert writer.scene(page) == "Mended"


def test_one_process_serves_the_evening_and_only_for_the_players_templates(tmp_path):
    sandbox.SANDBOX.stop()
    override(tmp_path, "Sheet", "journal/sheet.md.j2")
    assert (scene(tmp_path), sandbox.SANDBOX.process) == ("### Title", None)
    path = override(tmp_path, "First")
    assert scene(tmp_path) == "First"
    process = sandbox.SANDBOX.process
    os.utime(override(tmp_path, "Second"), (1, 1))
    assert (scene(tmp_path), sandbox.SANDBOX.process) == ("Second", process)
    process.kill()
    process.wait()
    assert scene(tmp_path) == "Second"
    path.unlink()
    assert scene(tmp_path) == "### Title"


@pytest.mark.parametrize("code", ["Idle", ONE_LONG_STEP])
def test_the_process_does_not_outlive_a_killed_solo(tmp_path, code):
    override(tmp_path, code, "a.j2")
    script = """if True:
        import os, pathlib, subprocess, sys
        from solo.journal import sandbox, templates

        class Mortal(subprocess.Popen):
            def __init__(self, *command, **options):
                super().__init__(*command, **options | {"stderr": None})
                self.real, self.stdout = self.stdout, self

            def readline(self):
                if sys.argv[2] == "Idle":
                    self.real.readline()
                os._exit(9)

        subprocess.Popen, sandbox.MAX_SECONDS = Mortal, 0.1 if sys.argv[2] != "Idle" else 600
        templates.Templates(pathlib.Path(sys.argv[1])).render("a.j2")
    """
    # The child shares this stderr, so it is read to its end only once both have gone.
    done = subprocess.run([sys.executable, "-c", script, tmp_path, code], capture_output=True, timeout=60)
    assert (done.returncode, b"Timeout" in done.stderr) == (9, code != "Idle")


@pytest.mark.parametrize(
    ("ending", "name", "code"),
    [
        ("md", "story.md.j2", "Mine {% for part in book.parts %}{{ markdown(part.blocks) }}{% endfor %}"),
        ("html", "screen.css.j2", "/* Mine */"),
    ],
)
def test_our_template_can_include_the_players(journals, tmp_path, ending, name, code):
    override(sit(start(journals), whim(1), most=30).campaign.folder, code, f"book/{name}")
    assert solo("export", "-o", tmp_path / f"out.{ending}").stderr == ""
    text = (tmp_path / f"out.{ending}").read_text("utf-8")
    assert "Mine" in text and "Words 1x" in text


def test_a_variable_that_is_given_again_is_still_there(tmp_path):
    override(tmp_path, "{{ book[page] }}", "a.j2")
    templates, book = Templates(tmp_path, pytest.fail), ["one", "two"]
    assert [templates.render("a.j2", book=book, page=page) for page in (0, 1)] == book
    assert templates.render("a.j2", book=["new"], page=0) == "new"
