import os

import pytest
from hypothesis import HealthCheck, settings

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SHAKAWAKE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def player(home):
    from tests.player import Player

    player = Player(home)
    yield player
    player.close()
