import gc
import os
from itertools import count

import pytest
from hypothesis import settings

from game.lab.venues import collect_seldom
from game.ui.settings import kept
from tests import thrift

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def private_cache(tmp_path_factory):
    os.environ["HOOFBEAT_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(autouse=True)
def usual_settings():
    yield
    kept.use(kept.Settings())


@pytest.fixture(scope="session")
def data_folders(tmp_path_factory):
    parent = tmp_path_factory.mktemp("data")
    return (parent / str(number) for number in count())


@pytest.fixture(autouse=True)
def private_data(request, data_folders, monkeypatch):
    """The user's data folder, which does not exist yet. A `tmp_path` for every test would be slow."""
    has_own = "tmp_path" in request.fixturenames
    folder = request.getfixturevalue("tmp_path") / "data" if has_own else next(data_folders)
    monkeypatch.setenv("HOOFBEAT_DATA", str(folder))
    return folder


@pytest.fixture(autouse=True)
def shipped_maps(monkeypatch):
    thrift.read_shipped_maps_once(monkeypatch)


def pytest_configure(config):
    is_worker = hasattr(config, "workerinput")
    if not is_worker:
        thrift.compile_the_game()


def pytest_collection_finish():
    """All that has been imported stays, so it need never be searched for garbage."""
    gc.freeze()
    collect_seldom()


def pytest_sessionfinish():
    """Pytest's last search for garbage would take seconds."""
    gc.freeze()
