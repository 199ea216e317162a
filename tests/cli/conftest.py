import json

import pytest

from game.cli import main


@pytest.fixture
def answers(capsys):
    def run(*words):
        assert main([*words, "--json"]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run
