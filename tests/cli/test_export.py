import shutil
import zipfile

import pytest
from pypdf import PdfReader
from typer.testing import CliRunner

from solo.campaign.campaign import Campaign
from solo.campaign.manuscript import manuscript_of
from solo.cli import export
from solo.cli.main import make_app
from solo.errors import SoloError
from solo.games import GAMES
from tests.support import sit, start, whim
from tests.terminal import ENTER, Terminal


def run(*arguments):
    return CliRunner().invoke(make_app(), ["export", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    campaign = start(tmp_path_factory.mktemp("played"), name="night")
    sit(campaign, whim(1), most=45)
    return campaign.folder


@pytest.fixture
def campaign(played, journals):
    return Campaign(shutil.copytree(played, journals / "night"))


def test_by_default_it_writes_markdown_in_the_campaigns_folder(campaign):
    path = campaign.folder / "exports" / "night.md"
    assert run().stdout == run().stdout == f"{path}\n"
    text = path.read_text(encoding="utf-8")
    assert "<!--" not in text and "(night-map.svg)" in text and (path.parent / "night-map.svg").exists()


def test_edits_and_the_open_scene_are_exported_while_the_campaign_is_being_played(campaign, tmp_path):
    def answer(question):
        return "Still being written" if question.kind == "text" else whim(1)(question)

    while "Still being" not in Campaign(campaign.folder).text().rpartition("<!-- solo:")[2]:
        sit(campaign, answer, most=1)
    journal = campaign.journal.path
    journal.write_text(
        journal.read_text("utf-8").replace("Still being", "Was").replace("Words", "Edited"), "utf-8"
    )
    before = journal.read_bytes()
    with campaign.held():
        run("-o", tmp_path / "out.html")
    page = (tmp_path / "out.html").read_text(encoding="utf-8")
    assert "Edited 1x" in page and "Still being written" in page and "To be continued" in page
    assert journal.read_bytes() == before


@pytest.mark.parametrize("game", GAMES)
def test_every_game_makes_a_pdf_before_its_first_answer_and_after_many(journals, tmp_path, game):
    campaign = start(journals, game)
    assert run("-o", tmp_path / "book.pdf").stderr == ""
    sit(campaign, whim(2), most=30)
    assert run("-o", tmp_path / "book.pdf").stderr == ""
    text = "".join(page.extract_text() for page in PdfReader(tmp_path / "book.pdf").pages)
    assert Campaign(campaign.folder).history.commits[0].title.split()[0] in text and "Words" in text


def test_the_paper_comes_from_the_config_unless_it_is_given(campaign, config, tmp_path):
    (config / "config.yaml").write_text("paper: Letter")
    for options, width in (([], 612), (["--paper", "A4"], 595)):
        run("-o", tmp_path / "book.pdf", *options)
        assert round(PdfReader(tmp_path / "book.pdf").pages[0].mediabox.width) == width


def test_the_map_is_drawn_again_if_its_file_was_changed(campaign):
    campaign.tidy()
    path = campaign.folder / "map.svg"
    drawn = manuscript_of(campaign).svg
    path.write_text(path.read_text("utf-8").replace("</svg>", "<script/></svg>"), "utf-8")
    assert manuscript_of(campaign, may_reuse_map=True).svg.strip() == drawn.strip() != ""


@pytest.mark.parametrize("format_name", ["md", "pdf"])
def test_a_journal_that_is_behind_is_caught_up(campaign, format_name):
    whole = campaign.journal.path.read_bytes()
    campaign.journal.path.write_bytes(whole[: whole.index(b"\n## ")])
    run("--format", format_name)
    assert campaign.journal.path.read_bytes() == whole


def test_a_folder_gets_the_usual_name(campaign, tmp_path):
    assert run("-o", tmp_path, "--story", "--format", "html").stdout == f"{tmp_path / 'night-story.html'}\n"
    assert run("-o", f"{tmp_path}/new/").stdout == f"{tmp_path / 'new' / 'night.md'}\n"


def test_a_booklet_is_a_pdf_on_whole_sheets(campaign):
    done = run("--booklet", "--paper", "letter", "--cover", "gone.png")
    assert (
        done.stdout.endswith("night-booklet.pdf\n")
        and "gone.png" in done.stderr
        and "Letter paper" in done.stderr
    )
    assert round(PdfReader(done.stdout.strip()).pages[0].mediabox.width) == 792


def test_a_vault_is_brought_up_to_date_and_an_edited_note_is_safe(campaign, tmp_path):
    vault = tmp_path / "vault"
    assert run("--format", "obsidian", "-o", vault).stdout == f"{vault}\n"
    first, second, *_ = (vault / "People").iterdir()
    stale, mine = shutil.copy(first, first.with_name("Old name.md")), first.with_name("Mine.md")
    mine.write_text("mine")
    run("--format", "obsidian", "-o", vault)
    assert mine.exists() and not stale.exists()
    second.write_text("edited")
    with pytest.raises(SoloError, match="--force"):
        run("--format", "obsidian", "-o", vault)
    assert second.read_text() == "edited"


def test_a_zip_is_guarded_like_the_rest(campaign, tmp_path):
    run("-o", tmp_path / "night.zip")
    run("-o", tmp_path / "night.zip")
    assert any(name.endswith("journal.md") for name in zipfile.ZipFile(tmp_path / "night.zip").namelist())
    with pytest.raises(SoloError, match="never replaces"):
        run("--format", "zip", "--force", "-o", campaign.log.path)


def test_someone_elses_file_needs_force_or_a_yes(campaign, tmp_path):
    path = tmp_path / "novel.md"
    path.write_text("mine")
    with pytest.raises(SoloError, match="--force"):
        run("-o", path)
    with Terminal("export", "-o", str(path), columns=300) as terminal:
        assert terminal.see("Replace it?").send("y", ENTER).exit_status() == 0
    assert path.read_text(encoding="utf-8").startswith("# night")
    path.write_text("mine again")
    run("-o", path, "--force")
    assert path.read_text(encoding="utf-8").startswith("# night")


@pytest.mark.parametrize(
    "options",
    [
        ["--format", "doc"],
        ["--paper", "b9"],
        ["--format", "zip", "--story"],
        ["--format", "html", "--booklet"],
        ["--format", "md", "--cover", "a.png"],
    ],
)
def test_wrong_usage_writes_nothing(campaign, options):
    assert run(*options).exit_code == 2
    assert not (campaign.folder / "exports").exists()


def test_a_long_journal_shows_progress(campaign, monkeypatch):
    monkeypatch.setattr(export, "LONG", 10)
    assert run("--format", "pdf").stderr == "Reading the journal...\nSetting the pages...\n"
