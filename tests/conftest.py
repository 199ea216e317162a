import os

import pytest
from hypothesis import HealthCheck, settings

from game.languages import ENGLISH, use_language

os.environ["LANGUAGE"] = ENGLISH
os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SHAKAWAKE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def _english_afterwards():
    yield
    use_language(ENGLISH)


@pytest.fixture
def player(home):
    from tests.player import Player

    player = Player(home)
    yield player
    player.close()
