import shutil
import stat
import zipfile

import pytest

from solo.campaign.campaign import Campaign
from solo.errors import SoloError
from solo.export import bundle
from solo.games import GAMES
from solo.store.folders import Folders
from tests.support import sit, solo, start, story, whim


@pytest.mark.parametrize("game", GAMES)
def test_a_campaign_moves_to_another_machine_with_its_packs(journals, tmp_path, game):
    packs = tmp_path / "packs"
    (packs / "mine").mkdir(parents=True)
    (packs / "base.yaml").write_text("name: Base\ntables:\n  tides: [neap]\n")
    (packs / "mine" / "pack.yaml").write_text("name: Mine\nextends: base\ntables:\n  moons: [new]\n")
    campaign = sit(start(journals, game, packs=[str(packs / "mine")]), whim(1), most=40).campaign
    campaign.journal.path.write_text(
        edited := campaign.journal.path.read_text("utf-8") + "\nMine.\n", "utf-8"
    )
    (campaign.folder / "secret.txt").symlink_to(packs / "base.yaml")
    before = story(campaign)
    assert solo("export", "-o", tmp_path / "out.zip").returncode == 0
    shutil.rmtree(packs)
    done = solo("import", tmp_path / "out.zip", "--journals", tmp_path / "there")
    assert (done.returncode, done.stderr) == (0, "")

    moved = Campaign(tmp_path / "there" / "test", (warnings := []).append)
    assert {"tides", "moons"} <= moved.library.keys()
    assert (story(moved), warnings) == (before, [])
    assert moved.journal.path.read_text("utf-8") == edited
    assert not (moved.folder / "secret.txt").exists()

    (tmp_path / "again.zip").write_bytes(bundle.bundle(moved.folder))
    with pytest.raises(SoloError, match="--name"):
        bundle.read_bundle(tmp_path / "again.zip", Folders(journals))
    assert "tides" in Campaign(bundle.read_bundle(tmp_path / "again.zip", Folders(journals), "back")).library


def zip_with(journals, tmp_path, member, data=b"x"):
    path = tmp_path / "in.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(start(journals).log.path, "test/log.jsonl")
        archive.writestr(member, data)
    return path


def link():
    member = zipfile.ZipInfo("test/link")
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


@pytest.mark.parametrize(
    "member", ["../out", "test/../../out", "/out", "..\\out", "C:/out", "test/nul", link()]
)
def test_a_path_that_escapes_is_refused(journals, tmp_path, member):
    with pytest.raises(SoloError, match="outside"):
        bundle.read_bundle(zip_with(journals, tmp_path, member), Folders(tmp_path / "there"))
    assert not list((tmp_path / "there").iterdir())
    assert not list(tmp_path.rglob("out"))


def test_an_archive_past_the_limit_is_refused(journals, tmp_path, monkeypatch):
    monkeypatch.setattr(bundle, "MAX_BYTES", 10**6)
    with pytest.raises(SoloError, match="too large"):
        bundle.read_bundle(
            zip_with(journals, tmp_path, "test/big", bytes(10**6)), Folders(tmp_path / "there")
        )


def test_a_campaign_zipped_by_hand_imports_and_a_cut_zip_does_not(journals, tmp_path):
    path = zip_with(journals, tmp_path, "__MACOSX/._test")
    assert Campaign(bundle.read_bundle(path, Folders(tmp_path / "there"))).name == "test"
    path.write_bytes(path.read_bytes()[:-30])
    with pytest.raises(SoloError, match="not a zip"):
        bundle.read_bundle(path, Folders(tmp_path / "elsewhere"))
