import gc
from functools import cache, partial

import pytest
from hypothesis import HealthCheck, settings

from solo.games import GAMES
from solo.packs.cache import cached_pack

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=40,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# As the program does. Each library is thousands of objects, and would set off several collections.
gc.set_threshold(100_000)


@pytest.fixture(scope="session", autouse=True)
def _own_folders(tmp_path_factory):
    """No test reads or writes the real user's settings, cache or journals."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("SOLO_CONFIG", "SOLO_CACHE", "SOLO_JOURNALS"):
            patch.setenv(name, str(tmp_path_factory.mktemp(name.lower())))
        yield


@pytest.fixture(scope="session", autouse=True)
def _packs_read_once():
    """Tests open thousands of campaigns in one process, and the built-in packs are the same for each."""
    with pytest.MonkeyPatch.context() as patch:
        once = cache(partial(cached_pack, GAMES))
        patch.setattr("solo.packs.find.cached_pack", lambda _, *which: once(*which))
        yield


@pytest.fixture
def journals(tmp_path, monkeypatch):
    folder = tmp_path / "journals"
    monkeypatch.setenv("SOLO_JOURNALS", str(folder))
    return folder


@pytest.fixture
def config(tmp_path, monkeypatch):
    folder = tmp_path / "config"
    folder.mkdir()
    monkeypatch.setenv("SOLO_CONFIG", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _no_waiting_on_the_disk(monkeypatch):
    """Syncing matters only if the machine dies. Tests that run the real command still do it."""
    monkeypatch.setattr("os.fsync", lambda _: None)
