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


@pytest.fixture
def written(monkeypatch):
    """A function that gives the texts of a player's next frame."""
    from game.ui.graphics import lettering, sprites

    texts = []
    render = lettering.text

    def noting(words, *arguments, **options):
        texts.append(str(words))
        return render(words, *arguments, **options)

    monkeypatch.setattr(lettering, "text", noting)

    def of_next_frame(player):
        texts.clear()
        sprites.outlined.cache_clear()
        player.app.context.redraw()
        player.app.step([], 0)
        return texts.copy()

    return of_next_frame


@pytest.fixture
def tunes(player, monkeypatch):
    """Each tune that is asked for, once for as long as it lasts."""
    names = []

    def play_music(name, volume):
        if names[-1:] != [name if volume else None]:
            names.append(name if volume else None)

    monkeypatch.setattr(player.app.speaker, "play_music", play_music)
    return names


@pytest.fixture
def heard(player, monkeypatch):
    sounds = []
    monkeypatch.setattr(player.app.speaker, "play", lambda name, volume: sounds.append(name))
    return sounds
