"""The real program, against kills, full disks, read-only folders and a second copy of itself."""

import ctypes
import json
import os
import resource
import subprocess
from contextlib import suppress

import pytest

from solo.engine.questions import Quit
from solo.errors import Unsaved
from solo.games import GAMES
from tests.crashes import Victim, answers_in
from tests.support import SOLO, sit, solo, start, story, whim


@pytest.fixture(params=GAMES)
def campaign(request, journals):
    """Left at a prose question, a scene or more in."""

    def answer(question):
        if question.scene > 2 and question.kind == "text":
            raise Quit
        return whim(1)(question)

    return sit(start(journals, request.param), answer).campaign


@pytest.mark.parametrize("game", GAMES)
def test_kills_lose_and_double_nothing(journals, game):
    victim = Victim(journals, game, seed=1)
    for tries in range(20):
        victim.suffer()
        # An undo may have taken back all that there was.
        if tries >= 3 and victim.acknowledged:
            break
    assert victim.acknowledged
    victim.check_journal()


def test_a_full_disk_shows_the_unsaved_words_and_leaves_the_campaign_whole(campaign):
    before, room = campaign.log.path.read_bytes(), campaign.log.path.stat().st_size + 40
    done = solo(
        "play",
        "--json",
        stdin=json.dumps({"answer": "The best line I ever wrote."}) + "\n",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert done.returncode == 1
    assert "Cannot save" in done.stderr
    assert "The best line I ever wrote." in done.stderr
    assert "Traceback" not in done.stderr
    assert campaign.log.path.read_bytes() == before


def test_a_deleted_log_is_not_called_safe(campaign):
    def answer(question):
        campaign.log.path.unlink()
        return "The best line I ever wrote."

    with pytest.raises(Unsaved, match=r"(?s)has been deleted or replaced.*The best line I ever wrote"):
        sit(campaign, answer)
    assert not campaign.log.path.exists()


def test_a_terminal_that_hangs_up_is_no_failure_to_save(campaign):
    def answer(question):
        raise OSError(5, "Input/output error")

    before = story(campaign)
    sit(campaign, answer)
    assert story(campaign) == before


def obey_permissions():
    """Root does not, until it gives up the right (PR_CAPBSET_DROP, CAP_DAC_OVERRIDE)."""
    with suppress(AttributeError):
        ctypes.CDLL(None).prctl(24, 1, 0, 0, 0)


def test_a_read_only_campaign_is_refused_for_play_and_can_still_be_read(campaign, tmp_path):
    before = story(campaign)
    paths = [campaign.folder, *campaign.folder.rglob("*")]
    for path in paths:
        path.chmod(0o555)
    try:
        if subprocess.run(["test", "-w", campaign.folder], preexec_fn=obey_permissions).returncode == 0:
            pytest.skip("this user cannot be kept from writing")
        refused = solo("play", "--json", preexec_fn=obey_permissions)
        exported = solo("export", "-o", tmp_path / "out.md", preexec_fn=obey_permissions)
    finally:
        for path in paths:
            path.chmod(0o755)
    assert (refused.returncode, exported.returncode) == (1, 0)
    assert "Cannot write" in refused.stderr
    assert story(campaign) == before


def test_a_second_program_is_refused_and_a_dead_ones_lock_does_not_linger(campaign):
    before = answers_in(campaign.folder)
    with subprocess.Popen([*SOLO, "play", "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        first.stdout.readline()
        second = solo("undo")
        first.kill()
    assert second.returncode == 1
    assert "already open" in second.stderr
    assert answers_in(sit(campaign, most=1).campaign.folder)[:-1] == before


def test_files_are_utf8_whatever_the_locale(journals):
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = solo("new", "mask", "nuit d'été", "--plain", stdin="\n\n\nZoë\n夜の街。\n", env=ascii_only)
    assert done.returncode == 0, done.stderr
    journal = (journals / "nuit d'été" / "journal.md").read_text(encoding="utf-8")
    assert "Zoë" in journal
    assert "夜の街。" in journal
