import os

import pytest
from hypothesis import settings

from game.ui.settings import kept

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


@pytest.fixture(autouse=True)
def private_data(tmp_path, monkeypatch):
    """The user's data folder, which does not exist yet."""
    monkeypatch.setenv("HOOFBEAT_DATA", str(tmp_path / "data"))
    return tmp_path / "data"
