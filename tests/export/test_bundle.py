import json
import os
import shutil
import stat
import sys
import zipfile

import pytest
from msgspec import structs

from solo.campaign.campaign import Campaign
from solo.cli.repair import import_campaign
from solo.errors import SoloError
from solo.export import bundle
from solo.export.unbundle import read_bundle
from solo.games import GAMES
from solo.store.entries import Change, Commit
from solo.store.folders import Folders
from solo.store.log import LOG, Log, chain
from solo.store.scratch import Drafts
from solo.zips import limits
from solo.zips import names as zip_names
from tests.support import ROOT, sit, solo, start, story, whim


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
        read_bundle(tmp_path / "again.zip", Folders(journals))
    assert "tides" in Campaign(read_bundle(tmp_path / "again.zip", Folders(journals), "back")).library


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


@pytest.mark.parametrize("member", ["../out", "test/../../out", "/out", "..\\out", "C:/out", link()])
def test_a_path_that_escapes_is_refused(journals, tmp_path, member):
    with pytest.raises(SoloError, match="outside"):
        read_bundle(zip_with(journals, tmp_path, member), Folders(tmp_path / "there"))
    assert not list((tmp_path / "there").iterdir())
    assert not list(tmp_path.rglob("out"))


def test_an_archive_past_the_limit_is_refused(journals, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 10**6)
    with pytest.raises(SoloError, match="too large"):
        read_bundle(zip_with(journals, tmp_path, "test/big", bytes(10**6)), Folders(tmp_path / "there"))


def test_a_campaign_zipped_by_hand_imports_and_a_cut_zip_does_not(journals, tmp_path):
    path = zip_with(journals, tmp_path, "__MACOSX/._test")
    assert Campaign(read_bundle(path, Folders(tmp_path / "there"))).name == "test"
    path.write_bytes(path.read_bytes()[:-30])
    with pytest.raises(SoloError, match="not a zip"):
        read_bundle(path, Folders(tmp_path / "elsewhere"))


ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="Other systems cannot make these names.")


def zipped(tmp_path, files):
    with zipfile.ZipFile(tmp_path / "in.zip", "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return tmp_path / "in.zip"


def imported(tmp_path, files):
    """The campaign, and all that its player is told."""
    news = []
    folder = read_bundle(zipped(tmp_path, files), Folders(tmp_path / "there"), warn=news.append)
    campaign = Campaign(folder, news.append)
    campaign.standing()
    return campaign, "\n".join(news)


def exported(campaign, tmp_path):
    news = []
    (tmp_path / "out.zip").write_bytes(bundle.bundle(campaign.folder, news.append))
    with zipfile.ZipFile(tmp_path / "out.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}, "\n".join(news)


def log_naming(campaign, *packs):
    return chain([*Log(campaign.folder).read(), Change(packs=dict.fromkeys(packs, ""))])[0]


@pytest.fixture
def letters(tmp_path, monkeypatch):
    """Private files that would load as a pack, in what is both the home and the current folder."""
    (tmp_path / "letters").mkdir()
    (tmp_path / "letters" / "a.yaml").write_text("tables: {secrets: [private]}")
    (tmp_path / "letters" / "diary.txt").write_text("private")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "letters"


@pytest.mark.parametrize(
    "ref", ["~/letters", "../{up}/letters", "packs/../../../letters", "{whole}", "letters", "./letters"]
)
def test_an_imported_log_cannot_name_a_pack_outside(journals, tmp_path, letters, ref):
    ref = ref.format(up=tmp_path.name, whole=letters)
    log = log_naming(start(journals), ref)
    campaign, news = imported(tmp_path, {LOG: log, "packs/x.yaml": ""})
    assert "secrets" not in campaign.library and f"without the pack '{ref}'" in news
    assert list(campaign.history.packs) == ([ref] if ref == "letters" else [])
    assert b"private" not in b"".join(exported(campaign, tmp_path)[0].values())


@pytest.mark.parametrize("parent", ["~/letters", "../../../letters", "{whole}", "../../../letters/a.yaml"])
@pytest.mark.parametrize("file", ["packs/mine.yaml", "packs/mine/pack.yaml"])
def test_an_imported_pack_cannot_extend_one_outside(journals, tmp_path, letters, parent, file):
    log = log_naming(start(journals), file.removesuffix("/pack.yaml"))
    campaign, news = imported(tmp_path, {LOG: log, file: f"extends: '{parent.format(whole=letters)}'"})
    assert "secrets" not in campaign.library and "can extend only" in news


def test_an_imported_campaign_reads_packs_installed_by_name(journals, tmp_path, config):
    (config / "packs").mkdir()
    for name in ("tides", "moons"):
        (config / "packs" / f"{name}.yaml").write_text(f"tables: {{{name}: [one]}}")
    log = log_naming(start(journals), "tides", "packs/mine.yaml")
    campaign, _ = imported(tmp_path, {LOG: log, "packs/mine.yaml": "extends: moons"})
    assert {"tides", "moons"} <= campaign.library.keys()


def test_another_version_of_the_log_cannot_name_a_pack_outside(journals, tmp_path, letters):
    first = start(journals)
    logs = {LOG: log_naming(first), "log 2.jsonl": log_naming(first, str(letters)), "logbook.jsonl": "{}"}
    campaign, news = imported(tmp_path, logs)
    assert sorted(path.name for path in campaign.folder.glob("log*")) == [LOG, "logbook.jsonl"]
    assert "'log 2.jsonl' may name packs" in news


def test_a_zip_holds_only_what_loaded_as_a_pack_and_lists_it(journals, tmp_path, letters):
    campaign = start(journals, packs=[str(letters)])
    files, news = exported(campaign, tmp_path)
    assert [name.split("/", 2)[2] for name in files if name.startswith("packs/")] == ["letters/a.yaml"]
    assert news == f"From outside the campaign, the zip holds '{letters / 'a.yaml'}'."
    (letters / "b.yaml").write_text("Dear Ada: private")
    files, news = exported(campaign, tmp_path)
    assert b"private" not in b"".join(files.values()) and "does not load" in news


@pytest.mark.parametrize(
    ("game", "kept"), [*((game, slice(0)) for game in GAMES), ("crisis", slice(1, None))]
)
def test_a_log_that_cannot_be_played_is_refused(journals, tmp_path, game, kept):
    entries = [
        structs.replace(entry, cast=entry.cast[kept]) if isinstance(entry, Commit) else entry
        for entry in Log(sit(start(journals, game), whim(1), most=70).campaign.folder).read()
    ]
    with pytest.raises(SoloError, match=r"cannot play .*in\.zip.*[0-9a-f]{8}'.*Nothing was imported"):
        import_campaign(zipped(tmp_path, {LOG: chain(entries)[0]}), None, tmp_path / "there")
    assert not list((tmp_path / "there").iterdir())


def test_every_old_campaign_imports(tmp_path):
    logs = list((ROOT / "tests" / "fixtures").glob(f"*/*/{LOG}"))
    for number, log in enumerate(logs):
        files = {path.name: path.read_bytes() for path in (log, *log.parent.glob("game.json"))}
        import_campaign(zipped(tmp_path, files), str(number), tmp_path / "there")
    assert len(Folders(tmp_path / "there").campaigns()) == len(logs) > 0


@ON_LINUX
@pytest.mark.parametrize("is_windows", [False, True])
def test_every_zip_that_we_write_we_read(journals, tmp_path, monkeypatch, is_windows):
    # Each name, and what it becomes on Linux and on Windows.
    names = {
        "Scene 3: the pier.png": ("Scene 3: the pier.png", "Scene 3- the pier.png"),
        "Scene 3- the pier.jpg": ("Scene 3- the pier.jpg",) * 2,
        "con.txt": ("con.txt", "_con.txt"),
        "art./Icon\r": ("art./Icon\r", "art-/Icon-"),
        "caf\udce9.txt": ("café~2.txt",) * 2,
        "café.txt": ("café.txt",) * 2,
        "a\\..\\b": ("a-..-b",) * 2,
        "C:/x": ("C-/x",) * 2,
        "\udce9" * 200: ("é" * 127,) * 2,
    }
    campaign = start(journals)
    for name in [*names, "Map.png", "map.png"]:
        (campaign.folder / name).parent.mkdir(exist_ok=True)
        (campaign.folder / name).write_bytes(os.fsencode(name))
    files, warned = exported(campaign, tmp_path)
    assert "On Windows, 'con.txt'" in warned and "'Map.png' and 'map.png'" in warned
    monkeypatch.setattr(zip_names, "IS_WINDOWS", is_windows)
    moved, news = imported(tmp_path, files)
    for name, becomes in names.items():
        assert (moved.folder / becomes[is_windows]).read_bytes() == os.fsencode(name)
        assert name == becomes[is_windows] or f"'{becomes[is_windows]}'" in warned + news


def test_names_that_the_disk_takes_for_one_are_both_kept(journals, tmp_path):
    campaign, news = imported(tmp_path, {LOG: log_naming(start(journals)), "a": "1", "./a": "2", "a/b": "3"})
    assert [(campaign.folder / name).read_text() for name in ("a", "a~2", "a~3/b")] == ["1", "2", "3"]
    assert "'a~2'" in news and "'a~3/b'" in news


def test_nothing_is_left_out_in_silence(journals, tmp_path):
    campaign = start(journals)
    (campaign.folder / ".notes").write_text("x")
    (campaign.folder / "link").symlink_to(tmp_path)
    news = exported(campaign, tmp_path)[1]
    assert "'.notes'" in news and "'link'" in news
    others = dict.fromkeys(["beside.txt", "it/.git/config", "it/backups/old", "it/.SOLO/bookmark"], "x")
    moved, news = imported(tmp_path, {f"it/{LOG}": log_naming(campaign)} | others)
    assert [path.name for path in moved.folder.iterdir()] == [LOG]
    assert all(name in news for name in ("beside.txt", ".git", "backups", ".SOLO"))


def test_drafts_and_a_linked_journal_are_carried(journals, tmp_path):
    campaign = start(journals)
    with campaign.held():
        Drafts(campaign.folder).keep(1, "key", "Half an ans")
    (tmp_path / "vault.md").write_text("In the vault")
    campaign.journal.path.unlink()
    campaign.journal.path.symlink_to(tmp_path / "vault.md")
    files, news = exported(campaign, tmp_path)
    assert "vault.md" in news and "not yet sent" in news
    moved, _ = imported(tmp_path, files)
    assert Drafts(moved.folder).get(1, "key") == "Half an ans"
    assert moved.journal.path.read_text() == "In the vault"


@pytest.mark.parametrize(("data", "kept"), [(json.dumps({"1/key": "a\x1b[2Jb"}), ["a[2Jb"]), ("[1]", [])])
def test_a_strangers_drafts_are_only_text(journals, tmp_path, data, kept):
    campaign, news = imported(tmp_path, {LOG: log_naming(start(journals)), ".solo/drafts.json": data})
    assert (Drafts(campaign.folder).all(), "half-typed" in news) == (kept, not kept)


def test_import_expands_a_tilde_that_the_shell_did_not(journals, tmp_path, letters):
    zipped(tmp_path, {LOG: log_naming(start(journals))})
    assert "Imported" in solo("import", "~/in.zip", "--name", "again").stdout
