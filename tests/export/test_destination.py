import pytest

from solo.errors import SoloError
from solo.export.destination import Destination


@pytest.fixture
def campaign(tmp_path):
    for name in ("ours", "theirs"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "journal.md").write_text("words")
        (tmp_path / name / "log.jsonl").write_text("facts")
    return tmp_path / "ours"


def write(campaign, path, data=b"book", *, agrees=False):
    Destination(campaign, lambda _: agrees).write(path.parent, {path.name: data})


@pytest.mark.parametrize(
    "name",
    [
        "ours/journal.md",
        "ours/log.jsonl",
        "ours/JOURNAL.MD",
        "ours/new/../journal.md",
        "theirs/journal.md",
        "folder-link/journal.md",
        "soft.md",
        "hard.md",
    ],
)
def test_no_path_leads_to_a_journal_or_a_log_even_with_leave(campaign, tmp_path, name):
    (tmp_path / "folder-link").symlink_to(campaign)
    (tmp_path / "soft.md").symlink_to(campaign / "journal.md")
    (tmp_path / "hard.md").hardlink_to(campaign / "log.jsonl")
    with pytest.raises(SoloError, match="never replaces"):
        write(campaign, tmp_path / name, agrees=True)
    assert {path.read_text() for path in tmp_path.glob("*/*.*")} == {"words", "facts"}


def test_our_own_export_is_replaced_until_it_has_been_edited(campaign, tmp_path):
    path = tmp_path / "new" / "book.md"
    write(campaign, path, b"first")
    write(campaign, path, b"second")
    path.write_bytes(b"second, improved")
    with pytest.raises(SoloError, match="--force"):
        write(campaign, path, b"third")
    assert path.read_bytes() == b"second, improved"
    write(campaign, path, b"third", agrees=True)
    assert path.read_bytes() == b"third"


def test_a_roundabout_path_does_not_hide_a_file(campaign, tmp_path):
    (tmp_path / "novel.md").write_text("mine")
    with pytest.raises(SoloError, match="--force"):
        write(campaign, tmp_path / "new" / ".." / "novel.md")
    assert (tmp_path / "novel.md").read_text() == "mine"


def test_nothing_is_written_if_a_picture_is_in_the_way(campaign, tmp_path):
    (tmp_path / "book-map.svg").write_text("mine")
    with pytest.raises(SoloError, match=r"book-map\.svg"):
        Destination(campaign, lambda _: False).write(tmp_path, {"book.md": b"a", "book-map.svg": b"b"})
    assert not (tmp_path / "book.md").exists()


def test_exports_are_remembered_when_the_campaign_cannot_be_written(campaign, tmp_path):
    (campaign / ".solo").write_text("a file, so that even root cannot write in it")
    write(campaign, tmp_path / "book.md", b"one")
    write(campaign, tmp_path / "book.md", b"two")
    assert (tmp_path / "book.md").read_bytes() == b"two"


def test_a_place_that_cannot_be_written_is_an_error_with_a_cure(campaign):
    with pytest.raises(SoloError, match=r"Cannot write .* -o"):
        write(campaign, campaign / "journal.md" / "book.md")
